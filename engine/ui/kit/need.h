// How much room a panel needs for a whole run.
#pragma once

namespace loopscope::ui {

struct Usage;

struct Style {
  bool isCompact = false;      // Less padding, smaller type.
  bool hasSideTitles = false;  // A row of cards has its title beside it, to save height.
};

// What a panel is offered.
struct Offer {
  const Usage& usage;
  Style style;
  float width = 0;
};

// Heights, each at least the one before. Every panel gets one before any gets the next.
struct Need {
  float least = 0;       // It can be drawn, with folds.
  float enough = 0;      // It is whole, or else shows as much as anyone reads at a glance.
  float whole = 0;       // Nothing is folded, at any step.
  float roomy = 0;       // It looks its best.
  float lacksWidth = 0;  // By how much the offer is too narrow for its texts.
};

}  // namespace loopscope::ui
