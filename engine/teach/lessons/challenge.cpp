#include "teach/lessons/challenge.h"

#include <algorithm>

#include "teach/lessons/document.h"
#include "teach/words/wording.h"
#include "trace/apply.h"

namespace loopscope::teach {
namespace {

std::optional<std::size_t> firstMeeting(const Challenge& challenge, const trace::Trace& trace) {
  const auto isThere = [&](const trace::StackEntry& entry) {
    const trace::Range& range = trace.ranges[entry.position];
    return range.line >= challenge.firstLine && range.line <= challenge.lastLine &&
           (challenge.file.empty() ? isMainFile(trace, range.file)
                                   : challenge.file == trace.text(trace.files[range.file].name));
  };
  const auto isInside = [&](const trace::ThreadState& thread) {
    return std::ranges::any_of(thread.stack, isThere);
  };
  trace::State state = trace::initialState(trace);
  std::size_t step = 0;
  for (const trace::Event& event : trace.events) {
    trace::apply(trace, event, state);
    if (event.isStep == 0) continue;
    if (std::ranges::count_if(state.threads, isInside) > 1) return step;
    ++step;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Challenge> parseChallenge(std::string_view aim) {
  if (aim == "deadlock") return Challenge();
  if (takeStart(aim, "print ")) return Challenge{.kind = Challenge::Kind::Print, .line = std::string(aim)};
  if (!takeStart(aim, "meet on lines ") && !takeStart(aim, "meet on line ")) return std::nullopt;
  Challenge meeting{.kind = Challenge::Kind::Meet};
  meeting.firstLine = takeNumber(aim);
  meeting.lastLine = takeStart(aim, "-") || takeStart(aim, "–") ? takeNumber(aim) : meeting.firstLine;
  if (meeting.firstLine == 0 || meeting.lastLine < meeting.firstLine) return std::nullopt;
  if (!aim.empty() && !takeStart(aim, " of ")) return std::nullopt;
  meeting.file = aim;
  return meeting;
}

std::optional<std::size_t> winningStep(const Challenge& challenge, const trace::Trace& trace) {
  if (challenge.kind == Challenge::Kind::Meet) return firstMeeting(challenge, trace);
  if (challenge.kind == Challenge::Kind::Deadlock)
    return trace.circle.empty() ? std::nullopt : std::optional(trace.steps.size() - 1);
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.text == challenge.line) return line.step;
  }
  return std::nullopt;
}

}  // namespace loopscope::teach
