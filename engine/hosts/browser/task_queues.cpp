#include "hosts/browser/task_queues.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "loop/machine.h"

namespace loopscope::hosts::browser {

using trace::Job;
using trace::JobId;
using trace::Queue;

namespace {

// An idle callback is found in its queue here only if its timeout has run out.
constexpr std::array kTaskQueues{Queue::Script,  Queue::Input,     Queue::Timer, Queue::Dom, Queue::Network,
                                 Queue::Message, Queue::Scheduler, Queue::Lock,  Queue::Idle};

bool isDelayedTimer(const Job& job) {
  return job.queue == Queue::Timer && job.due > job.created;
}

}  // namespace

double readyTime(const Job& job) {
  return job.due < trace::kNever ? job.due : job.created;
}

std::vector<JobId> TaskQueues::heads() const {
  std::vector<JobId> jobs;
  for (const Queue queue : kTaskQueues) {
    const JobId head = thread_->head(queue);
    if (head == 0) continue;
    jobs.insert(std::find_if(jobs.begin(), jobs.end(), [&](JobId other) { return goesBefore(head, other); }),
                head);
  }
  return jobs;
}

JobId TaskQueues::usual() const {
  const std::vector<JobId> jobs = heads();
  return jobs.empty() ? 0 : jobs.front();
}

// Chromium takes the most urgent task, and among equals the one that its scheduler saw first.
bool TaskQueues::goesBefore(JobId first, JobId second) const {
  const auto place = [this](JobId id) {
    const Job& job = thread_->machine().trace().jobs[id];
    return std::tuple(seenAt(job), isDelayedTimer(job), id);
  };
  return place(first) < place(second);
}

// The scheduler looks at the clock only between tasks, so it sees a timer that fell due during a task
// later than everything that this task posted.
double TaskQueues::seenAt(const Job& job) const {
  if (job.queue != Queue::Timer) return job.rank;
  if (!isDelayedTimer(job)) return job.created;
  const auto turn = std::lower_bound(turnStarts_.begin(), turnStarts_.end(), job.due);
  return turn == turnStarts_.end() ? thread_->now() : *turn;
}

double TaskQueues::zeroDelayRank() const {
  // The thread adds its time to a rank. With a binary fraction that sum is exact, so that the timers of one
  // turn tie, and keep their order.
  constexpr double kTicksPerMs = 1024;
  const double turnStart = turnStarts_.empty() ? thread_->now() : turnStarts_.back();
  return (std::ceil(turnStart * kTicksPerMs) / kTicksPerMs) - thread_->now();
}

// A job of another source that is due so soon that, on a real machine, it might have come first.
JobId TaskQueues::closeRivalOf(JobId task) const {
  const trace::Table<Job>& jobs = thread_->machine().trace().jobs;
  const JobId next = thread_->nextScheduled();
  const Queue source = jobs[task].queue;
  if (next == 0 || source == Queue::Input || source == Queue::Script) return 0;
  const bool isClose = jobs[next].due - readyTime(jobs[task]) <= loop::kRaceWindowMs;
  return isClose && thread_->head(jobs[next].queue) == 0 ? next : 0;
}

std::optional<Queue> TaskQueues::choose() {
  std::vector<JobId> options = heads();
  if (options.empty()) return std::nullopt;
  if (const JobId rival = closeRivalOf(options.front()); rival != 0) options.push_back(rival);

  loop::Machine& machine = thread_->machine();
  const JobId chosen =
      options[machine.policy().choose(trace::ChoiceKind::NextTask, thread_->id(), thread_->now(), options)];
  if (thread_->isWaiting(chosen)) {
    thread_->sleepUntil(machine.trace().jobs[chosen].due, chosen);
    beginTurn();
  }
  return machine.trace().jobs[chosen].queue;
}

}  // namespace loopscope::hosts::browser
