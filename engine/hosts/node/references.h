// A loop lives while a referenced job is still to run. See Timeout.unref().
#pragma once

#include <set>

#include "loop/thread.h"

namespace loopscope::hosts::node {

class References {
 public:
  explicit References(loop::Thread& thread) : thread_(&thread) {}

  // A job counts only once this has been called for it. A change from how it began is a step.
  void set(trace::JobId job, bool isReferenced);
  bool has(trace::JobId job) const { return referenced_.contains(job); }
  bool isAnyLeft();

  // Why a loop that has nothing left to do stays alive.
  trace::Awaited awaited() const;
  // Whether the program has had more than referenced timers and pool work, which end by themselves.
  bool haveBeenNoteworthy() const { return areNoteworthy_; }

 private:
  bool isOver(trace::JobId job) const { return !thread_->isWaiting(job) && !thread_->isQueued(job); }

  loop::Thread* thread_;
  std::set<trace::JobId> referenced_;
  std::set<trace::JobId> flipped_;
  bool areNoteworthy_ = false;
};

}  // namespace loopscope::hosts::node
