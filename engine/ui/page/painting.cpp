#include "ui/page/painting.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "ui/page/controls.h"
#include "ui/page/looks.h"

namespace loopscope::ui {
namespace {

using trace::BoxFlag;
using trace::PlacedBox;

constexpr Color kFocusRing = opaque(0x0068E0);
constexpr Color kThumb{0x808080, 0.7F};
constexpr float kLargestType = 200;
constexpr float kMostDashes = 200;
constexpr int kPointsInHalfCorner = 6;

// Clockwise from the top left, so that side n runs from corner n to the next.
std::array<Point, 4> cornersOf(Rect area) {
  return {{{area.x, area.y}, {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}}};
}

// A side has half of each of its two corners.
void drawRoundSide(Canvas& canvas, Rect area, float radius, std::size_t side, float width, Color color) {
  const std::array<Point, 4> centres = cornersOf(area.inset(radius));
  const float reach = std::max(radius - width / 2, 0.0F);
  std::vector<Point> path;
  for (std::size_t half = 0; half < 2; ++half) {
    for (int step = 0; step <= kPointsInHalfCorner; ++step) {
      const float eighths =
          static_cast<float>(2 * side + half) + static_cast<float>(step) / kPointsInHalfCorner;
      const float angle = (eighths - 3) * std::numbers::pi_v<float> / 4;
      const Point point = centres[(side + half) % 4] + Point{std::cos(angle), std::sin(angle)} * reach;
      if (path.empty() || std::hypot(point.x - path.back().x, point.y - path.back().y) > 0.01F)
        path.push_back(point);
    }
  }
  canvas.line(path, color, width);
}

void drawStraightSide(Canvas& canvas, Rect area, std::size_t side, float width, bool isDashed, Color color) {
  Rect strip = side == 0   ? area.cutTop(width)
               : side == 1 ? area.cutRight(width)
               : side == 2 ? area.cutBottom(width)
                           : area.cutLeft(width);
  if (!isDashed) return canvas.fill(strip, color);
  const float dash = std::max({3 * width, strip.width / kMostDashes, strip.height / kMostDashes});
  const auto cut = [&](float length) { return side % 2 == 0 ? strip.cutLeft(length) : strip.cutTop(length); };
  for (; !strip.isEmpty(); cut(dash * 0.7F)) canvas.fill(cut(dash), color);
}

void drawBorders(Canvas& canvas, const PlacedBox& placed, Rect area, float radius) {
  const trace::PageBox& box = *placed.box;
  const auto [top, right, bottom, left] = box.borders;
  const std::array<Point, 4> outer = cornersOf(area);
  const std::array<Point, 4> inner =
      cornersOf({area.x + left, area.y + top, area.width - left - right, area.height - top - bottom});
  const bool isOneColor = std::ranges::count(box.borderColors, box.borderColors[0]) == 4;
  for (std::size_t side = 0; side < 4; ++side) {
    const float width = box.borders[side];
    const Color color = colorOf(box.borderColors[side], placed.opacity);
    if (width <= 0 || color.alpha <= 0) continue;
    if (radius >= width) {
      drawRoundSide(canvas, area, radius, side, width, color);
    } else if (isOneColor || width <= 2 || box.has(BoxFlag::Dashed)) {
      drawStraightSide(canvas, area, side, width, box.has(BoxFlag::Dashed), color);
    } else {
      canvas.polygon({outer[side], outer[(side + 1) % 4], inner[(side + 1) % 4], inner[side]}, color);
    }
  }
}

// The fonts here may be wider than the fixed metrics of the layout, so the type shrinks to its box.
void drawText(Canvas& canvas, std::string_view text, const PlacedBox& placed, Rect area) {
  const trace::PageBox& box = *placed.box;
  text = text.substr(0, text.find_last_not_of(" \n") + 1);
  Font font = fontOf(box);
  font.size = std::min(font.size, kLargestType);
  if (font.size < 1) return;
  if (const float width = canvas.measure(text, font); width > area.width + 1) font.size *= area.width / width;
  const Color ink = colorOf(box.ink, placed.opacity);
  canvas.text({area.x, area.y, 2 * area.width + font.size, area.height}, text, font, ink);
  if (box.has(BoxFlag::Underlined)) canvas.fill({area.x, area.y + area.height * 0.88F, area.width, 1}, ink);
  if (box.has(BoxFlag::Struck)) canvas.fill({area.x, area.y + area.height * 0.55F, area.width, 1}, ink);
}

void drawBox(Canvas& canvas, const trace::Trace& trace, const PlacedBox& placed, Rect area) {
  const trace::PageBox& box = *placed.box;
  if (box.kind == trace::BoxKind::Text) return drawText(canvas, trace.text(box.text), placed, area);
  if (area.isEmpty()) return;
  const float radius = std::clamp(box.radius, 0.0F, std::min(area.width, area.height) / 2);
  canvas.fill(area, colorOf(placed.fill, placed.opacity), radius);
  drawBorders(canvas, placed, area, radius);
  if (box.isControl()) drawControl(canvas, trace, placed, area);
  if (box.has(BoxFlag::Focused))
    canvas.outline(area, kFocusRing.faded(placed.opacity), std::max(radius, 2.0F), 1.5F);
}

// They lie over the content and take no room, as on a phone.
void drawScrollBars(Canvas& canvas, const PlacedBox& placed) {
  const Rect area = rectOf(placed.bounds());
  const Rect scroll = rectOf(placed.box->scroll);
  const auto thumbOf = [](float shown, float whole, float offset) {
    const float length = std::max(shown * shown / whole, std::min(shown, 12.0F));
    return Point{std::min(offset / (whole - shown), 1.0F) * (shown - length), length};
  };
  if (scroll.height > area.height + 1) {
    const auto [from, length] = thumbOf(area.height, scroll.height, scroll.y);
    canvas.fill({area.right() - 6, area.y + from, 4, length}, kThumb, 2);
  }
  if (scroll.width > area.width + 1) {
    const auto [from, length] = thumbOf(area.width, scroll.width, scroll.x);
    canvas.fill({area.x + from, area.bottom() - 6, length, 4}, kThumb, 2);
  }
}

}  // namespace

bool leavesInk(const PlacedBox& placed) {
  const trace::PageBox& box = *placed.box;
  const bool hasBorder = std::ranges::any_of(box.borders, [](float width) { return width > 0; });
  const bool hasOwnLook = box.kind != trace::BoxKind::Plain && box.kind != trace::BoxKind::Option;
  return !box.has(BoxFlag::Invisible) && placed.isInSight() &&
         (hasOwnLook || hasBorder || (placed.fill & 0xFFU) != 0 || box.has(BoxFlag::Focused));
}

void paintPage(Canvas& canvas, const trace::Trace& trace, std::span<const PlacedBox> boxes) {
  for (const PlacedBox& placed : boxes) {
    if (!leavesInk(placed) || placed.opacity <= 0) continue;
    const trace::Matrix& matrix = placed.matrix;
    const Rect area{0, 0, placed.box->area.width, placed.box->area.height};
    canvas.pushClip(rectOf(placed.clip));
    if (matrix.isShift()) {
      drawBox(canvas, trace, placed, {matrix.x, matrix.y, area.width, area.height});
    } else {
      canvas.warp({matrix.a, matrix.b}, {matrix.c, matrix.d}, {matrix.x, matrix.y},
                  [&] { drawBox(canvas, trace, placed, area); });
    }
    canvas.popClip();
  }
  for (const PlacedBox& placed : boxes) {
    if (!placed.box->has(BoxFlag::Scrolls) || !placed.isInSight()) continue;
    canvas.pushClip(rectOf(placed.clip));
    drawScrollBars(canvas, placed);
    canvas.popClip();
  }
}

}  // namespace loopscope::ui
