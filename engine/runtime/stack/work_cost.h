// What the learner's code costs in virtual time.
#pragma once

#include <span>

#include "runtime/stack/folding.h"

namespace loopscope::runtime {

class WorkCost {
 public:
  WorkCost(loop::Thread& thread, const Code& code, std::span<const loop::CallCost> callCosts,
           const Frames& frames, const Progress& progress, const Folding& folding)
      : thread_(&thread),
        code_(&code),
        callCosts_(callCosts),
        frames_(&frames),
        progress_(&progress),
        folding_(&folding) {}

  void spendOnStatement();
  void spendOnCall(const compile::Function& called);
  void spendOnEmptyIterations(double count);
  // The clock, for a program that may be waiting on it.
  double readClock();

 private:
  double strideOfWait() const;

  loop::Thread* thread_;
  const Code* code_;
  std::span<const loop::CallCost> callCosts_;
  const Frames* frames_;
  const Progress* progress_;
  const Folding* folding_;
  double lastClockRead_ = 0;
};

}  // namespace loopscope::runtime
