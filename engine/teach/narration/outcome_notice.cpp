#include "teach/narration/outcome_notice.h"

#include "base/text.h"
#include "teach/narration/narration.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

using Kind = trace::LoadFailureKind;

constexpr std::size_t kLongestQuote = 40;

std::string_view sentenceKey(Kind kind) {
  switch (kind) {
    case Kind::Undelivered: return "load.undelivered";
    case Kind::InvalidJson: return "load.invalidJson";
    case Kind::MissingExport: return "load.missingExport";
    case Kind::AmbiguousExport: return "load.ambiguousExport";
    case Kind::Missing:
    case Kind::None: break;
  }
  return "load.missing";
}

}  // namespace

std::string describeLoadFailure(const trace::Trace& trace, const Catalogue& words) {
  if (!trace::hasLoadFailure(trace.outcome)) return {};
  const trace::LoadFailure& failure = trace.outcome.loadFailure;
  const Wording name(trace, words);
  return words.text(sentenceKey(failure.kind),
                    {name.text("file", failure.file), name.text("name", failure.exportName),
                     name.place("place", failure.range)});
}

std::string describeDeafListener(const trace::Trace& trace, const Catalogue& words) {
  const trace::TextId type = trace.outcome.deafListener.type;
  return type == 0 ? "" : words.text("load.neverFired", {Wording(trace, words).text("detail", type)});
}

std::string describeTypeArguments(const trace::Trace& trace, const Catalogue& words) {
  if (trace.outcome.typeArguments == 0) return {};
  const trace::Range& range = trace.ranges[trace.outcome.typeArguments];
  const std::string_view source = trace.text(trace.files[range.file].text);
  const std::size_t begin = text::byteOffsetOfUtf16(source, range.begin);
  const std::string_view code = source.substr(begin, text::byteOffsetOfUtf16(source, range.end) - begin);
  return words.text("load.typeArguments", {{"code", text::ellipsize(code, kLongestQuote)}});
}

OutcomeNotice outcomeNotice(const trace::Trace& trace, const Catalogue& words) {
  const trace::Outcome& outcome = trace.outcome;
  if (!trace::hasLoadFailure(outcome)) return {describeOutcome(trace, words), outcome.range};
  const std::string failure = describeLoadFailure(trace, words);
  const bool wasStopped = trace::exitStatus(outcome) > 1;
  if (wasStopped) return {words.join(describeOutcome(trace, words), failure), outcome.range};
  return {failure, outcome.loadFailure.range};
}

}  // namespace loopscope::teach
