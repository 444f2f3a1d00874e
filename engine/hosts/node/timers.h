// When Node's timers fall due, and in what order.
#pragma once

#include <map>

#include "loop/thread.h"

namespace loopscope::hosts::node {

class Timers {
 public:
  explicit Timers(loop::Thread& thread) : thread_(&thread) {}

  // libuv counts whole milliseconds, so timers that are set close together start together.
  double startTime();

  trace::JobId add(trace::Job job, double start, double duration, loop::Action action);

  // The phase runs what was due when it began. A timer that falls due during it waits a turn.
  void beginPhase();
  void endPhase() { phaseStart_ = trace::kNever; }
  bool hasOneForThisPhase() const;

 private:
  void rankBehindItsList(trace::JobId id, double duration);

  loop::Thread* thread_;
  double start_ = -trace::kNever;
  double phaseStart_ = trace::kNever;
  std::map<double, trace::JobId> lastDueByDuration_;
};

}  // namespace loopscope::hosts::node
