// The timeline's rows, from the top. None is left out: those that do not fit are scrolled to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "teach/timeline/tracks.h"

namespace loopscope::ui {

enum class LaneKind : std::uint8_t { Page, Interactions, Compositor, Forced, Jobs, Calls, Waiting, Pool };

struct TimelineLane {
  LaneKind kind = LaneKind::Jobs;
  std::size_t owner = 0;  // A thread, or one of the pool's.
  const teach::Row* spans = nullptr;
  const teach::Row* marks = nullptr;  // Drawn over them, if any: inputs, or long tasks.

  bool isLike(const TimelineLane& other) const { return kind == other.kind && owner == other.owner; }
  std::string label(const teach::Catalogue& words) const;
};

// Calls hang under their thread's jobs, unless that would push another thread out of the first `inView`.
std::vector<TimelineLane> lanesOf(const teach::Tracks& tracks, std::size_t inView);

// How many lanes tell the run's story: every thread, one level of calls and the first waits.
std::size_t countMainLanes(const teach::Tracks& tracks);

}  // namespace loopscope::ui
