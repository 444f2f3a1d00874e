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

constexpr double kStartUpMs = 1;  // From the end of the main script to the loop's first look around.
constexpr int kPendingRoundsAfterPoll = 8;
constexpr double kRanksInAClosePhase = 1e6;

constexpr std::array kTaskQueues{Queue::Io,        Queue::Network, Queue::Message, Queue::Pending,
                                 Queue::Immediate, Queue::Close,   Queue::Timer};

}  // namespace

EventLoop::EventLoop(Process& process, loop::Thread& thread)
    : Agent(process.cluster, thread, "node.js",
            {loopNatives(), fileNatives(), hashNatives(), socketNatives(), streamNatives(), workerNatives()}),
      process_(&process),
      poller_(&process.sockets.pollerOf(thread)) {}

// Node's SpinEventLoop.
void EventLoop::turn() {
  if (stage_ != Stage::Starting) {
    iterate();
  } else {
    thread_->id() == 0 ? start() : startWorker();
  }
  if (!isAlive()) exitUnlessRevived();
}

// The body of libuv's uv_run. https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop
void EventLoop::iterate() {
  if (std::exchange(stage_, Stage::Looping) == Stage::Revived) runTimers();
  thread_->enterPhase(Phase::Pending);
  const bool hadPending = runQueued(Phase::Pending, Queue::Pending);
  poll(!hadPending);
  // What the poll phase has put off does not wait for the next turn.
  for (int round = 0; round < kPendingRoundsAfterPoll; ++round) runQueued(Phase::Pending, Queue::Pending);
  runImmediates();
  runCloseCallbacks();
  spin_.passTime(realm().lastClockRead());
  runTimers();
}

void EventLoop::start() {
  stage_ = Stage::Looping;
  script_.name = program().name;
  script_.text = program().code;
  script_.goal = program().isModule ? compile::Goal::Module : compile::Goal::CommonJs;
  script_.toolchain = compile::Toolchain::Node;
  realm().call("start");
  runScript();
  if (!isAlive()) return;
  const double firstLook = thread_->now() + kStartUpMs;
  metrics_.noteStart(thread_->now());
  answers_.awaitWorkEndingBy(firstLook);
  runTimers(firstLook - thread_->now());
}

// A worker's script comes as a message, so it runs in a poll phase, and its immediates beat its timers.
void EventLoop::startWorker() {
  stage_ = Stage::Looping;
  if (thread_->head(Queue::Script) == 0) thread_->advanceTo(thread_->nextDue());
  metrics_.noteStart(thread_->now());
  thread_->enterPhase(Phase::Task);
  thread_->runHead(Queue::Script);
  runScript();
  if (!thread_->halted()) realm().call("afterWorkerScript");
  runImmediates();
  runCloseCallbacks();
  runTimers();
}

void EventLoop::exitUnlessRevived() {
  thread_->enterPhase(Phase::Idle);
  if (thread_->id() == 0)
    thread_->record(trace::Event::ofNothingAlive().asStep(references_.haveBeenNoteworthy()));
  realm().call("beforeExit");
  processTicksAndRejections();
  stage_ = isAlive() ? Stage::Revived : Stage::Exited;
  if (stage_ != Stage::Exited) return;
  dropUnreadNews();
  realm().call("exit");
}

// What has come for an unreferenced socket or port is never read.
void EventLoop::dropUnreadNews() {
  for (const Queue queue : {Queue::Network, Queue::Message}) {
    const std::vector left(thread_->queue(queue).begin(), thread_->queue(queue).end());
    for (const JobId job : left) {
      if (thread_->machine().trace().jobs[job].chore != trace::Chore::None) thread_->cancel(job);
    }
  }
}

void EventLoop::runScript() {
  if (thread_->halted()) return;
  const auto unit = realm().load(script_);
  if (!unit) return;
  loop::Machine& machine = thread_->machine();
  const bool isModule = realm().unit(*unit).goal == compile::Goal::Module;
  // A module's body is called from a microtask, so that queue is finished before any tick runs.
  thread_->post({.api = machine.intern("script"),
                 .detail = machine.intern(script_.name),
                 .queue = isModule ? Queue::Microtask : Queue::Script},
                [&] { realm().call("runMain", {static_cast<double>(*unit)}); });
  thread_->enterPhase(Phase::Task);
  isModule ? realm().checkpoint() : thread_->runHead(Queue::Script);
  processTicksAndRejections();
}

// After a callback that threw, Node starts the phase again, and so goes straight to the next.
void EventLoop::runTimers(double headStart) {
  metrics_.noteTimersPhase(thread_->now());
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
  for (const Queue queue : {Queue::Pending, Queue::Network, Queue::Message, Queue::Immediate, Queue::Close}) {
    if (ready == 0) ready = thread_->head(queue);
  }
  return {.ready = ready, .pending = answers_.possibleAnswer(), .isExit = !isAlive()};
}

// What these callbacks add to the same queue waits for the phase's next turn. False if there were none.
bool EventLoop::runQueued(Phase phase, Queue queue) {
  if (thread_->head(queue) == 0) return false;
  const std::vector batch(thread_->queue(queue).begin(), thread_->queue(queue).end());
  thread_->enterPhase(phase, true);
  for (const JobId job : batch) {
    if (thread_->head(queue) == job) runAndSettle(queue);
  }
  return true;
}

JobId EventLoop::closeHandle(trace::Job job, loop::Action action) {
  job.rank = --closeRank_ - thread_->now();
  const JobId id = thread_->post(job, std::move(action));
  references_.set(id, true);
  return id;
}

void EventLoop::runCloseCallbacks() {
  thread_->enterPhase(Phase::Close);
  if (thread_->head(Queue::Close) != 0) closeRank_ += kRanksInAClosePhase;
  runQueued(Phase::Close, Queue::Close);
}

// New immediates wait for the next turn, but for one case: if the last immediate throws, Node starts again,
// and finds the new ones.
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

void EventLoop::runAndSettle(Queue queue) {
  if (runCallback(queue)) processTicksAndRejections();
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
  const bool isMainScriptNext = stage_ == Stage::Starting && thread_->id() == 0;
  return isMainScriptNext || nextQueuedJob() != 0 ? thread_->now() : nextWakeUp();
}

// Until a worker has started, only its script can run.
JobId EventLoop::nextQueuedJob() const {
  if (stage_ == Stage::Starting) return thread_->head(Queue::Script);
  for (const Queue queue : kTaskQueues) {
    if (thread_->head(queue) != 0) return thread_->head(queue);
  }
  return 0;
}

void EventLoop::releaseResources(double time) {
  process_->pool.abandon(*thread_, time);
  for (const SocketId id : poller_->sockets()) process_->sockets.close(*thread_, id, false);
}

}  // namespace loopscope::hosts::node
