#include "runtime/stack/work_cost.h"

#include <algorithm>

namespace loopscope::runtime {
namespace {

// docs/limits.md gives these figures.

// As in a real engine, code that repeats is much faster than code that runs once.
constexpr double kStatementMs = 1e-3;
constexpr double kFoldedStatementMs = 2e-6;
constexpr double kEmptyIterationMs = 1e-6;

// A worker's task that goes on this long slows down, so that its clock reaches the page's terminate() before
// the work runs out.
constexpr std::uint64_t kSitesOfLongTask = 5'000'000;
constexpr double kLongTaskStatementMs = 4e-3;

// A loop that reads the clock, but does other things too, counts as waiting after this many sites.
constexpr std::uint64_t kSitesBeforeTestWaits = 20'000;
constexpr std::uint64_t kSitesBeforeBodyWaits = 1'000'000;

// A wait ends late by a hundredth at most, and skips no reading of Date.now() in its first minute.
double strideAfter(double elapsed) {
  return std::max(std::clamp(elapsed / 100, 0.005, 1.0), elapsed / 60'000);
}

}  // namespace

void WorkCost::spendOnStatement() {
  const bool isLongTask = thread_->id() != 0 && progress_->sitesInJob() > kSitesOfLongTask;
  thread_->spend(isLongTask ? kLongTaskStatementMs : folding_->isOpen() ? kFoldedStatementMs : kStatementMs);
}

void WorkCost::spendOnCall(const compile::Function& called) {
  for (const loop::CallCost& cost : callCosts_) {
    if (!isTopLevel(called) && (cost.function.empty() || cost.function == called.name))
      thread_->spend(cost.ms);
  }
}

void WorkCost::spendOnEmptyIterations(double count) {
  thread_->spend(count * kEmptyIterationMs);
}

// How far the clock jumps at this reading: 0 unless the program seems to be waiting for it.
double WorkCost::strideOfWait() const {
  const double now = thread_->now();
  const std::span<const RunningLoop> loops = progress_->loops();
  if (!loops.empty() && code_->loopAt(loops.back().id).waitsOnClock) {
    return strideAfter(now - loops.back().startTime);
  }
  for (auto loop = loops.rbegin(); loop != loops.rend(); ++loop) {
    const std::uint64_t sites = progress_->sites() - loop->sitesBefore;
    if (sites < kSitesBeforeTestWaits) continue;
    const compile::Range& head = code_->site(code_->loopAt(loop->id).head).range;
    const std::uint32_t at = code_->site(frames_->siteOf(frames_->all()[loop->depth - 1])).range.start;
    if (sites < kSitesBeforeBodyWaits && (at < head.start || at >= head.end)) return 0;
    // If each turn is heavy, few of them must do.
    const double elapsed = now - loop->startTime;
    return std::max(strideAfter(elapsed), std::min((now - lastClockRead_) * 500, elapsed / 20));
  }
  return progress_->isInLongMicrotaskChain() ? strideAfter(now - progress_->chainStartTime()) : 0;
}

double WorkCost::readClock() {
  if (folding_->isOpen()) thread_->spend(strideOfWait());
  return lastClockRead_ = thread_->now();
}

}  // namespace loopscope::runtime
