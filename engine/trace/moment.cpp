#include "trace/moment.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/text.h"

namespace loopscope::trace {
namespace {

// Links hold these words, so they stay as they are even if a kind is renamed.
std::string_view storedName(EventKind kind) {
  switch (kind) {
    case EventKind::Statement: return "statement";
    case EventKind::Call: return "call";
    case EventKind::Return: return "return";
    case EventKind::Suspend: return "suspend";
    case EventKind::Resume: return "resume";
    case EventKind::Fold: return "fold";
    case EventKind::Block: return "block";
    case EventKind::Wait: return "wait";
    case EventKind::Enqueue: return "enqueue";
    case EventKind::Start: return "start";
    case EventKind::Finish: return "finish";
    case EventKind::Cancel: return "cancel";
    case EventKind::Phase: return "phase";
    case EventKind::Sleep: return "sleep";
    case EventKind::ThreadStart: return "threadStart";
    case EventKind::ThreadEnd: return "threadEnd";
    case EventKind::PoolTake: return "poolTake";
    case EventKind::LockRequest: return "lockRequest";
    case EventKind::LockGrant: return "lockGrant";
    case EventKind::LockRelease: return "lockRelease";
    case EventKind::CoreWait: return "coreWait";
    case EventKind::CoreTake: return "coreTake";
    case EventKind::SwitchPoint: return "switch";
    case EventKind::SharedAccess: return "access";
    case EventKind::Log: return "log";
    case EventKind::SetVariable: return "set";
    case EventKind::DropVariable: return "drop";
    case EventKind::PromiseNew: return "promise";
    case EventKind::PromiseFollow: return "follow";
    case EventKind::PromiseSettle: return "settle";
    case EventKind::PageChange: return "change";
    case EventKind::Paint: return "paint";
    case EventKind::FramesDropped: return "framesDropped";
    case EventKind::DispatchBegin: return "dispatch";
    case EventKind::DispatchVisit: return "visit";
    case EventKind::DispatchStop: return "stop";
    case EventKind::DispatchEnd: return "dispatched";
    case EventKind::Reference: return "reference";
    case EventKind::NothingAlive: return "nothingAlive";
    case EventKind::RequestStage: return "request";
    case EventKind::StreamLevel: return "stream";
    case EventKind::Note: return "note";
    case EventKind::End: return "end";
    default: return "other";
  }
}

bool isLike(const Event& event, const Occurrence& wanted) {
  return event.thread == wanted.thread && storedName(event.kind) == wanted.kind;
}

// What happens to a job happens where the program handed it over.
const Range& placeOf(const Trace& trace, const Event& event) {
  const bool isAboutAJob = event.kind >= EventKind::Wait && event.kind <= EventKind::Cancel;
  return trace.ranges[event.range == 0 && isAboutAJob ? trace.jobs[event.job()].site : event.range];
}

bool isAnchor(const Trace& trace, const Event& event) {
  return event.isStep != 0 && (event.kind == EventKind::Log || placeOf(trace, event).line != 0);
}

struct Sighting {
  std::size_t event = 0;
  std::uint32_t printed = 0;
};

// Each event before `end` that is like the moment's anchor, whether or not it is a step.
std::vector<Sighting> sightingsOf(const Trace& trace, const Moment& moment, std::size_t end) {
  std::vector<Sighting> sightings;
  std::uint32_t printed = 0;
  for (std::size_t index = 0; index < end; ++index) {
    const Event& event = trace.events[index];
    if (event.kind == EventKind::Log && event.thread == moment.anchor.thread) ++printed;
    const Range& place = placeOf(trace, event);
    if (place.line == moment.line && place.column == moment.column && isLike(event, moment.anchor) &&
        trace.text(trace.files[place.file].name) == moment.file) {
      sightings.push_back({index, printed});
    }
  }
  return sightings;
}

// The count alone would mislead once a place has more events, or a loop is folded elsewhere. So it only
// chooses among those that come after the same output, if there are any.
std::optional<std::size_t> findAnchor(const Trace& trace, const Moment& moment) {
  const std::vector<Sighting> all = sightingsOf(trace, moment, trace.events.size());
  const auto first = std::partition_point(
      all.begin(), all.end(), [&](const Sighting& seen) { return seen.printed < moment.printed; });
  const auto last = std::partition_point(
      first, all.end(), [&](const Sighting& seen) { return seen.printed == moment.printed; });
  const std::size_t counted = moment.anchor.count - 1;
  if (first != last) {
    return all[std::clamp<std::size_t>(counted, first - all.begin(), last - all.begin() - 1)].event;
  }
  if (counted < all.size()) return all[counted].event;
  return std::nullopt;
}

// The step that first shows this event.
std::size_t stepShowing(const Trace& trace, std::size_t event) {
  return std::lower_bound(trace.steps.begin(), trace.steps.end() - 1, event) - trace.steps.begin();
}

std::size_t stepThatPrinted(const Trace& trace, const Moment& moment) {
  std::size_t last = 0;
  std::uint32_t printed = 0;
  for (std::size_t index = 0; index < trace.events.size() && printed < moment.printed; ++index) {
    const Event& event = trace.events[index];
    if (event.kind != EventKind::Log || event.thread != moment.anchor.thread) continue;
    last = index;
    ++printed;
  }
  return stepShowing(trace, last);
}

// It looks no further than the program's next own step, so that it never overshoots. That step may itself be
// the one, since a later release may give a place to an event that had none.
std::size_t stepAfter(const Trace& trace, std::size_t anchorStep, const Occurrence& wanted) {
  std::size_t found = anchorStep;
  std::uint32_t count = 0;
  for (std::size_t step = anchorStep + 1; step < trace.steps.size() && count < wanted.count; ++step) {
    const Event& event = trace.stepEvent(step);
    if (isLike(event, wanted)) {
      found = step;
      ++count;
    }
    if (isAnchor(trace, event)) break;
  }
  return found;
}

std::string toText(const Occurrence& occurrence) {
  if (occurrence.kind.empty()) return "";
  return text::concat(occurrence.thread, '.', occurrence.kind, '.', occurrence.count);
}

bool parse(std::string_view text, std::uint32_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

bool parse(std::string_view text, Occurrence& occurrence) {
  if (text.empty()) return true;
  const std::vector<std::string_view> parts = text::split(text, '.');
  if (parts.size() != 3 || parts[1].empty()) return false;
  occurrence.kind = parts[1];
  return parse(parts[0], occurrence.thread) && parse(parts[2], occurrence.count) && occurrence.count > 0;
}

}  // namespace

Moment momentOf(const Trace& trace, std::size_t step) {
  Moment moment;
  step = std::min(step, trace.steps.size() - 1);
  if (step == 0) return moment;
  const auto firstOfItsKind = [](const Event& event) {
    return Occurrence{event.thread, std::string(storedName(event.kind)), 1};
  };
  if (step == trace.steps.size() - 1) return {.then = firstOfItsKind(trace.stepEvent(step))};

  std::size_t anchorStep = step;
  while (anchorStep > 0 && !isAnchor(trace, trace.stepEvent(anchorStep))) --anchorStep;
  if (const Event& anchor = trace.stepEvent(anchorStep); isAnchor(trace, anchor)) {
    const Range& place = placeOf(trace, anchor);
    moment.anchor = firstOfItsKind(anchor);
    moment.file = trace.text(trace.files[place.file].name);
    moment.line = place.line;
    moment.column = place.column;
    const std::vector<Sighting> sightings = sightingsOf(trace, moment, trace.steps[anchorStep] + 1);
    moment.anchor.count = static_cast<std::uint32_t>(sightings.size());
    moment.printed = sightings.back().printed;
  }
  if (anchorStep < step) {
    moment.then = firstOfItsKind(trace.stepEvent(step));
    for (std::size_t between = anchorStep + 1; between < step; ++between) {
      if (isLike(trace.stepEvent(between), moment.then)) ++moment.then.count;
    }
  }
  return moment;
}

std::size_t stepOf(const Trace& trace, const Moment& moment) {
  if (moment.then.kind == storedName(EventKind::End)) return trace.steps.size() - 1;
  if (moment.anchor.kind.empty()) return stepAfter(trace, 0, moment.then);
  const std::optional<std::size_t> anchor = findAnchor(trace, moment);
  return anchor ? stepAfter(trace, stepShowing(trace, *anchor), moment.then) : stepThatPrinted(trace, moment);
}

std::string toText(const Moment& moment) {
  return text::concat(toText(moment.anchor), '/', toText(moment.then), '/', moment.printed, '/', moment.line,
                      '/', moment.column, '/', moment.file);
}

std::optional<Moment> parseMoment(std::string_view text) {
  constexpr std::size_t kFilePart = 5;
  const std::vector<std::string_view> parts = text::split(text, '/');
  Moment moment;
  if (parts.size() <= kFilePart || !parse(parts[0], moment.anchor) || !parse(parts[1], moment.then) ||
      !parse(parts[2], moment.printed) || !parse(parts[3], moment.line) || !parse(parts[4], moment.column)) {
    return std::nullopt;
  }
  // A file's name may have slashes of its own.
  moment.file = text::join({parts.begin() + kFilePart, parts.end()}, "/");
  return moment;
}

}  // namespace loopscope::trace
