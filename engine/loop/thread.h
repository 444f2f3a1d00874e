// One thread's virtual clock and jobs. It holds the queues; a host's loop decides what runs when.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "loop/stop_reason.h"
#include "trace/trace.h"

namespace loopscope::loop {

class Machine;
using Action = std::function<void()>;

class Thread;

// Keeps the threads' clocks together.
class Pacer {
 public:
  virtual ~Pacer() = default;

  // Runs other threads until this one may go on to `time`, and sets its horizon. Returns how much it has been
  // held up.
  virtual double awaitClock(Thread& thread, double time) = 0;
};

class Thread {
 public:
  Thread(Machine& machine, trace::ThreadId id, double startTime);

  Machine& machine() const { return *machine_; }
  trace::ThreadId id() const { return id_; }

  // The clock. What falls due on the way enters its queue at that very moment, even in mid-task. Past the
  // horizon, other threads run first.
  double now() const { return now_; }
  void spend(double ms) {
    if (now_ + ms < nextAlarm_ && now_ + ms <= horizon_) {
      now_ += ms;
    } else {
      advanceTo(now_ + ms);
    }
  }
  void advanceTo(double time) {
    catchUp(time > horizon_ && !halted_ ? time + pacer_->awaitClock(*this, time) : time);
  }
  // The same, but no other thread runs.
  void catchUp(double time);
  double nextAlarm() const { return nextAlarm_; }

  void setPacer(Pacer& pacer) { pacer_ = &pacer; }
  void setHorizon(double time) { horizon_ = time; }
  // Empty unless it is in mid-turn, and another thread is running.
  std::optional<double> suspendedUntil() const { return suspendedUntil_; }
  void setSuspendedUntil(std::optional<double> time) { suspendedUntil_ = time; }

  // Records a Sleep step, and jumps ahead. `awaited` is the job that the loop waits for, if any.
  void sleepUntil(double time, trace::JobId awaited);

  // Calls `action` when the clock reaches `time`, perhaps in mid-statement: it must run no JavaScript.
  void at(double time, Action action);

  // The earliest scheduled job and its due time; 0 and kNever if there is none.
  trace::JobId nextScheduled() const;
  trace::JobId nextScheduled(trace::Queue which) const;
  double nextDue() const;

  // Creates a job. The caller fills in kind, queue, labels and the like; the thread fills in the rest.
  trace::JobId hold(trace::Job job, Action action);                  // It waits for enqueue().
  trace::JobId schedule(trace::Job job, double due, Action action);  // It waits until `due`.
  trace::JobId post(trace::Job job, Action action);                  // It is queued at once.

  // Creates a job for another thread (or this one), where it waits for deliver().
  trace::JobId send(Thread& receiver, trace::Job job, Action action);

  // Queues a waiting job at `arrival`, never before it was sent. This thread's clock may be further on, in
  // the middle of a long task: the job then joins its queue back at that moment.
  void deliver(trace::JobId id, double arrival);

  // A job ranks by the time at which it is queued, plus the Job::rank that it was created with: a
  // large negative rank overtakes, and priorities are ranks that lie far apart.
  void enqueue(trace::JobId id);

  // Gives a waiting job a due time, or a new one.
  void reschedule(trace::JobId id, double due);

  // These two rewrite the trace, for a choice that is made only once it matters. A withdrawn job has not yet
  // joined its queue after all, and a promoted one has stood in front of those that it now overtakes.
  void withdraw(trace::JobId id);
  void promote(trace::JobId id);

  // Does nothing to a job that has started or is gone. `api` names what removed it.
  void cancel(trace::JobId id, std::string_view api = {});
  void cancelAll();
  bool isWaiting(trace::JobId id) const;
  bool isQueued(trace::JobId id) const;

  const std::deque<trace::JobId>& queue(trace::Queue which) const {
    return queues_[static_cast<std::size_t>(which)];
  }
  trace::JobId head(trace::Queue which) const { return queue(which).empty() ? 0 : queue(which).front(); }

  // Runs the head of a queue that is not empty. Tasks count towards Limits::tasks.
  void runHead(trace::Queue which);
  trace::JobId running() const { return running_; }
  std::uint32_t microtasksInARow() const { return microtasksInARow_; }

  // Runs microtasks (or Node's ticks) until none is left, then returns to the phase that it was in.
  // Does nothing if that queue is being drained already.
  void drain(trace::Queue which = trace::Queue::Microtask);

  trace::Phase phase() const { return phase_; }
  void enterPhase(trace::Phase phase, bool isStep = false);

  // Stamps the event with this thread and its time. Does nothing once the thread is halted.
  void record(trace::Event event) { recordAt(event, now_); }
  void recordAt(trace::Event event, double time);
  void recordEvenInFold(trace::Event event);
  // For events that are kept back until someone could see their lack.
  void beforeNextStep(Action action) { beforeNextStep_ = std::move(action); }

  // While a loop's middle is folded, jobs are still recorded, but not as steps.
  void setFolded(bool folded) { folded_ = folded; }

  // True once no more JavaScript may run here: the run has stopped, or the worker has ended. The
  // runtime polls it, and unwinds without running `catch` or `finally`.
  bool halted() const { return halted_; }
  void halt() { halted_ = true; }

  // A worker whose job is proved never to end halts, but the run goes on: it may yet be terminated. Once its
  // JavaScript has unwound, passTimeWhileStuck() moves its clock, so that its queues still fill.
  void getStuck(StopReason reason);
  const std::optional<StopReason>& whyStuck() const { return whyStuck_; }
  void passTimeWhileStuck(double until);

  void end(double time, trace::ThreadEnding ending);

 private:
  using AlarmKey = std::pair<double, std::uint64_t>;  // Ties break by sequence number.
  struct Alarm {
    trace::JobId job = 0;
    Action action;
  };

  trace::JobId create(trace::Job job, Thread& receiver, Action action);
  void insert(trace::JobId id, double time);
  void setAlarm(double time, Alarm alarm);
  void clearAlarm(trace::JobId id);
  bool isWithinLimits(trace::JobId id);
  void findNextAlarm();
  std::map<AlarmKey, trace::JobId>& scheduledBeside(trace::JobId id);
  void recordJob(trace::Event event, double time);
  void write(const trace::Event& event);

  Machine* machine_;
  trace::ThreadId id_;
  double now_;
  double nextAlarm_ = trace::kNever;
  double horizon_ = trace::kNever;
  Pacer* pacer_ = nullptr;
  std::optional<double> suspendedUntil_;
  Action beforeNextStep_;
  double lastStart_ = 0;
  std::map<AlarmKey, Alarm> alarms_;
  std::array<std::map<AlarmKey, trace::JobId>, trace::kQueueCount> scheduled_;  // Their jobs, by queue.
  std::uint64_t alarmCount_ = 0;
  std::array<std::deque<trace::JobId>, trace::kQueueCount> queues_;
  std::array<bool, trace::kQueueCount> draining_{};
  trace::JobId running_ = 0;
  std::uint32_t microtasksInARow_ = 0;
  trace::Phase phase_ = trace::Phase::Idle;
  std::optional<StopReason> whyStuck_;
  bool folded_ = false;
  bool halted_ = false;
};

}  // namespace loopscope::loop
