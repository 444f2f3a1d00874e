#include "ui/memory/viewport.h"

#include <algorithm>
#include <cmath>

#include "ui/memory/seating.h"

namespace loopscope::ui {
namespace {

constexpr float kMostFittedZoom = 1.25F;
constexpr float kZoomNotch = 0.05F;  // Each size of type is drawn anew, so there are few of them.
constexpr float kWheelPerZoom = 250;
constexpr float kEdge = 4;  // For the glow of a new box.
constexpr float kGlideMs = 70;

float fittedZoom(Rect window, Point size) {
  const float byHeight = window.height / size.y;
  // If it must scroll down anyway, small type gains little.
  const float zoom = std::min(window.width / size.x, byHeight < kLeastFittedZoom ? 0.95F : byHeight);
  return std::clamp(zoom, kLeastFittedZoom, kMostFittedZoom);
}

}  // namespace

void Viewport::update(Scene& scene, Rect window, Point size, Point largest) {
  const Input& input = scene.input;
  window_ = window;
  size_ = size + Point{kEdge, 0};
  const bool isOver = input.hovers(window);
  const Point pointed = toPicture(input.pointer);
  const bool zooms = isOver && input.wheelZooms && input.wheel.y != 0;
  if (zooms)
    chosenZoom_ =
        std::clamp(chosenZoom_.value_or(zoom_) * std::exp(-input.wheel.y / kWheelPerZoom), 0.4F, 2.0F);
  zoom_ =
      std::floor(chosenZoom_.value_or(fittedZoom(window, largest + Point{kEdge, 0})) / kZoomNotch + 0.01F) *
      kZoomNotch;

  Point moved = zooms ? pointed - toPicture(input.pointer) : isOver ? input.wheel * (1 / zoom_) : Point{};
  const bool isDragged = input.isDown && !input.isTouch && window.contains(input.pressedAt);
  if (isDragged && grip_) moved = moved + (*grip_ - input.pointer) * (1 / zoom_);
  grip_ = isDragged ? std::optional(input.pointer) : std::nullopt;
  if (moved.x != 0 || moved.y != 0) {
    offset_ = offset_ + moved;
    keepInside(offset_);
    goal_ = offset_;
  }

  keepInside(goal_);
  const Point left = goal_ - offset_;
  const bool arrives = scene.options.reducedMotion || std::hypot(left.x, left.y) < 0.5F;
  offset_ = arrives ? goal_ : offset_ + left * (1 - std::exp(-scene.elapsedMs / kGlideMs));
  scene.needs.anotherFrame |= !arrives;

  if (!isOver) return;
  const float below = size_.y - window.height / zoom_;
  scene.needs.wheel = true;
  scene.needs.scrollsDown = below > 0;
  scene.needs.wheelUp = offset_.y > 0;
  scene.needs.wheelDown = offset_.y < below;
}

void Viewport::keepInside(Point& offset) const {
  offset.x = std::max(std::min(offset.x, size_.x - window_.width / zoom_), 0.0F);
  offset.y = std::max(std::min(offset.y, size_.y - window_.height / zoom_), 0.0F);
}

void Viewport::reveal(Rect part) {
  part = part.inset(-2 * kEdge);
  goal_.x = std::min(std::max(goal_.x, part.right() - window_.width / zoom_), part.x);
  goal_.y = std::min(std::max(goal_.y, part.bottom() - window_.height / zoom_), part.y);
}

Point Viewport::corner() const {
  return Point{window_.x, window_.y} + (Point{kEdge, 0} - offset_) * zoom_;
}

Canvas Viewport::canvasOf(const Scene& scene) const {
  return scene.canvas.transformed(corner(), zoom_);
}

Point Viewport::toPicture(Point onStage) const {
  return (onStage - corner()) * (1 / zoom_);
}

Rect Viewport::toStage(Rect part) const {
  const Point first = corner() + Point{part.x, part.y} * zoom_;
  const Point last = corner() + Point{part.right(), part.bottom()} * zoom_;
  const float x = std::max(first.x, window_.x);
  const float y = std::max(first.y, window_.y);
  const Rect seen{x, y, std::min(last.x, window_.right()) - x, std::min(last.y, window_.bottom()) - y};
  return seen.isEmpty() ? Rect{-100, -100, 0, 0} : seen;
}

void Viewport::drawScrollBars(Scene& scene) const {
  constexpr float kThickness = 4;
  const Color color = scene.theme().path;
  const Point share{window_.width / zoom_ / size_.x, window_.height / zoom_ / size_.y};
  if (share.x < 1) {
    scene.canvas.fill({window_.x + window_.width * offset_.x / size_.x, window_.bottom(),
                       window_.width * share.x, kThickness},
                      color, kThickness / 2);
  }
  if (share.y < 1) {
    scene.canvas.fill({window_.right(), window_.y + window_.height * offset_.y / size_.y, kThickness,
                       window_.height * share.y},
                      color, kThickness / 2);
  }
}

}  // namespace loopscope::ui
