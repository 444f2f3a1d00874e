// Which of a run's rows the timeline shows in the height that it has.
#pragma once

#include <string>
#include <vector>

#include "teach/timeline/tracks.h"
#include "ui/kit/geometry.h"

namespace loopscope::ui {

struct TimelineLane {
  std::vector<const teach::Row*> rows;  // Drawn over one another.
  std::string label;                    // Of the first lane of a track.
  Rect area;
};

// Every thread gets a lane for its jobs. Calls, waits and the pool get what is left.
std::vector<TimelineLane> arrangeLanes(const teach::Tracks& tracks, Rect area, const teach::Catalogue& words);

}  // namespace loopscope::ui
