// The display's frames, numbered by their time.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace loopscope::hosts::browser {

inline constexpr double kFrameMs = 1000.0 / 60;

// Past this, frame numbers lose their meaning in a double. It is about 30 years.
inline constexpr double kLastFrameMs = 1e12;

inline double timeOfFrame(std::int64_t frame) {
  return static_cast<double>(frame) * kFrameMs;
}

// The latest that has begun by then.
inline std::int64_t frameAt(double time) {
  const std::int64_t nearest = std::llround(std::min(time, kLastFrameMs) / kFrameMs);
  return timeOfFrame(nearest) <= time ? nearest : nearest - 1;
}

}  // namespace loopscope::hosts::browser
