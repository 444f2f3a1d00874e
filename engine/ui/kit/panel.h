// The frame that every view shares, and small parts to put in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ui/kit/panel_looks.h"
#include "ui/kit/view.h"

namespace loopscope::ui {

// A row of cards can have its title beside it.
enum class Framing : std::uint8_t { Box, Row };

struct PanelHeader {
  Framing framing = Framing::Box;
  std::string badge{};  // A count or a state, at the far end.
  Hue badgeHue = Hue::Neutral;
  bool isActive = false;  // The loop is working on this panel now.
  PanelLook look{};       // In place of the panel's own, if it has a title.
};

// Returns the room that is left inside.
Rect drawPanel(Scene& scene, Rect area, const PanelHeader& header);

// What that frame takes from a panel's width and height.
Point chromeOf(const Offer& offer, Framing framing = Framing::Box);

// A panel's need, from that of what is inside it.
template <typename NeedInside>
Need framed(const Offer& offer, Framing framing, NeedInside needInside) {
  const Point chrome = chromeOf(offer, framing);
  return needInside(offer.narrower(chrome.x)).taller(chrome.y);
}

// Makes `area` the button that gives the panel the stage or takes it back, with its sign in `sign`.
void drawFillButton(Scene& scene, Rect area, Rect sign);

// A pill that is as wide as its text, within `area`. Returns where it went.
Rect drawBadge(Scene& scene, Rect area, std::string_view text, Hue hue, Align align = Align::Left);

// A button's pill, at the end of a boxed panel's bar that its title leaves free.
Rect drawBarButton(Scene& scene, Rect panel, std::string_view label);

// Quiet words in the middle of an empty place.
void drawHint(Scene& scene, Rect area, std::string_view text);

// For a number that ticks, in a code face: "0.004 ms", "250 ms", "1.50 s".
std::string formatTime(double ms);

}  // namespace loopscope::ui
