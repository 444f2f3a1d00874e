// How much room a panel needs for a whole run.
#pragma once

namespace loopscope::ui {

struct Usage;

struct Style {
  bool isCompact = false;      // Less padding, smaller type.
  bool hasSideTitles = false;  // A row of cards has its title beside it, to save height.

  float codeSize() const { return isCompact ? 11.5F : 13; }
  float thinCard() const { return isCompact ? 22 : 26; }
  float tallCard() const { return isCompact ? 36 : 42; }
  float cardGap() const { return isCompact ? 3 : 5; }
};

// What a panel is offered.
struct Offer {
  const Usage& usage;
  Style style;
  float width = 0;
  bool showsVariables = true;

  Offer narrower(float amount) const { return {usage, style, width - amount, showsVariables}; }
};

// Heights, each at least the one before. Every panel gets one before any gets the next.
struct Need {
  float least = 0;       // It can be drawn, with folds.
  float enough = 0;      // It is whole, or else shows as much as anyone reads at a glance.
  float whole = 0;       // Nothing is folded, at any step.
  float roomy = 0;       // It looks its best.
  float lacksWidth = 0;  // By how much the offer is too narrow for its texts.
  float growth = 1;      // Its share of the height that nobody needs. Above 0.

  Need taller(float extra) const {
    return {least + extra, enough + extra, whole + extra, roomy + extra, lacksWidth, growth};
  }
};

}  // namespace loopscope::ui
