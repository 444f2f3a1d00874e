#include "teach/causes.h"

#include <algorithm>
#include <utility>

#include "base/json.h"
#include "teach/history.h"
#include "teach/wording.h"
#include "trace/replay.h"

namespace loopscope::teach {
namespace {

using trace::EventKind;
using trace::JobId;
using trace::JobKind;

constexpr std::size_t kMostParts = 5;

// A stretch of a wait in a queue: one task, a run of microtasks, or all the rest.
struct Stretch {
  JobId first = 0;
  std::size_t count = 0;
  double ms = 0;
  bool isMicrotasks = false;
};

class Explainer {
 public:
  Explainer(const trace::Trace& trace, const Catalogue& words)
      : trace_(trace), words_(words), name_(trace, words), history_(trace) {}

  Explanation ofJob(JobId id) {
    if (history_.job(id).successor != 0) id = history_.job(id).successor;
    if (!happened(history_.job(id).created)) return {};
    result_ = {.title = trace_.label(id), .causes = {}, .job = id};
    tellOrigin(id);
    tellReadiness(id);
    tellWait(id);
    tellFate(id);
    return result_;
  }

  Explanation ofStep(std::size_t step) {
    trace::Replay replay(trace_);
    replay.seek(step);
    const EventIndex now = trace_.steps[replay.step()];
    const trace::Event& event = replay.event();
    const JobId running = history_.runningAt(now);
    const bool isAboutAJob = event.kind >= EventKind::Wait && event.kind <= EventKind::Cancel;
    ofJob(running == 0 && isAboutAJob ? event.subject : running);

    trace::FrameId innermost = 0;
    for (const trace::StackEntry& entry : replay.state().threads[event.thread].stack) {
      const trace::Frame& frame = trace_.frames[entry.frame];
      if (frame.kind != trace::FrameKind::Api || innermost == 0) innermost = entry.frame;
      if (const trace::Job& job = trace_.jobs[frame.job]; job.kind == JobKind::Listener) {
        tell(now, name_.about(frame.job, job.site != 0 ? "why.heard" : "why.heardFromMarkup"), frame.job);
      }
    }
    if (event.kind == EventKind::Log) {
      result_.title = excerpt(trace_.text(event.subject));
      const bool isUncaught = static_cast<trace::LogLevel>(event.detail) == trace::LogLevel::Uncaught;
      const auto* key = isUncaught ? "why.uncaught" : innermost == 0 ? "why.printedByHost" : "why.printed";
      tell(now, words_.text(key, {name_.frame("name", innermost), name_.place("place", replay.position()),
                                  name_.host("host"), at(now)}));
    }
    if (result_.causes.empty()) tell(now, words_.text("why.idle"));
    return result_;
  }

  Explanation ofFrame(trace::FrameId id) {
    const auto call = std::find_if(
        trace_.events.begin(), trace_.events.end(),
        [id](const trace::Event& event) { return event.kind == EventKind::Call && event.subject == id; });
    if (call == trace_.events.end()) return {};
    ofStep(stepOf(trace_, static_cast<EventIndex>(call - trace_.events.begin())));
    result_.title = excerpt(trace_.text(trace_.frames[id].name));
    return result_;
  }

 private:
  void tell(EventIndex event, std::string sentence, JobId named = 0) {
    result_.causes.push_back({std::move(sentence), stepOf(trace_, event), named});
  }

  Argument at(EventIndex event) const { return name_.duration("time", history_.time(event)); }

  std::string originKey(JobId id) const {
    const trace::Job& job = trace_.jobs[id];
    if (job.kind == JobKind::Input) return "why.made.input";
    if (job.cause == 0 || job.site == 0)
      return job.kind == JobKind::Script ? "why.made.script" : "why.made.byHost";
    if (const HiddenJob hidden = hiddenKind(trace_, job); hidden != HiddenJob::None) {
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

  void tellOrigin(JobId id) {
    const EventIndex created = history_.job(id).created;
    const JobId first = isSuccessor(trace_.jobs[id], id) ? trace_.jobs[id].card : id;
    tell(created, name_.about(first, originKey(id), {at(created)}), trace_.jobs[first].cause);
  }

  void tellReadiness(JobId id) {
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
        const auto* key = trace_.events[settled].detail != 0 ? "why.ready.rejected" : "why.ready.fulfilled";
        return tell(life.queued, name_.about(id, key, {name_.job("settler", settler), at(settled)}), settler);
      }
    }
    tell(life.queued, name_.about(id, readinessKey(id),
                                  {at(life.queued), name_.duration("actual", job.due - job.created)}));
  }

