#include "tutor/questions/scene.h"

#include <algorithm>
#include <map>
#include <utility>

#include "teach/predict/prediction.h"
#include "trace/ending.h"
#include "tutor/questions/place.h"

namespace loopscope::tutor::questions {
namespace {

using teach::EventIndex;
using teach::Precedence;
using teach::Rule;
using trace::EventKind;

// A long run has far more than could be offered, and naming them takes time.
constexpr std::size_t kMostCandidates = 100;

class StackScene : public Scene {
 public:
  StackScene(const trace::Trace& trace, std::uint32_t step, const teach::Catalogue& words)
      : Scene(trace, step, words) {
    std::vector<Subject>& row = rows_.emplace_back();
    for (const trace::StackEntry& entry : state_.stack) {
      if (row.size() < kMostCandidates) row.push_back(subjects_.frame(entry.frame));
    }
    std::multimap<EventIndex, const Function*> byDistance;
    for (const auto& [name, function] : readFunctions()) byDistance.emplace(function.distance, &function);
    for (const auto& [distance, function] : byDistance) {
      if (candidates_.size() >= kMostCandidates) break;
      candidates_.insert(candidates_.end(), std::min(function->deepest, teach::kMostAskedLines + 1),
                         subjects_.frame(function->first));
    }
  }

  Precedence explain(const Slip& slip) const override {
    if (slip.guessed == nullptr || slip.comesLater) {
      return say(slip.before == nullptr ? "ask.stack.bottom" : "ask.stack.above", slip);
    }
    if (slip.timesPlaced > 0) return say("ask.stack.times", slip);
    if (slip.guessed->id == 0) return say("ask.stack.absent", slip);
    switch (functions_.at(nameOf(slip.guessed->id)).latest) {
      case EventKind::Return: return say("ask.stack.returned", slip);
      case EventKind::Suspend: return say("ask.stack.paused", slip);
      default: return say("ask.stack.notCalled", slip);
    }
  }

 private:
  struct Function {
    trace::FrameId first = 0;
    std::size_t depth = 0;
    std::size_t deepest = 0;
    EventIndex distance = teach::kNeverHappened;
    EventKind latest = EventKind::End;  // Up to the step.
  };
  using Name = std::pair<trace::RangeId, std::string_view>;

  Name nameOf(trace::FrameId id) const {
    return {trace_.frames[id].body, trace_.text(trace_.frames[id].name)};
  }

  const std::map<Name, Function>& readFunctions() {
    for (EventIndex index = 0; index < trace_.events.size(); ++index) {
      const trace::Event& event = trace_.events[index];
      const bool enters = event.is(EventKind::Call, EventKind::Resume);
      if (event.thread != thread_ || !(enters || event.is(EventKind::Return, EventKind::Suspend))) continue;
      Function& function = functions_[nameOf(event.frame())];
      if (function.first == 0) function.first = event.frame();
      function.depth = enters ? function.depth + 1 : std::max<std::size_t>(function.depth, 1) - 1;
      function.deepest = std::max(function.deepest, function.depth);
      function.distance = std::min(function.distance, distanceTo(index));
      if (index <= now_) function.latest = event.kind;
    }
    return functions_;
  }

  std::map<Name, Function> functions_;
};

class QueueScene : public Scene {
 public:
  QueueScene(const trace::Trace& trace, std::uint32_t step, const teach::Catalogue& words,
             std::string_view asked)
      : Scene(trace, step, words) {
    for (const trace::Queue queue : enums::kAll<trace::Queue>) {
      const bool holdsTasks = !teach::isMicro(queue) && queue != trace::Queue::Frame;
      if (asked == teach::kAllTaskQueues ? !holdsTasks : asked != enums::name(queue)) continue;
      std::vector<Subject>& row = rows_.emplace_back();
      for (const trace::JobId id : state_.queue(queue)) {
        if (isOfTheProgram(trace.jobs[id]) && row.size() < kMostCandidates) row.push_back(subjects_.job(id));
      }
    }
    // Those that are pending come first.
    std::multimap<EventIndex, trace::JobId> byDistance;
    for (trace::JobId id = 1; id < trace.jobs.rows.size(); ++id) {
      const trace::Job& job = trace.jobs[id];
      const teach::JobHistory& life = history_.job(id);
      const bool isNeverQueued = job.kind == trace::JobKind::Listener || job.kind == trace::JobKind::Script;
      if (job.thread != thread_ || isNeverQueued || !isOfTheProgram(job)) continue;
      byDistance.emplace(distanceTo(std::clamp(now_, std::min(life.created, leftAt(id)), leftAt(id))), id);
    }
    for (const auto& [distance, id] : byDistance) {
      if (candidates_.size() < kMostCandidates) candidates_.push_back(subjects_.job(id));
    }
  }

