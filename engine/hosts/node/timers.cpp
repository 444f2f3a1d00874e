#include "hosts/node/timers.h"

#include <utility>

#include "loop/machine.h"

namespace loopscope::hosts::node {

double Timers::startTime() {
  const double now = thread_->now();
  if (now - start_ >= 1) start_ = now;
  return start_;
}

trace::JobId Timers::add(trace::Job job, double start, double duration, loop::Action action) {
  const double due = start + duration;
  const trace::JobId id = thread_->hold(job, std::move(action));
  thread_->at(due, [this, id, duration] { rankBehindItsList(id, duration); });
  thread_->reschedule(id, due);
  return id;
}

// Node keeps one list for each duration, and empties a list of all that is due before it turns to the
// next. So after a long block, a late 10 ms timer follows an early one, ahead of a 15 ms timer between them.
void Timers::rankBehindItsList(trace::JobId id, double duration) {
  if (!thread_->isWaiting(id)) return;
  const trace::JobId earlier = std::exchange(lastDueByDuration_[duration], id);
  if (phaseStart_ < trace::kNever || !thread_->isQueued(earlier)) return;
  trace::Table<trace::Job>& jobs = thread_->machine().trace().jobs;
  jobs.rows[id].rank = jobs[earlier].rank - thread_->now();
}

void Timers::beginPhase() {
  phaseStart_ = thread_->now();
}

bool Timers::hasOneForThisPhase() const {
  const trace::Job& next = thread_->machine().trace().jobs[thread_->head(trace::Queue::Timer)];
  return next.due <= phaseStart_ && next.created <= phaseStart_;
}

}  // namespace loopscope::hosts::node
