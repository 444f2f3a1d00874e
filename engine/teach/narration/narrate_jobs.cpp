// The sentences for a job's life: it waits, is queued, runs, or is cancelled.
#include <algorithm>

#include "teach/narration/narrator.h"

namespace loopscope::teach {

using trace::EventKind;
using trace::JobKind;
using trace::Queue;

std::string Narrator::sayOfJob(std::string_view key, Arguments more) const {
  return name_.about(event_.job(), key, more);
}

Argument Narrator::other(trace::JobId id) const {
  return name_.besides(event_.job(), name_.job("other", id), id);
}

std::string Narrator::wait() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  switch (job.kind) {
    case JobKind::Timeout:
    case JobKind::Interval: return setTimer();
    case JobKind::Reaction:
      if (hiddenKind(job) == HiddenJob::Adopt) return sayOfJob("say.wait.adopt");
      return sayOfJob("say.wait.reaction");
    case JobKind::Await: return sayOfJob("say.wait.await");
    case JobKind::Listener:
      return sayOfJob(job.role == trace::JobRole::ManyEvents ? "say.wait.manyEvents" : "say.wait.listener");
    case JobKind::Observer:
      if (job.queue == Queue::Microtask) return sayOfJob("say.wait.observer");
      if (job.card != 0 && job.card != event_.job()) return sayOfJob("say.wait.observerAgain");
      return sayOfJob(job.queue == Queue::Frame ? "say.wait.resizeObserver" : "say.wait.taskObserver");
    case JobKind::Input: return sayOfJob(job.queue == Queue::Frame ? "say.wait.merged" : "say.wait");
    case JobKind::Event: return sayOfJob(job.queue == Queue::Frame ? "say.wait.frameEvent" : "say.wait");
    case JobKind::AnimationFrame: return sayOfJob("say.wait.frame");
    case JobKind::IdleCallback: return sayOfJob("say.wait.idle");
    case JobKind::Request:
      if (job.role == trace::JobRole::Chunk) return sayOfJob("say.wait.chunk");
      return sayOfJob(job.role == trace::JobRole::Body ? "say.wait.body" : "say.wait.request");
    case JobKind::Immediate: return sayOfJob("say.wait.immediate");
    case JobKind::Message:
      if (job.sender == job.thread) return sayOfJob("say.wait.message");
      return sayOfJob("say.wait.crossing",
                      {name_.thread("from", job.sender), name_.thread("to", job.thread)});
    case JobKind::PoolWork: {
      const auto& pool = replay_.state().pool;
      const bool isFull = !pool.empty() && std::find(pool.begin(), pool.end(), 0U) == pool.end();
      if (isFull) return sayOfJob("say.wait.poolFull");
      return sayOfJob(isPoolStep(job, event_.job()) ? "say.wait.poolStep" : "say.wait.pool");
    }
    case JobKind::SharedWait: return say("say.shared.waitBegins");
    default: return sayOfJob("say.wait");
  }
}

std::string Narrator::setTimer() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  if (job.role == trace::JobRole::Throttled)
    return sayOfJob("say.timer.throttled", {name_.duration("actual", job.due - job.created)});
  if (job.kind == JobKind::Interval && job.card != 0 && job.card != event_.job()) {
    return sayOfJob("say.timer.again");
  }
  if (wasLengthened(job)) {
    return sayOfJob(trace_.setup.host == trace::Host::Node ? "say.timer.node" : "say.timer.clamped",
                    {name_.duration("actual", job.due - job.created)});
  }
  if (job.kind == JobKind::Interval) return sayOfJob("say.timer.interval");
  return sayOfJob(job.delay > 0 ? "say.timer" : "say.timer.zero");
}

