// When a timer falls due, and its place in its queue. It serves `scheduler.postTask` too.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

class Timers {
 public:
  explicit Timers(loop::Thread& thread) : thread_(&thread) {}

  // Call it when the loop has slept.
  void wake();
  void beginTurn();

  // Gives a held job its due time, and returns that. `period` is an interval's, which keeps to its grid, or
  // 0.
  double start(trace::JobId job, double wait, double period);

  // Job::rank for one that has no delay, and so overtakes the timers that fell due during this turn.
  double zeroDelayRank() const;

  // In a hidden tab, timers that have a delay run only once a second.
  void setThrottled(bool isThrottled);

 private:
  using ByDueTime = std::multimap<double, trace::JobId>;

  void setDue(trace::JobId job, double due);
  double lateness(trace::JobId job, double wait, double period);
  bool wereSetInOneTurn(trace::JobId first, trace::JobId second) const;
  trace::JobId firstDueAfter(const ByDueTime& timers, trace::JobId job, double time) const;

  loop::Thread* thread_;
  double turnStart_ = 0;
  ByDueTime earlier_;  // Set in earlier turns.
  ByDueTime fresh_;
  std::set<double> waitsOfThisTurn_;
  std::vector<trace::JobId> firstOfEachTurn_;
  std::map<trace::JobId, double> putOff_;  // With the times at which they would have been due.
  bool isThrottled_ = false;
};

}  // namespace loopscope::hosts::browser