  Precedence explain(const Slip& slip) const override {
    if (slip.guessed == nullptr) return say("ask.queue.missing", slip, {queueOf(slip.actual->id)});
    if (slip.comesLater) {
      const bool cameFirst = history_.job(slip.actual->id).queued < history_.job(slip.guessed->id).queued;
      const auto key = cameFirst ? "ask.queue.first" : "ask.queue.ranked";
      return {cameFirst ? Rule::QueuedFirst : Rule::None, say(key, slip, {queueOf(slip.actual->id)}).reason};
    }
    if (slip.timesPlaced > 0) return say("ask.queue.times", slip);
    const auto nearest = std::ranges::find(candidates_, *slip.guessed);
    if (nearest == candidates_.end()) return say("ask.queue.absent", slip);
    const trace::JobId id = nearest->id;
    const teach::Argument promise =
        teach::Wording(trace_, words_).promise("promise", trace_.jobs[id].promise);
    return say(whereaboutsOf(id), slip, {queueOf(id), promise});
  }

 private:
  EventIndex leftAt(trace::JobId id) const {
    return std::min(history_.job(id).started, history_.job(id).cancelled);
  }

  teach::Argument queueOf(trace::JobId id) const {
    return teach::Wording(trace_, words_).queue("queue", trace_.jobs[id].queue);
  }

  std::string_view whereaboutsOf(trace::JobId id) const {
    const teach::JobHistory& life = history_.job(id);
    if (life.finished <= now_) return "ask.queue.finished";
    if (life.started <= now_) return "ask.queue.running";
    if (life.cancelled <= now_) return "ask.queue.cancelled";
    if (life.queued <= now_) return "ask.queue.elsewhere";
    if (life.created > now_) return "ask.queue.unscheduled";
    return trace_.jobs[id].promise != 0 ? "ask.queue.pending" : "ask.queue.waiting";
  }
};

// It goes by the stack and not by jobs, since one task may call several listeners, with microtasks between.
class NextScene : public Scene {
 public:
  NextScene(const trace::Trace& trace, std::uint32_t step, const teach::Catalogue& words)
      : Scene(trace, step, words) {
    const trace::Event& landmark = trace.events[landmarkOf(trace, step)];
    std::vector<EventIndex> earlier;
    std::vector<EventIndex> later;
    readEntries(earlier, later);
    // A job that the loop has just taken counts as running.
    if (landmark.is(EventKind::Start) && !later.empty() &&
        history_.runningAt(later.front()) == landmark.job()) {
      later.erase(later.begin());
    }

    const Subject nothing{.key = "nothing", .title = words.text("ask.tile.nothing")};
    rows_.push_back({later.empty() ? nothing : subjectOf(later.front())});
    shownAt_ = later.empty() ? static_cast<std::uint32_t>(trace.steps.size() - 1)
                             : teach::stepOf(trace, later.front());
    isSettled_ = !later.empty() || !trace::wasStopped(trace.outcome) ||
                 trace.outcome.ending == trace::Ending::EndlessLoop;

    candidates_.push_back(nothing);
    knowsAllLater_ = later.size() <= kMostCandidates;
    later.resize(std::min(later.size(), kMostCandidates));
    for (const EventIndex entry : later) offer(subjectOf(entry));
    for (const trace::JobId id : state_.waiting) offerPending(id);
    for (const auto& queue : state_.queues) {
      for (const trace::JobId id : queue) offerPending(id);
    }
    for (auto entry = earlier.rbegin(); entry != earlier.rend() && entry - earlier.rbegin() < kEarlierOffered;
         ++entry) {
      if (trace.frames[trace.events[*entry].frame()].kind != trace::FrameKind::Script)
        offer(subjectOf(*entry));
    }
  }

  Precedence explain(const Slip& slip) const override {
    if (slip.guessed == nullptr) return say("ask.unanswered", slip);
    if (slip.actual->id == 0) return say("ask.next.nothing", slip);
    const std::string runs = say("ask.next.runs", slip).reason;
    if (slip.guessed->id <= slip.actual->id) {
      const bool isCallback = !slip.guessed->spoken.text.empty();
      return {Rule::None,
              words_.join(runs, isCallback && knowsAllLater_ ? say("ask.next.never", slip).reason : "")};
    }
    Precedence why = teach::findPrecedence(trace_, shownAt_, teach::stepOf(trace_, slip.guessed->id), words_);
    // These rules speak of printing, which neither callback need do.
    if (why.rule == Rule::ScheduledByIt || why.rule == Rule::SettledByIt || why.rule == Rule::SameCall) {
      why.reason = say("ask.next.depends", slip).reason;
    }
    return {why.rule, words_.join(runs, why.reason)};
  }

