// Where the boxes of a paint are in the window, and which is in front. The panel draws by it, and the engine
// finds what is under the pointer.
#pragma once

#include <span>
#include <vector>

#include "trace/trace.h"

namespace loopscope::trace {

struct PlacedBox {
  const PageBox* box = nullptr;
  Matrix matrix;  // From its own corner to the window's.
  Area clip;
  float opacity = 1;  // With that of its ancestors.
  Rgba fill = 0;

  // The upright rectangle around it, and the part of that which its containers leave in sight.
  Area bounds() const;
  Area visibleArea() const;
  bool isInSight() const;
};

std::vector<const PageBox*> boxesOf(const Trace& trace, PaintId paint);

// Back to front, with the compositor's motions as they are at that time.
std::vector<PlacedBox> placeBoxes(const Trace& trace, std::span<const PageBox* const> boxes, double time);

// The frontmost that the pointer can hit there, or null.
const PlacedBox* boxAt(std::span<const PlacedBox> placed, float x, float y);

}  // namespace loopscope::trace
