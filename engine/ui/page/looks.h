// A box's colours and type, as the canvas takes them. The page is the program's own, so it has a browser's
// colours and not the theme's.
#pragma once

#include "trace/placing.h"
#include "ui/kit/geometry.h"
#include "ui/kit/theme.h"

namespace loopscope::ui {

inline Rect rectOf(trace::Area area) {
  return {area.x, area.y, area.width, area.height};
}

inline Color colorOf(trace::Rgba rgba, float opacity) {
  return {rgba >> 8U, static_cast<float>(rgba & 0xFFU) / 255 * opacity};
}

inline Font fontOf(const trace::PageBox& box) {
  const bool isBold = box.has(trace::BoxFlag::Bold);
  if (box.has(trace::BoxFlag::Code)) return {isBold ? Face::BoldCode : Face::Code, box.fontSize};
  return {isBold ? Face::BoldPage : Face::Page, box.fontSize};
}

}  // namespace loopscope::ui
