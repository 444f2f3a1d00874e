// Where each panel goes, given what a run uses and the room that there is.
#pragma once

#include <array>
#include <cstddef>

#include "ui/kit/geometry.h"
#include "ui/options.h"
#include "ui/usage.h"

namespace loopscope::ui {

struct Layout {
  std::array<Rect, kPanelCount> places{};  // In logical pixels. Empty for a panel that stays away.
  float zoom = 1;                          // Below 1 if the picture had to shrink to fit.
  float margin = 0;
  bool isCompact = false;

  Rect placeOf(Panel panel) const { return places[static_cast<std::size_t>(panel)]; }
};

// When room is short the promises, and then the timeline, are left out, unless `keepAll`.
struct LayoutRequest {
  const Usage& usage;
  PanelSet panels;
  bool keepAll = false;
};

Layout arrange(const LayoutRequest& request, float width, float height);
float leastHeight(const LayoutRequest& request, float width);
float wantedHeight(const LayoutRequest& request, float width);

// How the task and worker panels are divided. Any that are beyond the last lane share.
std::size_t taskLanes(const Usage& usage);
std::size_t workerLanes(const Usage& usage);

}  // namespace loopscope::ui
