#include "hosts/browser/timers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "hosts/browser/task_queues.h"
#include "loop/machine.h"

namespace loopscope::hosts::browser {

using trace::JobId;

namespace {

// A task may start late by the whole race window, but once it runs it is rarely held up for longer than this.
constexpr double kLongestHiccupMs = 1;

// A thread takes about this long to wake.
constexpr double kWakingMs = 0.1;
constexpr std::size_t kMostWakingChoices = 4;

// With a binary fraction, the sum of a rank and the time is exact. So the timers of one turn tie, and keep
// their order.
constexpr double kTicksPerMs = 1024;

constexpr double kHiddenWakeUpMs = 1000;

}  // namespace

// Timers that were set together fall due a few microseconds apart. By the time that the thread is awake they
// are usually all due, and so run before anything that the first of them posts.
void Timers::wake() {
  const JobId first = thread_->head(trace::Queue::Timer) != 0 ? thread_->head(trace::Queue::Timer)
                                                              : thread_->head(trace::Queue::Scheduler);
  if (first == 0) return;
  loop::Machine& machine = thread_->machine();
  const double awake = thread_->now() + kWakingMs;
  for (std::size_t count = 0; thread_->nextDue() <= awake && !thread_->halted(); ++count) {
    const std::array options{thread_->nextScheduled(), first};
    if (!wereSetInOneTurn(first, options.front())) return;
    const bool isQuick =
        count < kMostWakingChoices &&
        machine.policy().choose(trace::ChoiceKind::TimerElapsed, thread_->id(), thread_->now(), options) != 0;
    if (isQuick) return;
    thread_->advanceTo(thread_->nextDue());
  }
}

bool Timers::wereSetInOneTurn(JobId first, JobId second) const {
  const auto turnOf = [this](JobId job) {
    return std::upper_bound(firstOfEachTurn_.begin(), firstOfEachTurn_.end(), job);
  };
  return turnOf(first) == turnOf(second);
}

void Timers::beginTurn() {
  firstOfEachTurn_.push_back(static_cast<JobId>(thread_->machine().trace().jobs.rows.size()));
  turnStart_ = thread_->now();
  earlier_.merge(fresh_);
  earlier_.erase(earlier_.begin(), earlier_.upper_bound(turnStart_));
  waitsOfThisTurn_.clear();
}

double Timers::zeroDelayRank() const {
  return (std::ceil(turnStart_ * kTicksPerMs) / kTicksPerMs) - thread_->now();
}

double Timers::start(JobId job, double wait, double period) {
  const double late = waitsOfThisTurn_.insert(wait).second ? lateness(job, wait, period) : 0;
  // As if the turn had begun that much later.
  thread_->spend(late);
  turnStart_ += late;

  const double now = thread_->now();
  trace::Job& row = thread_->machine().trace().jobs.rows[job];
  row.created = now;
  if (wait > 0) {
    fresh_.emplace(now + wait, job);
  } else {
    row.rank += zeroDelayRank();
  }
  wait > 0 ? setDue(job, now + wait) : thread_->reschedule(job, now);
  return now + wait;
}

void Timers::setDue(JobId job, double due) {
  if (!thread_->isWaiting(job)) return;
  const double woken = isThrottled_ ? std::ceil(due / kHiddenWakeUpMs) * kHiddenWakeUpMs : due;
  const double time = std::max(woken, thread_->now());
  if (woken > due) putOff_.emplace(job, due);
  thread_->machine().trace().jobs.rows[job].role =
      time > due ? trace::JobRole::Throttled : trace::JobRole::Plain;
  thread_->reschedule(job, time);
}

void Timers::setThrottled(bool isThrottled) {
  isThrottled_ = isThrottled;
  if (isThrottled) {
    for (const auto& [due, job] : earlier_) setDue(job, due);
  } else {
    for (const auto& [job, due] : std::exchange(putOff_, {})) setDue(job, due);
  }
}

// The standard keeps two timers in order only if the first has no longer a delay. On a busy machine the new
// one is set later than planned, and so falls behind those that are due soon after it.
double Timers::lateness(JobId job, double wait, double period) {
  loop::Machine& machine = thread_->machine();
  const double planned = wait > 0 ? thread_->now() + wait : turnStart_;
  for (double late = 0;;) {
    const JobId older = firstDueAfter(earlier_, job, planned + late);
    const JobId sibling = wait > 0 ? firstDueAfter(fresh_, job, planned + late) : 0;
    const auto gapTo = [&](JobId other) { return machine.trace().jobs[other].due - planned; };
    const JobId rival = gapTo(sibling) <= std::min(kLongestHiccupMs, gapTo(older)) ? sibling : older;
    const double needed =
        period > 0 ? (std::floor(gapTo(rival) / period) + 1) * period : gapTo(rival) + (1 / kTicksPerMs);
    if (rival == 0 || gapTo(rival) > loop::kRaceWindowMs || (period > 0 && needed > loop::kRaceWindowMs))
      return late;
    const std::array options{job, rival};
    if (machine.policy().choose(trace::ChoiceKind::TimerElapsed, thread_->id(), thread_->now(), options) == 0)
      return late;
    late = needed;
  }
}

// Of those that share a queue and a priority with `job`. Between others, TaskQueues offers the choice.
JobId Timers::firstDueAfter(const ByDueTime& timers, JobId job, double time) const {
  const trace::Table<trace::Job>& jobs = thread_->machine().trace().jobs;
  for (auto entry = timers.upper_bound(time);
       entry != timers.end() && entry->first <= time + loop::kRaceWindowMs; ++entry) {
    const JobId other = entry->second;
    const bool isPending = thread_->isWaiting(other) || thread_->isQueued(other);
    if (isPending && jobs[other].queue == jobs[job].queue && priorityOf(jobs[other]) == priorityOf(jobs[job]))
      return other;
  }
  return 0;
}

}  // namespace loopscope::hosts::browser