  std::string_view readinessKey(JobId id) const {
    const trace::Job& job = trace_.jobs[id];
    if (history_.time(history_.job(id).queued) <= job.created) return "why.ready.atOnce";
    if (isTimer(job)) return wasLengthened(job) ? "why.ready.lengthened" : "why.ready.timer";
    switch (job.kind) {
      case JobKind::AnimationFrame: return "why.ready.frame";
      case JobKind::Request:
      case JobKind::Message: return "why.ready.arrived";
      case JobKind::PoolWork: return "why.ready.pool";
      default: return "why.ready";
    }
  }

  std::vector<Stretch> stretchesOf(JobId id, EventIndex from, EventIndex to) const {
    std::vector<Stretch> stretches;
    EventIndex covered = 0;
    for (const JobId other : history_.runningBetween(trace_.jobs[id].thread, from, to)) {
      const JobHistory& life = history_.job(other);
      // Microtasks that run inside a task count as part of it, unless this job is one of them.
      if (life.started < covered || (life.finished > to && happened(to))) continue;
      covered = life.finished;
      const bool isMicrotask = isMicro(trace_.jobs[other].queue) && life.started > from;
      const bool continues = !stretches.empty() && isMicrotask && stretches.back().isMicrotasks;
      if (stretches.size() == kMostParts) {
        stretches.back().isMicrotasks = continues;
      } else if (!continues) {
        stretches.push_back({.first = other, .isMicrotasks = isMicrotask});
      }
      ++stretches.back().count;
      stretches.back().ms += history_.time(life.finished) - history_.time(std::max(life.started, from));
    }
    return stretches;
  }

  Translated describe(const Stretch& stretch) const {
    const bool isOneJob = stretch.count == 1 && !stretch.isMicrotasks;
    const Translated what =
        isOneJob ? Translated{name_.about(stretch.first, "why.part.job")}
                 : words_.phrase(stretch.isMicrotasks ? "why.part.microtasks" : "why.part.jobs",
                                 {{"count", stretch.count}});
    if (stretch.ms < kNoticeableMs) return what;
    return words_.phrase("why.part.timed", {name_.duration("time", stretch.ms), {"what", what}});
  }

  // "It waited 212 ms: 200 ms for the script, then 2 microtasks."
  void tellWait(JobId id) {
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

  void tellFate(JobId id) {
    const trace::Job& job = trace_.jobs[id];
    const JobHistory& life = history_.job(id);
    if (happened(life.started)) {
      const auto* key = job.kind == JobKind::Script ? "why.ran.script"
                        : isMicro(job.queue)        ? "why.ran.microtask"
                                                    : "why.ran.task";
      tell(life.started, words_.text(key, {at(life.started)}));
    } else if (happened(life.cancelled)) {
      const trace::TextId api = trace_.events[life.cancelled].value;
      tell(life.cancelled,
           words_.text(api == 0 ? "why.dropped" : "why.cancelled",
                       {name_.call("by", api), at(life.cancelled)}),
           history_.runningAt(life.cancelled));
    } else if (job.kind == JobKind::Listener || job.kind == JobKind::Observer) {
      tell(life.created, words_.text("why.listens"));
    } else {
      const bool awaitsPromise = job.promise != 0 && !happened(life.queued);
      tell(kNeverHappened, name_.about(id, awaitsPromise ? "why.neverSettled" : "why.neverRan"));
    }
  }

  const trace::Trace& trace_;
  const Catalogue& words_;
  Wording name_;
  History history_;
  Explanation result_;
};

}  // namespace

Explanation explainJob(const trace::Trace& trace, JobId job, const Catalogue& words) {
  return Explainer(trace, words).ofJob(job);
}

Explanation explainStep(const trace::Trace& trace, std::size_t step, const Catalogue& words) {
  return Explainer(trace, words).ofStep(step);
}

Explanation explainFrame(const trace::Trace& trace, trace::FrameId frame, const Catalogue& words) {
  return Explainer(trace, words).ofFrame(frame);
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
