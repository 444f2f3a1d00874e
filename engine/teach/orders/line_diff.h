// Which lines two outputs do not have in the same order.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace loopscope::teach {

// The indexes, in each output, of the lines outside a longest common subsequence.
struct LineDiff {
  std::vector<std::size_t> inUsual;
  std::vector<std::size_t> inOther;
  std::size_t firstDifference = 0;  // How many lines the two share at the start.
};

// Of two lines that trade places, the one that comes early in `other` counts as moved.
LineDiff diffLines(std::span<const std::string> usual, std::span<const std::string> other);

}  // namespace loopscope::teach
