// A stretch of one of a trace's tables.
#pragma once

#include <cstdint>

namespace loopscope::trace {

struct Slice {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

}  // namespace loopscope::trace
