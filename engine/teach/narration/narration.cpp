#include "teach/narration/narration.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/narration/limit_notice.h"
#include "teach/narration/narrator.h"
#include "teach/words/shared_words.h"

namespace loopscope::teach {

using trace::Ending;
using trace::EventKind;
using trace::JobKind;
using trace::Queue;

namespace {

constexpr std::size_t kLookBack = 2000;
constexpr std::size_t kLongestCheckMessage = 160;

// It is a sentence, whose end often says what was expected, so it is cut later than a program's text is.
Argument checkMessageOf(std::string_view message, const Catalogue& words) {
  const std::string line = text::ellipsize(text::split(message, '\n').front(), kLongestCheckMessage);
  if (!words.isRightToLeft()) return {"detail", line};
  // It may be in any language, so its own first letter gives its direction.
  return {"detail", Translated{"\u2068" + line + "\u2069"}};
}

std::string_view awaitingKey(trace::Awaited awaited) {
  switch (awaited) {
    case trace::Awaited::Messages: return "say.end.awaitingMessages";
    case trace::Awaited::Requests: return "node.end.requests";
    case trace::Awaited::Stdin: return "node.end.stdin";
    case trace::Awaited::Handle: return "node.end.handle";
    case trace::Awaited::PageInput: break;
  }
  return "say.end.awaitingInput";
}

std::string_view endingKey(const trace::Trace& trace) {
  const trace::Outcome& outcome = trace.outcome;
  const bool isNode = trace.setup.host == trace::Host::Node;
  switch (outcome.ending) {
    case Ending::Finished:
      if (isNode) return outcome.exitCode == 0 ? "say.end.node" : "say.end.nodeCode";
      return outcome.hadUncaught != 0 ? "say.end.afterError" : "say.end.finished";
    case Ending::AwaitingInput: return awaitingKey(outcome.awaits);
    case Ending::Exited: return "say.end.exited";
    case Ending::Crashed: return "say.end.crashed";
    case Ending::SyntaxError: return outcome.range != 0 ? "say.end.syntaxErrorAt" : "say.end.syntaxError";
    case Ending::Refused: return outcome.range != 0 ? "say.end.refusedAt" : "say.end.refused";
    case Ending::Paused: return "say.end.paused";
    case Ending::TooManyWorkers: return "say.end.tooManyWorkers";
    case Ending::Deadlock:
    case Ending::EndlessLoop:
    case Ending::EndlessMicrotasks:
    case Ending::TooMuchWork:
    case Ending::OutOfMemory:
    case Ending::TooMuchOutput: break;  // See describeLimit().
  }
  return "say.end.finished";
}

}  // namespace

std::string narrate(const trace::Replay& replay, const Catalogue& words) {
  return Narrator(replay, words).sentence();
}

std::string describeOutcome(const trace::Trace& trace, const Catalogue& words) {
  const trace::Outcome& outcome = trace.outcome;
  std::string sentence = describeLimit(trace, words);
  if (sentence.empty()) {
    sentence = words.text(endingKey(trace), {Wording(trace, words).place("place", outcome.range),
                                             words.message("message", trace.text(outcome.message)),
                                             {"code", outcome.exitCode}});
  }
  if (outcome.wantsBrowser != 0) return words.join(sentence, words.text("say.end.wantsBrowser"));
  return words.join(sentence, outcome.wantsNode != 0 ? words.text("say.end.wantsNode") : "");
}

Narrator::Narrator(const trace::Replay& replay, const Catalogue& words)
    : replay_(replay),
      trace_(replay.trace()),
      event_(replay.event()),
      thread_(replay.state().threads[event_.thread]),
      words_(words),
      name_(trace_, words) {}

std::string Narrator::sentence() const {
  if (std::string own = chore(); !own.empty()) return own;
  switch (event_.kind) {
    case EventKind::Statement: return statement();
    case EventKind::Call: return call();
    case EventKind::Return: return leave();
    case EventKind::Suspend: return suspend();
    case EventKind::Resume: return resume();
    case EventKind::Fold:
      if (event_.stopsLeftOut() == 0) return fold();
      return words_.join(fold(), say("say.fold.stopsLeftOut", {{"count", event_.stopsLeftOut()}}));
    case EventKind::Block:
      return say(event_.blockCause() == trace::BlockCause::Alert ? "say.block.alert" : "say.block",
                 {name_.text("what", event_.reason()), name_.duration("time", event_.blockedMs())});

    case EventKind::Wait: return wait();
    case EventKind::Enqueue: return enqueue();
    case EventKind::Start: return start();
    case EventKind::Finish: return finish();
    case EventKind::Cancel: return cancel();

    case EventKind::Phase: return say(text::concat("say.phase.", enums::name(event_.phase())));
    case EventKind::Sleep:
      return words_.join(sleep(), event_.isAnimating() ? say("say.sleep.animating") : "");
    case EventKind::ThreadStart: return threadStart();
    case EventKind::ThreadEnd:
      return say(text::concat("say.thread.", enums::name(event_.threadEnding())),
                 {name_.thread("thread", event_.thread)});
    case EventKind::PoolTake:
      if (trace_.setup.cores == 1)
        return sayOfJob("say.pool.takeOneCore", {{"number", event_.poolThread() + 1}});
      return sayOfJob(
          isPoolStep(trace_.jobs[event_.job()], event_.job()) ? "say.pool.takeStep" : "say.pool.take",
          {{"number", event_.poolThread() + 1}});
    case EventKind::LockRequest:
    case EventKind::LockGrant:
    case EventKind::LockRelease: return lock();
    case EventKind::CoreWait:
    case EventKind::CoreTake:
      return sayOfJob(text::concat("say.core.", event_.is(EventKind::CoreWait) ? "wait" : "take",
                                   event_.job() == 0 ? "" : "Pool"),
                      {name_.thread("thread", event_.thread)});
    case EventKind::SwitchPoint:
      return say("say.shared.switch", {name_.thread("thread", event_.thread),
                                       name_.thread("other", trace_.choices[event_.choice()].favoured())});
    case EventKind::SharedAccess: return SharedWording(trace_, words_).narrate(event_.access());

    case EventKind::Log: return log();
    case EventKind::SetVariable:
      return say(event_.preview() == 0 ? "say.variable.declared" : "say.variable.set",
                 {name_.text("name", trace_.variables[event_.variable()].name),
                  name_.text("value", event_.preview())});
    case EventKind::DropVariable:
      return say("say.variable.dropped", {name_.text("name", trace_.variables[event_.variable()].name)});
    case EventKind::HideVariables:
    case EventKind::CapVariables: return say("say.variable.leftOut");
    case EventKind::PromiseNew: return say("say.promise.new", {name_.promise("promise", event_.promise())});
    case EventKind::PromiseFollow:
      return say("say.promise.follow", {name_.promise("promise", event_.promise())});
    case EventKind::PromiseSettle: return settle();
    case EventKind::PromiseUnhandled:
      return say("say.promise.unhandled", {name_.promise("promise", event_.promise())});

    case EventKind::PageChange: return say("say.page.change", {name_.text("what", event_.change())});
    case EventKind::Interaction:
    case EventKind::Paint: return paint();
    case EventKind::MotionStart:
    case EventKind::MotionEnd: return motion();
    case EventKind::Visibility: return say(event_.isHidden() ? "say.page.hidden" : "say.page.shown");
    case EventKind::FramesDropped: return say("say.page.dropped", {{"count", event_.count()}});
    case EventKind::DispatchBegin:
    case EventKind::DispatchVisit:
    case EventKind::DispatchStop:
    case EventKind::DispatchEnd: return dispatch();

    case EventKind::Reference: return reference();
    case EventKind::NothingAlive: return nothingAlive();
    case EventKind::RequestStage: return request();
    case EventKind::StreamLevel:
    case EventKind::StreamMark: return stream();

    case EventKind::Note:
      if (trace_.text(event_.noteKey()) == "library.check.fails")
        return say("library.check.fails", {checkMessageOf(trace_.text(event_.noteDetail()), words_)});
      // The details of the other notes are code, or the program's own text.
      if (trace_.text(event_.noteKey()) == "browser.fixedFont")
        return say("browser.fixedFont", {words_.message("detail", trace_.text(event_.noteDetail()))});
      return say(trace_.text(event_.noteKey()), {name_.text("detail", event_.noteDetail())});
    case EventKind::End: break;
  }
  return describeOutcome(trace_, words_);
}

std::string Narrator::threadStart() const {
  if (event_.thread == 0) return say("say.thread.main");
  const Argument thread = name_.thread("thread", event_.thread);
  const auto alive = std::ranges::count_if(
      replay_.state().threads, [](const trace::ThreadState& each) { return each.started && !each.ended; });
  if (std::cmp_greater(alive, trace_.setup.cores)) return say("say.thread.startSharing", {thread});
  return say(trace_.setup.host == trace::Host::Node ? "say.thread.startNode" : "say.thread.start", {thread});
}

// No sentence promises when the sleep ends: the learner may yet add a click that cuts it short.
std::string Narrator::sleep() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  const Argument thread = name_.thread("thread", event_.thread);
  if (event_.thread != 0 && !thread_.started) return say("say.sleep.unstarted", {thread});
  if (watchesSockets() && job.kind != JobKind::Socket && job.kind != JobKind::Message) {
    if (job.due >= trace::kNever) return say("node.sleep", {thread});
    return sayOfJob("node.sleepAtMost", {thread, name_.duration("time", job.due - event_.time)});
  }
  if (event_.job() == 0) return say("say.sleep", {thread});
  if (job.queue == Queue::Frame) return sayOfJob("say.sleep.frame");
  if (job.kind == JobKind::Input) return say("say.sleep.input");
  if (job.kind == JobKind::PoolWork) return say("say.sleep.pool");
  if (!isTimer(job) || job.due >= trace::kNever) return sayOfJob("say.sleep.job", {thread});
  return sayOfJob("say.sleep.timer", {name_.duration("time", job.due - event_.time)});
}

