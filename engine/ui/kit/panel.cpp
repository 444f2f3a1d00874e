#include "ui/kit/panel.h"

#include "base/text.h"

namespace loopscope::ui {

Rect drawPanel(Scene& scene, Rect area, const PanelHeader& header) {
  const Theme& theme = scene.theme();
  const Color ink = theme[header.hue].ink;
  scene.canvas.box(area, {.fill = theme.panel,
                          .border = header.isActive ? ink : theme.border,
                          .radius = scene.isCompact ? kPanelRadius - 2 : kPanelRadius,
                          .borderWidth = header.isActive ? 2.0F : 1.0F,
                          .shadow = 3});

  const float padding = scene.isCompact ? 7 : 12;
  Rect inner = area.inset(padding, 0);
  inner.cutBottom(padding);
  Rect bar = inner.cutTop(scene.isCompact ? 26 : 38);

  const bool isMirrored = scene.words().isRightToLeft();
  const Align near = isMirrored ? Align::Right : Align::Left;
  const auto cutNear = [&](float width) { return isMirrored ? bar.cutRight(width) : bar.cutLeft(width); };
  const float iconSize = scene.isCompact ? 13 : 15;
  drawIcon(scene.canvas, header.icon, cutNear(iconSize + 2).centre(), iconSize, ink);
  cutNear(scene.isCompact ? 4 : 7);

  // The title gives way to a short badge, and a long badge to the title.
  const Font font = scene.isCompact ? kLabelFont : kTitleFont;
  const float badgeRoom =
      header.badge.empty() ? 0 : std::min(scene.canvas.measure(header.badge, kLabelFont) + 20, 48.0F);
  const float titleWidth = std::min(scene.canvas.measure(header.title, font), bar.width - badgeRoom);
  scene.canvas.text(cutNear(titleWidth), header.title, font, theme.text, near);
  cutNear(6);
  drawBadge(scene, bar, header.badge, header.badgeHue, isMirrored ? Align::Left : Align::Right);
  return inner;
}

Rect drawBadge(Scene& scene, Rect area, std::string_view text, Hue hue, Align align) {
  constexpr float kPadding = 7;
  if (text.empty()) return {};
  const float width = std::min(scene.canvas.measure(text, kLabelFont) + 2 * kPadding, area.width);
  Rect pill = area.centred(width, std::min(area.height, scene.isCompact ? 18.0F : 20.0F));
  if (align != Align::Centre) pill.x = align == Align::Left ? area.x : area.right() - width;

  const Swatch& swatch = scene.theme()[hue];
  scene.canvas.fill(pill, swatch.fill, pill.height / 2);
  scene.canvas.text(pill.inset(kPadding, 0), text, kLabelFont, swatch.ink, Align::Centre);
  return pill;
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
