// The picture of a step: what its roots reach, and what the steps just before had and it has lost.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "runtime/memory/heap_view.h"

namespace loopscope::runtime::memory {

// What was read at one step.
struct Reading {
  trace::Memory memory;
  std::unordered_map<trace::MemoryId, Tracked> rooted;  // The nodes that a root leads to.
  std::vector<trace::MemoryId> lost;                    // Those of the steps before that nothing reaches now.
};

// `before` has up to kLingerSteps, of any thread, and the latest last. So a picture is the same whichever
// steps were asked for along with it.
Reading readStep(const HeapView& heap, std::span<const Reading> before);
trace::Memory pictureOf(const Reading& reading, std::span<const Reading> before);

}  // namespace loopscope::runtime::memory