std::string Narrator::enqueue() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  const bool isBusy = !thread_.running.empty();
  if (job.queue == Queue::Microtask) return enqueueMicrotask();
  if (isTimer(job)) return enqueueTimer();
  if (job.queue == Queue::Frame && job.kind != JobKind::AnimationFrame) return sayOfJob("say.queue.inFrame");
  if (job.role == trace::JobRole::Pushed) return sayOfJob("say.queue.pushed");
  if (job.role == trace::JobRole::Chunk) return sayOfJob("say.queue.chunk");
  switch (job.kind) {
    case JobKind::Script: return sayOfJob("say.queue.script");
    case JobKind::NextTick: return sayOfJob("say.queue.tick");
    case JobKind::Immediate: return sayOfJob("say.queue.immediate");
    case JobKind::AnimationFrame: return sayOfJob("say.queue.frame");
    case JobKind::IdleCallback: return sayOfJob("say.queue.idle");
    case JobKind::PostedTask: return sayOfJob("say.queue.posted");
    case JobKind::PoolWork:
      return sayOfJob(job.role == trace::JobRole::PoolStep ? "say.queue.poolStep" : "say.queue.pool");
    case JobKind::Observer: return sayOfJob("say.queue.taskObserver");
    case JobKind::Input:
      if (job.queue != Queue::Input) return sayOfJob("say.queue");
      return sayOfJob(isBusy ? "say.queue.inputBusy" : "say.queue.input");
    case JobKind::Request:
      if (job.role == trace::JobRole::Body) return say("say.queue.body");
      return sayOfJob(isBusy ? "say.queue.replyBusy" : "say.queue.reply");
    case JobKind::Message:
      if (job.chore != trace::Chore::None) return sayOfJob("say.queue.ownMessage");
      if (job.sender == job.thread)
        return sayOfJob(job.library != 0 ? "say.queue.libraryMessage" : "say.queue.message");
      return sayOfJob(isBusy ? "say.queue.crossedBusy" : "say.queue.crossed",
                      {name_.thread("from", job.sender), name_.thread("to", job.thread)});
    case JobKind::SharedWait: return say("say.shared.waitEnds");
    default: return sayOfJob("say.queue");
  }
}

std::string Narrator::enqueueMicrotask() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  const bool hasWaited = job.created < event_.time || isSuccessor(job, event_.job()) ||
                         recent(EventKind::Wait, event_.job()) != nullptr;
  if (const HiddenJob hidden = hiddenKind(job); hidden != HiddenJob::None) {
    return sayOfJob(keyOf("say.queue.", hidden));
  }
  switch (job.kind) {
    case JobKind::Reaction: return sayOfJob(hasWaited ? "say.queue.reaction" : "say.queue.reactionAtOnce");
    case JobKind::Await: return sayOfJob(hasWaited ? "say.queue.await" : "say.queue.awaitAtOnce");
    case JobKind::Observer: return sayOfJob("say.queue.observer");
    case JobKind::Script: return say("say.queue.nodeModule");
    default: return sayOfJob("say.queue.microtask");
  }
}

std::string Narrator::enqueueTimer() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  const auto& timers = thread_.queue(job.queue);
  if (!timers.empty() && timers.back() != event_.job()) {
    return sayOfJob("say.queue.timerAhead", {other(timers.back())});
  }
  if (thread_.running.empty()) return sayOfJob("say.queue.timer");
  const bool isAtOnce = job.due - job.created < kRoundingMs;
  const Argument busy = thread_.stack.empty() ? name_.job("busy", thread_.running.back())
                                              : name_.frame("busy", thread_.stack.front().frame);
  return sayOfJob(isAtOnce ? "say.queue.timerZero" : "say.queue.timerBusy",
                  {name_.besides(event_.job(), busy, thread_.running.back())});
}

std::string Narrator::start() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  if (job.kind == JobKind::Script) {
    const bool isModule = event_.thread == 0 && trace_.outcome.ranAsModule != 0;
    const char* const why =
        trace_.outcome.hasTypesOrJsx != 0 ? "say.start.compiledModule" : "say.start.module";
    return words_.join(sayOfJob(isMicro(job.queue) ? "say.start.nodeModule" : "say.start.script"),
                       isModule ? say(why) : "");
  }
  if (job.queue == Queue::NextTick) {
    const auto& microtasks = thread_.queue(Queue::Microtask);
    if (microtasks.empty()) return sayOfJob("say.start.tick");
    return sayOfJob("say.start.tickFirst", {other(microtasks.front())});
  }
  return job.queue == Queue::Microtask ? startMicrotask() : startTask();
}

