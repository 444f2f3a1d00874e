// The timeline's switch, buttons and keys.
#pragma once

#include <cstddef>

#include "ui/kit/view.h"

namespace loopscope::ui {

struct TimelineOffers {
  bool isTrueTime = false;
  bool hasLongTasks = false;
  bool zoomsIn = false;
  bool zoomsOut = false;
  std::size_t rowsAbove = 0;
  std::size_t rowsBelow = 0;
};

struct TimelineWishes {
  bool switchesScale = false;
  int zoom = 0;   // Positive for closer.
  int pages = 0;  // Positive for the rows below.
};

inline constexpr float kTimelineControlsWidth = 112;
inline constexpr float kTimelineControlsHeight = 22;
inline constexpr float kTimelineCornerButton = 21;  // It gives the timeline the whole stage.

// They stand in a column if `area` is taller than one row.
TimelineWishes drawTimelineControls(Scene& scene, Rect area, const TimelineOffers& offers);

}  // namespace loopscope::ui
