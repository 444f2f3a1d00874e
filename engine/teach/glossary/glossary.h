// The terms of strings/glossary.*.json, and how a name finds one.
//
// The page loads its glossary on demand, which a part of viewer.wasm could not be. So
// web/src/glossary/terms.ts has the same rules, and tests/teach/fixtures/glossary-cases.json holds both to
// them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/words/catalogue.h"

namespace loopscope::teach {

struct Term {
  std::string id;
  std::string name;
  std::string englishName;  // Empty where it is the name.
  std::string meaning;      // Backticks mark code, here and in the warning.
  std::string warning;      // Empty unless a name misleads.
  std::vector<std::string> otherNames;
  std::vector<std::string> otherEnglishNames;  // Empty in English.
  std::string lesson;                          // Its id in the built-in course.
  std::vector<std::string> panels;             // Those that open at it.
  std::vector<std::string> keys;  // All of its names and the words that it explains, as they are compared.
};

class Glossary {
 public:
  explicit Glossary(const Catalogue& words);

  const std::vector<Term>& terms() const { return terms_; }

  // Each gives null if there is none. A name may be in the reader's language or in English.
  const Term* named(std::string_view name) const;
  const Term* ofPanel(std::string_view panel) const;

  // The term of that name, and then those with a name that holds it.
  std::vector<const Term*> filter(std::string_view query) const;

 private:
  std::vector<Term> terms_;
};

}  // namespace loopscope::teach
