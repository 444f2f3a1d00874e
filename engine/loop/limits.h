// Counted in work, not in real time, so that a run is repeatable. docs/limits.md explains each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace loopscope::loop {

// How far a run that is under way has come.
struct RunProgress {
  double time = 0;      // On the clock of the thread that is running.
  double workUsed = 0;  // Of the allowance: 0 to 1.

  bool operator==(const RunProgress&) const = default;
};

struct Limits {
  std::uint32_t callDepth = 10'000;
  std::size_t memoryBytes = std::size_t{256} << 20U;  // All threads together.
  std::uint32_t workPercent = 100;                    // Of the runtime's allowance, about 3 s.
  std::uint32_t tasks = 10'000;
  std::uint32_t microtasksInARow = 1'000'000;
  std::uint32_t workers = 16;
  bool usesFastPath = true;  // Only tests turn it off. That changes nothing but how far the work lasts.

  // Once this is true the run ends at once, with a trace that is fit only to be thrown away.
  std::function<bool()> isAbandoned;
  // Called some tens of times a second, and not at all in a short run.
  std::function<void(const RunProgress&)> onProgress;
};

}  // namespace loopscope::loop
