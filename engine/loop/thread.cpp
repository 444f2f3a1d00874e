#include "loop/thread.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>

#include "base/text.h"
#include "loop/machine.h"
#include "trace/ranking.h"

namespace loopscope::loop {

using trace::Event;
using trace::EventKind;
using trace::JobId;
using trace::Queue;

namespace {

bool isMicrotaskQueue(Queue queue) {
  return queue == Queue::Microtask || queue == Queue::NextTick;
}

// Folding hides repeats, never output or the turn from one job to the next.
bool showsInsideAFold(EventKind kind) {
  return kind == EventKind::Log || kind == EventKind::Fold || kind == EventKind::Start ||
         kind == EventKind::Finish;
}

}  // namespace

Thread::Thread(Machine& machine, trace::ThreadId id, double startTime)
    : machine_(&machine), id_(id), now_(startTime), lastStart_(startTime) {}

void Thread::catchUp(double time) {
  while (nextAlarm_ <= time && !alarms_.empty() && !halted_) {
    auto entry = alarms_.extract(alarms_.begin());
    scheduledBeside(entry.mapped().job).erase(entry.key());
    now_ = std::max(now_, entry.key().first);
    findNextAlarm();
    if (const JobId job = entry.mapped().job; job != 0) {
      machine_->live(job).alarm = 0;
      insert(job, now_);
    } else {
      entry.mapped().action();
    }
  }
  if (!halted_) now_ = std::max(now_, time);
}

void Thread::sleepUntil(double time, JobId awaited) {
  if (time > now_) record(Event::ofJob(EventKind::Sleep, awaited));
  advanceTo(time);
}

void Thread::at(double time, Action action) {
  setAlarm(time, {.action = std::move(action)});
}

JobId Thread::nextScheduled() const {
  for (const auto& [key, alarm] : alarms_) {
    if (alarm.job != 0) return alarm.job;
  }
  return 0;
}

JobId Thread::nextScheduled(Queue which) const {
  const auto& jobs = scheduled_[static_cast<std::size_t>(which)];
  return jobs.empty() ? 0 : jobs.begin()->second;
}

std::map<Thread::AlarmKey, JobId>& Thread::scheduledBeside(JobId id) {
  return scheduled_[static_cast<std::size_t>(machine_->trace().jobs[id].queue)];
}

double Thread::nextDue() const {
  return machine_->trace().jobs[nextScheduled()].due;
}

void Thread::setAlarm(double time, Alarm alarm) {
  ++alarmCount_;
  if (alarm.job != 0) {
    machine_->live(alarm.job).alarm = alarmCount_;
    scheduledBeside(alarm.job).emplace(AlarmKey{time, alarmCount_}, alarm.job);
  }
  alarms_.emplace(AlarmKey{time, alarmCount_}, std::move(alarm));
  findNextAlarm();
}

void Thread::clearAlarm(JobId id) {
  const std::uint64_t alarm = std::exchange(machine_->live(id).alarm, 0);
  if (alarm == 0) return;
  const AlarmKey key{machine_->trace().jobs[id].due, alarm};
  alarms_.erase(key);
  scheduledBeside(id).erase(key);
  findNextAlarm();
}

void Thread::findNextAlarm() {
  nextAlarm_ = alarms_.empty() ? trace::kNever : alarms_.begin()->first.first;
}

JobId Thread::create(trace::Job job, Thread& receiver, Action action) {
  trace::Table<trace::Job>& jobs = machine_->trace().jobs;
  job.created = now_;
  job.cause = running_;
  job.sender = id_;
  job.thread = receiver.id_;
  if (job.card == 0) job.card = static_cast<JobId>(jobs.rows.size());
  const JobId id = jobs.add(job);
  machine_->live(id) = {.action = std::move(action), .stage = Machine::Stage::Waiting};
  return id;
}

JobId Thread::hold(trace::Job job, Action action) {
  return send(*this, job, std::move(action));
}

JobId Thread::schedule(trace::Job job, double due, Action action) {
  const JobId id = hold(job, std::move(action));
  reschedule(id, due);
  return id;
}

JobId Thread::post(trace::Job job, Action action) {
  const JobId id = create(job, *this, std::move(action));
  insert(id, now_);
  return id;
}

JobId Thread::send(Thread& receiver, trace::Job job, Action action) {
  const JobId id = create(job, receiver, std::move(action));
  recordJob(Event::ofJob(EventKind::Wait, id), now_);
  return id;
}

void Thread::deliver(JobId id, double arrival) {
  if (!isWaiting(id)) return;
  trace::Job& job = machine_->trace().jobs.rows[id];
  arrival = std::max({arrival, job.created, lastStart_});
  if (arrival > now_) {
    reschedule(id, arrival);
    return;
  }
  clearAlarm(id);
  job.due = arrival;
  insert(id, arrival);
}

void Thread::enqueue(JobId id) {
  if (!isWaiting(id)) return;
  clearAlarm(id);
  insert(id, now_);
}

void Thread::insert(JobId id, double time) {
  trace::Job& job = machine_->trace().jobs.rows[id];
  job.rank += time;
  machine_->live(id).stage = Machine::Stage::Queued;
  trace::insertByRank(machine_->trace(), queues_[static_cast<std::size_t>(job.queue)], id);
  recordJob(Event::ofJob(EventKind::Enqueue, id), time);
}

void Thread::reschedule(JobId id, double due) {
  if (!isWaiting(id)) return;
  clearAlarm(id);
  machine_->trace().jobs.rows[id].due = due;
  if (due <= now_) {
    insert(id, now_);
  } else {
    setAlarm(due, {.job = id, .action = {}});
  }
}

void Thread::withdraw(JobId id) {
  if (!isQueued(id) || halted_) return;
  trace::Trace& trace = machine_->trace();
  std::erase(queues_[static_cast<std::size_t>(trace.jobs[id].queue)], id);
  trace.jobs.rows[id].rank = 0;
  machine_->live(id).stage = Machine::Stage::Waiting;
  const auto joined = std::find_if(trace.events.rbegin(), trace.events.rend(), [&](const Event& event) {
    return event.kind == EventKind::Enqueue && event.job() == id;
  });
  trace.events.erase(std::next(joined).base());
}

void Thread::promote(JobId id) {
  trace::Trace& trace = machine_->trace();
  const Queue which = trace.jobs[id].queue;
  if (!isQueued(id) || head(which) == id) return;
  double bound = trace.jobs[head(which)].rank;
  const auto rankInFront = [&](JobId job) {
    bound = trace.jobs.rows[job].rank = std::nextafter(bound, -trace::kNever);
  };
  rankInFront(id);
  // Those that have run must still come first in a replay.
  for (auto later = trace.events.rbegin(); later != trace.events.rend(); ++later) {
    const Event& event = *later;
    if (event.kind != EventKind::Start || event.thread != id_ || trace.jobs[event.job()].queue != which)
      continue;
    if (trace.jobs[event.job()].rank < bound) break;
    rankInFront(event.job());
  }
  std::deque<JobId>& jobs = queues_[static_cast<std::size_t>(which)];
  std::erase(jobs, id);
  jobs.push_front(id);
}

void Thread::cancel(JobId id, std::string_view api) {
  if (isQueued(id)) {
    std::deque<JobId>& jobs = queues_[static_cast<std::size_t>(machine_->trace().jobs[id].queue)];
    jobs.erase(std::find(jobs.begin(), jobs.end(), id));
  } else if (isWaiting(id)) {
    clearAlarm(id);
  } else {
    return;
  }
  machine_->live(id) = {};
  recordJob(Event::ofCancel(id, machine_->intern(api)), std::max(now_, machine_->trace().jobs[id].created));
}

void Thread::cancelAll() {
  for (JobId id = 1; id < machine_->jobs_.size(); ++id) cancel(id);
}

bool Thread::isWaiting(JobId id) const {
  return id < machine_->jobs_.size() && machine_->jobs_[id].stage == Machine::Stage::Waiting &&
         machine_->trace().jobs[id].thread == id_;
}

bool Thread::isQueued(JobId id) const {
  return id < machine_->jobs_.size() && machine_->jobs_[id].stage == Machine::Stage::Queued &&
         machine_->trace().jobs[id].thread == id_;
}

bool Thread::isWithinLimits(JobId id) {
  const trace::Job& job = machine_->trace().jobs[id];
  const Limits& limits = machine_->limits();
  if (isMicrotaskQueue(job.queue)) {
    const std::uint64_t most =
        std::uint64_t{limits.microtasksInARow} * std::max(1U, limits.workPercent / 100);
    if (++microtasksInARow_ <= most) return true;
    machine_->stop(*this, {.message = text::concat("This chain of microtasks was still going after ", most,
                                                   " of them, which is more work than is simulated."),
                           .range = job.site,
                           .culprit = trace::Culprit::Chain});
    return false;
  }
  microtasksInARow_ = 0;
  if (++machine_->tasksRun_ <= limits.tasks) return true;
  machine_->stop(
      *this, trace::Ending::Paused,
      "Paused after " + std::to_string(limits.tasks) + " tasks: the program keeps scheduling more.",
      job.site);
  return false;
}

void Thread::runHead(Queue which) {
  const JobId id = head(which);
  if (halted_ || !isWithinLimits(id)) return;
  queues_[static_cast<std::size_t>(which)].pop_front();
  const Action action = std::exchange(machine_->live(id), {}).action;
  if (!isMicrotaskQueue(which)) lastStart_ = now_;

  recordJob(Event::ofJob(EventKind::Start, id), now_);
  const JobId outer = std::exchange(running_, id);
  if (action) action();
  running_ = outer;
  recordJob(Event::ofJob(EventKind::Finish, id), now_);
}

void Thread::drain(Queue which) {
  bool& draining = draining_[static_cast<std::size_t>(which)];
  if (draining || queue(which).empty()) return;
  draining = true;
  const trace::Phase outer = phase_;
  enterPhase(which == Queue::NextTick ? trace::Phase::NextTicks : trace::Phase::Microtasks);
  while (!queue(which).empty() && !halted_) runHead(which);
  enterPhase(outer);
  draining = false;
}

void Thread::enterPhase(trace::Phase phase, bool isStep) {
  if (phase == phase_ && !isStep) return;
  phase_ = phase;
  record(Event::ofPhase(phase).asStep(isStep));
}

void Thread::recordAt(Event event, double time) {
  if (!halted_) write((folded_ && !showsInsideAFold(event.kind) ? event.asStep(false) : event).on(id_, time));
}

void Thread::recordEvenInFold(Event event) {
  if (!halted_) write(event.on(id_, now_));
}

void Thread::write(const Event& event) {
  if (beforeNextStep_ && event.isStep != 0) std::exchange(beforeNextStep_, {})();
  machine_->recorder().record(event);
  if (Watcher* const watcher = machine_->watcher()) watcher->see(event);
}

void Thread::recordJob(Event event, double time) {
  if (halted_) return;
  // What this thread does to itself in a fold is one of the repeats. A timer that falls due is news.
  const trace::Job& job = machine_->trace().jobs[event.job()];
  const bool fallsDue = event.kind == EventKind::Enqueue && job.due > job.created && job.due < trace::kNever;
  const bool isStep = !folded_ || fallsDue || showsInsideAFold(event.kind);
  write(event.on(id_, time).asStep(isStep));
}

void Thread::getStuck(StopReason reason) {
  whyStuck_ = std::move(reason);
  halted_ = true;
}

void Thread::passTimeWhileStuck(double until) {
  if (!whyStuck_ || machine_->stopped()) return;
  halted_ = false;
  catchUp(until);
}

void Thread::end(double time, trace::ThreadEnding ending) {
  halted_ = true;
  whyStuck_.reset();
  cancelAll();
  alarms_.clear();
  scheduled_ = {};
  findNextAlarm();
  if (machine_->stopped()) return;
  machine_->recorder().record(Event::ofThreadEnd(ending).on(id_, time));
}

}  // namespace loopscope::loop
