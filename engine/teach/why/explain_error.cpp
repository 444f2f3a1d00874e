// Where an uncaught error or an unhandled rejection came from.
#include "teach/why/explainer.h"
#include "trace/replay.h"

namespace loopscope::teach {

using trace::EventKind;
using trace::JobId;
using trace::PromiseId;

void Explainer::tellUncaught(EventIndex report) {
  const trace::Event& before = trace_.events[report == 0 ? 0 : report - 1];
  const bool isRejection =
      before.is(EventKind::PromiseUnhandled) && happened(history_.promise(before.promise()).settled);
  if (isRejection) {
    tellRejection(before.promise());
  } else {
    // A module's error is reported by a hidden job, whose story is not the error's.
    const JobId running = history_.runningAt(report);
    if (hiddenKind(trace_.jobs[running]) == HiddenJob::None) ofJob(running);
    const EventIndex thrown = throwBefore(report);
    if (happened(thrown)) tellListenersBelow(trace_.events[thrown].frame());
    if (const trace::RangeId origin = trace_.events[report].range; origin != 0) {
      tell(happened(thrown) ? thrown : report, words_.text("why.error.from", {name_.place("place", origin)}));
    }
  }
  tell(report, words_.text(isRejection ? "why.unhandled" : "why.uncaught", {name_.host("host"), at(report)}));
}

void Explainer::tellRejection(PromiseId reported) {
  const PromiseId first = firstToReject(reported);
  const EventIndex rejected = history_.promise(first).settled;
  const JobId settler = history_.runningAt(rejected);
  const Argument promise = name_.promise("promise", first);
  if (hiddenKind(trace_.jobs[settler]) == HiddenJob::None) ofJob(settler);

  trace::Replay replay(trace_);
  replay.seek(stepOf(trace_, rejected));
  const std::vector<trace::StackEntry>& stack = replay.state().threads[trace_.events[rejected].thread].stack;
  if (const EventIndex thrown = throwBefore(rejected); happened(thrown)) {
    const trace::Event& event = trace_.events[thrown];
    tellListenersBelow(event.frame());
    tell(thrown, words_.text("why.rejected.byThrow", {name_.frame("name", event.frame()),
                                                      name_.place("place", event.range), promise}));
  } else if (!stack.empty()) {
    tellListenersBelow(stack.back().frame);
    tell(rejected,
         words_.text("why.rejected.byCall", {name_.frame("name", innermostCode(trace_, stack)),
                                             name_.place("place", stack.back().position), promise}));
  } else {
    tell(rejected, words_.text("why.rejected", {promise, at(rejected)}));
  }
  if (first == reported) return;
  tell(history_.promise(reported).settled,
       words_.text("why.rejected.passedOn", {name_.promise("promise", reported)}));
}

// Goes up the chain for as long as a promise was rejected only because the one before it was.
PromiseId Explainer::firstToReject(PromiseId id) const {
  for (;;) {
    const EventIndex rejected = history_.promise(id).settled;
    const JobId settler = history_.runningAt(rejected);
    // finally() hands its parent's rejection on through promises that the trace does not have.
    const trace::Job& job = trace_.jobs[settler];
    const bool isThroughHidden = job.promise == 0 && hiddenKind(job) == HiddenJob::Adopt;
    const PromiseId before = isThroughHidden ? trace_.promises[id].parent : job.promise;
    const EventIndex earlier = history_.promise(before).settled;
    if (earlier >= rejected || !trace_.events[earlier].isRejected()) return id;
    if (isThroughHidden && trace_.events[earlier].preview() != trace_.events[rejected].preview()) return id;
    for (EventIndex index = history_.job(settler).started; index < rejected; ++index) {
      const trace::Event& event = trace_.events[index];
      if (event.is(EventKind::Statement, EventKind::Call) && event.thread == trace_.events[rejected].thread)
        return id;
    }
    id = before;
  }
}

// If an error has just thrown frames off the stack, the first of the program's own that it threw off.
EventIndex Explainer::throwBefore(EventIndex event) const {
  EventIndex first = kNeverHappened;
  for (EventIndex index = event; index-- > 0;) {
    const trace::Event& earlier = trace_.events[index];
    if (earlier.thread != trace_.events[event].thread) continue;
    if (earlier.threw()) {
      if (earlier.range != 0) first = index;
    } else if (earlier.is(EventKind::Statement, EventKind::Call, EventKind::Return, EventKind::Start)) {
      break;
    }
  }
  return first;
}

}  // namespace loopscope::teach
