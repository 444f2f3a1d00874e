// Draws into the current ImGui window, in logical pixels that stay sharp at any zoom and pixel ratio.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "ui/kit/geometry.h"
#include "ui/kit/theme.h"

struct ImDrawList;
struct ImVec2;

namespace loopscope::ui {

class Graphics;

enum class Align : std::uint8_t { Left, Centre, Right };

struct BoxStyle {
  Color fill{};
  Color border{};
  float radius = kCardRadius;
  float borderWidth = 1;
  float shadow = 0;  // How far it spreads.
  bool isDashed = false;
  float progress = 0;  // From 0 to 1: how much of a bar along the foot is filled.
  Color progressColor{};
};

// Angles are in turns, clockwise from the top.
struct Arc {
  Point centre;
  float radius = 0;
  float thickness = 0;
  float from = 0;
  float to = 1;
};

class Canvas {
 public:
  // `origin` is in ImGui's coordinates, and `zoom` is how many of ImGui's units make one logical pixel.
  Canvas(Graphics& graphics, const Theme& theme, Point origin = {}, float zoom = 1);

  const Theme& theme() const { return *theme_; }

  // Draws to the same place, with (0, 0) at `origin` and everything `scale` times as large.
  Canvas transformed(Point origin, float scale) const;

  // One line, centred between the top and the foot of `area`, and shortened with "…" if it is too wide.
  // Returns its width.
  float text(Rect area, std::string_view text, Font font, Color color, Align align = Align::Left);
  float measure(std::string_view text, Font font);
  std::vector<std::string_view> wrap(std::string_view text, Font font, float width);

  // How many bytes of a paragraph go on a line: up to a space, or else as many as fit, which may be none.
  std::size_t lineBreak(std::string_view paragraph, Font font, float width);

  // One draw call each, with the shaders.
  void box(Rect area, const BoxStyle& style);
  void arc(const Arc& arc, Color color);
  void flow(Point from, Point bend, Point to, Color color, float reach = 1);  // A dashed, curved arrow.

  // Batched, so cheap by the thousand.
  void fill(Rect area, Color color, float radius = 0);
  void outline(Rect area, Color color, float radius = 0, float width = 1);
  void line(std::initializer_list<Point> points, Color color, float width = 1);
  void line(std::span<const Point> points, Color color, float width = 1);
  void polygon(std::initializer_list<Point> clockwisePoints, Color color);  // Convex.
  void disc(Point centre, float radius, Color color);
  void circle(Point centre, float radius, Color color, float width = 1);

  // Turns, scales or skews what `draw` batches, so that the unit steps from (0, 0) become `across` and `down`
  // from `corner`.
  void warp(Point across, Point down, Point corner, const std::function<void()>& draw);

  void pushClip(Rect area);
  void popClip();

 private:
  ImVec2 toScreen(Point point) const;
  Rect toPixels(Rect area) const;
  Point toPixels(Point point) const;
  Font inPixels(Font font) const;
  float density() const { return zoom_ * pixelRatio_; }
  void blit(std::string_view text, Font font, Color color, Point start);

  Graphics* graphics_;
  const Theme* theme_;
  ImDrawList* list_;
  Point origin_;
  float zoom_;
  float pixelRatio_;  // Device pixels in one of ImGui's units.
};

}  // namespace loopscope::ui
