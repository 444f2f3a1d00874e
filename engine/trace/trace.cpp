#include "trace/trace.h"

#include "base/text.h"

namespace loopscope::trace {

std::string_view Trace::text(TextId id) const {
  const Slice& slice = texts[id];
  return std::string_view(textBytes).substr(slice.first, slice.count);
}

std::string_view Trace::source(RangeId id) const {
  const Range& range = ranges[id];
  std::string_view code = text(files[range.file].text);
  code.remove_prefix(text::byteOffsetOfUtf16(code, range.begin));
  return code.substr(0, text::byteOffsetOfUtf16(code, range.end - range.begin));
}

std::string Trace::label(JobId id) const {
  const Job& job = jobs[id];
  std::string label;
  const auto append = [&](std::string_view separator, TextId part) {
    if (part == 0) return;
    if (!label.empty()) label += separator;
    label += text(part);
  };
  append("", job.api);
  append(" ", job.detail);
  append(": ", job.callback);
  return label;
}

int exitStatus(const Outcome& outcome) {
  switch (outcome.ending) {
    case Ending::Deadlock:
      // Unless it hangs, the program has done all that it ever will.
      if (outcome.isMainBlocked != 0) break;
      [[fallthrough]];
    case Ending::Finished:
    case Ending::AwaitingInput:
    case Ending::Exited: return outcome.hadUncaught != 0 ? 1 : 0;
    case Ending::Crashed: return 1;
    case Ending::SyntaxError:
    case Ending::Refused: return 2;
    case Ending::Paused:
    case Ending::EndlessLoop:
    case Ending::EndlessMicrotasks:
    case Ending::TooMuchWork:
    case Ending::OutOfMemory:
    case Ending::TooMuchOutput:
    case Ending::TooManyWorkers: break;
  }
  return 3;
}

std::vector<ConsoleLine> consoleLines(const Trace& trace) {
  std::vector<ConsoleLine> lines;
  bool lineIsOpen = false;
  std::uint32_t step = 0;
  for (const Event& event : trace.events) {
    if (event.kind == EventKind::Log) {
      const LogLevel level = event.level();
      const bool isPartial = level == LogLevel::Partial;
      // Warnings and errors go to another stream, so they do not continue a line of stdout.
      const bool continues = lineIsOpen && (isPartial || level <= LogLevel::Debug);
      if (!continues) lines.push_back({"", isPartial ? LogLevel::Log : level, step});
      if (event.holdsObject()) lines.back().objectsStep = step;
      std::string& text = lines.back().text;
      text += trace.text(event.text());
      lineIsOpen = isPartial && !text.ends_with('\n');
      if (isPartial && !lineIsOpen) text.pop_back();
    }
    step += event.isStep;
  }
  return lines;
}

std::vector<std::string> output(const Trace& trace) {
  std::vector<std::string> texts;
  for (ConsoleLine& line : consoleLines(trace)) {
    if (line.level != LogLevel::Uncaught) texts.push_back(std::move(line.text));
  }
  return texts;
}

}  // namespace loopscope::trace
