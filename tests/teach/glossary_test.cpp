#include "teach/glossary/glossary.h"

#include <filesystem>
#include <set>

#include "app/files/program_files.h"
#include "base/json.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

TEST_CASE("the glossary finds a term by any of its names, however that is spelled") {
  const json::Document cases(app::readText(LOOPSCOPE_SOURCE_DIR "/tests/teach/fixtures/glossary-cases.json"));
  for (const json::Value each : cases.root().items()) {
    const std::string typed(each["text"].string());
    INFO(typed);
    const Glossary glossary{Catalogue(each["language"].string())};
    const Term* named = glossary.named(typed);
    CHECK((named == nullptr ? "" : named->id) == std::string(each["named"].string()));
    Lines found;
    Lines expected;
    for (const Term* term : glossary.filter(typed)) found.push_back(term->id);
    for (const json::Value id : each["found"].items()) expected.emplace_back(id.string());
    CHECK(found == expected);
  }
}

TEST_CASE("each term of the glossary is whole, has a lesson, and shares no name with another") {
  std::set<std::string> lessons;
  for (const auto& file : std::filesystem::recursive_directory_iterator(LOOPSCOPE_SOURCE_DIR "/examples")) {
    if (file.path().extension() == ".md") lessons.insert(file.path().stem().string());
  }
  for (const Language& language : languages()) {
    const Glossary glossary{Catalogue(language.tag)};
    REQUIRE(glossary.terms().size() >= 25);
    CHECK(glossary.filter("").size() == glossary.terms().size());
    for (const Term& term : glossary.terms()) {
      INFO(std::string(language.tag) << ": " << term.id);
      CHECK_FALSE(term.meaning.starts_with("glossary."));
      CHECK_FALSE(term.otherNames.empty());
      CHECK(term.otherEnglishNames.empty() == (language.tag == "en"));
      CHECK(lessons.contains(term.lesson));
      for (const Term& other : glossary.terms()) {
        const auto shared = std::ranges::find_first_of(term.keys, other.keys);
        if (&other != &term && shared != term.keys.end()) FAIL_CHECK(*shared << " is also " << other.id);
      }
    }
  }
}

}  // namespace
}  // namespace loopscope::teach
