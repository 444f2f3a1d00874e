// What is said of a run that reaches a limit, and of one that is on its way there.
#pragma once

#include <string>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

// Empty unless the run was endless, or too much work, memory or output.
std::string describeLimit(const trace::Trace& trace, const Catalogue& words);

// `workUsed` is of the allowance: 0 to 1.
std::string describeProgress(double time, double workUsed, const Catalogue& words = Catalogue::english());

}  // namespace loopscope::teach
