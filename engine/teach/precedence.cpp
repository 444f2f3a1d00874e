#include "teach/precedence.h"

#include <algorithm>
#include <vector>

#include "teach/history.h"
#include "teach/wording.h"
#include "trace/replay.h"

namespace loopscope::teach {
namespace {

using trace::JobId;
using trace::JobKind;
using trace::Queue;

// A step, and what was running at it.
struct Moment {
  Moment(trace::Replay& replay, const History& history, std::size_t step)
      : event(replay.trace().stepEvent(step)),
        id(history.runningAt(replay.trace().steps[step])),
        job(replay.trace().jobs[id]),
        life(history.job(id)) {
    replay.seek(step);
    position = replay.position();
    stack = replay.state().threads[event.thread].stack;
  }

  bool isInside(trace::FrameId frame) const {
    return std::any_of(stack.begin(), stack.end(),
                       [frame](const trace::StackEntry& entry) { return entry.frame == frame; });
  }

  const trace::Event& event;
  JobId id;
  const trace::Job& job;
  const JobHistory& life;
  trace::RangeId position = 0;
  std::vector<trace::StackEntry> stack;
};

class Precedence {
 public:
  Precedence(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
             const Catalogue& words)
      : trace_(trace),
        words_(words),
        name_(trace, words),
        history_(trace),
        replay_(trace),
        first_(replay_, history_, earlierStep),
        second_(replay_, history_, laterStep) {}

  std::string explain() const {
    if (first_.event.thread != second_.event.thread) return acrossThreads();
    if (first_.id == second_.id) return withinOneJob();
    if (second_.life.started < first_.life.started) return say("predict.why.betweenListeners");
    if (second_.life.queued < first_.life.started) return bothWereQueued();
    if (isMicro(first_.job.queue) && !isMicro(second_.job.queue)) return say("predict.why.microtaskFirst");
    const bool isFromFirst = second_.job.cause == first_.id && second_.life.queued < first_.life.finished;
    return first_.job.kind == JobKind::Script || isFromFirst ? runsToCompletion() : wasNotReady();
  }

 private:
  // The sentences are about the later job. {other} is the earlier one.
  std::string say(std::string_view key, const Argument& more = {"", ""}) const {
    return name_.about(second_.id, key, {name_.job("other", first_.id), more});
  }

  std::string acrossThreads() const {
    return words_.text(
        "predict.why.threads",
        {name_.thread("thread", first_.event.thread), name_.duration("time", first_.event.time),
         name_.thread("otherThread", second_.event.thread), name_.duration("otherTime", second_.event.time)});
  }

  // What surprises here is a call that looks as if it would happen later.
  std::string withinOneJob() const {
    for (std::size_t depth = 0; depth < first_.stack.size(); ++depth) {
      const trace::FrameId id = first_.stack[depth].frame;
      const trace::Frame& frame = trace_.frames[id];
      if (second_.isInside(id)) continue;
      const Argument named = name_.frame("name", id);
      if (trace_.jobs[frame.job].kind == JobKind::Listener) return say("predict.why.listeners", named);
      if (frame.isAsync != 0) return say("predict.why.asyncStartsNow", named);
      if (frame.kind != trace::FrameKind::Api || depth + 1 == first_.stack.size()) continue;
      return say(trace_.text(frame.name) == "new Promise" ? "predict.why.executor" : "predict.why.calledNow",
                 named);
    }
    return say("predict.why.inOrder", name_.place("where", first_.position));
  }

  std::string runsToCompletion() const {
    if (isTimer(second_.job)) return say("predict.why.timerWaits");
    if (second_.job.kind == JobKind::Await) return say("predict.why.awaitWaits");
    return say(second_.job.kind == JobKind::Reaction ? "predict.why.thenWaits" : "predict.why.runsToEnd");
  }

  std::string bothWereQueued() const {
    const Queue taken = first_.job.queue;
    const Queue left = second_.job.queue;
    if (taken == left) {
      if (first_.life.queued < second_.life.queued) return say("predict.why.queuedFirst");
      if (taken == Queue::Scheduler) return say("predict.why.priority");
      return say(taken == Queue::Timer ? "predict.why.timerAhead" : "predict.why.hostPrefers");
    }
    if (isMicro(taken) && isMicro(left)) {
      return say(taken == Queue::NextTick ? "predict.why.tickFirst" : "predict.why.draining");
    }
    if (isMicro(taken)) return say("predict.why.microtaskFirst");
    if (trace_.setup.host == trace::Host::Node) return say("predict.why.phases");
    return say(taken == Queue::Input ? "predict.why.inputFirst" : "predict.why.hostPrefers");
  }

  std::string wasNotReady() const {
    if (second_.job.promise != 0 && second_.life.queued > first_.life.started) {
      const EventIndex settled = history_.promise(second_.job.promise).settled;
      const JobId settler = history_.runningAt(settled);
      if (settler != 0 && settled > first_.life.started) {
        const bool isExtraTick = hiddenKind(trace_, trace_.jobs[settler]) == HiddenJob::Adopt;
        return say(isExtraTick ? "predict.why.extraTicks" : "predict.why.pending",
                   name_.job("settler", settler));
      }
    }
    if (second_.life.created > first_.life.started && second_.job.cause != 0)
      return say("predict.why.notYetMade");
    const Argument time = name_.duration("time", history_.time(second_.life.queued));
    if (second_.job.kind == JobKind::AnimationFrame) return say("predict.why.frameLater", time);
    return say(isTimer(second_.job) ? "predict.why.notDue" : "predict.why.notReady", time);
  }

  const trace::Trace& trace_;
  const Catalogue& words_;
  Wording name_;
  History history_;
  trace::Replay replay_;
  Moment first_;
  Moment second_;
};

}  // namespace

std::string explainPrecedence(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
                              const Catalogue& words) {
  return Precedence(trace, earlierStep, laterStep, words).explain();
}

}  // namespace loopscope::teach