std::string Narrator::lock() const {
  const auto& locks = replay_.state().locks;
  const trace::Event* request =
      event_.kind == EventKind::LockRequest ? &event_ : recent(EventKind::LockRequest, event_.job());
  const trace::TextId lockName = request != nullptr ? request->lockName() : trace_.jobs[event_.job()].detail;
  const bool isContended = std::any_of(locks.begin(), locks.end(), [&](const trace::LockState& other) {
    const bool bothShared = other.isShared && event_.kind == EventKind::LockRequest && event_.isShared();
    return other.name == lockName && other.job != event_.job() && !bothShared;
  });
  const Argument named = name_.text("lock", lockName);
  if (event_.kind == EventKind::LockGrant) return sayOfJob("say.lock.grant", {named});
  if (event_.kind == EventKind::LockRelease) {
    return say(isContended ? "say.lock.releaseToNext" : "say.lock.release", {named});
  }
  return sayOfJob(isContended ? "say.lock.taken" : "say.lock.request", {named});
}

std::string Narrator::settle() const {
  const bool isAwaited = std::any_of(thread_.waiting.begin(), thread_.waiting.end(), [&](trace::JobId id) {
    return trace_.jobs[id].promise == event_.promise();
  });
  return say(text::concat(event_.isRejected() ? "say.promise.rejected" : "say.promise.fulfilled",
                          isAwaited ? "Awaited" : ""),
             {name_.promise("promise", event_.promise()), name_.text("value", event_.preview())});
}

