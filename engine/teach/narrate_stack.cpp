// The sentences for what happens on the call stack.
#include <array>
#include <utility>

#include "base/text.h"
#include "teach/narrator.h"

namespace loopscope::teach {

using trace::FrameKind;
using trace::JobKind;

namespace {

// The APIs about which there is more to say than that they are called, by how their names end.
constexpr std::array<std::pair<std::string_view, std::string_view>, 21> kApiKeys{{
    {"setTimeout", "say.api.timer"},
    {"setInterval", "say.api.timer"},
    {"clearTimeout", "say.api.clear"},
    {"clearInterval", "say.api.clear"},
    {"new Promise", "say.api.newPromise"},
    {"Promise.resolve", "say.api.settled"},
    {"Promise.reject", "say.api.rejected"},
    {"Promise.all", "say.api.all"},
    {"Promise.allSettled", "say.api.allSettled"},
    {"Promise.race", "say.api.race"},
    {"Promise.any", "say.api.any"},
    {"resolve", "say.api.resolve"},
    {"reject", "say.api.resolve"},
    {"then", "say.api.then"},
    {"catch", "say.api.then"},
    {"finally", "say.api.then"},
    {"queueMicrotask", "say.api.later"},
    {"nextTick", "say.api.later"},
    {"fetch", "say.api.fetch"},
    {"postMessage", "say.api.postMessage"},
    {"Sync", "say.api.sync"},
}};

bool isStackOverflow(std::string_view error) {
  return error.find("Maximum call stack size") != std::string_view::npos;
}

}  // namespace

std::string Narrator::statement() const {
  const Argument place = name_.place("place", event_.range);
  if (event_.detail != 0) return say("say.statement.debugger", {place});
  const trace::JobId microtask = nextMicrotask();
  const trace::JobId ready = microtask != 0 ? microtask : oldestTask();
  return say(ready == 0 ? "say.statement" : "say.statement.whileWaiting",
             {place, name_.source("code", event_.range), name_.job("job", ready)});
}

std::string Narrator::call() const {
  const trace::Frame& frame = trace_.frames[event_.subject];
  const trace::Frame& caller = trace_.frames[frameAt(1)];
  if (frame.kind == FrameKind::Api) return apiCall();

  const auto key = [&]() -> std::string_view {
    if (frame.kind == FrameKind::Script) return frameAt(1) == 0 ? "say.call.script" : "say.call.nestedScript";
    if (frameAt(1) == 0) return "say.call.callback";
    if (caller.kind == FrameKind::Api) {
      return trace_.text(caller.name) == "new Promise" ? "say.call.executor" : "say.call.fromApi";
    }
    if (frame.isGenerator != 0) return "say.call.generator";
    if (frame.body == caller.body) return "say.call.recursive";
    return frame.isAsync != 0 ? "say.call.async" : "say.call";
  };
  return say(key(), {name_.frame("name", event_.subject),
                     name_.frame("caller", frameAt(1)),
                     {"depth", thread_.stack.size()}});
}

std::string Narrator::apiCall() const {
  const std::string_view api = trace_.text(trace_.frames[event_.subject].name);
  std::string_view key = frameAt(1) == 0 ? "say.call.callback" : "say.api";
  for (const auto& [ending, special] : kApiKeys) {
    if (frameAt(1) == 0 || !api.ends_with(ending)) continue;
    key = special;
    break;
  }
  return say(key,
             {name_.frame("name", event_.subject), name_.frame("caller", frameAt(1)), name_.host("host")});
}

std::string Narrator::leave() const {
  const trace::Frame& frame = trace_.frames[event_.subject];
  const std::string_view result = trace_.text(event_.value);
  const bool hasResult = !result.empty() && result != "undefined";
  const bool isLast = thread_.stack.empty();
  const bool settlesPromise = frame.isAsync != 0 && frame.isGenerator == 0 && frame.kind != FrameKind::Script;

  const auto key = [&]() -> std::string_view {
    if (event_.detail != 0) {
      if (isStackOverflow(result)) return "say.throw.overflow";
      if (settlesPromise) return "say.throw.async";
      return isLast ? "say.throw.last" : "say.throw";
    }
    if (frame.kind == FrameKind::Script) return "say.return.script";
    if (settlesPromise) return hasResult ? "say.return.asyncValue" : "say.return.async";
    if (isLast) return hasResult ? "say.return.lastValue" : "say.return.last";
    return hasResult ? "say.return.value" : "say.return";
  };
  const std::string left = say(key(), {name_.frame("name", event_.subject), name_.frame("caller", frameAt(0)),
                                       name_.text("value", event_.value)});
  return words_.join(left, isLast && event_.detail == 0 && !settlesPromise ? emptyStack() : "");
}

std::string Narrator::emptyStack() const {
  if (nextMicrotask() == 0) return say(thread_.dispatches.empty() ? "say.empty" : "say.empty.dispatch");
  const bool isTick = trace_.jobs[nextMicrotask()].queue == trace::Queue::NextTick;
  return say(isTick ? "say.empty.ticks" : "say.empty.microtasks");
}

std::string Narrator::suspend() const {
  const bool awaits = event_.value != 0 || trace_.frames[event_.subject].isGenerator == 0;
  const auto* key = !awaits ? "say.yield" : thread_.stack.empty() ? "say.await.last" : "say.await";
  return say(key, {name_.frame("name", event_.subject), name_.frame("caller", frameAt(0))});
}

std::string Narrator::resume() const {
  const trace::Job& running = trace_.jobs[thread_.running.empty() ? 0 : thread_.running.back()];
  const bool afterAwait = running.kind == JobKind::Await && thread_.stack.size() == 1;
  return say(afterAwait ? "say.resume.await" : "say.resume", {name_.frame("name", event_.subject)});
}

std::string Narrator::fold() const {
  const Argument count("count", event_.subject);
  switch (static_cast<trace::FoldKind>(event_.detail)) {
    case trace::FoldKind::Iterations: return say("say.fold.iterations", {count});
    case trace::FoldKind::Calls: return say("say.fold.calls", {count});
    case trace::FoldKind::BusyWait: return say("say.fold.busyWait");
    case trace::FoldKind::Statements: break;
  }
  return say("say.fold.statements", {count});
}

std::string Narrator::log() const {
  const Argument line = name_.text("text", event_.subject);
  if (static_cast<trace::LogLevel>(event_.detail) == trace::LogLevel::Uncaught) {
    const std::string_view error = trace_.text(event_.subject);
    if (isStackOverflow(error)) return say("say.uncaught.overflow");
    if (error.find("(in promise)") != std::string_view::npos) return say("say.uncaught.rejection", {line});
    return say(trace_.setup.host == trace::Host::Node ? "say.uncaught.node" : "say.uncaught", {line});
  }
  // The code that prints is the caller of console.log, unless console.log is itself the callback.
  const bool isInApi = trace_.frames[frameAt(0)].kind == FrameKind::Api && frameAt(1) != 0;
  return say(event_.subject == 0 ? "say.log.blank" : "say.log",
             {name_.frame("name", frameAt(isInApi ? 1 : 0)), line});
}

}  // namespace loopscope::teach
