#include "hosts/node/event_loop.h"

#include <array>

#include "hosts/common/event_natives.h"
#include "hosts/common/realm_options.h"
#include "hosts/node/natives.h"
#include "hosts/node/node.h"
#include "loop/machine.h"

namespace loopscope::hosts::node {

using trace::Phase;
using trace::Queue;

namespace {

constexpr double kWakeUpMs = 0.05;  // The kernel wakes a sleeping loop a little late.

}  // namespace

void run(loop::Machine& machine, const Program& program) {
  EventLoop(machine.mainThread(), program).run();
}

EventLoop::EventLoop(loop::Thread& thread, const Program& program)
    : thread_(&thread),
      program_(&program),
      timers_(thread),
      pool_(thread, program.poolSize.value_or(kUsualPoolSize)),
      realm_(thread, realmOptions(program, "node.js", {eventNatives(), loopNatives(), hashNatives()}, this)) {
}

// uv_run, inside Node's SpinEventLoop. https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop
void EventLoop::run() {
  realm_.call("start");
  const bool isModule = runMainScript();
  // A module is loaded by asynchronous reads, so it runs in a poll phase, and the loop goes on from there.
  if (!isModule && isAlive()) {
    decideWhetherAMillisecondPassed(true);
    runTimers();
  }
  do {
    while (isAlive()) {
      thread_->enterPhase(Phase::Pending);  // Only sockets defer callbacks to here, and there are none.
      poll();
      runQueued(Phase::Check, Queue::Immediate);
      thread_->enterPhase(Phase::Close);  // Likewise.
      decideWhetherAMillisecondPassed(false);
      runTimers();
    }
    thread_->enterPhase(Phase::Idle);
    realm_.call("beforeExit");
    processTicksAndRejections();
  } while (isAlive());
  realm_.call("exit");
}

// Returns whether it was a module.
bool EventLoop::runMainScript() {
  const auto unit = realm_.load({.name = program_->name,
                                 .text = program_->code,
                                 .goal = program_->isModule ? compile::Goal::Module : compile::Goal::CommonJs,
                                 .fileText = {},
                                 .origin = {}});
  if (!unit) return false;
  loop::Machine& machine = thread_->machine();
  thread_->post({.api = machine.intern("script"), .detail = machine.intern(program_->name)},
                [&] { realm_.call("runMain", {static_cast<double>(*unit)}); });
  const bool isModule = realm_.unit(*unit).goal == compile::Goal::Module;
  if (isModule) startPool();  // The pool has read the module's file.
  thread_->enterPhase(Phase::Task);
  thread_->runHead(Queue::Script);

  // A module's body is itself called from a microtask, so that queue is finished before any tick runs.
  if (isModule) realm_.checkpoint();
  processTicksAndRejections();
  return isModule;
}

void EventLoop::runTimers() {
  timers_.beginPhase();
  thread_->enterPhase(Phase::Timers, timers_.hasOneForThisPhase());
  while (timers_.hasOneForThisPhase() && !thread_->halted()) {
    runCallback(Queue::Timer, [this] { return timers_.hasOneForThisPhase(); });
  }
  timers_.endPhase();
}

// The loop sleeps here, and only here, until I/O is ready or a timer is due.
void EventLoop::poll() {
  thread_->enterPhase(Phase::Poll);
  const auto hasWork = [&] {
    return thread_->head(Queue::Io) + thread_->head(Queue::Immediate) + thread_->head(Queue::Timer) != 0;
  };
  while (!hasWork() && thread_->nextScheduled() != 0 && !thread_->halted()) {
    thread_->sleepUntil(thread_->nextDue() + kWakeUpMs, thread_->nextScheduled());
  }
  runQueued(Phase::Poll, Queue::Io);
}

// What these callbacks add to the same queue waits for the next turn.
void EventLoop::runQueued(Phase phase, Queue queue) {
  const std::deque<trace::JobId> batch = thread_->queue(queue);
  thread_->enterPhase(phase, !batch.empty());
  const auto hasAnotherImmediate = [&] {
    return queue == Queue::Immediate && thread_->head(queue) != 0 && thread_->head(queue) <= batch.back();
  };
  for (const trace::JobId job : batch) {
    if (thread_->head(queue) == job) runCallback(queue, hasAnotherImmediate);
  }
}

// After a timer or an immediate that threw, Node starts its list again, and so goes straight to the next.
void EventLoop::runCallback(Queue queue, const std::function<bool()>& hasAnother) {
  hasRecovered_ = false;
  thread_->runHead(queue);
  if (!hasRecovered_ || !hasAnother()) processTicksAndRejections();
}

// The function of the same name in Node's lib/internal/process/task_queues.js.
void EventLoop::processTicksAndRejections() {
  do {
    thread_->drain(Queue::NextTick);
    realm_.checkpoint();
  } while (!thread_->halted() &&
           (thread_->head(Queue::NextTick) != 0 || realm_.call("processRejections") == runtime::Value(true)));
}

// A timer that is due within a millisecond races with the immediates: whether that millisecond has passed
// by now depends on the machine. It usually has after the main script, and usually has not later on.
void EventLoop::decideWhetherAMillisecondPassed(bool usually) {
  const trace::JobId timer = thread_->nextScheduled(Queue::Timer);
  const trace::JobId immediate = thread_->head(Queue::Immediate);
  loop::Machine& machine = thread_->machine();
  const double due = machine.trace().jobs[timer].due;
  if (due > thread_->now() + 1 || timer == racedTimer_) return;

  bool passed = usually;
  if (immediate != 0) {
    racedTimer_ = timer;
    const auto options = usually ? std::array{timer, immediate} : std::array{immediate, timer};
    passed = options[machine.policy().choose(trace::ChoiceKind::TimerElapsed, thread_->id(), thread_->now(),
                                             options)] == timer;
  }
  if (passed) thread_->advanceTo(due);
}

void EventLoop::startPool() {
  if (pool_.hasStarted()) return;
  const runtime::Value variable = realm_.call("poolSizeVariable");
  pool_.start(std::get_if<std::string>(&variable));
}

void EventLoop::setReferenced(trace::JobId job, bool isReferenced) {
  if (isReferenced) {
    referenced_.insert(job);
  } else {
    referenced_.erase(job);
  }
}

bool EventLoop::isAlive() {
  const auto isOver = [&](trace::JobId job) { return !thread_->isWaiting(job) && !thread_->isQueued(job); };
  while (!referenced_.empty() && isOver(*referenced_.begin())) referenced_.erase(referenced_.begin());
  return !referenced_.empty() && !thread_->halted();
}

}  // namespace loopscope::hosts::node
