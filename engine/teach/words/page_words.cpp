#include "teach/words/page_words.h"

#include <cmath>

#include "base/text.h"

namespace loopscope::teach {

std::string describeInteraction(const trace::Trace& trace, const trace::Interaction& interaction,
                                std::string_view key, const Catalogue& words) {
  // The parts add up to the total as they are shown.
  const double started = std::round(interaction.inputDelay());
  const double finished = std::round(interaction.inputDelay() + interaction.processing());
  const double total = std::round(interaction.total());
  return words.text(key, {{"type", trace.text(trace.jobs[interaction.job].api)},
                          {"total", text::number(total)},
                          {"delay", text::number(started)},
                          {"processing", text::number(finished - started)},
                          {"paint", text::number(total - finished)}});
}

}  // namespace loopscope::teach
