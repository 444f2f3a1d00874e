// The sentences for what happens on the call stack.
#include <algorithm>
#include <span>

#include "base/text.h"
#include "teach/narration/narrator.h"

namespace loopscope::teach {

using trace::FrameKind;
using trace::JobKind;

namespace {

std::string_view firstCallKey(const trace::Trace& trace, const trace::Frame& frame) {
  const trace::Chore chore = trace.jobs[frame.job].chore;
  if (chore == trace::Chore::None) return "say.call.callback";
  return chore == trace::Chore::Pump ? "say.call.byStream" : "say.call.byNode";
}

bool isFirstCallOfLibrary(const trace::Trace& trace, trace::FrameId id) {
  const auto first = std::ranges::find_if(trace.frames.rows, [&](const trace::Frame& frame) {
    return frame.role == trace::ApiRole::LibraryCall && frame.library == trace.frames[id].library;
  });
  return static_cast<trace::FrameId>(first - trace.frames.rows.begin()) == id;
}

}  // namespace

std::string Narrator::statement() const {
  const Argument place = name_.place("place", event_.range);
  if (event_.isDebugger()) return say("say.statement.debugger", {place});
  const trace::JobId microtask = nextMicrotask();
  const auto ifNoteworthy = [&](trace::JobId id) {
    return trace_.jobs[id].chore == trace::Chore::None || trace_.jobs[id].request != 0 ? id : 0;
  };
  const trace::JobId ready = ifNoteworthy(microtask) != 0 ? microtask : ifNoteworthy(oldestTask());
  const trace::JobId running = thread_.running.empty() ? 0 : thread_.running.back();
  return say(
      ready == 0 ? "say.statement" : "say.statement.whileWaiting",
      {place, name_.source("code", event_.range), name_.besides(running, name_.job("job", ready), ready)});
}

std::string Narrator::call() const {
  const trace::Frame& frame = trace_.frames[event_.frame()];
  const trace::Frame& caller = trace_.frames[frameAt(1)];
  if (frame.kind == FrameKind::Api) return apiCall();

  const auto key = [&]() -> std::string_view {
    if (frame.kind == FrameKind::Script) return frameAt(1) == 0 ? "say.call.script" : "say.call.nestedScript";
    if (frame.event != 0) return frameAt(1) == 0 ? "say.call.emittedByNode" : "say.call.emitted";
    if (frameAt(1) == 0) return firstCallKey(trace_, frame);
    if (caller.role == trace::ApiRole::NewPromise) return "say.call.executor";
    if (frame.isGenerator != 0) return "say.call.generator";
    if (caller.library != 0) return frame.isAsync != 0 ? "say.call.async" : "say.call.fromLibrary";
    if (caller.kind == FrameKind::Api) return frame.isAsync != 0 ? "say.call.async" : "say.call.fromApi";
    if (frame.body == caller.body) return "say.call.recursive";
    return frame.isAsync != 0 ? "say.call.async" : "say.call";
  };
  return say(key(), {name_.frame("name", event_.frame()),
                     name_.frame("caller", frameAt(1)),
                     name_.text("event", frame.event),
                     {"depth", thread_.stack.size()}});
}

std::string Narrator::apiCall() const {
  const trace::ApiRole role = trace_.frames[event_.frame()].role;
  std::string key = role == trace::ApiRole::Plain ? "say.api" : text::concat("say.api.", enums::name(role));
  if (role == trace::ApiRole::LibraryCall && isFirstCallOfLibrary(trace_, event_.frame())) key += "First";
  if (frameAt(1) == 0 && !trace_.frames[event_.frame()].isForced())
    key = firstCallKey(trace_, trace_.frames[event_.frame()]);
  return say(key,
             {name_.frame("name", event_.frame()), name_.frame("caller", frameAt(1)), name_.host("host")});
}

std::string Narrator::leave() const {
  const trace::Frame& frame = trace_.frames[event_.frame()];
  if (frame.isForced()) return endOfForcedWork();
  const bool hasResult = event_.preview() != 0 && event_.completion() != trace::Completion::ReturnedUndefined;
  const bool isLast = thread_.stack.empty();
  const bool settlesPromise = frame.isAsync != 0 && frame.isGenerator == 0 && frame.kind != FrameKind::Script;

  const auto key = [&]() -> std::string_view {
    if (event_.threw()) {
      if (event_.completion() == trace::Completion::Overflowed) return "say.throw.overflow";
      if (settlesPromise) return "say.throw.async";
      return isLast ? "say.throw.last" : "say.throw";
    }
    if (frame.kind == FrameKind::Script) return "say.return.script";
    if (frame.role == trace::ApiRole::LibraryWork) return isLast ? "say.return.last" : "say.return";
    if (settlesPromise) return hasResult ? "say.return.asyncValue" : "say.return.async";
    if (isLast) return hasResult ? "say.return.lastValue" : "say.return.last";
    return hasResult ? "say.return.value" : "say.return";
  };
  const std::string left = say(key(), {name_.frame("name", event_.frame()), name_.frame("caller", frameAt(0)),
                                       name_.text("value", event_.preview())});
  return words_.join(left, isLast && !event_.threw() && !settlesPromise ? emptyStack() : "");
}

std::string Narrator::emptyStack() const {
  using trace::EventKind;
  const auto later = std::span(trace_.events).subspan(trace_.steps[replay_.step()]);
  const auto nextOf = [&](auto... kinds) -> const trace::Event* {
    const auto found = std::ranges::find_if(later, [&](const trace::Event& event) {
      return event.is(kinds...) && event.thread == event_.thread;
    });
    return found == later.end() ? nullptr : &*found;
  };
  if (trace_.setup.host == trace::Host::Node && thread_.dispatches.empty()) {
    const trace::Event* const next = nextOf(EventKind::Call, EventKind::Start, EventKind::Finish);
    if (next != nullptr && next->is(EventKind::Call)) return say("say.empty.node");
  }
  if (nextMicrotask() == 0) return say(thread_.dispatches.empty() ? "say.empty" : "say.empty.dispatch");
  // A module that ends settles its promise only after this step, so the queues do not yet show what is next.
  const trace::Event* const start = nextOf(EventKind::Start);
  const trace::JobId next = start != nullptr ? start->job() : nextMicrotask();
  const bool isTick = trace_.jobs[next].queue == trace::Queue::NextTick;
  return say(isTick ? "say.empty.ticks" : "say.empty.microtasks");
}

std::string Narrator::suspend() const {
  const bool awaits = event_.resumer() != 0 || trace_.frames[event_.frame()].isGenerator == 0;
  const auto* key = !awaits ? "say.yield" : thread_.stack.empty() ? "say.await.last" : "say.await";
  return say(key, {name_.frame("name", event_.frame()), name_.frame("caller", frameAt(0))});
}

std::string Narrator::resume() const {
  const trace::Job& running = trace_.jobs[thread_.running.empty() ? 0 : thread_.running.back()];
  const bool afterAwait = running.kind == JobKind::Await && thread_.stack.size() == 1;
  return say(afterAwait ? "say.resume.await" : "say.resume", {name_.frame("name", event_.frame())});
}

std::string Narrator::fold() const {
  const Argument count("count", event_.count());
  switch (event_.foldKind()) {
    case trace::FoldKind::Iterations: return say("say.fold.iterations", {count});
    case trace::FoldKind::Calls: return say("say.fold.calls", {count});
    case trace::FoldKind::BusyWait: return say("say.fold.busyWait");
    case trace::FoldKind::Statements: break;
  }
  return say("say.fold.statements", {count});
}

std::string Narrator::log() const {
  const Argument line = name_.text("text", event_.text());
  if (event_.level() == trace::LogLevel::Uncaught) {
    if (event_.uncaughtKind() == trace::UncaughtKind::Overflow) return say("say.uncaught.overflow");
    if (event_.uncaughtKind() == trace::UncaughtKind::Warning) return say("node.warns", {line});
    if (event_.uncaughtKind() == trace::UncaughtKind::Rejection) return say("say.uncaught.rejection", {line});
    return say(trace_.setup.host == trace::Host::Node ? "say.uncaught.node" : "say.uncaught", {line});
  }
  // The code that prints is the caller of console.log, unless console.log is itself the callback.
  const bool isInApi = trace_.frames[frameAt(0)].kind == FrameKind::Api && frameAt(1) != 0;
  return say(event_.text() == 0 ? "say.log.blank" : "say.log",
             {name_.frame("name", frameAt(isInApi ? 1 : 0)), line});
}

}  // namespace loopscope::teach
