// What to name when a run reaches a limit without having been proved endless.
#pragma once

#include <cstdint>
#include <string_view>

#include "loop/stop_reason.h"

namespace loopscope::runtime {

struct Core;

// The present job has taken `work`, a good part of all. Names its outermost loop or call that
// has gone on for long.
loop::StopReason blameJobForWork(Core& core, std::uint64_t work);
// Names `culprit`, or else a long chain of microtasks if one is running.
loop::StopReason blameForWork(Core& core, trace::Culprit culprit);

// For memory and output. Adds the loop or the chain that has gone on for long, and does not look into the
// heap.
loop::StopReason blameForExcess(Core& core, trace::Ending ending, std::string_view message);

}  // namespace loopscope::runtime
