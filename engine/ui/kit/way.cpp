#include "ui/kit/way.h"

#include <cmath>
#include <cstddef>

namespace loopscope::ui {
namespace {

float distance(Point from, Point to) {
  return std::hypot(to.x - from.x, to.y - from.y);
}

Point towards(Point from, Point to, float length) {
  const float whole = distance(from, to);
  return whole > 0 ? from + (to - from) * (length / whole) : from;
}

}  // namespace

Point pointAlong(const Way& way, float share) {
  float left = 0;
  for (std::size_t i = 1; i < way.size(); ++i) left += distance(way[i - 1], way[i]) * share;
  for (std::size_t i = 1; i < way.size(); ++i) {
    const float piece = distance(way[i - 1], way[i]);
    if (left <= piece) return towards(way[i - 1], way[i], left);
    left -= piece;
  }
  return way.back();
}

Way rounded(const Way& way, float radius) {
  Way result;
  const auto add = [&](Point point) {
    if (result.empty() || distance(result.back(), point) > 0.1F) result.push_back(point);
  };
  for (std::size_t i = 0; i < way.size(); ++i) {
    const Point corner = way[i];
    if (i == 0 || i + 1 == way.size()) {
      add(corner);
      continue;
    }
    const float reach =
        std::min({radius, distance(corner, way[i - 1]) / 2, distance(corner, way[i + 1]) / 2});
    const Point entry = towards(corner, way[i - 1], reach);
    const Point exit = towards(corner, way[i + 1], reach);
    for (const float t : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F})
      add(entry * ((1 - t) * (1 - t)) + corner * (2 * t * (1 - t)) + exit * (t * t));
  }
  return result;
}

}  // namespace loopscope::ui
