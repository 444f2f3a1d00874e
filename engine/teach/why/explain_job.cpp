// A job's story: who scheduled it, when it was ready, what it waited behind, and what became of it.
#include <algorithm>

#include "teach/why/explainer.h"
#include "teach/words/job_labels.h"
#include "teach/words/page_words.h"

namespace loopscope::teach {

using trace::JobId;
using trace::JobKind;

namespace {

constexpr std::size_t kMostParts = 5;

}  // namespace

Explanation Explainer::ofJob(JobId id) {
  if (const trace::RequestId request = id == 0 ? 0 : requestOf(id); request != 0) return ofRequest(request);
  if (history_.job(id).successor != 0) id = history_.job(id).successor;
  if (!happened(history_.job(id).created)) return {};
  result_ = {.title = spokenLabel(trace_, id, words_), .causes = {}, .job = id};
  tellOrigin(id);
  tellReadiness(id);
  tellWait(id);
  tellFate(id);
  tellInteraction(id);
  return result_;
}

void Explainer::tellInteraction(JobId id) {
  if (trace_.jobs[id].kind != JobKind::Input) return;
  const auto end = std::ranges::find_if(trace_.events, [&](const trace::Event& event) {
    return trace_.interactions[event.interaction()].job == id;
  });
  if (end == trace_.events.end()) return;
  tell(static_cast<EventIndex>(end - trace_.events.begin()),
       describeInteraction(trace_, trace_.interactions[end->interaction()], "why.interaction", words_));
}

std::string Explainer::originKey(JobId id) const {
  const trace::Job& job = trace_.jobs[id];
  if (job.kind == JobKind::Input) return "why.made.input";
  if (job.role == trace::JobRole::Pushed) return "why.made.pushed";
  if (job.chore == trace::Chore::Pump) return "why.made.stream";
  if (job.chore != trace::Chore::None && job.site == 0) return "why.made.byHost";
  if (job.kind == JobKind::Socket && job.queue == trace::Queue::Network) return "why.made.socket";
  if (job.kind == JobKind::Handle) return "why.made.handle";
  if (job.chore != trace::Chore::None) return "why.made.chore";
  if (job.kind == JobKind::Script && isMicro(job.queue)) return "why.made.module";
  if (job.library != 0 && job.callback == 0) return "why.made.libraryMessage";
  if (job.library != 0) return job.site == 0 ? "why.made.libraryAlone" : "why.made.library";
  if (job.cause == 0 || job.site == 0)
    return job.kind == JobKind::Script ? "why.made.script" : "why.made.byHost";
  if (const HiddenJob hidden = hiddenKind(job); hidden != HiddenJob::None) {
    return keyOf("why.made.", hidden);
  }
  switch (job.kind) {
    case JobKind::Timeout: return "why.made.timer";
    case JobKind::Interval: return job.card == id ? "why.made.timer" : "why.made.repeat";
    case JobKind::Reaction: return "why.made.reaction";
    case JobKind::Await: return "why.made.await";
    case JobKind::Listener: return "why.made.listener";
    case JobKind::Request: return "why.made.request";
    case JobKind::Message: return "why.made.message";
    default: return "why.made";
  }
}

void Explainer::tellOrigin(JobId id) {
  const trace::Job& job = trace_.jobs[id];
  const JobId first = isSuccessor(job, id) || isPoolStep(job, id) ? job.card : id;
  const JobHistory& life = history_.job(first);
  const JobId cause = trace_.jobs[first].cause;
  // A click may come while a listener runs, and is still not that listener's doing.
  const trace::FrameId listener = job.kind == JobKind::Input ? 0 : life.createdInListener;
  tellListener(listener, cause);
  const Argument maker = listener == 0 ? name_.job("cause", cause) : name_.frame("cause", listener);
  tell(life.created,
       name_.about(first, originKey(id), {maker, at(life.created), name_.text("library", job.library)}),
       listener == 0 ? cause : trace_.frames[listener].job);
}

void Explainer::tellReadiness(JobId id) {
  const trace::Job& job = trace_.jobs[id];
  const JobHistory& life = history_.job(id);
  if (happened(life.granted) && history_.time(life.granted) - job.created >= kNoticeableMs) {
    tell(life.granted, words_.text(job.kind == JobKind::Lock ? "why.granted.lock" : "why.granted.pool",
                                   {name_.duration("time", history_.time(life.granted) - job.created)}));
  }
  if (!happened(life.queued) || (job.kind == JobKind::Script && job.cause == 0)) return;

  const EventIndex settled = history_.promise(job.promise).settled;
  if (job.kind == JobKind::Reaction || job.kind == JobKind::Await) {
    const JobId settler = history_.runningAt(settled);
    if (life.created == life.queued) return tell(life.queued, words_.text("why.ready.alreadySettled"));
    if (settler != 0) {
      const auto* key = trace_.events[settled].isRejected() ? "why.ready.rejected" : "why.ready.fulfilled";
      const Argument named = life.queuedInListener == 0 ? name_.job("settler", settler)
                                                        : name_.frame("settler", life.queuedInListener);
      return tell(life.queued, name_.about(id, key, {named, at(settled)}), settler);
    }
  }
  tell(life.queued,
       name_.about(id, readinessKey(id), {at(life.queued), name_.duration("actual", job.due - job.created)}));
}

std::string_view Explainer::readinessKey(JobId id) const {
  const trace::Job& job = trace_.jobs[id];
  if (history_.time(history_.job(id).queued) <= job.created) return "why.ready.atOnce";
  if (job.role == trace::JobRole::Throttled) return "why.ready.throttled";
  if (job.queue == trace::Queue::Frame) return "why.ready.frame";
  if (isTimer(job)) return wasLengthened(job) ? "why.ready.lengthened" : "why.ready.timer";
  switch (job.kind) {
    case JobKind::Socket: return "why.ready.socket";
    case JobKind::Request:
    case JobKind::Message: return "why.ready.arrived";
    case JobKind::PoolWork:
      return job.role == trace::JobRole::PoolStep ? "why.ready.poolStep" : "why.ready.pool";
    default: return "why.ready";
  }
}

std::vector<Explainer::Stretch> Explainer::stretchesOf(JobId id, EventIndex from, EventIndex to) const {
  std::vector<Stretch> stretches;
  EventIndex covered = 0;
  for (const JobId other : history_.runningBetween(trace_.jobs[id].thread, from, to)) {
    const JobHistory& life = history_.job(other);
    // Microtasks that run inside a task count as part of it, unless this job is one of them.
    if (life.started < covered || (life.finished > to && happened(to))) continue;
    covered = life.finished;
    std::optional<trace::Queue> drained;
    if (runsAsMicrotask(trace_.jobs[other]) && life.started > from) drained = trace_.jobs[other].queue;
    const bool continues = !stretches.empty() && drained && stretches.back().drained == drained;
    if (stretches.size() == kMostParts) {
      if (!continues) stretches.back().drained.reset();
    } else if (!continues) {
      stretches.push_back({.first = other, .drained = drained});
    }
    ++stretches.back().count;
    stretches.back().ms += history_.time(life.finished) - history_.time(std::max(life.started, from));
  }
  return stretches;
}

Translated Explainer::describe(const Stretch& stretch) const {
  const auto* key = !stretch.drained                            ? "why.part.jobs"
                    : stretch.drained == trace::Queue::NextTick ? "why.part.ticks"
                                                                : "why.part.microtasks";
  const Translated what = stretch.count == 1 && !stretch.drained
                              ? Translated{name_.about(stretch.first, "why.part.job")}
                              : words_.phrase(key, {{"count", stretch.count}});
  if (stretch.ms < kNoticeableMs) return what;
  return words_.phrase("why.part.timed", {name_.duration("time", stretch.ms), {"what", what}});
}

// "It waited 212 ms: 200 ms for the script, then 2 microtasks."
void Explainer::tellWait(JobId id) {
  const JobHistory& life = history_.job(id);
  if (!happened(life.queued)) return;
  const EventIndex end = std::min(life.started, life.cancelled);
  const std::vector<Stretch> stretches = stretchesOf(id, life.queued, end);
  if (stretches.empty()) return;

  Translated parts = describe(stretches.front());
  for (std::size_t i = 1; i < stretches.size(); ++i) {
    parts = words_.phrase("word.list.then", {{"first", parts}, {"second", describe(stretches[i])}});
  }
  const auto isShorter = [](const Stretch& left, const Stretch& right) { return left.ms < right.ms; };
  const Stretch& longest = *std::max_element(stretches.begin(), stretches.end(), isShorter);
  const double waited = history_.time(end) - history_.time(life.queued);
  tell(std::max(life.queued, history_.job(longest.first).started),
       words_.text(longest.ms < kNoticeableMs ? "why.waited.briefly" : "why.waited",
                   {name_.duration("time", waited), {"parts", parts}}),
       longest.first);
}

void Explainer::tellFate(JobId id) {
  const trace::Job& job = trace_.jobs[id];
  const JobHistory& life = history_.job(id);
  if (happened(life.started)) {
    const auto* key = job.kind == JobKind::Script           ? "why.ran.script"
                      : job.queue == trace::Queue::NextTick ? "why.ran.tick"
                      : job.queue == trace::Queue::Frame    ? "why.ran.inFrame"
                      : isMicro(job.queue)                  ? "why.ran.microtask"
                                                            : "why.ran.task";
    tell(life.started, words_.text(key, {at(life.started)}));
  } else if (happened(life.cancelled)) {
    const trace::TextId api = trace_.events[life.cancelled].api();
    tell(life.cancelled,
         words_.text(api == 0 ? "why.dropped" : "why.cancelled", {name_.call("by", api), at(life.cancelled)}),
         history_.runningAt(life.cancelled));
  } else if (job.kind == JobKind::Listener || job.kind == JobKind::Observer) {
    tell(life.created, words_.text(job.kind == JobKind::Listener ? "why.listens" : "why.watches"));
  } else if (!happened(life.queued) && (job.kind == JobKind::Socket || job.kind == JobKind::Handle)) {
    tell(kNeverHappened, words_.text("why.staysOpen"));
  } else {
    const bool awaitsPromise = job.promise != 0 && !happened(life.queued);
    tell(kNeverHappened, name_.about(id, awaitsPromise ? "why.neverSettled" : "why.neverRan"));
  }
}

}  // namespace loopscope::teach
