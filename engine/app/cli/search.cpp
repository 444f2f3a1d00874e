#include "tutor/search/search.h"

#include <algorithm>
#include <cstdio>
#include <cxxopts.hpp>

#include "app/cli/cli.h"
#include "app/cli/own_commands.h"
#include "app/course/course_folder.h"
#include "app/files/built_site.h"
#include "app/files/program_files.h"
#include "base/text.h"
#include "teach/words/catalogue.h"
#include "tutor/course/search_index.h"
#include "tutor/wire.h"

namespace loopscope::app {
namespace {

constexpr int kExitWithoutMatch = 1;

cxxopts::Options describeSearchOptions() {
  cxxopts::Options options("loopscope search", "List the lessons that have all the words, the best first.\n");
  options.set_width(100).custom_help("WORD... [OPTION...]").positional_help("");
  options.add_options("", {
                              {"course", "Search the course in this folder, in place of the built-in one",
                               cxxopts::value<std::string>(), "FOLDER"},
                              {"language", "Of the lessons: en, zh-Hant or fa",
                               cxxopts::value<std::string>()->default_value("en"), "TAG"},
                              {"json", "Print JSON"},
                              {"h,help", "Print this help"},
                          });
  return options;
}

tutor::SearchIndex indexOfBuiltSite(std::string_view language) {
  const std::filesystem::path file = findBuiltSite("search") / tutor::searchIndexPath(language);
  try {
    return tutor::fromJson<tutor::SearchIndex>(readText(file));
  } catch (const json::Error& error) {
    throw FileError(text::concat(file.string(), " is damaged: ", error.what()));
  }
}

/// A lesson with a mistake may be missed, so the mistakes are told.
tutor::SearchIndex indexOfFolder(const std::filesystem::path& path, std::string_view language) {
  const CourseFolder folder = readCourseFolder(courseFolderOf(path));
  for (const std::string& mistake : folder.mistakes) std::fprintf(stderr, "%s\n", mistake.c_str());
  return tutor::indexCourse(folder.course, language);
}

void printHitsAsText(const tutor::SearchResult& result, const teach::Catalogue& words) {
  for (const tutor::SearchHit& hit : result.hits) {
    std::printf("%s: %s\n    %s\n", hit.id.c_str(), hit.title.c_str(), hit.excerpt.text().c_str());
    if (hit.isInAnswer) std::printf("    %s\n", words.text("search.inAnswer").c_str());
  }
  if (result.hits.empty()) std::fprintf(stderr, "%s\n", words.text("search.none").c_str());
}

}  // namespace

int searchLessons(int argc, const char* const* argv) {
  cxxopts::Options options = describeSearchOptions();
  const cxxopts::ParseResult given = options.parse(argc, argv);
  if (given.count("help") != 0) {
    std::fputs(options.help().c_str(), stdout);
    return 0;
  }
  const std::string query = text::join(given.unmatched(), " ");
  if (text::trim(query).empty())
    throw UsageError("give the words to look for, as in: loopscope search Promise.all");
  const auto language = given["language"].as<std::string>();
  if (std::ranges::count(teach::languages(), language, &teach::Language::tag) == 0)
    throw UsageError(text::concat("there is no language \"", language, '"'));

  const tutor::SearchIndex index = given.count("course") != 0
                                       ? indexOfFolder(given["course"].as<std::string>(), language)
                                       : indexOfBuiltSite(language);
  const tutor::SearchResult result = tutor::LessonSearch(index).find(query);
  if (given["json"].as<bool>()) {
    std::puts(tutor::toJson(result).c_str());
  } else {
    printHitsAsText(result, teach::Catalogue(language));
  }
  return result.hits.empty() ? kExitWithoutMatch : 0;
}

}  // namespace loopscope::app
