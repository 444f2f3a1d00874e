// Grades a predicted output, and names the wrong beliefs that would print it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "teach/predict/prediction.h"
#include "tutor/context.h"

namespace loopscope::tutor {

struct Diagnosis {
  std::string belief;      // Its id.
  std::string statement;   // What it holds, said as what would explain the answer.
  std::string truth;       // What happens instead, at `step`.
  std::uint32_t step = 0;  // Of the run that the grade's choices give: where the truth parts from the belief.
  std::string lesson;      // Its address in the built-in course.

  static void fields(auto& self, auto visit) {
    visit("belief", self.belief);
    visit("statement", self.statement);
    visit("truth", self.truth);
    visit("step", self.step);
    visit("lesson", self.lesson);
  }
};

inline std::vector<std::string> idsOf(const std::vector<Diagnosis>& diagnoses) {
  std::vector<std::string> ids;
  ids.reserve(diagnoses.size());
  for (const Diagnosis& diagnosis : diagnoses) ids.push_back(diagnosis.belief);
  return ids;
}

struct Judgement {
  teach::Grade grade;
  std::vector<Diagnosis> beliefs;    // Each prints just this wrong prediction.
  std::vector<std::string> avoided;  // Of a right one: the beliefs that would have made it wrong.
};

// Only the first `mostLines` of a long output are asked for.
Judgement judge(const Context& context, const Program& program, const std::vector<std::string>& prediction,
                std::size_t mostLines = teach::kMostAskedLines);

}  // namespace loopscope::tutor
