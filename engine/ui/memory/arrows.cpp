#include "ui/memory/arrows.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "ui/memory/box_shape.h"

namespace loopscope::ui {
namespace {

constexpr float kDotInset = 10;
constexpr float kLevelEnd = 6;  // Room for the arrow's head.
constexpr float kWidestBulge = 31;
constexpr std::array kLaneShifts{0.0F, -3.0F, 3.0F};

// A cubic curve from the last point, level at both ends, whose handles are at these two x.
void bendTo(std::vector<Point>& points, Point end, float firstHandle, float secondHandle) {
  constexpr int kPieces = 14;
  const Point start = points.back();
  for (int piece = 1; piece <= kPieces; ++piece) {
    const float t = static_cast<float>(piece) / kPieces;
    const float u = 1 - t;
    points.push_back(start * (u * u * u) + Point{firstHandle, start.y} * (3 * u * u * t) +
                     Point{secondHandle, end.y} * (3 * u * t * t) + end * (t * t * t));
  }
}

void crossGutter(std::vector<Point>& points, Point end) {
  const float middle = (points.back().x + end.x) / 2;
  bendTo(points, end, middle, middle);
}

class ArrowRouter {
 public:
  explicit ArrowRouter(const MemoryPlan& plan) : plan_(plan) {}

  std::vector<Point> route(const BoxPlace& from, float rowY, const BoxPlace& to) {
    const float headY = to.area.y + kBoxHeadHeight / 2;
    const Rect& own = plan_.columns[from.column];
    if (to.column < from.column) {
      std::vector<Point> points{{from.area.x, rowY}, {from.area.x - 1, rowY}};
      for (std::size_t column = from.column - 1; column > to.column; --column)
        cross(points, column, headY, true);
      crossGutter(points, {plan_.columns[to.column].right() + kLevelEnd, headY});
      points.push_back({to.area.right(), headY});
      return points;
    }
    std::vector<Point> points{{from.area.right() - kDotInset, rowY},
                              {std::max(own.right(), from.area.right()), rowY}};
    if (to.column == from.column) {
      const float bulge = own.right() + std::min(16 + std::abs(headY - rowY) * 0.1F,
                                                 std::min(plan_.gutter * 0.9F, kWidestBulge));
      bendTo(points, {own.right() + kLevelEnd, headY}, bulge, bulge);
      points.push_back({to.area.right(), headY});
      return points;
    }
    for (std::size_t column = from.column + 1; column < to.column; ++column)
      cross(points, column, headY, false);
    crossGutter(points, {to.area.x - kLevelEnd, headY});
    points.push_back({to.area.x, headY});
    return points;
  }

 private:
  void cross(std::vector<Point>& points, std::size_t column, float goalY, bool goesLeft) {
    const Rect& span = plan_.columns[column];
    if (span.width <= 0) return;
    const float y = laneIn(column, points.back().y, goalY);
    crossGutter(points, {goesLeft ? span.right() : span.x, y});
    points.push_back({goesLeft ? span.x : span.right(), y});
  }

  // The free height that is the least detour.
  float laneIn(std::size_t column, float fromY, float goalY) {
    std::vector<float> heights{goalY, fromY};
    std::vector<Rect> taken;
    for (const BoxPlace& place : plan_.places) {
      if (place.column != column) continue;
      taken.push_back(place.area.inset(0, 0.1F - kBoxGap / 2));
      heights.insert(heights.end(), {place.area.y - kBoxGap / 2, place.area.bottom() + kBoxGap / 2});
    }
    std::erase_if(heights, [&](float y) {
      return std::ranges::any_of(taken, [&](const Rect& area) { return y > area.y && y < area.bottom(); });
    });
    const float best = *std::ranges::min_element(
        heights, {}, [&](float y) { return std::abs(y - fromY) + 1.1F * std::abs(y - goalY); });
    if (best == goalY) return best;
    return best + kLaneShifts[users_[{column, best}]++ % kLaneShifts.size()];
  }

  const MemoryPlan& plan_;
  std::map<std::pair<std::size_t, float>, std::size_t> users_;
};

}  // namespace

std::vector<MemoryArrow> arrowsOf(const std::vector<MemoryBox>& boxes, const MemoryPlan& plan) {
  ArrowRouter router(plan);
  std::vector<MemoryArrow> arrows;
  for (std::size_t from = 0; from < boxes.size(); ++from) {
    for (std::size_t row = 0; row < boxes[from].rows.size(); ++row) {
      if (!boxes[from].rows[row].points()) continue;
      const auto target = std::ranges::find(boxes, boxes[from].rows[row].target, &MemoryBox::key);
      const auto to = static_cast<std::size_t>(target - boxes.begin());
      const float rowY = rowArea(boxes[from], plan.places[from].area, row).centre().y;
      arrows.push_back({from, row, to, router.route(plan.places[from], rowY, plan.places[to])});
    }
  }
  return arrows;
}

}  // namespace loopscope::ui
