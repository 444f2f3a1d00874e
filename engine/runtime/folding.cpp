// The part of CallStack that decides what is folded. docs/limits.md gives these figures.

#include <algorithm>

#include "runtime/call_stack.h"
#include "runtime/core.h"

namespace loopscope::runtime {
namespace {

using trace::EventKind;
using trace::FoldKind;

// A loop shows this many iterations, or fewer if they are long.
constexpr std::uint64_t kShownIterations = 50;
constexpr std::uint64_t kFewestShownIterations = 2;
constexpr std::size_t kStepsPerLoop = 2000;

// Further calls are folded to the end of the statement that makes them, once there are more than these.
constexpr std::size_t kShownDepth = 32;
constexpr std::uint32_t kShownCallsPerStatement = 50;
constexpr std::size_t kStepsPerRecursion = 3000;
constexpr std::size_t kStepsPerJob = 50'000;

// Whole jobs are folded past these.
constexpr std::uint32_t kShownMicrotasksInARow = 2000;
constexpr std::size_t kStepsPerRun = 1'200'000;

}  // namespace

std::size_t CallStack::stepCount() const {
  return core_->thread.machine().recorder().stepCount();
}

void CallStack::beginJob() {
  const trace::JobId running = core_->thread.running();
  if (running == job_) return;
  job_ = running;
  sitesBeforeJob_ = sites_;
  stepsBeforeJob_ = stepCount();
  const trace::Queue queue = core_->trace().jobs[running].queue;
  const bool isMicrotask = queue == trace::Queue::Microtask || queue == trace::Queue::NextTick;
  microtasksInARow_ = isMicrotask ? microtasksInARow_ + 1 : 0;
  if (microtasksInARow_ == 1) chainStartTime_ = core_->thread.now();
}

bool CallStack::isInLongMicrotaskChain() const {
  return microtasksInARow_ > kShownMicrotasksInARow;
}

void CallStack::enterLoop(compile::LoopId id) {
  loops_.push_back({.id = id,
                    .depth = frames_.size(),
                    .sitesBefore = sites_,
                    .stepsBefore = fold_.isOpen ? 0 : stepCount(),
                    .startTime = core_->thread.now()});
}

void CallStack::iterate(duk_context* ctx, compile::SiteId id) {
  Loop& loop = loops_.back();
  if (++loop.iterations > kFewestShownIterations && !fold_.isOpen) {
    if (core_->tables().loops[loop.id].waitsOnClock) {
      openFold(FoldKind::BusyWait, loops_.size());
    } else if (loop.iterations > kShownIterations || stepCount() - loop.stepsBefore > kStepsPerLoop) {
      openFold(FoldKind::Iterations, loops_.size());
    }
  }
  if (fold_.isOpen && fold_.loopCount == loops_.size()) ++fold_.count;
  runStatement(ctx, id);
}

void CallStack::exitLoop(duk_context* ctx) {
  if (fold_.isOpen && fold_.loopCount == loops_.size()) closeFold(ctx);
  loops_.pop_back();
}

void CallStack::foldIfRepeated(const Frame& callee) {
  if (frames_.empty()) {
    if (isInLongMicrotaskChain() || stepCount() > kStepsPerRun) openFold(FoldKind::Statements);
    return;
  }
  const std::size_t steps = stepCount() - stepsBeforeJob_;
  const auto isSameFunction = [&](const Frame& frame) { return frame.function == callee.function; };
  const bool isLongRecursion = steps > kStepsPerRecursion && !callee.isApi() &&
                               std::any_of(frames_.begin(), frames_.end(), isSameFunction);
  if (++frames_.back().callsInStatement > kShownCallsPerStatement || frames_.size() >= kShownDepth ||
      isLongRecursion || steps > kStepsPerJob) {
    openFold(FoldKind::Calls);
  }
}

void CallStack::openFold(FoldKind kind, std::size_t loopCount) {
  fold_ = {.isOpen = true, .kind = kind, .depth = frames_.size(), .loopCount = loopCount};
  core_->thread.setFolded(true);
}

// Counts what has been left out so far.
void CallStack::recordFold() {
  if (fold_.count == 0) return;
  const bool isInItsLoop = fold_.loopCount != 0 && shownFrames_ == fold_.depth;
  const compile::SiteId head =
      isInItsLoop ? core_->tables().loops[loops_[fold_.loopCount - 1].id].head : compile::kNone;
  core_->thread.record(
      {.subject = static_cast<std::uint32_t>(std::min<std::uint64_t>(fold_.count, UINT32_MAX)),
       .range = core_->code.rangeOf(head),
       .kind = EventKind::Fold,
       .detail = static_cast<std::uint8_t>(fold_.kind)});
  fold_.count = 0;
}

void CallStack::closeFold(duk_context* ctx) {
  showVariables(ctx);
  recordFold();
  fold_ = {};
  core_->thread.setFolded(false);
}

void CallStack::recordHiddenFrames(bool mayReadHeap) {
  // In bytecode instructions.
  constexpr std::uint64_t kWorkPerFrame = 100;
  const auto placeOf = [&](const Frame& frame) {
    return frame.isApi() ? 0 : core_->code.rangeOf(mayReadHeap ? siteOf(frame) : frame.statement);
  };
  for (; shownFrames_ < frames_.size(); ++shownFrames_) {
    core_->budget.charge(kWorkPerFrame);
    core_->thread.record({.subject = idOf(frames_[shownFrames_]),
                          .range = shownFrames_ == 0 ? 0 : placeOf(frames_[shownFrames_ - 1]),
                          .kind = EventKind::Call});
  }
  if (!frames_.empty() && !frames_.back().isApi()) core_->thread.record({.range = placeOf(frames_.back())});
}

void CallStack::reveal(duk_context* ctx) {
  if (!fold_.isOpen) return;
  recordHiddenFrames(true);
  showVariables(ctx);
}

void CallStack::showWhereItStopped() {
  if (!fold_.isOpen) return;
  recordHiddenFrames(false);
  recordFold();
}

// The innermost of those that have taken most of the run.
trace::RangeId CallStack::busiestLoop() const {
  const auto found = std::find_if(loops_.rbegin(), loops_.rend(), [&](const Loop& loop) {
    return loop.iterations > kFewestShownIterations && loop.sitesBefore <= sites_ / 2;
  });
  return found == loops_.rend() ? 0 : core_->code.rangeOf(core_->tables().loops[found->id].head);
}

}  // namespace loopscope::runtime
