// A loop or a function in a fold, and whether the fast path is worth trying there.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "runtime/fast/builder/build.h"
#include "runtime/fast/routine.h"

namespace loopscope::runtime::fast {

// It keeps an account, in effort. Work that succeeds earns what Duktape would have needed, and all else is
// paid for. In debt it waits, so code that always fails runs only a little slower for the attempts.
class HotSpot {
 public:
  bool admits(std::size_t depth) {
    if (balance_ < 0) {
      balance_ += kEarnedByWaiting;
      return false;
    }
    if (depth <= outermostDepth_) {
      outermostDepth_ = depth;
      leastDepth_ = 0;
    }
    return depth >= leastDepth_;
  }

  void pay(std::int64_t effort) { balance_ -= effort; }
  void earn(std::int64_t effort) {
    balance_ = std::min(balance_ + kSpeedUp * effort, kMostSaved);
    hasEarned_ = hasEarned_ || effort > 0;
  }
  // The first time is free, and leaves enough to build it again for the branches that were cold.
  void noteBuilt() {
    if (!std::exchange(hasBeenBuilt_, true)) balance_ = kFirstGrant;
  }
  bool hasEarned() const { return hasEarned_; }
  bool isInDebt() const { return balance_ < 0; }
  // A recursion was too large to run whole. Its parts are tried, until it starts again.
  void tryOnlyFrom(std::size_t depth) { leastDepth_ = depth; }

  std::unique_ptr<Routine> routine;  // Null until it is built, and when it is to be built again.
  MixedNames mixed;
  bool hasPaused = false;

 private:
  static constexpr std::int64_t kSpeedUp = 20;
  static constexpr std::int64_t kEarnedByWaiting = 16;
  static constexpr std::int64_t kFirstGrant = 100'000;
  static constexpr std::int64_t kMostSaved = 8 * kMostEffort;

  // By then, the branches that it usually takes are hot too.
  std::int64_t balance_ = -32 * kEarnedByWaiting;
  std::size_t outermostDepth_ = SIZE_MAX;
  std::size_t leastDepth_ = 0;
  bool hasBeenBuilt_ = false;
  bool hasEarned_ = false;
};

}  // namespace loopscope::runtime::fast
