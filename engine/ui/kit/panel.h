// The frame that every view shares, and small parts to put in it.
#pragma once

#include <string>
#include <string_view>

#include "ui/kit/icons.h"
#include "ui/kit/view.h"

namespace loopscope::ui {

struct PanelHeader {
  std::string title;
  Icon icon = Icon::Queue;
  Hue hue = Hue::Neutral;
  std::string badge{};  // A count or a state, at the far end.
  Hue badgeHue = Hue::Neutral;
  bool isActive = false;  // The loop is working on this panel now.
};

// Returns the room that is left inside.
Rect drawPanel(Scene& scene, Rect area, const PanelHeader& header);

// A pill that is as wide as its text, within `area`. Returns where it went.
Rect drawBadge(Scene& scene, Rect area, std::string_view text, Hue hue, Align align = Align::Left);

// Quiet words in the middle of an empty place.
void drawHint(Scene& scene, Rect area, std::string_view text);

// For a number that ticks, in a code face: "0.004 ms", "250 ms", "1.50 s".
std::string formatTime(double ms);

}  // namespace loopscope::ui
