// Which task goes next. The standard lets a browser take the oldest task of any queue.
#pragma once

#include <optional>
#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

// Job::rank for a task that Chromium takes before ordinary ones, however long they have waited.
inline constexpr double kInputRank = -1e12;

class TaskQueues {
 public:
  explicit TaskQueues(loop::Thread& thread) : thread_(&thread) {}

  void beginTurn() { turnStarts_.push_back(thread_->now()); }

  // The task that Chromium would take now, or 0.
  trace::JobId usual() const;

  // Asks the policy. If it favours a task that is about to be queued, this waits for it.
  std::optional<trace::Queue> choose();

 private:
  std::vector<trace::JobId> heads() const;
  bool goesBefore(trace::JobId first, trace::JobId second) const;
  double seenAt(const trace::Job& job) const;
  void addOtherSources(trace::Queue queue, std::vector<trace::JobId>& options) const;
  void addCloseRivals(std::vector<trace::JobId>& options) const;

  loop::Thread* thread_;
  std::vector<double> turnStarts_;
};

// The part of Job::rank that is no time. The smaller is the more urgent.
double priorityOf(const trace::Job& job);

// When a job entered its queue, or will.
double readyTime(const trace::Job& job);

}  // namespace loopscope::hosts::browser
