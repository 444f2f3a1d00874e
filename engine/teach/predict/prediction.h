// "Predict first": the learner says what the program prints, and is shown where that first goes wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "teach/orders/orders.h"
#include "teach/predict/rules.h"
#include "teach/words/catalogue.h"

namespace loopscope::teach {

// Asking for more lines than this is a chore, not an exercise.
inline constexpr std::size_t kMostAskedLines = 20;

struct Grade {
  bool isRight = false;
  std::size_t matched = 0;  // How many lines are right, from the first on.
  std::size_t total = 0;
  std::string verdict;
  std::string reason;             // Why the first wrong line is wrong, or why an unusual order is legal.
  Rule rule = Rule::None;         // The rule that the reason names.
  ChoiceScript choices;           // The legal run that is closest to the prediction...
  std::uint32_t step = 0;         // ...and its step at which the two part.
  std::uint32_t guessedStep = 0;  // The later one that prints the first wrong line, or 0.

  static void fields(auto& self, auto visit) {
    visit("right", self.isRight);
    visit("matched", self.matched);
    visit("total", self.total);
    visit("verdict", self.verdict);
    visit("reason", self.reason);
    visit("rule", self.rule);
    visit("choices", self.choices);
    visit("step", self.step);
  }
};

// Any legal order is right. `prediction` has either what each console call prints or, as one would type it,
// each line of that. Both are compared as asSeen() gives them, and blank lines at the end do not count. Only
// the first `mostLines` calls are asked for.
Grade grade(const Runner& run, const std::vector<std::string>& prediction,
            const Catalogue& words = Catalogue::english(), std::size_t mostLines = kMostAskedLines);

struct LegalRun {
  ChoiceScript choices;
  trace::Trace trace;
};

// One for which grade() would call the prediction right, if the search finds it.
std::optional<LegalRun> findRunThatPrints(const Runner& run, const std::vector<std::string>& prediction,
                                          std::size_t mostLines, SearchBound bound);

}  // namespace loopscope::teach
