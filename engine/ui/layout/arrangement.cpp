#include "ui/layout/arrangement.h"

#include <vector>

#include "base/text.h"

namespace loopscope::ui {

std::string spell(const Arrangement& arrangement) {
  std::vector<std::string> words;
  const auto add = [&](std::string_view name, std::string_view value) {
    words.push_back(text::concat(name, '=', value));
  };
  for (const Divider divider : enums::kAll<Divider>) {
    const float share = arrangement.shareOf(divider);
    if (share > 0) add(enums::name(divider), text::fixed(share, 3));
  }
  for (const Panel panel : enums::kAll<Panel>) {
    if (arrangement.filling == panel) add("filling", enums::name(panel));
    if (arrangement.opened == panel) add("opened", enums::name(panel));
    if (arrangement.closed.has(panel)) add("closed", enums::name(panel));
  }
  return text::join(words, " ");
}

Arrangement parseArrangement(std::string_view text) {
  Arrangement arrangement;
  for (const std::string_view word : text::split(text, ' ')) {
    const std::vector<std::string_view> sides = text::split(word, '=');
    if (sides.size() != 2) continue;
    const std::optional<Panel> panel = enums::named<Panel>(sides[1]);
    const double share = text::parseNumber(sides[1]).value_or(0);
    if (const auto divider = enums::named<Divider>(sides[0]); divider && share > 0 && share < 1) {
      arrangement.shareOf(*divider) = static_cast<float>(share);
    }
    if (sides[0] == "filling") arrangement.filling = panel;
    if (sides[0] == "opened") arrangement.opened = panel;
    if (sides[0] == "closed" && panel) arrangement.closed.set(*panel);
  }
  return arrangement;
}

}  // namespace loopscope::ui
