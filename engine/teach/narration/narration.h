// What happened at a step, and why, for a beginner.
#pragma once

#include <string>

#include "teach/words/catalogue.h"
#include "trace/replay.h"

namespace loopscope::teach {

std::string narrate(const trace::Replay& replay, const Catalogue& words = Catalogue::english());

// How the run ended. It is also the narration of the last step.
std::string describeOutcome(const trace::Trace& trace, const Catalogue& words = Catalogue::english());

}  // namespace loopscope::teach
