// What comes from outside. A click or a key becomes a task at its own moment, even while the thread is busy.
// Moves and scrolls wait for the next frame, and share one job. Until an input comes it leaves no mark on the
// run, so adding one never changes the past.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "hosts/browser/page/gestures.h"
#include "hosts/browser/page/rendering.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

class UserInput {
 public:
  // `isLast` is false for an act that is merged with the next.
  using Handler = std::function<void(const Act& act, bool isLast)>;

  UserInput(loop::Thread& thread, Rendering& rendering) : thread_(&thread), rendering_(&rendering) {}

  // The inputs are in order of time.
  void expect(const std::vector<Input>& inputs, Handler handler);

  // When the next one arrives, or trace::kNever.
  double nextTime() const { return arrived_ < acts_.size() ? acts_[arrived_].input.time : trace::kNever; }

 private:
  void arrive();
  void holdForFrame(std::size_t index);
  void handleMerged(std::size_t before);
  trace::Job jobOf(const Input& input) const;

  loop::Thread* thread_;
  Rendering* rendering_;
  Handler handler_;
  std::vector<Act> acts_;
  std::size_t arrived_ = 0;
  std::vector<std::size_t> merged_;  // They have arrived, and wait for `mergedJob_`.
  trace::JobId mergedJob_ = 0;
};

}  // namespace loopscope::hosts::browser
