// The ways of the arrows between the memory's boxes. They bend in the gutters, and cross a column between two
// of its boxes, so that none passes behind a box.
#pragma once

#include <cstddef>
#include <vector>

#include "ui/memory/seating.h"

namespace loopscope::ui {

struct MemoryArrow {
  std::size_t from = 0;  // These index the boxes.
  std::size_t row = 0;
  std::size_t to = 0;
  std::vector<Point> points{};  // It ends level, at the edge of the head of `to`.

  bool goesLeft() const { return points[1].x < points[0].x; }
};

std::vector<MemoryArrow> arrowsOf(const std::vector<MemoryBox>& boxes, const MemoryPlan& plan);

}  // namespace loopscope::ui
