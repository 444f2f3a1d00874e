// The kinds of ending that a learner must be told about.
#pragma once

#include "trace/trace.h"

namespace loopscope::trace {

// The program is invalid, or uses something that is not simulated.
inline bool isRefused(const Outcome& outcome) {
  return outcome.ending == Ending::SyntaxError || outcome.ending == Ending::Refused;
}

// It was refused or reached a limit, so a real engine would have gone on.
inline bool wasStopped(const Outcome& outcome) {
  return exitStatus(outcome) > 1;
}

}  // namespace loopscope::trace
