// Clicks and keystrokes. Each becomes a task at its own moment, even while the thread is busy. Until then it
// leaves no mark on the run, so adding one never changes the past.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "loop/thread.h"
#include "program/program.h"

namespace loopscope::hosts::browser {

class UserInput {
 public:
  // Is given a click, or one key.
  using Handler = std::function<void(const Input& input)>;

  explicit UserInput(loop::Thread& thread) : thread_(&thread) {}

  // The inputs are in order of time.
  void expect(const std::vector<Input>& inputs, Handler handler);

  // When the next one arrives, or trace::kNever.
  double nextTime() const { return arrived_ < inputs_.size() ? inputs_[arrived_].time : trace::kNever; }

 private:
  void queueNext();

  loop::Thread* thread_;
  Handler handler_;
  std::vector<Input> inputs_;
  std::size_t arrived_ = 0;
};

}  // namespace loopscope::hosts::browser
