#include "hosts/browser/task_queues.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <deque>
#include <set>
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

constexpr std::size_t kLongestQueueSearched = 16;

// The task sources that are drawn in the timer queue, and in the message queue.
enum class Source : std::uint8_t { Timer, SignalTimeout, Window, Port, Broadcast };

Source sourceOf(const Job& job) {
  if (job.queue == Queue::Timer)
    return job.callback != 0 || job.isAnonymous != 0 ? Source::Timer : Source::SignalTimeout;
  if (job.delay > 0) return Source::Broadcast;
  return job.due < trace::kNever ? Source::Port : Source::Window;
}

// Priorities are ranks that lie this far apart.
constexpr double kPriorityStep = 1e9;

bool isTimed(const Job& job) {
  return job.queue == Queue::Timer || job.queue == Queue::Scheduler || job.queue == Queue::Idle;
}

bool isDelayedTimer(const Job& job) {
  return isTimed(job) && job.due > job.created && job.due < trace::kNever;
}

}  // namespace

double priorityOf(const Job& job) {
  return job.queue == Queue::Scheduler ? std::round(job.rank / kPriorityStep) * kPriorityStep : 0;
}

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
  if (!isTimed(job)) return job.rank;
  if (!isDelayedTimer(job)) return priorityOf(job) + job.created;
  const auto turn = std::lower_bound(turnStarts_.begin(), turnStarts_.end(), job.due);
  return priorityOf(job) + (turn == turnStarts_.end() ? thread_->now() : *turn);
}

// The jobs of other sources that are due so soon that, on a real machine, they might have come first.
void TaskQueues::addCloseRivals(std::vector<JobId>& options) const {
  const trace::Table<Job>& jobs = thread_->machine().trace().jobs;
  const Job& task = jobs[options.front()];
  const double latest = readyTime(task) + loop::kRaceWindowMs;
  if (task.queue == Queue::Input || task.queue == Queue::Script || thread_->nextDue() > latest) return;
  for (const Queue queue : kTaskQueues) {
    const JobId head = thread_->head(queue);
    const JobId next = head == 0 || queue == Queue::Scheduler ? thread_->nextScheduled(queue) : 0;
    const bool wouldLead = head == 0 || priorityOf(jobs[next]) < priorityOf(jobs[head]);
    if (next != 0 && jobs[next].due <= latest && wouldLead) options.push_back(next);
  }
}

// Only the tasks of one source keep their order, so the first of each other source may overtake the queue's
// head.
void TaskQueues::addOtherSources(Queue queue, std::vector<JobId>& options) const {
  const trace::Table<Job>& jobs = thread_->machine().trace().jobs;
  const std::deque<JobId>& queued = thread_->queue(queue);
  if (queued.empty() || queued.size() > kLongestQueueSearched) return;
  std::set<Source> seen{sourceOf(jobs[queued.front()])};
  for (const JobId job : queued) {
    if (seen.insert(sourceOf(jobs[job])).second) options.push_back(job);
  }
  const double latest = readyTime(jobs[queued.front()]) + loop::kRaceWindowMs;
  const JobId next = thread_->nextDue() <= latest ? thread_->nextScheduled(queue) : 0;
  if (jobs[next].due <= latest && !seen.contains(sourceOf(jobs[next]))) options.push_back(next);
}

std::optional<Queue> TaskQueues::choose() {
  std::vector<JobId> options = heads();
  if (options.empty()) return std::nullopt;
  addCloseRivals(options);
  for (const Queue queue : {Queue::Timer, Queue::Message}) addOtherSources(queue, options);

  loop::Machine& machine = thread_->machine();
  const JobId chosen =
      options[machine.policy().choose(trace::ChoiceKind::NextTask, thread_->id(), thread_->now(), options)];
  if (thread_->isWaiting(chosen)) {
    thread_->sleepUntil(machine.trace().jobs[chosen].due, chosen);
    beginTurn();
  }
  thread_->promote(chosen);
  return machine.trace().jobs[chosen].queue;
}

}  // namespace loopscope::hosts::browser
