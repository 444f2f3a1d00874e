// Each belief denies one kind of event. Of those that come before the first wrong line, the best leads to one
// of the two lines that have changed places: the one that is printed, or the one that was expected. The next
// best is the first since the last right line.

#include "tutor/beliefs/parting.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "base/text.h"
#include "teach/predict/step_context.h"
#include "teach/words/wording.h"

namespace loopscope::tutor {
namespace {

using teach::EventIndex;
using trace::Event;
using trace::EventKind;
using trace::FrameId;
using trace::JobId;
using trace::JobKind;
using trace::Queue;

// An event that a belief denies.
struct Denied {
  trace::RangeId place = 0;
  bool leadsToALine = false;
};

class PartingFinder {
 public:
  PartingFinder(const trace::Trace& trace, const teach::Grade& grade)
      : trace_(trace),
        history_(trace),
        replay_(trace),
        printed_(replay_, history_, grade.step),
        step_(grade.step) {
    beforePrinted_ = lineageOf(printed_.job);
    if (grade.guessedStep != 0)
      beforeExpected_ = lineageOf(history_.runningAt(trace.steps[grade.guessedStep]));
  }

  Parting find(std::string_view belief, const teach::Catalogue& words) const;

 private:
  using Test = std::optional<Denied> (PartingFinder::*)(const Event& event) const;
  static Test testFor(std::string_view belief);

  std::optional<Denied> microtaskStarts(const Event& event) const;
  std::optional<Denied> tickStarts(const Event& event) const;
  std::optional<Denied> linkJoinsQueue(const Event& event) const;
  std::optional<Denied> undelayedTimerIsSet(const Event& event) const;
  std::optional<Denied> delayedTimerIsSet(const Event& event) const;
  std::optional<Denied> timerFallsDueInCode(const Event& event) const;
  std::optional<Denied> executorIsCalled(const Event& event) const;
  std::optional<Denied> asyncFunctionIsCalled(const Event& event) const;
  std::optional<Denied> awaitLeaves(const Event& event) const;
  std::optional<Denied> forEachGoesOn(const Event& event) const;

  std::set<JobId> lineageOf(JobId job) const;
  Parting atFirstWrongLine(std::string_view belief, const teach::Catalogue& words) const;
  Denied ofJob(const Event& event, const std::set<JobId>& lineage) const {
    return {.place = jobOf(event).site, .leadsToALine = lineage.contains(event.job())};
  }
  const trace::Job& jobOf(const Event& event) const { return trace_.jobs[event.job()]; }
  bool isProgramsTimer(const Event& event) const {
    return teach::isTimer(jobOf(event)) && jobOf(event).chore == trace::Chore::None;
  }
  FrameId callerOf(const Event& event) const { return history_.frame(event.frame()).caller; }
  trace::RangeId callSiteOf(FrameId frame) const {
    const EventIndex called = history_.frame(frame).called;
    return teach::happened(called) ? trace_.events[called].range : 0;
  }

