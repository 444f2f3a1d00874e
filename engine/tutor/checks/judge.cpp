#include "tutor/checks/judge.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/narration/outcome_notice.h"
#include "teach/words/wording.h"
#include "trace/ending.h"
#include "tutor/checks/measures.h"

namespace loopscope::tutor {
namespace {

using trace::EventKind;

constexpr std::size_t kLongestTextQuoted = 200;

CheckVerdict earlierOf(CheckVerdict first, CheckVerdict second) {
  return first && (!second || first->step <= second->step) ? std::move(first) : std::move(second);
}

// As the page's text is read.
std::string withSingleSpaces(std::string_view words) {
  std::vector<std::string> kept;
  for (const std::string_view word : text::split(words, ' ')) {
    if (!word.empty()) kept.emplace_back(word);
  }
  return text::join(kept, " ");
}

class RunJudge {
 public:
  RunJudge(const CheckPlan& plan, const trace::Trace& trace, const teach::Catalogue& words)
      : plan_(plan), trace_(trace), words_(words), name_(trace, words), last_(trace.events.size() - 1) {}

  CheckVerdict judge() const {
    CheckVerdict verdict = ofCheckCode();
    // What is measured on a run that broke says little, but the teacher's own words may name the cause.
    if (CheckVerdict broken = earlierOf(uncaught(), stopped()))
      return earlierOf(std::move(verdict), std::move(broken));
    for (const Expectation& expected : plan_.expectations)
      verdict = earlierOf(std::move(verdict), of(expected));
    if (verdict || plan_.harness.after.empty() || !findNotes(trace_, harness_note::kDone).empty())
      return verdict;
    return fail(last_, trace_.outcome.ending == trace::Ending::Exited ? "check.exited" : "check.unfinished",
                {});
  }

 private:
  CheckVerdict of(const Expectation& expected) const {
    using enum Expectation::Kind;
    switch (expected.kind) {
      case ShortTasks: return longTask(expected);
      case NoDroppedFrame: return droppedFrames();
      case RequestsAtOnce: return requestsAtOnce(expected);
      case Requests: return requestCount(expected);
      case Reply: return trace_.setup.host == trace::Host::Node ? serverReply(expected) : pageReply(expected);
      case Shows: return shown(expected);
      case EveryOrder: return {};
      default: return judgeOutput(expected, trace_, words_);
    }
  }

  CheckVerdict ofCheckCode() const {
    const std::vector<std::size_t> notes = findNotes(trace_, harness_note::kFails, harness_note::kMisses);
    if (notes.empty()) return {};
    const trace::Event& note = trace_.events[notes.front()];
    if (trace_.text(note.noteKey()) == harness_note::kMisses)
      return fail(notes.front(), "check.misses", {name_.text("name", note.noteDetail())});
    const std::string_view message = trace_.text(note.noteDetail());
    const std::optional<std::string> translated = plan_.messages.find(message);
    return CheckFailure{translated.value_or(std::string(message)), stepShowing(trace_, notes.front()),
                        translated.has_value()};
  }

  CheckVerdict uncaught() const {
    const auto log = std::ranges::find_if(trace_.events, [](const trace::Event& event) {
      return event.level() == trace::LogLevel::Uncaught &&
             event.uncaughtKind() != trace::UncaughtKind::Warning;
    });
    if (log == trace_.events.end()) return {};
    const std::string_view printed = trace_.text(log->text());
    std::string_view error = printed.substr(0, printed.find('\n'));
    for (const std::string_view start : {"Uncaught ", "(in promise) "}) {
      if (error.starts_with(start)) error.remove_prefix(start.size());
    }
    CheckVerdict verdict =
        fail(indexOf(*log), log->range != 0 ? "check.uncaughtAt" : "check.uncaught",
             {{"error", text::ellipsize(error, kLongestTextQuoted)}, name_.place("place", log->range)});
    if (trace_.outcome.wantsNode != 0)
      verdict->reason = words_.join(words_.text("check.inBrowser"), verdict->reason);
    if (trace_.outcome.wantsBrowser != 0)
      verdict->reason = words_.join(words_.text("check.inNode"), verdict->reason);
    return verdict;
  }

