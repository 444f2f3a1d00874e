#include <algorithm>

#include "app/cli/cli.h"
#include "base/text.h"
#include "teach/narration/outcome_notice.h"

namespace loopscope::app {
namespace {

/// A minified program is one long line, of which only the part around the place is worth showing.
constexpr size_t kContextUnits = 100;

/// The path by which the user knows one of the trace's files.
std::string pathOf(const Request& request, std::string_view name, std::string_view source) {
  const Program& program = request.program;
  if (!source.empty() && source == program.html) return request.markup.string();
  if (name == program.name && !program.isMarkupOnly) return request.file.string();
  const std::filesystem::path path = (request.folder / name).lexically_normal();
  std::error_code error;
  return exists(path, error) ? path.string() : std::string(name);
}

/// Chinese, Japanese, Korean and emoji take two cells of a terminal.
bool isWide(char32_t character) {
  return (character >= 0x2E80 && character <= 0xD7A3) || (character >= 0xFF01 && character <= 0xFF60) ||
         character >= 0x1F300;
}

/// Blanks as wide as `shown`.
std::string blanksUnder(std::string_view shown) {
  std::string blanks;
  for (size_t offset = 0; offset < shown.size();) {
    const char32_t character = text::nextCodePoint(shown, offset);
    blanks += character == '\t' ? "\t" : isWide(character) ? "  " : " ";
  }
  return blanks;
}

/// The line that holds the range's start, and a caret under it.
std::string excerpt(std::string_view source, const trace::Range& range) {
  const size_t place = text::byteOffsetOfUtf16(source, range.begin);
  std::string_view before = source.substr(0, place);
  before.remove_prefix(before.find_last_of("\r\n") + 1);
  const size_t units = text::utf16Length(before);
  const std::string_view cut = units > kContextUnits ? "…" : "";
  before.remove_prefix(text::byteOffsetOfUtf16(before, units - std::min(units, kContextUnits)));

  const std::string_view after = source.substr(place, source.find_first_of("\r\n", place) - place);
  const std::string lead = text::concat(cut, before);
  const std::string number = text::concat("  ", range.line);
  return text::concat(number, " | ", lead, text::ellipsize(after, kContextUnits), '\n', blanksUnder(number),
                      " | ", blanksUnder(lead), "^\n");
}

/// The place, the reason, the line and a caret.
std::string reportAt(const Request& request, const trace::Trace& trace, trace::RangeId place,
                     std::string_view reason) {
  if (place == 0) return text::concat(request.file.string(), ": ", reason, '\n');
  const trace::Range& range = trace.ranges[place];
  const trace::SourceFile& file = trace.files[range.file];
  const std::string_view source = trace.text(file.text);
  return text::concat(pathOf(request, trace.text(file.name), source), ':', range.line, ':', range.column,
                      ": ", reason, '\n', source.empty() ? "" : excerpt(source, range));
}

}  // namespace

std::string describeEnding(const Request& request, const trace::Trace& trace) {
  const trace::Outcome& outcome = trace.outcome;
  std::string report;
  if (outcome.typeArguments != 0) {
    report += reportAt(request, trace, outcome.typeArguments, teach::describeTypeArguments(trace));
  }
  if (outcome.deafListener.type != 0) {
    report += reportAt(request, trace, outcome.deafListener.range, teach::describeDeafListener(trace));
  }
  if (trace::hasLoadFailure(outcome)) {
    report += reportAt(request, trace, outcome.loadFailure.range, teach::describeLoadFailure(trace));
  }
  const bool wasStopped = trace::exitStatus(outcome) >= kExitRefused;
  if (!trace.circle.empty()) {
    report += reportAt(request, trace, outcome.range, teach::outcomeNotice(trace).say);
  } else if (wasStopped) {
    const std::string_view message = trace.text(outcome.message);
    const bool isSyntax = outcome.ending == trace::Ending::SyntaxError;
    report += reportAt(request, trace, outcome.range, text::concat(isSyntax ? "SyntaxError: " : "", message));
  }
  if (outcome.wantsNode != 0) {
    report += wasStopped ? "Try --host node.\n" : "This program uses Node's own APIs: try --host node.\n";
  }
  if (outcome.wantsBrowser != 0) report += "This program uses the browser's own APIs: try --host browser.\n";
  if (outcome.ending == trace::Ending::AwaitingInput && outcome.awaits != trace::Awaited::PageInput) {
    report += teach::outcomeNotice(trace).say + '\n';
  }
  if (outcome.ending == trace::Ending::Paused) report += "A higher --tasks runs further.\n";
  if (const std::uint32_t times = request.program.limits.workPercent / 100;
      outcome.ending == trace::Ending::TooMuchWork && times < kMostWorkLimit) {
    report += text::concat("--work ", std::min(times * 4, kMostWorkLimit), " runs further.\n");
  }
  return report;
}

}  // namespace loopscope::app
