#include "tutor/questions/place.h"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "base/text.h"
#include "teach/words/wording.h"
#include "trace/moment.h"

namespace loopscope::tutor::questions {
namespace {

using teach::EventIndex;
using trace::EventKind;

constexpr std::size_t kOrdinalsInWords = 3;

bool isFileOf(const teach::QuestionPlace& place, const trace::Trace& trace, std::uint32_t file) {
  return place.file.empty() ? teach::isMainFile(trace, file)
                            : place.file == trace.text(trace.files[file].name);
}

// A visit begins when a call comes to the line from another, or starts on it. So `if (a) b();` is one visit.
std::vector<EventIndex> visitsTo(const teach::QuestionPlace& place, const trace::Trace& trace) {
  std::vector<EventIndex> visits;
  std::map<trace::ThreadId, std::vector<bool>> isOnLine;  // For each call on each thread's stack.
  for (EventIndex index = 0; index < trace.events.size(); ++index) {
    const trace::Event& event = trace.events[index];
    std::vector<bool>& stack = isOnLine[event.thread];
    if (event.is(EventKind::Call, EventKind::Resume)) stack.push_back(false);
    if (stack.empty()) continue;
    if (event.is(EventKind::Return, EventKind::Suspend)) stack.pop_back();
    if (!event.is(EventKind::Statement)) continue;
    const trace::Range& range = trace.ranges[event.range];
    const bool isThere = range.line == place.line && isFileOf(place, trace, range.file);
    if (isThere && !stack.back()) visits.push_back(index);
    stack.back() = isThere;
  }
  return visits;
}

// A fold leaves visits out of the trace. A breakpoint brings them back, but changes the steps' numbers.
std::vector<double> timesOfAllVisits(const Setting& setting) {
  const teach::QuestionPlace& place = setting.question.place;
  const trace::Trace& usual = setting.trace;
  Program program = setting.program;
  for (std::uint32_t file = 1; file < usual.files.rows.size(); ++file) {
    if (isFileOf(place, usual, file))
      program.breakpoints.insert({std::string(usual.text(usual.files[file].name)), place.line});
  }
  const trace::Trace unfolded = setting.context.simulate(program);
  std::vector<double> times;
  for (const EventIndex visit : visitsTo(place, unfolded)) times.push_back(unfolded.events[visit].time);
  return times;
}

bool hasFold(std::span<const trace::Event> events) {
  return std::ranges::any_of(events, [](const trace::Event& event) { return event.is(EventKind::Fold); });
}

bool isInAFold(const Setting& setting, const std::vector<EventIndex>& visits) {
  const std::size_t wanted = setting.question.place.visit - 1;
  const std::span events(setting.trace.events);
  const bool isListed = wanted < visits.size();
  if (isListed && events[visits[wanted]].isStep == 0) return true;
  if (!hasFold(isListed ? events.first(visits[wanted]) : events)) return false;
  const std::vector<double> times = timesOfAllVisits(setting);
  if (wanted < times.size()) return !isListed || times[wanted] != events[visits[wanted]].time;
  return times.size() > visits.size();
}

// One thread may queue a job for another.
trace::ThreadId threadOf(const trace::Trace& trace, const trace::Event& event) {
  return event.job() != 0 ? trace.jobs[event.job()].thread : event.thread;
}

teach::Translated describeEvent(const trace::Trace& trace, const trace::Event& event,
                                const teach::Catalogue& words) {
  const teach::Wording name(trace, words);
  const teach::Argument place = name.place("place", event.range);
  if (event.is(EventKind::Statement)) {
    const trace::Range& own = trace.ranges[event.range];
    const bool startsLine = std::ranges::none_of(trace.events, [&](const trace::Event& other) {
      const trace::Range& range = trace.ranges[other.range];
      return other.is(EventKind::Statement) && range.file == own.file && range.line == own.line &&
             range.column < own.column;
    });
    return words.phrase(startsLine ? "ask.when.line" : "ask.when.code",
                        {place, name.source("code", event.range)});
  }
  if (event.is(EventKind::Log)) return words.phrase("ask.when.log", {name.text("text", event.text())});
  if (event.is(EventKind::Call) && event.range != 0) {
    return words.phrase("ask.when.callAt", {place, name.source("code", event.range)});
  }
  if (event.job() == 0 && event.frame() == 0) return words.phrase("ask.when.outset");
  return words.phrase(text::concat("ask.when.", enums::name(event.kind)),
                      {event.job() != 0 ? name.job("name", event.job()) : name.frame("name", event.frame())});
}

}  // namespace

std::optional<std::uint32_t> findStep(const trace::Trace& trace, const teach::QuestionPlace& place) {
  if (const auto moment = trace::parseMoment(place.moment)) {
    // For a moment that is gone, stepOf() gives a step nearby.
    const std::size_t step = trace::stepOf(trace, *moment);
    const trace::Moment found = trace::momentOf(trace, step);
    const bool isThere =
        found.anchor == moment->anchor && found.line == moment->line && found.file == moment->file;
    return isThere ? std::optional(static_cast<std::uint32_t>(step)) : std::nullopt;
  }
  const std::vector<EventIndex> visits = visitsTo(place, trace);
  if (place.visit == 0 || place.visit > visits.size()) return std::nullopt;
  return teach::stepOf(trace, visits[place.visit - 1]);
}

std::string refusalOfPlace(const Setting& setting) {
  const teach::Catalogue& words = setting.context.words;
  const teach::QuestionPlace& place = setting.question.place;
  if (!place.moment.empty()) return findStep(setting.trace, place) ? "" : words.text("ask.refusal.moment");

  const std::vector<EventIndex> visits = visitsTo(place, setting.trace);
  const teach::Argument where("place", words.phrase(place.file.empty() ? "word.place" : "word.place.file",
                                                    {{"line", place.line}, {"file", place.file}}));
  const teach::Argument visit("visit", place.visit);
  if (isInAFold(setting, visits)) return words.text("ask.refusal.folded", {where, visit});
  if (visits.empty()) return words.text("ask.refusal.line", {where});
  if (place.visit > visits.size())
    return words.text("ask.refusal.visit", {where, visit, {"count", visits.size()}});
  return {};
}

EventIndex landmarkOf(const trace::Trace& trace, std::uint32_t step) {
  const trace::ThreadId thread = trace.stepEvent(step).thread;
  const auto isLandmark = [&](const trace::Event& event) {
    using enum EventKind;
    return threadOf(trace, event) == thread &&
           event.is(Statement, Log, Call, Return, Suspend, Resume, Wait, Enqueue, Start, Finish, Cancel);
  };
  EventIndex index = trace.steps[step];
  while (index > 0 && !isLandmark(trace.events[index])) --index;
  return index;
}

teach::Translated describeStep(const Setting& setting, std::uint32_t step) {
  const trace::Trace& trace = setting.trace;
  const teach::Catalogue& words = setting.context.words;
  const auto landmark = trace.events.begin() + landmarkOf(trace, step);
  const teach::Translated when = describeEvent(trace, *landmark, words);
  const auto isAlike = [&](const trace::Event& event) {
    if (event.kind != landmark->kind || threadOf(trace, event) != threadOf(trace, *landmark)) return false;
    return event.is(EventKind::Statement) ? event.range == landmark->range
                                          : describeEvent(trace, event, words).text == when.text;
  };
  if (std::ranges::count_if(trace.events, isAlike) == 1) return when;

  const auto first = std::ranges::find_if(trace.events, isAlike);
  if (!setting.question.place.moment.empty() && hasFold({first, landmark})) {
    return words.phrase("ask.time.uncounted", {{"when", when}});
  }
  const auto number = static_cast<std::size_t>(std::count_if(first, landmark + 1, isAlike));
  return words.phrase(number <= kOrdinalsInWords ? text::concat("ask.time.", number) : "ask.time.later",
                      {{"when", when}, {"number", number}});
}

}  // namespace loopscope::tutor::questions
