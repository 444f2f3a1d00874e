#include "ui/kit/canvas.h"

#include <imgui.h>

#include <cmath>

#include "ui/gl/frame.h"
#include "ui/gl/graphics.h"

namespace loopscope::ui {
namespace {

ImU32 packed(Color color) {
  const auto [red, green, blue, alpha] = color.channels();
  return ImGui::ColorConvertFloat4ToU32({red, green, blue, alpha});
}

Shape::Vec4 vec4(Rect area) {
  return {area.x, area.y, area.width, area.height};
}

float lengthOf(Point vector) {
  return std::hypot(vector.x, vector.y);
}

}  // namespace

Canvas::Canvas(Graphics& graphics, const Theme& theme, Point origin, float zoom)
    : graphics_(&graphics),
      theme_(&theme),
      list_(&frame::drawList()),
      origin_(origin),
      zoom_(zoom),
      pixelRatio_(ImGui::GetIO().DisplayFramebufferScale.x) {}

Canvas Canvas::transformed(Point origin, float scale) const {
  Canvas result = *this;
  result.origin_ = origin_ + origin * zoom_;
  result.zoom_ *= scale;
  return result;
}

ImVec2 Canvas::toScreen(Point point) const {
  return {origin_.x + point.x * zoom_, origin_.y + point.y * zoom_};
}

Point Canvas::toPixels(Point point) const {
  return (origin_ + point * zoom_) * pixelRatio_;
}

// Whole pixels keep edges crisp.
Rect Canvas::toPixels(Rect area) const {
  const Point first = toPixels(Point{area.x, area.y});
  const Point last = toPixels(Point{area.right(), area.bottom()});
  return {std::round(first.x), std::round(first.y), std::round(last.x) - std::round(first.x),
          std::round(last.y) - std::round(first.y)};
}

void Canvas::box(Rect area, const BoxStyle& style) {
  constexpr float kDashPitch = 7;
  constexpr float kBarHeight = 4;
  if (area.isEmpty()) return;

  const Rect pixels = toPixels(area);
  const float radius = std::min({style.radius * density(), pixels.width / 2, pixels.height / 2});
  const float shadow = style.shadow * density();
  const float shadowOpacity = shadow > 0 ? theme_->shadow.alpha * style.fill.alpha : 0;
  graphics_->shaders().add(
      *list_, {.kind = ShapeKind::Card,
               .bounds = vec4(pixels.inset(-1 - shadow * 1.5F)),
               .shape = vec4(pixels),
               .style = {radius, std::max(1.0F, std::round(style.borderWidth * density())), shadow,
                         style.isDashed ? kDashPitch * density() : 0},
               .extra = {style.progress, kBarHeight * density(), shadowOpacity, 0},
               .fill = style.fill.channels(),
               .stroke = style.border.channels(),
               .accent = style.progressColor.channels()});
}

void Canvas::arc(const Arc& arc, Color color) {
  const Point centre = toPixels(arc.centre);
  const float reach = (arc.radius + arc.thickness) * density();
  graphics_->shaders().add(*list_,
                           {.kind = ShapeKind::Ring,
                            .bounds = {centre.x - reach, centre.y - reach, 2 * reach, 2 * reach},
                            .shape = {centre.x, centre.y, arc.radius * density(), arc.thickness * density()},
                            .style = {arc.from, arc.to, 0, 0},
                            .fill = color.channels()});
}

void Canvas::flow(Point from, Point bend, Point to, Color color, float reach) {
  constexpr float kLineWidth = 2;
  const Point start = toPixels(from);
  const Point middle = toPixels(bend);
  const Point end = toPixels(to);
  // Close enough for spacing dashes: between the chord and the way round by the bend.
  const float length = (2 * lengthOf(end - start) + lengthOf(middle - start) + lengthOf(end - middle)) / 3;
  graphics_->shaders().add(*list_, {.kind = ShapeKind::Flow,
                                    .shape = {start.x, start.y, end.x, end.y},
                                    .style = {middle.x, middle.y, kLineWidth * density(), reach},
                                    .extra = {length, kFlowSegments, 0, 0},
                                    .fill = color.channels()});
}

void Canvas::fill(Rect area, Color color, float radius) {
  if (area.isEmpty()) return;
  const Rect pixels = toPixels(area);
  const ImVec2 corner{pixels.x, pixels.y};
  const ImVec2 size{std::max(pixels.width, 1.0F), std::max(pixels.height, 1.0F)};
  list_->AddRectFilled(corner / pixelRatio_, (corner + size) / pixelRatio_, packed(color), radius * zoom_);
}

void Canvas::outline(Rect area, Color color, float radius, float width) {
  const Rect pixels = toPixels(area);
  list_->AddRect(ImVec2{pixels.x, pixels.y} / pixelRatio_,
                 ImVec2{pixels.right(), pixels.bottom()} / pixelRatio_, packed(color), radius * zoom_, 0,
                 width * zoom_);
}

void Canvas::line(std::initializer_list<Point> points, Color color, float width) {
  line(std::span(points.begin(), points.size()), color, width);
}

void Canvas::line(std::span<const Point> points, Color color, float width) {
  for (const Point point : points) list_->PathLineTo(toScreen(point));
  list_->PathStroke(packed(color), 0, width * zoom_);
}

void Canvas::polygon(std::initializer_list<Point> clockwisePoints, Color color) {
  for (const Point point : clockwisePoints) list_->PathLineTo(toScreen(point));
  list_->PathFillConvex(packed(color));
}

void Canvas::disc(Point centre, float radius, Color color) {
  list_->AddCircleFilled(toScreen(centre), radius * zoom_, packed(color));
}

void Canvas::circle(Point centre, float radius, Color color, float width) {
  list_->AddCircle(toScreen(centre), radius * zoom_ + 0.5F, packed(color), 0, width * zoom_);
}

void Canvas::warp(Point across, Point down, Point corner, const std::function<void()>& draw) {
  const int first = list_->VtxBuffer.Size;
  draw();
  for (int index = first; index < list_->VtxBuffer.Size; ++index) {
    ImVec2& position = list_->VtxBuffer[index].pos;
    const Point drawn = (Point{position.x, position.y} - origin_) * (1 / zoom_);
    position = toScreen(corner + across * drawn.x + down * drawn.y);
  }
}

void Canvas::pushClip(Rect area) {
  list_->PushClipRect(toScreen({area.x, area.y}), toScreen({area.right(), area.bottom()}), true);
}

void Canvas::popClip() {
  list_->PopClipRect();
}

}  // namespace loopscope::ui
