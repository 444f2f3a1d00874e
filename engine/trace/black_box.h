// A library has no steps of its own. This takes away those that its calls of APIs have left.
#pragma once

#include "trace/trace.h"

namespace loopscope::trace {

// What stays is what a learner could tell from outside: its jobs, its output, that it has changed the page,
// and its calls of the learner's code. A callback or a getter that does none of these has no step at all.
void quietenLibraries(Trace& trace);

}  // namespace loopscope::trace
