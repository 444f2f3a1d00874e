#include "trace/placing.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

namespace loopscope::trace {
namespace {

Matrix product(const Matrix& outer, const Matrix& inner) {
  return {outer.a * inner.a + outer.c * inner.b,           outer.b * inner.a + outer.d * inner.b,
          outer.a * inner.c + outer.c * inner.d,           outer.b * inner.c + outer.d * inner.d,
          outer.a * inner.x + outer.c * inner.y + outer.x, outer.b * inner.x + outer.d * inner.y + outer.y};
}

Area mapped(const Matrix& matrix, Area area) {
  const Matrix corner = product(matrix, {area.width, 0, 0, area.height, area.x, area.y});
  return {corner.x + std::min(corner.a, 0.0F) + std::min(corner.c, 0.0F),
          corner.y + std::min(corner.b, 0.0F) + std::min(corner.d, 0.0F),
          std::abs(corner.a) + std::abs(corner.c), std::abs(corner.b) + std::abs(corner.d)};
}

// Its size is negative if they do not even touch.
Area overlap(Area first, Area second) {
  const float x = std::max(first.x, second.x);
  const float y = std::max(first.y, second.y);
  return {x, y, std::min(first.x + first.width, second.x + second.width) - x,
          std::min(first.y + first.height, second.y + second.height) - y};
}

bool contains(Area area, float x, float y) {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Area insideBorders(const PageBox& box) {
  const auto [top, right, bottom, left] = box.borders;
  return {left, top, box.area.width - left - right, box.area.height - top - bottom};
}

std::optional<Pose> poseAt(const Trace& trace, MotionId id, double time) {
  const Motion& motion = trace.motions[id];
  if (motion.poses.count < 2 || !(motion.period > 0 && time >= motion.start)) return std::nullopt;
  const double laps = (time - motion.start) / motion.period;
  const double share = motion.repeats != 0 ? laps - std::floor(laps) : laps;
  const double place = (share < 1 ? share : 1) * (motion.poses.count - 1);
  const std::uint32_t index = std::min(static_cast<std::uint32_t>(place), motion.poses.count - 2);
  const Pose& from = trace.poses[motion.poses.first + index];
  const Pose& to = trace.poses[motion.poses.first + index + 1];
  const auto between = [&](float Matrix::*part) {
    return std::lerp(from.transform.*part, to.transform.*part, static_cast<float>(place - index));
  };
  Pose pose = place - index < 0.5 ? from : to;
  pose.transform = {between(&Matrix::a), between(&Matrix::b), between(&Matrix::c),
                    between(&Matrix::d), between(&Matrix::x), between(&Matrix::y)};
  return pose;
}

// https://drafts.csswg.org/css-position-4/#painting-order
class Stacker {
 public:
  explicit Stacker(std::span<const PlacedBox> inTree) : inTree_(inTree) {}

  std::vector<PlacedBox> backToFront() {
    if (!inTree_.empty()) addContext(0);
    return std::move(painted_);
  }

 private:
  const PageBox& boxAt(std::size_t index) const { return *inTree_[index].box; }

  std::size_t endOf(std::size_t root) const {
    std::size_t end = root + 1;
    while (end < inTree_.size() && boxAt(end).depth > boxAt(root).depth) ++end;
    return end;
  }

  void addContext(std::size_t root) {
    std::vector<std::size_t> layers;
    for (std::size_t at = root + 1, end = endOf(root); at < end;) {
      if (boxAt(at).has(BoxFlag::Layered)) layers.push_back(at);
      at = boxAt(at).has(BoxFlag::Isolates) ? endOf(at) : at + 1;
    }
    std::ranges::stable_sort(layers, {}, [&](std::size_t layer) { return boxAt(layer).order; });
    painted_.push_back(inTree_[root]);
    auto layer = layers.begin();
    for (; layer != layers.end() && boxAt(*layer).order < 0; ++layer) addLayer(*layer);
    addFlow(root);
    for (; layer != layers.end(); ++layer) addLayer(*layer);
  }

  void addLayer(std::size_t root) {
    if (boxAt(root).has(BoxFlag::Isolates)) return addContext(root);
    painted_.push_back(inTree_[root]);
    addFlow(root);
  }

  void addFlow(std::size_t root) {
    for (std::size_t at = root + 1, end = endOf(root); at < end;) {
      const bool isLayered = boxAt(at).has(BoxFlag::Layered);
      if (!isLayered) painted_.push_back(inTree_[at]);
      at = isLayered ? endOf(at) : at + 1;
    }
  }

  std::span<const PlacedBox> inTree_;
  std::vector<PlacedBox> painted_;
};

PlacedBox placeIn(const PlacedBox& container, const PageBox& box, const Trace& trace, double time) {
  const Pose own{box.transform, box.opacity, box.fill};
  const Area scroll = container.box->scroll;
  const Matrix shift{.x = box.area.x - scroll.x, .y = box.area.y - scroll.y};
  const Matrix transform = poseAt(trace, box.moving, time).value_or(own).transform;
  const bool isClipped = container.box->has(BoxFlag::Clips);
  return {&box, product(container.matrix, product(shift, transform)),
          isClipped ? overlap(container.clip, mapped(container.matrix, insideBorders(*container.box)))
                    : container.clip,
          poseAt(trace, box.fading, time).value_or(own).opacity,
          poseAt(trace, box.tinting, time).value_or(own).fill};
}

}  // namespace

Area PlacedBox::bounds() const {
  return mapped(matrix, {0, 0, box->area.width, box->area.height});
}

Area PlacedBox::visibleArea() const {
  return overlap(bounds(), clip);
}

bool PlacedBox::isInSight() const {
  const Area visible = visibleArea();
  return visible.width >= 0 && visible.height >= 0;
}

std::vector<const PageBox*> boxesOf(const Trace& trace, PaintId paint) {
  const Slice slice = trace.paints[paint].boxes;
  std::vector<const PageBox*> boxes;
  for (std::uint32_t at = 0; at < slice.count; ++at)
    boxes.push_back(&trace.boxes[trace.paintedBoxes[slice.first + at]]);
  return boxes;
}

std::vector<PlacedBox> placeBoxes(const Trace& trace, std::span<const PageBox* const> boxes, double time) {
  if (boxes.empty()) return {};
  const PlacedBox window{.box = boxes.front(), .matrix = {}, .clip = boxes.front()->area};
  std::vector<PlacedBox> placed;
  std::vector<std::size_t> ancestors;
  std::unordered_map<NodeId, std::size_t> indexOf;
  for (const PageBox* box : boxes) {
    while (!ancestors.empty() && placed[ancestors.back()].box->depth >= box->depth) ancestors.pop_back();
    const auto container = indexOf.find(box->container);
    PlacedBox one =
        placeIn(container == indexOf.end() ? window : placed[container->second], *box, trace, time);
    if (!ancestors.empty()) one.opacity *= placed[ancestors.back()].opacity;
    indexOf.try_emplace(box->id, placed.size());
    ancestors.push_back(placed.size());
    placed.push_back(one);
  }
  return Stacker(placed).backToFront();
}

const PlacedBox* boxAt(std::span<const PlacedBox> placed, float x, float y) {
  const auto isHit = [&](const PlacedBox& one) {
    const PageBox& box = *one.box;
    if (box.has(BoxFlag::Invisible) || box.has(BoxFlag::Untouchable) || !contains(one.clip, x, y))
      return false;
    const Matrix& m = one.matrix;
    const float determinant = m.a * m.d - m.b * m.c;
    return determinant != 0 && contains({0, 0, box.area.width, box.area.height},
                                        (m.d * (x - m.x) - m.c * (y - m.y)) / determinant,
                                        (m.a * (y - m.y) - m.b * (x - m.x)) / determinant);
  };
  const auto found = std::find_if(placed.rbegin(), placed.rend(), isHit);
  return found == placed.rend() ? nullptr : &*found;
}

}  // namespace loopscope::trace
