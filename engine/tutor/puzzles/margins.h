// The search for other orders assumes a responsive host. A learner will try a puzzle on a real, busy one.
#pragma once

#include "trace/trace.h"

namespace loopscope::tutor::puzzles {

// Whether the run's timers and immediates keep their order even if some are late: of any two that wait at the
// same time, either a rule puts one first, or both are timers that are due about 100 ms apart or more.
bool hasSafeMargins(const trace::Trace& trace);

}  // namespace loopscope::tutor::puzzles
