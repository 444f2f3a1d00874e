#include "runtime/stack/work_cost.h"

#include <algorithm>

#include "compile/syntax.h"

namespace loopscope::runtime {
namespace {

// docs/limits.md gives these figures.

// As in a real engine, code that has hardly run is much slower than code that repeats.
constexpr double kColdStatementTicks = 1e-3 * compile::kTicksPerMs;

// A loop that reads the clock, but does other things too, counts as waiting after this many sites.
constexpr std::uint64_t kSitesBeforeTestWaits = 20'000;
constexpr std::uint64_t kSitesBeforeBodyWaits = 1'000'000;

// A wait ends late by a hundredth at most, and skips no reading of Date.now() in its first minute.
double strideAfter(double elapsed) {
  return std::max(std::clamp(elapsed / 100, 0.005, 1.0), elapsed / 60'000);
}

}  // namespace

void WorkCost::spendOnStatement(compile::SiteId id) {
  if (isHot(id)) return spendTicks(hotTicksOf(id));
  if (id >= sites_.size()) sites_.resize(code_->tables().sites.size());
  ++sites_[id].runs;
  spendTicks(kColdStatementTicks);
}

std::uint32_t WorkCost::hotTicksOf(compile::SiteId id) {
  std::uint32_t& ticks = sites_[id].hotTicks;
  if (ticks == 0) ticks = compile::hotTicksOf(code_->tables(), id);
  return ticks;
}

void WorkCost::spendTicks(double ticks) {
  if (thread_->now() != ticksEnd_) {
    origin_ = thread_->now();
    ticks_ = 0;
  }
  ticks_ += ticks;
  ticksEnd_ = origin_ + ticks_ / compile::kTicksPerMs;
  thread_->advanceTo(ticksEnd_);
}

double WorkCost::costOfCall(const compile::Function& called) const {
  double ms = 0;
  for (const loop::CallCost& cost : callCosts_) {
    if (!isTopLevel(called) && (cost.function.empty() || cost.function == called.name)) ms += cost.ms;
  }
  return ms;
}

void WorkCost::spendOnEmptyIterations(compile::LoopId loop, double count) {
  const compile::Tables& tables = code_->tables();
  double ticks = 0;
  for (compile::SiteId id = code_->loopAt(loop).head + 1;
       tables.sites[id].kind != compile::SiteKind::LoopExit; ++id) {
    if (tables.sites[id].node != nullptr) ticks += compile::hotTicksOf(tables, id);
  }
  spendTicks(count * ticks);
}

// How far the clock jumps at this reading: 0 unless the program seems to be waiting for it.
double WorkCost::strideOfWait() const {
  const double now = thread_->now();
  const std::span<const RunningLoop> loops = progress_->loops();
  if (!loops.empty() && code_->loopAt(loops.back().id).waitsOnClock) {
    return loops.back().hasRepeated() ? strideAfter(now - loops.back().startTime) : 0;
  }
  for (auto loop = loops.rbegin(); loop != loops.rend(); ++loop) {
    const std::uint64_t sites = progress_->sites() - loop->sitesBefore;
    if (sites < kSitesBeforeTestWaits) continue;
    const compile::Range& head = code_->site(code_->loopAt(loop->id).head).range;
    const std::uint32_t at = code_->site(frames_->siteOf(frames_->all()[loop->depth - 1])).range.start;
    const bool isInBody = at < head.start || at >= head.end;
    if (isInBody && code_->loopAt(loop->id).runsItsCourse) continue;
    if (isInBody && sites < kSitesBeforeBodyWaits) return 0;
    // If each turn is heavy, few of them must do.
    const double elapsed = now - loop->startTime;
    return std::max(strideAfter(elapsed), std::min((now - lastClockRead_) * 500, elapsed / 20));
  }
  return progress_->isInLongMicrotaskChain() ? strideAfter(now - progress_->chainStartTime()) : 0;
}

double WorkCost::readClock() {
  thread_->spend(strideOfWait());
  return lastClockRead_ = thread_->now();
}

}  // namespace loopscope::runtime