std::string Narrator::dispatch() const {
  const bool namesDispatch = event_.kind == EventKind::DispatchBegin || event_.kind == EventKind::DispatchEnd;
  const trace::DispatchId current = thread_.dispatches.empty() ? 0 : thread_.dispatches.back().dispatch;
  const trace::Dispatch& row = trace_.dispatches[namesDispatch ? event_.dispatch() : current];
  const Argument type = name_.text("type", row.type);
  const auto node = [&](std::uint32_t index) {
    return name_.text("node", trace_.pathEntries[row.path.first + index].label);
  };

  if (event_.kind == EventKind::DispatchBegin) {
    const auto* key = row.path.count > 1 ? "say.dispatch.begin" : "say.dispatch.beginAtTarget";
    return say(thread_.stack.empty() ? key : "say.dispatch.beginByCode", {type, node(row.path.count - 1)});
  }
  if (event_.kind == EventKind::DispatchEnd) {
    return say(event_.defaultAction() == 0 ? "say.dispatch.end" : "say.dispatch.default",
               {type, name_.text("action", event_.defaultAction())});
  }
  if (event_.kind == EventKind::DispatchStop) {
    return say(text::concat("say.dispatch.", enums::name(event_.stopKind())), {type});
  }
  return sayOfJob(
      text::concat("say.dispatch.", enums::name(event_.dispatchPhase()), event_.job() == 0 ? "" : "Listener"),
      {type, node(event_.pathIndex())});
}

trace::FrameId Narrator::frameAt(std::size_t depth) const {
  return depth < thread_.stack.size() ? thread_.stack[thread_.stack.size() - 1 - depth].frame : 0;
}

trace::JobId Narrator::nextMicrotask() const {
  // Node finishes the queue that it is draining before it turns to the other.
  const bool microtasksFirst = thread_.phase == trace::Phase::Microtasks;
  for (const Queue which : {microtasksFirst ? Queue::Microtask : Queue::NextTick,
                            microtasksFirst ? Queue::NextTick : Queue::Microtask}) {
    if (!thread_.queue(which).empty()) return thread_.queue(which).front();
  }
  return 0;
}

trace::JobId Narrator::oldestTask() const {
  const auto readyAt = [&](trace::JobId id) {
    const trace::Job& job = trace_.jobs[id];
    return job.due < trace::kNever ? job.due : job.created;
  };
  trace::JobId oldest = 0;
  for (const auto& queue : thread_.queues) {
    if (queue.empty() || isMicro(trace_.jobs[queue.front()].queue)) continue;
    if (oldest == 0 || readyAt(queue.front()) < readyAt(oldest)) oldest = queue.front();
  }
  return oldest;
}

const trace::Event* Narrator::recent(EventKind kind, trace::JobId job) const {
  const std::size_t now = trace_.steps[replay_.step()];
  for (std::size_t back = 1; back <= std::min(now, kLookBack); ++back) {
    const trace::Event& earlier = trace_.events[now - back];
    if (earlier.kind == kind && earlier.job() == job) return &earlier;
  }
  return nullptr;
}

}  // namespace loopscope::teach
