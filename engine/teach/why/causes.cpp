#include "teach/why/causes.h"

#include <algorithm>

#include "base/json.h"
#include "teach/why/explainer.h"
#include "trace/replay.h"

namespace loopscope::teach {

using trace::EventKind;
using trace::FrameId;
using trace::JobId;
using trace::JobKind;

Explanation Explainer::ofStep(std::size_t step) {
  trace::Replay replay(trace_);
  replay.seek(step);
  const EventIndex now = trace_.steps[replay.step()];
  const trace::Event& event = replay.event();
  if (event.is(EventKind::SharedAccess)) return ofAccess(event.access());
  if (event.is(EventKind::RequestStage)) return ofRequest(event.request());
  if (event.is(EventKind::NothingAlive) && replay.state().lastGone != 0)
    return ofJob(replay.state().lastGone);
  if (event.is(EventKind::Call, EventKind::Return) && trace_.frames[event.frame()].isForced())
    return ofFrame(event.frame());
  if (event.is(EventKind::Paint, EventKind::MotionStart) || trace::isFrameStep(event.phase()))
    return ofRendering(now);
  if (event.is(EventKind::End) && !trace_.circle.empty()) return ofDeadlock();
  if (event.is(EventKind::Log) && event.level() == trace::LogLevel::Uncaught &&
      event.uncaughtKind() != trace::UncaughtKind::Warning) {
    tellUncaught(now);
    result_.title = excerpt(trace_.text(event.text()));
    return result_;
  }

  const JobId running = history_.runningAt(now);
  const bool isAboutAJob = event.kind >= EventKind::Wait && event.kind <= EventKind::Cancel;
  ofJob(running == 0 && isAboutAJob ? event.job() : running);
  const std::vector<trace::StackEntry>& stack = replay.state().threads[event.thread].stack;
  for (const trace::StackEntry& entry : stack) tellListener(entry.frame, trace_.frames[entry.frame].job);
  if (event.is(EventKind::Log)) {
    result_.title = excerpt(trace_.text(event.text()));
    tell(now, words_.text(stack.empty() || replay.position() == 0 ? "why.printedByHost" : "why.printed",
                          {name_.frame("name", innermostCode(trace_, stack)),
                           name_.place("place", replay.position()), name_.host("host"), at(now)}));
    tellLossBefore(now);
  }
  std::ranges::stable_sort(result_.causes, {}, &Cause::step);
  if (result_.causes.empty()) tell(now, words_.text("why.idle"));
  return result_;
}

Explanation Explainer::ofFrame(FrameId id) {
  const auto [called, caller] = history_.frame(id);
  if (!happened(called)) return {};
  const JobId running = history_.runningAt(called);
  if (caller == 0 && trace_.jobs[running].request == 0) {
    ofJob(running);
  } else if (running != 0) {
    const EventIndex started = history_.job(running).started;
    tell(started, name_.about(running, "why.call.inside", {at(started)}), running);
  }
  result_.title = excerpt(trace_.text(trace_.frames[id].name));
  tellListenersBelow(id);
  if (trace_.frames[id].isForced()) {
    tellForcedWork(id);
    return result_;
  }

  // An API has no lines, so what it calls is called from the line that called it.
  FrameId callee = id;
  while (trace_.frames[history_.frame(callee).caller].kind == trace::FrameKind::Api) {
    callee = history_.frame(callee).caller;
  }
  const trace::RangeId site = trace_.events[history_.frame(callee).called].range;
  const auto* key = caller == 0 ? "why.call.byHost" : site == 0 ? "why.call.unplaced" : "why.call";
  tell(called, words_.text(key, {name_.frame("name", id), name_.frame("caller", caller),
                                 name_.place("place", site), name_.host("host"), at(called)}));
  tellEndOfCall(id);
  return result_;
}

// Says nothing unless that frame is a listener's call.
void Explainer::tellListener(FrameId call, JobId named) {
  const JobId listener = trace_.frames[call].job;
  const trace::Job& job = trace_.jobs[listener];
  if (job.kind != JobKind::Listener) return;
  tell(history_.frame(call).called,
       name_.about(listener, job.site != 0 ? "why.heard" : "why.heardFromMarkup"), named);
}

void Explainer::tellListenersBelow(FrameId innermost) {
  std::vector<FrameId> stack;
  for (FrameId id = innermost; id != 0; id = history_.frame(id).caller) stack.push_back(id);
  std::for_each(stack.rbegin(), stack.rend(), [&](FrameId id) { tellListener(id, trace_.frames[id].job); });
}

void Explainer::tellEndOfCall(FrameId id) {
  const EventIndex left = history_.leftAt(id, history_.frame(id).called);
  if (!happened(left)) return tell(left, words_.text("why.call.unfinished"));
  const trace::Event& event = trace_.events[left];
  const auto key = [&] {
    if (event.is(EventKind::Suspend)) return "why.call.paused";
    if (!event.threw()) return "why.call.returned";
    return "why.call.threw";
  };
  tell(left, words_.text(key(), {name_.place("place", event.range), at(left)}), event.resumer());
}

Explanation explainJob(const trace::Trace& trace, JobId job, const Catalogue& words) {
  return Explainer(trace, words).ofJob(job);
}

Explanation explainStep(const trace::Trace& trace, std::size_t step, const Catalogue& words) {
  return Explainer(trace, words).ofStep(step);
}

Explanation explainFrame(const trace::Trace& trace, FrameId frame, const Catalogue& words) {
  return Explainer(trace, words).ofFrame(frame);
}

Explanation explainAccess(const trace::Trace& trace, trace::AccessId access, const Catalogue& words) {
  return Explainer(trace, words).ofAccess(access);
}

Explanation explainRequest(const trace::Trace& trace, trace::RequestId request, const Catalogue& words) {
  return Explainer(trace, words).ofRequest(request);
}

std::string toJson(const Explanation& explanation) {
  json::Writer out;
  out.beginObject()
      .field("title", explanation.title)
      .field("job", explanation.job)
      .key("causes")
      .beginArray();
  for (const Cause& cause : explanation.causes) {
    out.beginObject().field("text", cause.text).field("step", cause.step).field("job", cause.job).endObject();
  }
  return out.endArray().endObject().text();
}

}  // namespace loopscope::teach