  CheckVerdict stopped() const {
    const trace::Outcome& outcome = trace_.outcome;
    if (outcome.ending == trace::Ending::Paused) return fail(last_, "check.endless", {timeOf(last_)});
    const bool isSound = trace::exitStatus(outcome) == 0 && outcome.ending != trace::Ending::Deadlock;
    if (isSound && !trace::hasLoadFailure(outcome)) return {};
    return CheckFailure{teach::outcomeNotice(trace_, words_).say, stepShowing(trace_, last_)};
  }

  CheckVerdict longTask(const Expectation& expected) const {
    for (const MeasuredTask& task : measureTasks(trace_)) {
      const double start = trace_.events[task.begin].time;
      const double length = trace_.events[task.end].time - start;
      if (length <= expected.ms + teach::kRoundingMs) continue;
      const trace::Job& job = trace_.jobs[task.job];
      const teach::Argument which =
          job.kind == trace::JobKind::Input
              ? teach::Argument("task", words_.phrase("check.task.input", {name_.text("api", job.api)}))
              : teach::Argument("task", words_.phrase("check.task.other", {name_.job("job", task.job)}));
      return fail(
          firstStepPast(start + expected.ms, task.end),
          task.place != 0 ? "check.longTaskAt" : "check.longTask",
          {which, name_.duration("time", length), name_.place("place", task.place), limitOf(expected)});
    }
    return {};
  }

  CheckVerdict droppedFrames() const {
    const auto first = std::ranges::find(trace_.events, EventKind::FramesDropped, &trace::Event::kind);
    if (first == trace_.events.end()) return {};
    std::uint64_t count = 0;
    for (const trace::Event& event : trace_.events)
      count += event.is(EventKind::FramesDropped) ? event.count() : 0;
    return fail(indexOf(*first), "check.dropped", {{"count", count}, timeOf(indexOf(*first))});
  }

  CheckVerdict requestsAtOnce(const Expectation& expected) const {
    const std::vector<SentRequest> requests = measureRequests(trace_, expected.subject);
    const auto excess = std::ranges::find_if(
        requests, [&](const SentRequest& each) { return each.inFlight > expected.most; });
    if (excess == requests.end()) return {};
    const std::size_t peak = std::ranges::max(requests, {}, &SentRequest::inFlight).inFlight;
    return fail(excess->sent, "check.atOnce",
                {{"count", peak}, {"limit", expected.most}, name_.address("url", excess->label)});
  }

  CheckVerdict requestCount(const Expectation& expected) const {
    const std::vector<SentRequest> requests = measureRequests(trace_, expected.subject);
    if (requests.size() >= expected.least && requests.size() <= expected.most) return {};
    return fail(requests.size() > expected.most ? requests[expected.most].sent : last_,
                expected.subject.empty() ? "check.requests" : "check.requestsTo",
                {{"count", requests.size()}, {"url", expected.subject}, wantedCount(expected, words_)});
  }

  CheckVerdict pageReply(const Expectation& expected) const {
    CheckVerdict verdict;
    bool hasInput = false;
    for (const trace::Event& event : trace_.events) {
      const trace::Interaction& interaction = trace_.interactions[event.interaction()];
      if (!event.is(EventKind::Interaction) || !holds(trace_.label(interaction.job), expected.subject))
        continue;
      hasInput = true;
      if (interaction.total() <= expected.ms) continue;
      verdict =
          earlierOf(std::move(verdict),
                    fail(firstStepPast(interaction.given + expected.ms, indexOf(event)), "check.slowPage",
                         {{"input", trace_.label(interaction.job)},
                          name_.duration("given", interaction.given),
                          name_.duration("time", interaction.total()),
                          limitOf(expected)}));
    }
    return hasInput ? verdict : fail(last_, "check.noInput", {});
  }

