// What the learner's code costs in virtual time. That depends on the code and on how often it has run, and
// not on the thread, on what is shown or on how it is run.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/stack/folding.h"

namespace loopscope::runtime {

class WorkCost {
 public:
  WorkCost(loop::Thread& thread, Code& code, std::span<const loop::CallCost> callCosts, const Frames& frames,
           const Progress& progress)
      : thread_(&thread), code_(&code), callCosts_(callCosts), frames_(&frames), progress_(&progress) {}

  void spendOnStatement(compile::SiteId id);
  // From now on, each run of the site costs hotTicksOf().
  bool isHot(compile::SiteId id) const { return id < sites_.size() && sites_[id].runs == kColdRuns; }
  std::uint32_t hotTicksOf(compile::SiteId id);
  // Ticks are whole numbers, so the clock ends at the very same time whether they come singly or all at once.
  void spendTicks(double ticks);

  // What `cost` comments ask for each call.
  double costOfCall(const compile::Function& called) const;
  void spendOnCall(const compile::Function& called) { thread_->spend(costOfCall(called)); }
  void spendOnEmptyIterations(compile::LoopId loop, double count);
  // The clock, for a program that may be waiting on it.
  double readClock();
  double lastClockRead() const { return lastClockRead_; }

 private:
  static constexpr std::uint32_t kColdRuns = 50;

  struct SiteCost {
    std::uint32_t runs = 0;      // Up to kColdRuns.
    std::uint32_t hotTicks = 0;  // 0 until it is first asked for.
  };

  double strideOfWait() const;

  loop::Thread* thread_;
  Code* code_;
  std::span<const loop::CallCost> callCosts_;
  const Frames* frames_;
  const Progress* progress_;
  std::vector<SiteCost> sites_;
  // As long as nothing else moves the clock, it stands `ticks_` after `origin_`, which is `ticksEnd_`.
  double origin_ = 0;
  double ticks_ = 0;
  double ticksEnd_ = 0;
  double lastClockRead_ = 0;
};

}  // namespace loopscope::runtime
