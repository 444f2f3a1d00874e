// A line of straight pieces, which a path is drawn along and a card travels.
#pragma once

#include <vector>

#include "ui/kit/geometry.h"

namespace loopscope::ui {

using Way = std::vector<Point>;

// The point that is `share` of the way along, from 0 to 1. The way must have a point.
Point pointAlong(const Way& way, float share);

// The same way, with its corners cut round.
Way rounded(const Way& way, float radius);

}  // namespace loopscope::ui
