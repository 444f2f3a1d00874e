#include "hosts/node/pool_answers.h"

#include <algorithm>
#include <cmath>

#include "hosts/node/job_ids.h"
#include "loop/machine.h"

namespace loopscope::hosts::node {

using loop::kRaceWindowMs;
using trace::JobId;
using trace::Queue;

void PoolAnswers::beginPhase() {
  batch_ = thread_->queue(Queue::Io);
  firstNewJob_ = nextJobId(*thread_);
}

bool PoolAnswers::chooseNext() {
  if (thread_->halted()) return false;
  while (!batch_.empty() && !thread_->isQueued(batch_.front())) batch_.pop_front();
  JobId next = batch_.empty() ? chooseAmongUnended() : batch_.front();
  if (!batch_.empty() && isNoticed(next)) next = chooseAmongEnded(next);
  if (next == 0) {
    // Node's own steps go on, though the callbacks have been put off.
    std::erase_if(batch_, [&](JobId id) { return !thread_->isQueued(id); });
    if (batch_.empty()) return false;
    next = batch_.front();
  }
  if (pool_->trips().contains(next) && (batch_.empty() || next != batch_.front())) pool_->hurry(next);
  thread_->promote(next);
  return true;
}

// Other work may end before it, or it may miss this phase.
JobId PoolAnswers::chooseAmongEnded(JobId usual) {
  std::vector<JobId> options{usual};
  for (const JobId id : workEndingBy(endOfOperation(usual) + kRaceWindowMs)) {
    if (id != usual && id < firstNewJob_ && isNoticed(id)) options.push_back(id);
  }
  const JobId rival = rivalOf(usual);
  if (rival != 0) options.push_back(rival);
  const std::size_t taken = choose(options);
  // With nothing in between, a new phase could have begun here unseen.
  const bool isAlone = readyElsewhere() == 0 && thread_->head(Queue::Timer) == 0;
  if (isAlone && thread_->now() <= endOfOperation(usual) + kRaceWindowMs) firstNewJob_ = nextJobId(*thread_);
  if (rival == 0 || taken + 1 < options.size()) return options[taken];
  slowDownAll();
  return 0;
}

// Work may end in time for this phase. That matters if another job or a timer would come first.
JobId PoolAnswers::chooseAmongUnended() {
  const trace::Table<trace::Job>& jobs = thread_->machine().trace().jobs;
  const JobId ready = readyElsewhere();
  const JobId timer = nextTimer();
  if (ready == 0 && timer == 0) return 0;
  std::vector<JobId> options{ready != 0 ? ready : timer};
  for (const JobId id : workEndingBy(thread_->now() + kRaceWindowMs)) {
    if (id >= firstNewJob_) continue;
    const bool losesToTimer = timer != 0 && jobs[timer].due <= endOfOperation(id) + 1;
    if (ready != 0 || (losesToTimer && racedTimers_.insert({jobs[id].card, timer}).second)) {
      options.push_back(id);
    }
  }
  const std::size_t taken = choose(options);
  return taken == 0 ? 0 : options[taken];
}

// What would run first if this work missed the phase.
JobId PoolAnswers::rivalOf(JobId id) const {
  const double latest = endOfOperation(id) + kRaceWindowMs;
  if (thread_->now() > latest) return 0;
  if (readyElsewhere() != 0) return readyElsewhere();
  const JobId timer = nextTimer();
  if (thread_->machine().trace().jobs[timer].due <= latest) return timer;
  for (const JobId other : workEndingBy(latest)) {
    if (other != id && (other >= firstNewJob_ || !isNoticed(other)) && pool_->size() > 1) return other;
  }
  return 0;
}

void PoolAnswers::slowDownAll() {
  for (const JobId id : batch_) {
    if (!isNoticed(id) || !thread_->isQueued(id)) continue;
    thread_->withdraw(id);
    slow_.push_back(id);
  }
}

void PoolAnswers::noteRun(JobId id) {
  if (isNoticed(id) || !pool_->trips().contains(id)) {
    for (const JobId slow : std::exchange(slow_, {})) thread_->reschedule(slow, thread_->now());
  }
  pool_->forget(id);
}

bool PoolAnswers::hasEnded(JobId id) {
  const double end = pool_->trips().at(id).end;
  std::vector options{thread_->running(), id};
  if (end <= thread_->now()) std::swap(options[0], options[1]);
  return options[std::abs(end - thread_->now()) > kRaceWindowMs ? 0 : choose(options)] == id;
}

void PoolAnswers::awaitWorkEndingBy(double time) {
  double last = thread_->now();
  for (const auto& [id, trip] : pool_->trips()) {
    if (trip.owner == thread_ && trip.end <= time) last = std::max(last, trip.end);
  }
  thread_->advanceTo(last);
}

JobId PoolAnswers::certainAnswer() const {
  for (const JobId id : thread_->queue(Queue::Io)) {
    if (!pool_->trips().contains(id) || thread_->now() > endOfOperation(id) + kRaceWindowMs) return id;
  }
  return 0;
}

JobId PoolAnswers::possibleAnswer() const {
  const std::vector<JobId> work = workEndingBy(thread_->now() + kRaceWindowMs);
  return work.empty() ? 0 : work.front();
}

// Work passes no more older work than the other threads can be holding.
std::vector<JobId> PoolAnswers::workEndingBy(double time) const {
  std::vector<JobId> found;
  std::size_t older = 0;
  for (const auto& [id, trip] : pool_->trips()) {
    if (trip.owner != thread_) continue;
    if (older++ == pool_->size()) break;
    if (endOfOperation(id) <= time && std::ranges::find(slow_, id) == slow_.end()) found.push_back(id);
  }
  return found;
}

// The last trip of an operation calls back. When the others end shows, as a rule, in nothing else.
bool PoolAnswers::isNoticed(JobId id) const {
  const auto trip = pool_->trips().find(id);
  return trip != pool_->trips().end() && (trip->second.laterTrips == 0 || trip->second.isExposed);
}

double PoolAnswers::endOfOperation(JobId id) const {
  const ThreadPool::Trip& trip = pool_->trips().at(id);
  return trip.end + trip.laterTrips;
}

JobId PoolAnswers::readyElsewhere() const {
  for (const Queue queue : {Queue::Immediate, Queue::Network, Queue::Pending, Queue::Close}) {
    if (thread_->head(queue) != 0) return thread_->head(queue);
  }
  return 0;
}

JobId PoolAnswers::nextTimer() const {
  const JobId queued = thread_->head(Queue::Timer);
  return queued != 0 ? queued : thread_->nextScheduled(Queue::Timer);
}

std::size_t PoolAnswers::choose(const std::vector<JobId>& options) {
  return thread_->machine().policy().choose(trace::ChoiceKind::AnswerOrder, thread_->id(), thread_->now(),
                                            options);
}

}  // namespace loopscope::hosts::node
