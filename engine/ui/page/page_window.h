// How the page's window lies in the panel.
#pragma once

#include <vector>

#include "trace/placing.h"
#include "ui/kit/geometry.h"

namespace loopscope::ui {

// How far from its corner a run ever paints anything in the window.
Point extentOf(const trace::Trace& trace);

// The largest at which that much fits the width, and if it can, the height.
float scaleFor(Point extent, Point room);

struct PageWindow {
  Rect area;  // Of the panel.
  float scale = 1;
  float pan = 0;  // How much of the window is above the panel, if that is too low for it.
  std::vector<trace::PlacedBox> boxes;

  Point origin() const { return {area.x, area.y - pan * scale}; }
  Point toPage(Point point) const { return (point - origin()) * (1 / scale); }
  Point toPanel(Point point) const { return origin() + point * scale; }

  // These may be null.
  const trace::PlacedBox* boxAt(Point inPanel) const;
  const trace::PlacedBox* find(trace::NodeId id) const;
};

}  // namespace loopscope::ui
