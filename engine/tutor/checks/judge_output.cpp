#include <algorithm>
#include <vector>

#include "base/text.h"
#include "tutor/checks/judge.h"

namespace loopscope::tutor {
namespace {

// A timer is never early, but the statements before it take a little time, and Node takes 1 ms to start.
constexpr double kSlackMs = 5;
constexpr std::size_t kLongestLineQuoted = 120;

class OutputJudge {
 public:
  OutputJudge(const Expectation& expected, const trace::Trace& trace, const teach::Catalogue& words)
      : expected_(expected), trace_(trace), words_(words) {
    for (const trace::ConsoleLine& printed : trace::consoleLines(trace)) {
      if (printed.level == trace::LogLevel::Uncaught) continue;
      for (const std::string_view line : text::split(printed.text, '\n'))
        lines_.push_back({std::string(line), printed.step});
    }
  }

  CheckVerdict exactLines() const {
    const std::vector<std::string>& wanted = expected_.lines;
    const auto [line, want] = std::ranges::mismatch(lines_, wanted, isSame, &Line::text);
    const teach::Argument number("number", line - lines_.begin() + 1);
    if (line == lines_.end() && want == wanted.end()) return {};
    if (line == lines_.end())
      return fail(lastStep(), "check.output.missing", {number, quote("wanted", *want)});
    if (want == wanted.end())
      return fail(line->step, "check.output.extra", {number, quote("text", line->text)});
    return fail(line->step, "check.output.differs",
                {number, quote("text", line->text), quote("wanted", *want)});
  }

  CheckVerdict count() const {
    const std::vector<std::uint32_t> steps = stepsOf(expected_.subject);
    if (steps.size() >= expected_.least && steps.size() <= expected_.most) return {};
    if (steps.empty()) return neverPrinted(expected_.subject);
    const std::uint32_t step = steps.size() > expected_.most ? steps[expected_.most] : lastStep();
    return fail(step, expected_.most == 0 ? "check.prints.unwanted" : "check.prints.count",
                {quote("text", expected_.subject),
                 {"count", steps.size()},
                 wantedCount(expected_, words_),
                 timeOf(step)});
  }

  CheckVerdict order() const {
    const auto first = find(expected_.subject);
    const auto second = find(expected_.other);
    if (first == lines_.end()) return neverPrinted(expected_.subject);
    if (second == lines_.end()) return neverPrinted(expected_.other);
    if (first < second) return {};
    return fail(second->step, "check.prints.order",
                {quote("first", first->text), quote("second", second->text)});
  }

  CheckVerdict time() const {
    using enum Expectation::Kind;
    const auto line = find(expected_.subject);
    if (line == lines_.end()) return neverPrinted(expected_.subject);
    const double late = trace_.stepEvent(line->step).time - expected_.ms;
    const bool isEarly = expected_.kind != PrintsBy && late < 0;
    const bool isLate = expected_.kind != PrintsAfter && late > kSlackMs;
    if (!isEarly && !isLate) return {};
    const char* const bounded = isEarly ? "check.prints.early" : "check.prints.late";
    return fail(line->step, expected_.kind == PrintsAt ? "check.prints.at" : bounded,
                {quote("text", line->text), timeOf(line->step), {"wanted", words_.duration(expected_.ms)}});
  }

 private:
  struct Line {
    std::string text;
    std::uint32_t step = 0;
  };

  // A lesson cannot show the spaces at the end of a line.
  static bool isSame(std::string_view left, std::string_view right) {
    const auto bare = [](std::string_view line) {
      return line.substr(0, line.find_last_not_of(" \t\r") + 1);
    };
    return bare(left) == bare(right);
  }

  static teach::Argument quote(std::string_view name, std::string_view line) {
    return {name, text::ellipsize(line, kLongestLineQuoted)};
  }

  std::vector<Line>::const_iterator find(std::string_view wanted) const {
    return std::ranges::find_if(lines_, [&](const Line& line) { return isSame(line.text, wanted); });
  }

  std::vector<std::uint32_t> stepsOf(std::string_view wanted) const {
    std::vector<std::uint32_t> steps;
    for (const Line& line : lines_) {
      if (isSame(line.text, wanted)) steps.push_back(line.step);
    }
    return steps;
  }

  std::uint32_t lastStep() const { return static_cast<std::uint32_t>(trace_.steps.size() - 1); }
  teach::Argument timeOf(std::uint32_t step) const {
    return {"time", words_.duration(trace_.stepEvent(step).time)};
  }

  CheckVerdict neverPrinted(std::string_view line) const {
    return fail(lastStep(), "check.prints.never", {quote("text", line)});
  }

  CheckVerdict fail(std::uint32_t step, std::string_view key, teach::Arguments arguments) const {
    return CheckFailure{words_.text(key, arguments), step};
  }

  const Expectation& expected_;
  const trace::Trace& trace_;
  const teach::Catalogue& words_;
  std::vector<Line> lines_;
};

}  // namespace

CheckVerdict judgeOutput(const Expectation& expected, const trace::Trace& trace,
                         const teach::Catalogue& words) {
  const OutputJudge judge(expected, trace, words);
  switch (expected.kind) {
    case Expectation::Kind::Output: return judge.exactLines();
    case Expectation::Kind::Prints: return judge.count();
    case Expectation::Kind::PrintsInOrder: return judge.order();
    default: return judge.time();
  }
}

}  // namespace loopscope::tutor
