#include "ui/page/page_window.h"

#include <algorithm>

#include "ui/page/looks.h"
#include "ui/page/painting.h"

namespace loopscope::ui {
namespace {

constexpr Point kLeastExtent{240, 40};
constexpr float kMargin = 8;
constexpr float kSmallestScale = 0.4F;  // Below it, the panel shows only a part of the window.
constexpr std::size_t kPaintsLookedAt = 40;
constexpr int kPosesLookedAt = 4;

void include(const trace::Trace& trace, trace::PaintId paint, double time, Point& extent) {
  const std::vector<const trace::PageBox*> boxes = trace::boxesOf(trace, paint);
  if (boxes.empty()) return;
  const trace::Area window = boxes.front()->area;
  for (const trace::PlacedBox& placed : trace::placeBoxes(trace, boxes, time)) {
    const trace::PageBox& box = *placed.box;
    const bool scrolls = box.has(trace::BoxFlag::Scrolls) && box.scroll.height > box.area.height;
    const bool isBackdrop = &box == boxes.front();
    if (!scrolls && (isBackdrop || !leavesInk(placed))) continue;
    const Rect area = rectOf(placed.visibleArea());
    extent = {std::max(extent.x, std::min(area.right() + kMargin, window.width)),
              std::max(extent.y, std::min(area.bottom() + kMargin, window.height))};
  }
}

}  // namespace

Point extentOf(const trace::Trace& trace) {
  Point extent = kLeastExtent;
  const std::size_t last = trace.paints.rows.size() - 1;
  const std::size_t stride = last / kPaintsLookedAt + 1;
  for (std::size_t paint = 1; paint <= last; ++paint) {
    if (paint % stride != 0 && paint != 1 && paint != last) continue;
    const auto id = static_cast<trace::PaintId>(paint);
    const std::vector<const trace::PageBox*> boxes = trace::boxesOf(trace, id);
    const auto moving = std::ranges::find_if(boxes, [](const auto* box) { return box->moving != 0; });
    const trace::Motion& motion = trace.motions[moving == boxes.end() ? 0 : (*moving)->moving];
    for (int pose = 0; pose <= (moving == boxes.end() ? 0 : kPosesLookedAt); ++pose)
      include(trace, id, motion.start + motion.period * pose / (kPosesLookedAt + 0.01), extent);
  }
  return extent;
}

float scaleFor(Point extent, Point room) {
  return std::min({1.0F, room.x / extent.x, std::max(room.y / extent.y, kSmallestScale)});
}

const trace::PlacedBox* PageWindow::boxAt(Point inPanel) const {
  const Point point = toPage(inPanel);
  return area.contains(inPanel) ? trace::boxAt(boxes, point.x, point.y) : nullptr;
}

const trace::PlacedBox* PageWindow::find(trace::NodeId id) const {
  const auto found =
      std::ranges::find_if(boxes, [&](const trace::PlacedBox& each) { return each.box->id == id; });
  return found == boxes.end() ? nullptr : &*found;
}

}  // namespace loopscope::ui