  const trace::Trace& trace_;
  teach::History history_;
  trace::Replay replay_;
  teach::StepContext printed_;
  std::uint32_t step_;
  std::set<JobId> beforePrinted_;  // The job that prints it, and those without which that would not run.
  std::set<JobId> beforeExpected_;
};

std::set<JobId> PartingFinder::lineageOf(JobId job) const {
  std::set<JobId> lineage;
  while (job != 0 && lineage.insert(job).second) job = history_.enablerOf(job);
  return lineage;
}

std::optional<Denied> PartingFinder::microtaskStarts(const Event& event) const {
  const trace::Job& job = jobOf(event);
  if (!event.is(EventKind::Start) || job.queue != Queue::Microtask || job.kind == JobKind::Script) return {};
  return ofJob(event, beforePrinted_);
}

std::optional<Denied> PartingFinder::tickStarts(const Event& event) const {
  if (!event.is(EventKind::Start) || jobOf(event).queue != Queue::NextTick) return {};
  return ofJob(event, beforePrinted_);
}

std::optional<Denied> PartingFinder::linkJoinsQueue(const Event& event) const {
  if (!event.is(EventKind::Enqueue) || jobOf(event).promise == 0) return {};
  const JobKind queuer = trace_.jobs[history_.job(event.job()).queuedBy].kind;
  if (queuer != JobKind::Reaction && queuer != JobKind::Thenable) return {};
  return ofJob(event, beforeExpected_);
}

std::optional<Denied> PartingFinder::undelayedTimerIsSet(const Event& event) const {
  const bool isUndelayed = jobOf(event).kind == JobKind::Timeout && jobOf(event).delay <= 0;
  if (!event.is(EventKind::Wait) || !isProgramsTimer(event) || !isUndelayed) return {};
  return ofJob(event, beforeExpected_);
}

std::optional<Denied> PartingFinder::delayedTimerIsSet(const Event& event) const {
  if (!event.is(EventKind::Wait) || !isProgramsTimer(event) || jobOf(event).delay <= 0) return {};
  return ofJob(event, beforeExpected_);
}

std::optional<Denied> PartingFinder::timerFallsDueInCode(const Event& event) const {
  if (!event.is(EventKind::Enqueue) || !isProgramsTimer(event) || history_.job(event.job()).queuedBy == 0)
    return {};
  return ofJob(event, beforeExpected_);
}

std::optional<Denied> PartingFinder::executorIsCalled(const Event& event) const {
  if (!event.is(EventKind::Call) || trace_.frames[callerOf(event)].role != trace::ApiRole::NewPromise)
    return {};
  return Denied{.place = callSiteOf(callerOf(event)), .leadsToALine = printed_.isInside(event.frame())};
}

std::optional<Denied> PartingFinder::asyncFunctionIsCalled(const Event& event) const {
  const trace::Frame& frame = trace_.frames[event.frame()];
  const bool isAsyncFunction =
      frame.kind == trace::FrameKind::Function && frame.isAsync != 0 && frame.isGenerator == 0;
  if (!event.is(EventKind::Call) || !isAsyncFunction) return {};
  return Denied{.place = event.range != 0 ? event.range : frame.body,
                .leadsToALine = printed_.isInside(event.frame())};
}

std::optional<Denied> PartingFinder::awaitLeaves(const Event& event) const {
  if (event.resumer() == 0) return {};
  return Denied{.place = event.range, .leadsToALine = beforeExpected_.contains(event.resumer())};
}

// At an `await`, or at the end of a callback that returns a promise. That is seen in its first turn on the
// stack.
std::optional<Denied> PartingFinder::forEachGoesOn(const Event& event) const {
  if (!event.is(EventKind::Suspend, EventKind::Return)) return {};
  const trace::Frame& caller = trace_.frames[callerOf(event)];
  if (caller.role != trace::ApiRole::CallsBack || !trace_.text(caller.name).ends_with("forEach")) return {};
  if (event.is(EventKind::Return) && !trace_.text(event.preview()).starts_with("Promise")) return {};
  const EventIndex left = history_.leftAt(event.frame(), history_.frame(event.frame()).called);
  if (!teach::happened(left) || &trace_.events[left] != &event) return {};
  return Denied{.place = callSiteOf(callerOf(event)),
                .leadsToALine = beforeExpected_.contains(event.resumer())};
}

// Null for a belief that is about no event.
PartingFinder::Test PartingFinder::testFor(std::string_view belief) {
  static constexpr std::array<std::pair<std::string_view, Test>, 11> kTests{{
      {"promises-are-tasks", &PartingFinder::microtaskStarts},
      {"zero-delay-runs-now", &PartingFinder::undelayedTimerIsSet},
      {"executor-is-deferred", &PartingFinder::executorIsCalled},
      {"async-call-is-deferred", &PartingFinder::asyncFunctionIsCalled},
      {"await-blocks", &PartingFinder::awaitLeaves},
      {"chain-runs-at-once", &PartingFinder::linkJoinsQueue},
      {"timers-ignore-delay", &PartingFinder::delayedTimerIsSet},
      {"timers-interrupt", &PartingFinder::timerFallsDueInCode},
      {"microtasks-wait-for-all-tasks", &PartingFinder::microtaskStarts},
      {"foreach-awaits", &PartingFinder::forEachGoesOn},
      {"promises-before-ticks", &PartingFinder::tickStarts},
  }};
  for (const auto& [id, test] : kTests) {
    if (id == belief) return test;
  }
  return nullptr;
}

Parting PartingFinder::atFirstWrongLine(std::string_view belief, const teach::Catalogue& words) const {
  const teach::Wording name(trace_, words);
  const trace::RangeId place = printed_.position != 0 ? printed_.position : trace_.jobs[printed_.job].site;
  const std::string here = printed_.event.is(EventKind::Log)
                               ? words.text("belief.printsHere", {name.place("place", place),
                                                                  name.text("text", printed_.event.text())})
                               : words.text("belief.endsHere");
  const bool isAboutNoEvent = testFor(belief) == nullptr;
  return {step_,
          words.join(here, isAboutNoEvent ? words.text(text::concat("belief.", belief, ".truth")) : "")};
}

Parting PartingFinder::find(std::string_view belief, const teach::Catalogue& words) const {
  const Test test = testFor(belief);
  std::optional<Denied> best;
  EventIndex bestIndex = 0;
  EventIndex lastRightLine = 0;
  for (EventIndex index = 0; test != nullptr && index < printed_.index; ++index) {
    const Event& event = trace_.events[index];
    if (event.is(EventKind::Log)) lastRightLine = index;
    // What is no step cannot be shown, and what has no line cannot be named.
    const std::optional<Denied> denied = event.isStep != 0 ? (this->*test)(event) : std::nullopt;
    if (!denied || denied->place == 0) continue;
    if (best && !denied->leadsToALine && (best->leadsToALine || bestIndex > lastRightLine)) continue;
    best = denied;
    bestIndex = index;
  }
  if (!best) return atFirstWrongLine(belief, words);

  const teach::Wording name(trace_, words);
  return {teach::stepOf(trace_, bestIndex),
          words.text(text::concat("belief.", belief, ".truth"),
                     {name.place("place", best->place),
                      name.duration("delay", jobOf(trace_.events[bestIndex]).delay)})};
}

}  // namespace

Parting findParting(const trace::Trace& truth, const teach::Grade& grade, std::string_view belief,
                    const teach::Catalogue& words) {
  return PartingFinder(truth, grade).find(belief, words);
}

}  // namespace loopscope::tutor
