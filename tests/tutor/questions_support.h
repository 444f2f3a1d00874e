#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "program/program_json.h"
#include "teach/support.h"
#include "tutor/questions/questions.h"

namespace loopscope::tutor::questions_test {

using teach::checkSays;
using teach::Lines;
using teach::QuestionKind;

inline Lines sorted(Lines lines) {
  std::ranges::sort(lines);
  return lines;
}

// Marking poses a question again, and so makes the same runs.
inline Context remembering(const teach::Catalogue& words, bool knowsBeliefs) {
  const auto runs = std::make_shared<std::map<std::string, trace::Trace>>();
  const auto simulate = [=](Program program) {
    if (!knowsBeliefs) program.belief.clear();
    const auto [run, isNew] = runs->try_emplace(toJson(program));
    if (isNew) run->second = hosts::simulate(std::move(program));
    return run->second;
  };
  return {simulate, words};
}

// One question about one program.
struct Quiz {
  // `section` is what follows "## Question: ".
  Quiz(std::string code, const std::string& section,
       const teach::Catalogue& words = teach::Catalogue::english())
      : Quiz(teach::programOf(std::move(code)),
             {.lesson = "<!-- loopscope lesson 3 -->\n# T\n## Question: " + section},
             remembering(words, true)) {}

  Quiz(Program asked, Asking request, Context tutor)
      : context(std::move(tutor)),
        program(std::move(asked)),
        asking(std::move(request)),
        posed(pose(context, program, asking)) {}

  Marked pickAt(std::vector<std::size_t> indexes) const {
    Asking answered = asking;
    answered.picked = std::move(indexes);
    return mark(context, program, answered);
  }

  Marked pick(const Lines& options) const {
    std::vector<std::size_t> indexes;
    Lines left = posed.options;
    for (const std::string& option : options) {
      const auto found = std::ranges::find(left, option);
      REQUIRE_MESSAGE(found != left.end(), option << " is not on offer. " << posed.refusal);
      indexes.push_back(found - left.begin());
      *found = "(taken)";
    }
    return pickAt(indexes);
  }

  Marked type(std::string text) const {
    Asking answered = asking;
    answered.typed = std::move(text);
    return mark(context, program, answered);
  }

  Context context;
  Program program;
  Asking asking;
  Posed posed;
};

}  // namespace loopscope::tutor::questions_test
