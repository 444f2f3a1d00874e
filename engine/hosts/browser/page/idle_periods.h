// The time between tasks and frames, in which requestIdleCallback's callbacks run.
// https://w3c.github.io/requestidlecallback/#start-an-idle-period-algorithm
#pragma once

#include <deque>
#include <optional>

#include "hosts/browser/page/rendering.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

class IdlePeriods {
 public:
  IdlePeriods(loop::Thread& thread, const Rendering& rendering) : thread_(&thread), rendering_(&rendering) {}

  // `job` is waiting, and belongs to Queue::Idle.
  void request(trace::JobId job) { callbacks_.push_back(job); }

  trace::JobId firstCallback() const;

  // When the first callback could run if no task came, or trace::kNever.
  double nextCallbackTime() const;

  // For a loop that has no task. Where a callback races with a frame or a task, it asks the policy.
  void chooseStart();

  // Starts an idle period if need be. False if no callback may run now.
  bool queueNextCallback();

  // A period that has nothing left to do is over, so the next one need not wait for its deadline.
  void afterCallback();

  double deadline() const { return deadline_; }

 private:
  bool fitsThisPeriod(trace::JobId job) const { return job <= lastOfPeriod_ && thread_->now() < deadline_; }

  loop::Thread* thread_;
  const Rendering* rendering_;
  std::deque<trace::JobId> callbacks_;
  trace::JobId lastOfPeriod_ = 0;  // One that is requested during a period waits for the next.
  double deadline_ = 0;
  std::optional<double> chosenStart_;  // Where the policy has departed from the usual.
};

}  // namespace loopscope::hosts::browser