 private:
  static constexpr std::ptrdiff_t kEarlierOffered = 2;

  // The events at which the program's code is entered from an empty stack, perhaps through a library's.
  void readEntries(std::vector<EventIndex>& earlier, std::vector<EventIndex>& later) const {
    std::size_t depth = 0;
    EventIndex bottom = teach::kNeverHappened;  // When the lowest frame came, if it has no entry yet.
    for (EventIndex index = 0; index < trace_.events.size(); ++index) {
      const trace::Event& event = trace_.events[index];
      if (event.thread != thread_) continue;
      if (event.is(EventKind::Return, EventKind::Suspend) && depth > 0) --depth;
      if (!event.is(EventKind::Call, EventKind::Resume)) continue;
      if (depth++ == 0) bottom = index;
      const trace::Frame& frame = trace_.frames[event.frame()];
      const trace::Job& job = trace_.jobs[history_.runningAt(index)];
      const bool isGivenApi = depth == 1 && job.callback != 0 && job.library == 0 && isOfTheProgram(job);
      if (!teach::happened(bottom) || (frame.kind == trace::FrameKind::Api && !isGivenApi)) continue;
      (std::exchange(bottom, teach::kNeverHappened) > now_ ? later : earlier).push_back(index);
    }
  }

  Subject subjectOf(EventIndex entry) const {
    const trace::FrameId frame = trace_.events[entry].frame();
    const trace::JobId job = history_.runningAt(entry);
    const bool isTheJob =
        trace_.jobs[job].frame == frame || trace_.frames[frame].kind == trace::FrameKind::Api;
    Subject subject = isTheJob ? subjects_.job(job) : subjects_.frame(frame);
    subject.id = entry;
    return subject;
  }

  void offer(Subject subject) {
    if (std::ranges::find(candidates_, subject) == candidates_.end())
      candidates_.push_back(std::move(subject));
  }

  // One that never runs tempts as much as one that does.
  void offerPending(trace::JobId id) {
    const trace::Job& job = trace_.jobs[id];
    if (job.body == 0 || !isOfTheProgram(job) || job.kind == trace::JobKind::Script ||
        ++pending_ > kMostCandidates)
      return;
    Subject subject = subjects_.job(id);
    subject.id = 0;
    offer(std::move(subject));
  }

  std::size_t pending_ = 0;
  bool knowsAllLater_ = true;
};

trace::ThreadState threadAt(const trace::Trace& trace, std::uint32_t step) {
  trace::Replay replay(trace);
  replay.seek(step);
  return replay.state().threads[replay.event().thread];
}

}  // namespace

Scene::Scene(const trace::Trace& trace, std::uint32_t step, const teach::Catalogue& words)
    : trace_(trace),
      words_(words),
      now_(trace.steps[step]),
      thread_(trace.stepEvent(step).thread),
      state_(threadAt(trace, step)),
      history_(trace),
      subjects_(trace, words),
      shownAt_(step) {}

std::unique_ptr<Scene> Scene::of(const teach::Question& question, const trace::Trace& trace,
                                 std::uint32_t step, const teach::Catalogue& words) {
  if (question.kind == teach::QuestionKind::Stack) return std::make_unique<StackScene>(trace, step, words);
  if (question.kind == teach::QuestionKind::Next) return std::make_unique<NextScene>(trace, step, words);
  return std::make_unique<QueueScene>(trace, step, words, question.queue);
}

Precedence Scene::say(std::string_view key, const Slip& slip, teach::Arguments more) const {
  std::vector<teach::Argument> arguments(more);
  if (slip.guessed != nullptr && slip.actual != nullptr &&
      slip.guessed->spoken.text == slip.actual->spoken.text) {
    const std::vector<std::string> labels = subjects_.labels({*slip.guessed, *slip.actual});
    arguments.push_back(subjects_.quoted(labels.front()).as("guessed"));
    arguments.push_back(subjects_.quoted(labels.back()).as("actual"));
  } else {
    if (slip.guessed != nullptr) arguments.push_back(slip.guessed->spoken.as("guessed"));
    if (slip.actual != nullptr) arguments.push_back(slip.actual->spoken.as("actual"));
  }
  if (slip.before != nullptr) arguments.push_back(slip.before->spoken.as("before"));
  if (slip.timesPlaced > 0) arguments.emplace_back("count", slip.timesPlaced);
  return {.reason = words_.text(key, arguments)};
}

}  // namespace loopscope::tutor::questions
