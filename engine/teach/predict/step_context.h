// What surrounds one step: the job, the stack, and how far each event has travelled.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "teach/history.h"
#include "trace/replay.h"

namespace loopscope::teach {

// An event on its way.
struct Delivery {
  trace::DispatchId dispatch = 0;
  EventIndex began = 0;
  EventIndex reachedListener = 0;
  trace::JobId listener = 0;
  std::uint32_t pathIndex = 0;
  std::uint32_t stops = 0;  // So far. It stops at each node on the way down, and again on the way up.
};

struct StepContext {
  // Moves the replay to that step.
  StepContext(trace::Replay& replay, const History& history, std::size_t step);

  bool isInside(trace::FrameId frame) const;
  trace::FrameId outermost() const { return stack.empty() ? 0 : stack.front().frame; }

  EventIndex index;
  trace::Event event;
  trace::JobId job;
  trace::RangeId position = 0;
  trace::Phase loopPhase = trace::Phase::Idle;
  std::vector<trace::StackEntry> stack;
  std::vector<trace::LockState> locks;
  std::vector<Delivery> deliveries;  // Outermost first.
};

}  // namespace loopscope::teach
