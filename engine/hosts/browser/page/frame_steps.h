// What happens inside a frame: the jobs that wait for each of its steps, and what style, layout and paint
// cost. A step that has nothing to do leaves no mark.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

class FrameSteps {
 public:
  explicit FrameSteps(loop::Thread& thread) : thread_(&thread) {}

  // `job` is waiting, and belongs to Queue::Frame. If its step has begun, it waits for the next frame.
  void add(trace::JobId job, trace::Phase step) { waiting_.emplace_back(job, step); }
  trace::JobId firstWaiting() const;

  // A frame is quiet if it only moves an animation on. Its steps are then no steps of the player's.
  void beginFrame(bool isQuiet) { isQuiet_ = isQuiet; }
  bool isQuiet() const { return isQuiet_; }

  // Queues the jobs that have been added for it.
  void begin(trace::Phase step);
  trace::Phase current() const { return current_; }
  void endFrame() { current_ = trace::Phase::Idle; }

  // The present step has something to do.
  void announce();

  // Style, layout or paint, in their turn. Layout takes longer the more elements the page has.
  void runStage(trace::Phase stage, std::uint32_t elements);
  // The same out of turn, on top of the code at `site`, which has asked for the result.
  void forceStage(trace::Phase stage, std::uint32_t elements, trace::RangeId site);

 private:
  loop::Thread* thread_;
  std::vector<std::pair<trace::JobId, trace::Phase>> waiting_;
  trace::Phase current_ = trace::Phase::Idle;
  bool isQuiet_ = false;
};

}  // namespace loopscope::hosts::browser
