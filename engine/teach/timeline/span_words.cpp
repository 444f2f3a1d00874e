#include "teach/timeline/span_words.h"

#include "teach/words/page_words.h"

namespace loopscope::teach {
namespace {

std::string_view keyOf(const trace::Trace& trace, const Span& span) {
  if (span.kind == SpanKind::LongTask) return "timeline.tip.long";
  if (span.isCancelled) return "timeline.tip.cancelled";
  if (span.begin == span.end) return "timeline.tip.moment";
  if (span.kind != SpanKind::Waiting && span.kind != SpanKind::Queued) return "timeline.tip";
  if (span.end + 1 == trace.events.size()) return "timeline.tip.left";
  return span.kind == SpanKind::Waiting ? "timeline.tip.waiting" : "timeline.tip.queued";
}

}  // namespace

double lengthOf(const trace::Trace& trace, const Span& span) {
  return trace.events[span.end].time - trace.events[span.begin].time;
}

CardName nameOf(const trace::Trace& trace, const CardNames& names, const Span& span, const Catalogue& words) {
  if (span.frame() != 0) return names.frame(span.frame(), words);
  if (span.interaction() != 0) {
    return {.title = labelOf(trace, span, words),
            .detail =
                describeInteraction(trace, trace.interactions[span.interaction()], "ui.page.answer", words)};
  }
  if (span.job() == 0) return {.title = labelOf(trace, span, words)};
  const bool isBeforeItsQueue = span.kind == SpanKind::Waiting || span.kind == SpanKind::Pooled;
  return isBeforeItsQueue ? names.waiting(span.job(), words) : names.job(span.job(), words);
}

std::string describe(const trace::Trace& trace, const CardNames& names, const Span& span,
                     const Catalogue& words) {
  const double ms = span.begin == span.end ? trace.events[span.end].time : lengthOf(trace, span);
  return words.text(keyOf(trace, span), {{"label", nameOf(trace, names, span, words).title},
                                         {"time", words.duration(ms)},
                                         {"limit", words.duration(kLongTaskMs)}});
}

}  // namespace loopscope::teach
