// The poll phase's share of the pool: which finished work it hears of next. The pool's threads run at their
// own pace, so work may end sooner or later than it does on the virtual clock.
#pragma once

#include <deque>
#include <set>
#include <utility>
#include <vector>

#include "hosts/node/thread_pool.h"
#include "loop/thread.h"

namespace loopscope::hosts::node {

class PoolAnswers {
 public:
  PoolAnswers(loop::Thread& thread, ThreadPool& pool) : thread_(&thread), pool_(&pool) {}

  // The phase hears of what had ended when it began.
  void beginPhase();
  // Puts the job that runs next at the head of the I/O queue. False if the phase is over.
  bool chooseNext();

  // After any job of the loop's. Work that was to be overtaken now has been.
  void noteRun(trace::JobId id);
  // For a blocking call that meets this work at the same file.
  bool hasEnded(trace::JobId id);
  // Lets the clock run on until the work that ends by `time` has.
  void awaitWorkEndingBy(double time);

  // A queued job that the poll phase cannot fail to find, or 0.
  trace::JobId certainAnswer() const;
  // Any work that could call back soon, or 0.
  trace::JobId possibleAnswer() const;

 private:
  trace::JobId chooseAmongEnded(trace::JobId usual);
  trace::JobId chooseAmongUnended();
  trace::JobId rivalOf(trace::JobId id) const;
  void slowDownAll();
  std::vector<trace::JobId> workEndingBy(double time) const;
  bool isNoticed(trace::JobId id) const;
  double endOfOperation(trace::JobId id) const;
  trace::JobId readyElsewhere() const;
  trace::JobId nextTimer() const;
  std::size_t choose(const std::vector<trace::JobId>& options);

  loop::Thread* thread_;
  ThreadPool* pool_;
  std::deque<trace::JobId> batch_;
  trace::JobId firstNewJob_ = 0;  // This and later ones were made in the phase.
  std::vector<trace::JobId> slow_;
  std::set<std::pair<trace::JobId, trace::JobId>> racedTimers_;  // An operation's card, and the timer.
};

}  // namespace loopscope::hosts::node
