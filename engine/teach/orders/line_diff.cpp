// Myers, "An O(ND) Difference Algorithm and Its Variations" (1986).
#include "teach/orders/line_diff.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace loopscope::teach {
namespace {

using Lines = std::span<const std::string>;

// Memory grows with the square of this. Outputs that differ more have no common order worth showing.
constexpr std::size_t kMostEdits = 1000;

// Row d holds, for each way to spend d edits, how far into `other` they reach. Entry i has skipped i
// lines of `other`, and d - i of `usual`.
using Reach = std::vector<std::vector<std::size_t>>;

bool lastSkippedUsual(const std::vector<std::size_t>& previous, std::size_t skipped) {
  return skipped == 0 || (skipped < previous.size() && previous[skipped - 1] < previous[skipped]);
}

// Ends with the entry that reaches the end of both.
std::optional<Reach> search(Lines usual, Lines other) {
  Reach reach;
  for (std::size_t edits = 0; edits <= kMostEdits; ++edits) {
    reach.emplace_back();
    for (std::size_t skipped = 0; skipped <= edits; ++skipped) {
      std::size_t inOther = 0;
      if (edits > 0) {
        const std::vector<std::size_t>& previous = reach[edits - 1];
        inOther = lastSkippedUsual(previous, skipped) ? previous[skipped] : previous[skipped - 1] + 1;
      }
      std::size_t inUsual = inOther + edits - (2 * skipped);
      for (; inOther < other.size() && inUsual < usual.size() && other[inOther] == usual[inUsual];
           ++inUsual) {
        ++inOther;
      }
      reach.back().push_back(inOther);
      if (inOther >= other.size() && inUsual >= usual.size()) return reach;
    }
  }
  return std::nullopt;
}

std::vector<std::size_t> indexesFrom(std::size_t first, Lines lines) {
  std::vector<std::size_t> indexes(lines.size() - first);
  std::iota(indexes.begin(), indexes.end(), first);
  return indexes;
}

}  // namespace

LineDiff diffLines(Lines usual, Lines other) {
  const auto shared = static_cast<std::size_t>(
      std::mismatch(usual.begin(), usual.end(), other.begin(), other.end()).first - usual.begin());
  const std::optional<Reach> reach = search(usual, other);
  if (!reach) return {indexesFrom(shared, usual), indexesFrom(shared, other), shared};

  LineDiff diff{.inUsual = {}, .inOther = {}, .firstDifference = shared};
  std::size_t skipped = reach->back().size() - 1;
  for (std::size_t edits = reach->size() - 1; edits > 0; --edits) {
    const std::vector<std::size_t>& previous = (*reach)[edits - 1];
    if (lastSkippedUsual(previous, skipped)) {
      diff.inUsual.push_back(previous[skipped] + (edits - 1) - (2 * skipped));
    } else {
      diff.inOther.push_back(previous[--skipped]);
    }
  }
  std::reverse(diff.inUsual.begin(), diff.inUsual.end());
  std::reverse(diff.inOther.begin(), diff.inOther.end());
  return diff;
}

}  // namespace loopscope::teach
