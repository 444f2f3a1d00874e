// The part of CallStack that spends virtual time. docs/limits.md gives these figures.

#include <algorithm>

#include "runtime/call_stack.h"
#include "runtime/core.h"

namespace loopscope::runtime {
namespace {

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

void CallStack::spendOnStatement() {
  const bool isLongTask = core_->thread.id() != 0 && sites_ - sitesBeforeJob_ > kSitesOfLongTask;
  core_->thread.spend(isLongTask ? kLongTaskStatementMs : fold_.isOpen ? kFoldedStatementMs : kStatementMs);
}

void CallStack::spendOnCall(compile::FunctionId function) {
  const compile::Function& called = core_->code.function(function);
  if (isTopLevel(called)) return;
  for (const CallCost& cost : core_->options.costs) {
    if (cost.function.empty() || cost.function == called.name) core_->thread.spend(cost.ms);
  }
}

void CallStack::skipIterations(double count) {
  if (!fold_.isOpen) openFold(trace::FoldKind::Iterations, loops_.size());
  const auto skipped = static_cast<std::uint64_t>(std::min(count, 1e18));
  if (fold_.loopCount == loops_.size()) fold_.count += skipped;
  if (stops_.isAt(core_->tables().loops[loops_.back().id].head)) fold_.stopsLeftOut += skipped;
  hideVariables();
  core_->thread.spend(count * kEmptyIterationMs);
}

// How far the clock jumps at this reading: 0 unless the program seems to be waiting for it.
double CallStack::strideOfWait() const {
  const double now = core_->thread.now();
  if (!loops_.empty() && core_->tables().loops[loops_.back().id].waitsOnClock) {
    return strideAfter(now - loops_.back().startTime);
  }
  for (auto loop = loops_.rbegin(); loop != loops_.rend(); ++loop) {
    const std::uint64_t sites = sites_ - loop->sitesBefore;
    if (sites < kSitesBeforeTestWaits) continue;
    const compile::Range& head = core_->code.site(core_->tables().loops[loop->id].head).range;
    const std::uint32_t at = core_->code.site(siteOf(frames_[loop->depth - 1])).range.start;
    if (sites < kSitesBeforeBodyWaits && (at < head.start || at >= head.end)) return 0;
    // If each turn is heavy, few of them must do.
    const double elapsed = now - loop->startTime;
    return std::max(strideAfter(elapsed), std::min((now - lastClockRead_) * 500, elapsed / 20));
  }
  return isInLongMicrotaskChain() ? strideAfter(now - chainStartTime_) : 0;
}

double CallStack::readClock() {
  if (fold_.isOpen) core_->thread.spend(strideOfWait());
  return lastClockRead_ = core_->thread.now();
}

}  // namespace loopscope::runtime
