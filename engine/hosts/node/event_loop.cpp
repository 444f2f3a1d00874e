#include "hosts/node/event_loop.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "hosts/node/natives/natives.h"

namespace loopscope::hosts::node {

using trace::JobId;
using trace::Phase;
using trace::Queue;

namespace {

constexpr double kWakeUpMs = 0.05;    // The kernel wakes a sleeping loop a little late.
constexpr double kStartUpMs = 1;      // From the end of the main script to the loop's first look around.
constexpr double kQuickTripMs = 0.3;  // Such work is usually done by the time that the loop looks for it.

// All that comes from outside the thread.
constexpr std::array kPolledQueues{Queue::Io, Queue::Network, Queue::Message};

}  // namespace

EventLoop::EventLoop(AgentCluster& cluster, loop::Thread& thread)
    : Agent(cluster, thread, "node.js", {loopNatives(), fileNatives(), hashNatives()}),
      timers_(thread),
      pool_(thread, cluster.scheduler, cluster.program.poolSize.value_or(kUsualPoolSize)) {}

// Node's SpinEventLoop.
void EventLoop::turn() {
  stage_ == Stage::Starting ? start() : iterate();
  if (!isAlive()) exitUnlessRevived();
}

// The body of libuv's uv_run. https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop
void EventLoop::iterate() {
  if (std::exchange(stage_, Stage::Looping) == Stage::Revived) runTimers();
  thread_->enterPhase(Phase::Pending);  // Only sockets defer callbacks to here, and there are none.
  poll();
  runImmediates();
  thread_->enterPhase(Phase::Close);  // Likewise.
  spin_.passTime(realm().lastClockRead());
  runTimers();
}

void EventLoop::start() {
  stage_ = Stage::Looping;
  realm().call("start");
  runMainScript();
  if (!isAlive()) return;
  const double firstLook = thread_->now() + kStartUpMs;
  answers_.awaitWorkEndingBy(firstLook);
  runTimers(firstLook - thread_->now());
}

void EventLoop::exitUnlessRevived() {
  thread_->enterPhase(Phase::Idle);
  realm().call("beforeExit");
  processTicksAndRejections();
  stage_ = isAlive() ? Stage::Revived : Stage::Exited;
  if (stage_ == Stage::Exited) realm().call("exit");
}

void EventLoop::runMainScript() {
  const auto unit =
      realm().load({.name = program().name,
                    .text = program().code,
                    .goal = program().isModule ? compile::Goal::Module : compile::Goal::CommonJs,
                    .fileText = {},
                    .origin = {}});
  if (!unit) return;
  loop::Machine& machine = thread_->machine();
  const bool isModule = realm().unit(*unit).goal == compile::Goal::Module;
  // A module's body is called from a microtask, so that queue is finished before any tick runs.
  thread_->post({.api = machine.intern("script"),
                 .detail = machine.intern(program().name),
                 .queue = isModule ? Queue::Microtask : Queue::Script},
                [&] { realm().call("runMain", {static_cast<double>(*unit)}); });
  thread_->enterPhase(Phase::Task);
  isModule ? realm().checkpoint() : thread_->runHead(Queue::Script);
  processTicksAndRejections();
}

// After a callback that threw, Node starts the phase again, and so goes straight to the next.
void EventLoop::runTimers(double headStart) {
  timers_.beginPhase(headStart);
  bool hasOne = timers_.chooseNext(rivalsOfTimers());
  thread_->enterPhase(Phase::Timers, hasOne);
  while (hasOne) {
    const bool hasReturned = runCallback(Queue::Timer);
    if (hasReturned) processTicksAndRejections();
    hasOne = timers_.chooseNext(rivalsOfTimers());
    if (!hasOne && !hasReturned) processTicksAndRejections();
  }
  timers_.endPhase();
}

Timers::Rivals EventLoop::rivalsOfTimers() {
  JobId ready = answers_.certainAnswer();
  for (const Queue queue : {Queue::Network, Queue::Message, Queue::Immediate}) {
    if (ready == 0) ready = thread_->head(queue);
  }
  return {.ready = ready, .pending = answers_.possibleAnswer(), .isExit = !isAlive()};
}

// The loop sleeps here, and only here, until I/O is ready or a timer is due.
void EventLoop::poll() {
  if (thread_->head(Queue::Immediate) != 0) answers_.awaitWorkEndingBy(thread_->now() + kQuickTripMs);
  thread_->enterPhase(Phase::Poll);
  answers_.beginPhase();
  bool hasOne = answers_.chooseNext();
  if (!hasOne && maySleep()) {
    while (maySleep()) {
      timers_.noteSleep(thread_->nextDue());
      thread_->sleepUntil(thread_->nextDue() + kWakeUpMs, thread_->nextScheduled());
    }
    answers_.beginPhase();
    hasOne = answers_.chooseNext();
  }
  thread_->enterPhase(Phase::Poll, hasOne);
  for (; hasOne; hasOne = answers_.chooseNext()) {
    if (runCallback(Queue::Io)) processTicksAndRejections();
  }
  runQueued(Queue::Network);
  runQueued(Queue::Message);
}

// An immediate that is not referenced does not keep the loop awake.
bool EventLoop::maySleep() {
  const auto hasJobs = [&](Queue queue) { return thread_->head(queue) != 0; };
  const auto isReferenced = [&](JobId job) { return referenced_.contains(job); };
  return !std::ranges::any_of(kPolledQueues, hasJobs) && !hasJobs(Queue::Timer) &&
         !std::ranges::any_of(thread_->queue(Queue::Immediate), isReferenced) &&
         thread_->nextScheduled() != 0 && isAlive();
}

// What these callbacks add to the same queue waits for the next turn.
void EventLoop::runQueued(Queue queue) {
  const std::vector batch(thread_->queue(queue).begin(), thread_->queue(queue).end());
  thread_->enterPhase(Phase::Poll, !batch.empty());
  for (const JobId job : batch) {
    if (thread_->head(queue) == job && runCallback(queue)) processTicksAndRejections();
  }
}

// Likewise, but for one case: if the last immediate throws, Node starts again, and finds the new ones.
void EventLoop::runImmediates() {
  const std::deque<JobId>& queue = thread_->queue(Queue::Immediate);
  thread_->enterPhase(Phase::Check, !queue.empty());
  if (queue.empty()) return;
  processTicksAndRejections();  // Those that a throw has left behind.
  for (JobId last = queue.empty() ? 0 : queue.back(); !queue.empty() && queue.front() <= last;) {
    if (thread_->halted()) return;
    if (runCallback(Queue::Immediate)) {
      processTicksAndRejections();
    } else if (!queue.empty() && queue.front() > last) {
      last = queue.back();
    }
  }
}

// Returns false if it threw, and an `uncaughtException` listener took the error.
bool EventLoop::runCallback(Queue queue) {
  const JobId job = thread_->head(queue);
  timers_.noteCallback();
  hasRecovered_ = false;
  thread_->runHead(queue);
  answers_.noteRun(job);
  return !hasRecovered_;
}

// The function of the same name in Node's lib/internal/process/task_queues.js. A tick that throws ends it.
void EventLoop::processTicksAndRejections() {
  do {
    if (!runTicks()) return;
    realm().checkpoint();
  } while (!thread_->halted() && (thread_->head(Queue::NextTick) != 0 ||
                                  realm().call("processRejections") == runtime::Value(true)));
}

bool EventLoop::runTicks() {
  if (thread_->head(Queue::NextTick) == 0) return true;
  const Phase outer = thread_->phase();
  thread_->enterPhase(Phase::NextTicks);
  hasRecovered_ = false;
  while (thread_->head(Queue::NextTick) != 0 && !hasRecovered_ && !thread_->halted()) {
    thread_->runHead(Queue::NextTick);
  }
  thread_->enterPhase(outer);
  return !hasRecovered_;
}

double EventLoop::nextTurnTime() const {
  if (stage_ == Stage::Exited || thread_->halted()) return trace::kNever;
  return stage_ == Stage::Starting || nextQueuedJob() != 0 ? thread_->now() : thread_->nextDue();
}

JobId EventLoop::nextQueuedJob() const {
  for (const Queue queue : kPolledQueues) {
    if (thread_->head(queue) != 0) return thread_->head(queue);
  }
  const JobId immediate = thread_->head(Queue::Immediate);
  return immediate != 0 ? immediate : thread_->head(Queue::Timer);
}

void EventLoop::startPool() {
  if (pool_.hasStarted()) return;
  const runtime::Value variable = realm().call("poolSizeVariable");
  pool_.start(std::get_if<std::string>(&variable));
}

void EventLoop::setReferenced(JobId job, bool isReferenced) {
  if (isReferenced) {
    referenced_.insert(job);
  } else {
    referenced_.erase(job);
  }
}

bool EventLoop::isAlive() {
  const auto isOver = [&](JobId job) { return !thread_->isWaiting(job) && !thread_->isQueued(job); };
  while (!referenced_.empty() && isOver(*referenced_.begin())) referenced_.erase(referenced_.begin());
  return !referenced_.empty() && !thread_->halted();
}

}  // namespace loopscope::hosts::node
