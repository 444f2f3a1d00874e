// Holds one run to a check.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "teach/words/catalogue.h"
#include "trace/trace.h"
#include "tutor/checks/plan.h"

namespace loopscope::tutor {

struct CheckFailure {
  std::string reason;
  std::uint32_t step = 0;
  bool isTranslated = false;  // The reason stands for a message of the check's code.
};

using CheckVerdict = std::optional<CheckFailure>;

// The first thing that went wrong, if anything did.
CheckVerdict judgeRun(const CheckPlan& plan, const trace::Trace& trace, const teach::Catalogue& words);

// For the kinds of expectation that are about the console.
CheckVerdict judgeOutput(const Expectation& expected, const trace::Trace& trace,
                         const teach::Catalogue& words);

// "exactly 3", "at most 3" or "at least 3"
teach::Argument wantedCount(const Expectation& expected, const teach::Catalogue& words);

}  // namespace loopscope::tutor
