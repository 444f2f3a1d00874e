#include "ui/kit/panel.h"

#include "base/text.h"
#include "ui/kit/controls.h"
#include "ui/kit/tip.h"
#include "ui/kit/two_names.h"
#include "ui/usage/usage.h"

namespace loopscope::ui {
namespace {

constexpr float kSignWidth = 18;
constexpr float kLeastCutBadge = 56;  // Any less of it says nothing.
// What two names on one line must leave free, badge or no badge, so that a title stays put as the run plays.
constexpr float kRoomForCount = 30;
constexpr float kRoomForWords = 110;

float paddingOf(Style style) {
  return style.isCompact ? 5 : 8;
}
float barHeight(Style style) {
  return style.isCompact ? 22 : 30;
}
float titleIconRoom(Style style) {
  return style.isCompact ? 18 : 22;
}
Font panelTitleFont(Style style) {
  return {Face::Bold, style.isCompact ? 11.5F : 13};
}
bool hasSideTitle(Style style, Framing framing) {
  return style.hasSideTitles && framing == Framing::Row;
}
float sideTitleWidth(const Offer& offer) {
  return offer.usage.sideTitleWidth * panelTitleFont(offer.style).size + (offer.style.isCompact ? 5 : 28);
}

// Cuts from the side on which the language begins.
Rect cutNear(const Scene& scene, Rect& area, float width) {
  return scene.words().isRightToLeft() ? area.cutRight(width) : area.cutLeft(width);
}

// Takes its room from `bar`. Without its icon, the title has the icon's colour.
Rect drawTitle(Scene& scene, Rect& bar, const PanelLook& look, bool hasIcon, float width, float keptFree) {
  const Rect whole = bar;
  const Color ink = scene.theme()[look.hue].ink;
  if (hasIcon) {
    Rect place = cutNear(scene, bar, titleIconRoom(scene.style()));
    drawIcon(scene.canvas, look.icon, cutNear(scene, place, place.width - 4).centre(),
             scene.isCompact ? 12 : 14, ink);
  }
  TwoNames(scene, look.titleKey, panelTitleFont(scene.style()))
      .draw(cutNear(scene, bar, std::min(width, std::max(bar.width - keptFree, 0.0F))),
            hasIcon ? scene.theme().text : ink, scene.theme().muted,
            scene.words().isRightToLeft() ? Align::Right : Align::Left);
  Rect taken = whole;
  return cutNear(scene, taken, whole.width - bar.width);
}

void drawBar(Scene& scene, Rect bar, const PanelHeader& header, const PanelLook& look) {
  // The title gives way to a short badge, and a long badge to the title. The icon gives way to both.
  const float badgeWidth = header.badge.empty() ? 0 : scene.canvas.measure(header.badge, kLabelFont) + 18;
  const TwoNames names(scene, look.titleKey, panelTitleFont(scene.style()));
  const bool onlyCounts = header.framing == Framing::Row || scene.panel == Panel::Stack;
  const float keptFree = onlyCounts ? std::max(badgeWidth, kRoomForCount) : kRoomForWords;
  const bool isOneLine = titleIconRoom(scene.style()) + names.lineWidth() + keptFree <= bar.width;
  const float titleWidth = isOneLine ? names.lineWidth() : names.stackedWidth();
  const bool hasIcon = titleIconRoom(scene.style()) + titleWidth + badgeWidth <= bar.width;
  Rect button = drawTitle(scene, bar, look, hasIcon, titleWidth, std::min(badgeWidth, kRoomForCount));
  const Rect sign = cutNear(scene, bar, bar.width >= badgeWidth + kSignWidth ? kSignWidth : 0);
  button = {std::min(button.x, sign.x), button.y, button.width + sign.width, button.height};
  drawFillButton(scene, button, sign);
  cutNear(scene, bar, 4);
  drawBadge(scene, bar, header.badge, header.badgeHue,
            scene.words().isRightToLeft() ? Align::Left : Align::Right);
}

void drawSide(Scene& scene, Rect side, const PanelHeader& header, const PanelLook& look) {
  constexpr float kLineHeight = 19;
  constexpr float kStackedHeight = 27;
  constexpr float kLeastBadgeLine = 16;
  const Rect button = side;
  const bool hasTwoLines = side.height >= 2 * kLineHeight;
  const TwoNames names(scene, look.titleKey, panelTitleFont(scene.style()));
  const float titleHeight = names.lineWidth() > names.ownWidth() ? kStackedHeight : kLineHeight;
  side =
      side.centred(side.width, hasTwoLines ? std::min(titleHeight + kLineHeight, side.height) : side.height);
  // A low side takes what its two names need from the badge.
  Rect bar = hasTwoLines ? side.cutTop(std::min(titleHeight, side.height - kLeastBadgeLine)) : side;
  drawTitle(scene, bar, look, !scene.isCompact, names.stackedWidth(), 0);
  if (!hasTwoLines) return drawFillButton(scene, button, {});

  const bool hasSign = !scene.isCompact || scene.canvas.measure(header.badge, kLabelFont) + 40 < side.width;
  drawFillButton(scene, button, cutNear(scene, side, hasSign ? kSignWidth : 0));
  drawBadge(scene, side.inset(2, 1), header.badge, header.badgeHue,
            scene.words().isRightToLeft() ? Align::Right : Align::Left);
}

}  // namespace

Point chromeOf(const Offer& offer, Framing framing) {
  const float padding = paddingOf(offer.style);
  if (hasSideTitle(offer.style, framing)) return {2 * padding + sideTitleWidth(offer), 2 * (padding - 2)};
  return {2 * padding, barHeight(offer.style) + padding};
}

Rect drawPanel(Scene& scene, Rect area, const PanelHeader& header) {
  const Theme& theme = scene.theme();
  const PanelLook look =
      header.look.titleKey.empty() ? lookOf(scene.panel, scene.trace().setup.host) : header.look;
  scene.canvas.box(area, {.fill = theme.panel,
                          .border = header.isActive ? theme[look.hue].ink : theme.border,
                          .radius = scene.isCompact ? kPanelRadius - 3 : kPanelRadius,
                          .borderWidth = header.isActive ? 2.0F : 1.0F,
                          .shadow = 3});

  const float padding = paddingOf(scene.style());
  if (hasSideTitle(scene.style(), header.framing)) {
    Rect inner = area.inset(padding, padding - 2);
    drawSide(scene, cutNear(scene, inner, sideTitleWidth(scene.offer(area.width))), header, look);
    return inner;
  }
  Rect inner = area.inset(padding, 0);
  inner.cutBottom(padding);
  drawBar(scene, inner.cutTop(barHeight(scene.style())).inset(1, 0), header, look);
  return inner;
}

void drawFillButton(Scene& scene, Rect area, Rect sign) {
  const ControlUse use = scene.controls.add(scene, {ControlKind::Fill, scene.panel}, area);
  if (use.isUsed) scene.needs.togglesFilling = scene.panel;
  if (use.isPointedAt)
    scene.tip.show(area, {{scene.say(scene.isFilled ? "ui.stage.restore" : "ui.stage.fill")}});
  if (sign.isEmpty()) return;
  drawIcon(scene.canvas, scene.isFilled ? Icon::Shrink : Icon::Expand, sign.centre() + Point{2, 0}, 10,
           use.isPointedAt ? scene.theme().accent : scene.theme().muted.faded(0.7F));
}

Rect drawBadge(Scene& scene, Rect area, std::string_view text, Hue hue, Align align) {
  constexpr float kPadding = 7;
  constexpr float kLeastPadding = 3;
  const float textWidth = scene.canvas.measure(text, kLabelFont);
  if (text.empty() || area.width < std::min(textWidth + 2 * kLeastPadding, kLeastCutBadge)) return {};
  const float width = std::min(textWidth + 2 * kPadding, area.width);
  Rect pill = area.centred(width, std::min(area.height, scene.isCompact ? 17.0F : 20.0F));
  if (align != Align::Centre) pill.x = align == Align::Left ? area.x : area.right() - width;

  const Swatch& swatch = scene.theme()[hue];
  scene.canvas.fill(pill, swatch.fill, pill.height / 2);
  scene.canvas.text(pill.inset(kLeastPadding, 0), text, kLabelFont, swatch.ink, Align::Centre);
  return pill;
}

Rect drawBarButton(Scene& scene, Rect panel, std::string_view label) {
  const Rect bar = panel.cutTop(chromeOf(scene.offer(panel.width)).y - 6).inset(8, 1);
  return drawBadge(scene, bar, label, Hue::Task, scene.words().isRightToLeft() ? Align::Left : Align::Right);
}

void drawHint(Scene& scene, Rect area, std::string_view text) {
  constexpr float kLineHeight = 18;
  const auto lines = scene.canvas.wrap(text, kSmallFont, area.width - 8);
  const float height = kLineHeight * static_cast<float>(lines.size());
  if (height > area.height) {
    scene.canvas.text(area, text, kSmallFont, scene.theme().muted, Align::Centre);
    return;
  }
  Rect block = area.centred(area.width, height);
  for (const std::string_view line : lines) {
    scene.canvas.text(block.cutTop(kLineHeight), line, kSmallFont, scene.theme().muted, Align::Centre);
  }
}

std::string formatTime(double ms) {
  if (ms >= 3'600'000) return text::fixed(ms / 3'600'000, 2) + " h";
  if (ms >= 100'000) return text::fixed(ms / 60'000, 1) + " min";
  if (ms >= 1000) return text::fixed(ms / 1000, 2) + " s";
  if (ms >= 100 || ms <= 0) return text::fixed(std::max(ms, 0.0), 0) + " ms";
  return text::fixed(ms, ms >= 1 ? 1 : 3) + " ms";
}

}  // namespace loopscope::ui
