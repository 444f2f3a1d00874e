#include "model/stops.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "base/text.h"

namespace loopscope::model {
namespace {

using trace::Event;
using trace::EventKind;

// A breakpoint's line in a file of the trace.
struct Line {
  std::size_t file = 0;
  std::size_t number = 0;
  std::size_t begin = 0;  // In UTF-16 units, as ranges are.
  std::size_t end = 0;

  bool starts(const trace::Range& range) const { return range.file == file && range.line == number; }
  bool ends(const trace::Range& range) const {
    return range.file == file && range.end > begin && range.end <= end;
  }
};

Line lineIn(const trace::Trace& trace, std::size_t file, std::size_t number) {
  Line line{file, number};
  const std::vector<std::string_view> lines = text::split(trace.text(trace.files[file].text), '\n');
  if (number > lines.size()) return line;
  for (std::size_t index = 0; index < number; ++index) {
    line.begin = line.end;
    line.end += text::utf16Length(lines[index]) + 1;
  }
  return line;
}

// The step at which the line stops the run for this step's sake, if it does.
std::optional<std::size_t> stopFor(const trace::Trace& trace, std::size_t step, const Line& line,
                                   bool isOnLineAlready) {
  const Event& event = trace.stepEvent(step);
  const bool isHere = line.starts(trace.ranges[event.range]);
  if (event.is(EventKind::Statement)) return isHere ? std::optional(step) : std::nullopt;
  if (!event.is(EventKind::Call, EventKind::Return)) return std::nullopt;

  const trace::Frame& frame = trace.frames[event.frame()];
  const bool isFunction = frame.kind == trace::FrameKind::Function;
  const bool opens = isFunction && line.starts(trace.ranges[frame.body]);
  const bool closes = isFunction && line.ends(trace.ranges[frame.body]);
  if (event.is(EventKind::Return))
    return closes && !opens && !isOnLineAlready ? std::optional(step) : std::nullopt;
  if (opens) {
    // Inside the function, as a debugger stops, unless it has no statement to stop at.
    const Event& next = trace.stepEvent(step + 1);
    return next.is(EventKind::Statement) && next.thread == event.thread ? step + 1 : step;
  }
  const bool isCall = isHere && frame.kind != trace::FrameKind::Script;
  return isCall && !isOnLineAlready ? std::optional(step) : std::nullopt;
}

void addStops(const trace::Trace& trace, const Line& line, std::vector<std::size_t>& steps) {
  // For each frame on each thread's stack, whether it has stopped on the line since its statement began.
  std::vector<std::vector<bool>> stacks(trace.threads.size(), {false});
  std::size_t step = 0;
  for (std::size_t index = 0; step + 1 < trace.steps.size(); ++index) {
    const Event& event = trace.events[index];
    std::vector<bool>& isOnLine = stacks[event.thread];
    const std::optional<std::size_t> stop =
        trace.steps[step] == index ? stopFor(trace, step++, line, isOnLine.back()) : std::nullopt;
    if (stop) steps.push_back(*stop);
    if (event.is(EventKind::Statement) || stop) isOnLine.back() = line.starts(trace.ranges[event.range]);
    if (event.is(EventKind::Call, EventKind::Resume)) isOnLine.push_back(false);
    if (event.is(EventKind::Return, EventKind::Suspend) && isOnLine.size() > 1) isOnLine.pop_back();
  }
}

}  // namespace

Stops findStops(const trace::Trace& trace, const std::set<Breakpoint>& breakpoints) {
  Stops stops;
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    if (trace.stepEvent(step).isDebugger()) stops.steps.push_back(step);
  }
  for (const Breakpoint& breakpoint : breakpoints) {
    const std::size_t before = stops.steps.size();
    for (std::size_t file = 1; file < trace.files.rows.size(); ++file) {
      if (trace.text(trace.files[file].name) == breakpoint.file)
        addStops(trace, lineIn(trace, file, breakpoint.line), stops.steps);
    }
    if (stops.steps.size() == before) stops.unreached.insert(breakpoint);
  }
  std::sort(stops.steps.begin(), stops.steps.end());
  return stops;
}

}  // namespace loopscope::model
