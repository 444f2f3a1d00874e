// Counted in work, not in real time, so that a run is repeatable. docs/limits.md explains each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace loopscope::loop {

struct Limits {
  std::uint32_t callDepth = 10'000;
  std::size_t memoryBytes = std::size_t{256} << 20U;  // All threads together.
  std::uint32_t workPercent = 100;                    // Of the runtime's allowance, about 3 s.
  std::uint32_t tasks = 10'000;
  std::uint32_t microtasksInARow = 200'000;
  std::uint32_t workers = 16;
  double workerLeadMs = 250;  // See Machine::setAside.

  // Once this is true the run ends at once, with a trace that is fit only to be thrown away.
  std::function<bool()> isAbandoned;
};

}  // namespace loopscope::loop
