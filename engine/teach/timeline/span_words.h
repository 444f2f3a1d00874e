// What the timeline and the text view say of a span.
#pragma once

#include <string>

#include "teach/timeline/tracks.h"
#include "teach/words/card_names.h"

namespace loopscope::teach {

double lengthOf(const trace::Trace& trace, const Span& span);  // In milliseconds.

// That of its card, if it has one.
CardName nameOf(const trace::Trace& trace, const CardNames& names, const Span& span, const Catalogue& words);

// "tick · in its queue for 3 ms"
std::string describe(const trace::Trace& trace, const CardNames& names, const Span& span,
                     const Catalogue& words);

}  // namespace loopscope::teach
