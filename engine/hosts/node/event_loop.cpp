#include "hosts/node/event_loop.h"

#include <array>
#include <vector>

#include "hosts/node/natives/natives.h"

namespace loopscope::hosts::node {

using trace::Phase;
using trace::Queue;

namespace {

constexpr double kWakeUpMs = 0.05;  // The kernel wakes a sleeping loop a little late.

// All that comes from outside the thread.
constexpr std::array kPolledQueues{Queue::Io, Queue::Network, Queue::Message};

}  // namespace

EventLoop::EventLoop(AgentCluster& cluster, loop::Thread& thread)
    : Agent(cluster, thread, "node.js", {loopNatives(), fileNatives(), hashNatives()}),
      timers_(thread),
      pool_(thread, cluster.program.poolSize.value_or(kUsualPoolSize)) {}

// Node's SpinEventLoop.
void EventLoop::turn() {
  stage_ == Stage::Starting ? start() : iterate();
  if (!isAlive()) exitUnlessRevived();
}

// The body of libuv's uv_run. https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop
void EventLoop::iterate() {
  thread_->enterPhase(Phase::Pending);  // Only sockets defer callbacks to here, and there are none.
  poll();
  runQueued(Phase::Check, Queue::Immediate);
  thread_->enterPhase(Phase::Close);  // Likewise.
  spin_.passTime(realm().lastClockRead());
  decideWhetherAMillisecondPassed(false);
  runTimers();
}

void EventLoop::start() {
  stage_ = Stage::Looping;
  realm().call("start");
  const bool isModule = runMainScript();
  // A module is loaded by asynchronous reads, so it runs in a poll phase, and the loop goes on from there.
  if (!isModule && isAlive()) {
    decideWhetherAMillisecondPassed(true);
    runTimers();
  }
}

void EventLoop::exitUnlessRevived() {
  thread_->enterPhase(Phase::Idle);
  realm().call("beforeExit");
  processTicksAndRejections();
  if (isAlive()) return;
  stage_ = Stage::Exited;
  realm().call("exit");
}

// Returns whether it was a module.
bool EventLoop::runMainScript() {
  const auto unit =
      realm().load({.name = program().name,
                    .text = program().code,
                    .goal = program().isModule ? compile::Goal::Module : compile::Goal::CommonJs,
                    .fileText = {},
                    .origin = {}});
  if (!unit) return false;
  loop::Machine& machine = thread_->machine();
  const bool isModule = realm().unit(*unit).goal == compile::Goal::Module;
  // A module's body is called from a microtask, so that queue is finished before any tick runs.
  thread_->post({.api = machine.intern("script"),
                 .detail = machine.intern(program().name),
                 .queue = isModule ? Queue::Microtask : Queue::Script},
                [&] { realm().call("runMain", {static_cast<double>(*unit)}); });
  if (isModule) startPool();  // The pool has read the module's file.
  thread_->enterPhase(Phase::Task);
  isModule ? realm().checkpoint() : thread_->runHead(Queue::Script);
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
  while (nextQueuedJob() == 0 && thread_->nextScheduled() != 0 && !thread_->halted()) {
    thread_->sleepUntil(thread_->nextDue() + kWakeUpMs, thread_->nextScheduled());
  }
  for (const Queue queue : kPolledQueues) runQueued(Phase::Poll, queue);
}

// What these callbacks add to the same queue waits for the next turn.
void EventLoop::runQueued(Phase phase, Queue queue) {
  const std::vector batch(thread_->queue(queue).begin(), thread_->queue(queue).end());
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
    realm().checkpoint();
  } while (!thread_->halted() && (thread_->head(Queue::NextTick) != 0 ||
                                  realm().call("processRejections") == runtime::Value(true)));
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

double EventLoop::nextTurnTime() const {
  if (stage_ == Stage::Exited || thread_->halted()) return trace::kNever;
  return stage_ == Stage::Starting || nextQueuedJob() != 0 ? thread_->now() : thread_->nextDue();
}

trace::JobId EventLoop::nextQueuedJob() const {
  for (const Queue queue : kPolledQueues) {
    if (thread_->head(queue) != 0) return thread_->head(queue);
  }
  const trace::JobId immediate = thread_->head(Queue::Immediate);
  return immediate != 0 ? immediate : thread_->head(Queue::Timer);
}

void EventLoop::startPool() {
  if (pool_.hasStarted()) return;
  const runtime::Value variable = realm().call("poolSizeVariable");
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