std::string Narrator::startMicrotask() const {
  if (const HiddenJob hidden = hiddenKind(trace_.jobs[event_.job()]); hidden != HiddenJob::None) {
    return sayOfJob(keyOf("say.start.", hidden));
  }
  if (!thread_.dispatches.empty()) return sayOfJob("say.start.betweenListeners");
  if (const auto& ticks = thread_.queue(Queue::NextTick); !ticks.empty()) {
    return sayOfJob("say.start.beforeTick", {other(ticks.front())});
  }
  if (oldestTask() == 0) return sayOfJob("say.start.microtask");
  return sayOfJob("say.start.beforeTask", {other(oldestTask())});
}

std::string Narrator::startTask() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  const trace::Event* queued = recent(EventKind::Enqueue, event_.job());
  const double readyAt = queued != nullptr ? queued->time : std::min(job.due, event_.time);
  const Argument late = name_.duration("time", event_.time - readyAt);
  const bool isLate = event_.time - readyAt >= kNoticeableMs;

  const auto& timers = thread_.queue(Queue::Timer);
  if (job.queue == Queue::Input && !timers.empty() && trace_.jobs[timers.front()].due < readyAt) {
    return sayOfJob("say.start.overtakes", {other(timers.front())});
  }
  if (job.kind == JobKind::AnimationFrame) return sayOfJob("say.start.frame");
  if (job.queue == Queue::Frame) return sayOfJob("say.start.inFrame");
  if (job.kind == JobKind::IdleCallback && oldestTask() == 0) return sayOfJob("say.start.idle");
  if (isLate && isTimer(job)) return sayOfJob("say.start.lateTimer", {late});
  if (isLate)
    return sayOfJob(event_.time - readyAt >= trace::kLongTaskMs ? "say.start.late" : "say.start.waited",
                    {late});
  if (trace_.setup.host == trace::Host::Node) {
    if (job.queue == Queue::Timer) return sayOfJob("say.start.timersPhase");
    if (job.queue == Queue::Io || job.queue == Queue::Network || job.queue == Queue::Message)
      return sayOfJob("say.start.pollPhase");
    if (job.queue == Queue::Pending) return sayOfJob("say.start.pendingPhase");
    if (job.queue == Queue::Close) return sayOfJob("say.start.closePhase");
    if (job.queue == Queue::Immediate) return sayOfJob("say.start.checkPhase");
  }
  return sayOfJob(job.kind == JobKind::PostedTask ? "say.start.posted" : "say.start.task");
}

std::string Narrator::finish() const {
  const Queue queue = trace_.jobs[event_.job()].queue;
  const trace::JobId next = nextMicrotask();
  const bool isTickNext = next != 0 && trace_.jobs[next].queue == Queue::NextTick;
  if (queue == Queue::NextTick) {
    return say(next == 0    ? "say.finish.tick"
               : isTickNext ? "say.finish.tickThenMore"
                            : "say.finish.tickThenMicrotasks");
  }
  if (queue == Queue::Frame)
    return say(next == 0 ? "say.finish.inFrame" : "say.finish.inFrameThenMicrotasks");
  if (queue != Queue::Microtask) {
    return say(next == 0    ? "say.finish.task"
               : isTickNext ? "say.finish.taskThenTicks"
                            : "say.finish.taskThenMicrotasks");
  }
  if (next != 0) return say(isTickNext ? "say.finish.microtaskThenTicks" : "say.finish.microtaskThenMore");
  if (!thread_.dispatches.empty()) return say("say.finish.microtaskInDispatch");
  return say(thread_.running.empty() ? "say.finish.microtask" : "say.finish.microtaskInTask");
}

std::string Narrator::cancel() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  if (job.kind == JobKind::Input && job.queue == Queue::Frame) return sayOfJob("say.cancel.merged");
  if (event_.api() == 0)
    return sayOfJob(job.kind == JobKind::Listener ? "say.cancel.listener" : "say.cancel");
  const bool repeats =
      job.kind == JobKind::Interval || job.kind == JobKind::Listener || job.kind == JobKind::Observer;
  return sayOfJob(repeats ? "say.cancel.repeating" : "say.cancel.by", {name_.call("by", event_.api())});
}

}  // namespace loopscope::teach