  CheckVerdict serverReply(const Expectation& expected) const {
    std::vector<std::size_t> answers(trace_.requests.rows.size());
    for (const trace::Event& event : trace_.events) {
      if (event.requestStage() == trace::RequestStage::Answered) answers[event.request()] = indexOf(event);
    }
    CheckVerdict verdict;
    bool hasRequest = false;
    for (std::size_t id = 1; id < answers.size(); ++id) {
      const trace::Request& request = trace_.requests[id];
      if (request.script == 0 || !holds(trace_.text(request.label), expected.subject)) continue;
      hasRequest = true;
      const bool isAnswered = answers[id] != 0;
      if (isAnswered && request.ended - request.sent <= expected.ms) continue;
      verdict = earlierOf(
          std::move(verdict),
          fail(isAnswered ? firstStepPast(request.sent + expected.ms, answers[id]) : last_,
               isAnswered ? "check.slowServer" : "check.noReply",
               {name_.text("request", request.label), name_.duration("given", request.sent),
                name_.duration("time", std::max(request.ended - request.sent, 0.0)), limitOf(expected)}));
    }
    return hasRequest ? verdict : fail(last_, "check.noRequest", {});
  }

  CheckVerdict shown(const Expectation& expected) const {
    const std::vector<std::string>& selectors = plan_.harness.selectors;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(selectors, expected.subject) - selectors.begin());
    const std::vector<std::size_t> notes = findNotes(trace_, harness_note::kReads, harness_note::kNoMatch);
    const teach::Argument selector("selector", expected.subject);
    if (index >= notes.size() || trace_.text(trace_.events[notes[index]].noteKey()) == harness_note::kNoMatch)
      return fail(last_, "check.shows.noElement", {selector});
    const std::string_view read = trace_.text(trace_.events[notes[index]].noteDetail());
    if (read == withSingleSpaces(expected.other)) return {};
    const char* const withText = expected.other.empty() ? "check.shows.unwanted" : "check.shows.differs";
    return fail(notes[index], read.empty() ? "check.shows.nothing" : withText,
                {selector, {"text", text::ellipsize(read, kLongestTextQuoted)}, {"wanted", expected.other}});
  }

  // The step during which the time ran out, so that its stack shows what held the thread.
  std::size_t firstStepPast(double time, std::size_t latest) const {
    const auto step = std::ranges::upper_bound(
        trace_.steps, time, {}, [&](std::uint32_t event) { return trace_.events[event].time; });
    return step == trace_.steps.end() ? latest : std::min<std::size_t>(*step, latest);
  }

  static bool holds(std::string_view label, std::string_view part) {
    return label.find(part) != std::string_view::npos;
  }
  std::size_t indexOf(const trace::Event& event) const {
    return static_cast<std::size_t>(&event - trace_.events.data());
  }
  teach::Argument timeOf(std::size_t event) const {
    return name_.duration("time", trace_.events[event].time);
  }
  teach::Argument limitOf(const Expectation& expected) const { return name_.duration("limit", expected.ms); }

  CheckVerdict fail(std::size_t event, std::string_view key, teach::Arguments arguments) const {
    return CheckFailure{words_.text(key, arguments), stepShowing(trace_, event)};
  }

  const CheckPlan& plan_;
  const trace::Trace& trace_;
  const teach::Catalogue& words_;
  teach::Wording name_;
  std::size_t last_;
};

}  // namespace

CheckVerdict judgeRun(const CheckPlan& plan, const trace::Trace& trace, const teach::Catalogue& words) {
  return RunJudge(plan, trace, words).judge();
}

teach::Argument wantedCount(const Expectation& expected, const teach::Catalogue& words) {
  if (expected.most == Expectation::kAny)
    return {"wanted", words.phrase("check.atLeast", {{"number", expected.least}})};
  return {"wanted", words.phrase(expected.least == expected.most ? "check.exactly" : "check.atMost",
                                 {{"number", expected.most}})};
}

}  // namespace loopscope::tutor
