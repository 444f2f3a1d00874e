// Points and rectangles, in logical pixels.
#pragma once

#include <algorithm>

namespace loopscope::ui {

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  bool isEmpty() const { return width <= 0 || height <= 0; }
  bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  Rect inset(float amount) const { return inset(amount, amount); }
  Rect centred(float newWidth, float newHeight) const {
    return inset((width - newWidth) / 2, (height - newHeight) / 2);
  }

  // Each takes a strip off one side, and returns it.
  Rect cutTop(float amount) {
    const Rect strip{x, y, width, std::min(amount, height)};
    y += strip.height;
    height -= strip.height;
    return strip;
  }
  Rect cutBottom(float amount) {
    const float taken = std::min(amount, height);
    height -= taken;
    return {x, bottom(), width, taken};
  }
  Rect cutLeft(float amount) {
    const Rect strip{x, y, std::min(amount, width), height};
    x += strip.width;
    width -= strip.width;
    return strip;
  }
  Rect cutRight(float amount) {
    const float taken = std::min(amount, width);
    width -= taken;
    return {right(), y, taken, height};
  }

  // One of `count` equal parts with a gap between them.
  Rect column(int index, int count, float gap) const {
    const float pitch = (width + gap) / static_cast<float>(count);
    return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
  }
  Rect row(int index, int count, float gap) const {
    const float pitch = (height + gap) / static_cast<float>(count);
    return {x, y + pitch * static_cast<float>(index), width, pitch - gap};
  }
};

}  // namespace loopscope::ui
