// "Predict first": the learner puts the console lines in order, and is shown where that first goes wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "teach/orders/orders.h"
#include "teach/predict/rules.h"
#include "teach/words/catalogue.h"

namespace loopscope::teach {

struct Exercise {
  std::vector<std::string> lines;  // Shuffled, the same way each time, and never as the run printed them.
  bool isShortened = false;        // A long output is asked for only up to some line.
};

Exercise makeExercise(const trace::Trace& trace);

struct Grade {
  bool isRight = false;
  std::size_t matched = 0;  // How many lines are right, from the first on.
  std::size_t total = 0;
  std::string verdict;
  std::string reason;      // Why the first wrong line is wrong, or why an unusual order is legal.
  Rule rule = Rule::None;  // The rule that the reason names.
  ChoiceScript choices;    // The legal run that is closest to the prediction...
  std::uint32_t step = 0;  // ...and its step at which the two part.
};

// Any legal order is right. `prediction` is Exercise::lines in the learner's order.
Grade grade(const Runner& run, const std::vector<std::string>& prediction,
            const Catalogue& words = Catalogue::english());

// Reads ["line", ...].
std::vector<std::string> predictionFromJson(std::string_view json);

// {lines, shortened}
std::string toJson(const Exercise& exercise);

// {right, matched, total, verdict, reason, rule, choices, step}
std::string toJson(const Grade& result);
Grade gradeFromJson(std::string_view json);

}  // namespace loopscope::teach
