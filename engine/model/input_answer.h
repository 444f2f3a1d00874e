// What a run does with an input that has just been given.
#pragma once

#include <cstddef>
#include <optional>

#include "trace/trace.h"

namespace loopscope::model {

// All are steps.
struct InputAnswer {
  std::size_t arrival = 0;
  std::size_t handled = 0;           // The first after its turn at which the loop has nothing to do.
  std::optional<std::size_t> paint;  // The first after its turn.
  bool isPrompt = false;             // The loop waits for nothing but that frame.
  bool isUnseen = false;             // Until then the program runs, but leaves the page as it is.
};

// Empty if nothing in the run takes it.
std::optional<InputAnswer> answerTo(const trace::Trace& trace, double inputTime);

}  // namespace loopscope::model
