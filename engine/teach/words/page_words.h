// How responsiveness is put into words, for the narration, Why?, the page panel and the text view.
#pragma once

#include <string>
#include <string_view>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

// Above this, an interaction is no longer "good": https://web.dev/articles/inp
inline constexpr double kSlowInteractionMs = 200;

// The sentence `key`, with the event's {type}, and in milliseconds the {total}, {delay}, {processing} and
// {paint}.
std::string describeInteraction(const trace::Trace& trace, const trace::Interaction& interaction,
                                std::string_view key, const Catalogue& words);

}  // namespace loopscope::teach
