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
  loop::Machine& machine = core_->thread.machine();
  return machine.recorder().stepCount() - machine.usage().stopsInFolds;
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
      trace::Event::ofFold(fold_.kind, fold_.count, core_->code.rangeOf(head), fold_.stopsLeftOut));
  fold_.count = fold_.stopsLeftOut = 0;
}

// A timer that falls due, or another thread, makes steps in the middle of a fold.
void CallStack::hideVariables() {
  if (!core_->variables.areShown()) return;
  const bool isIdle =
      fold_.loopCount != 0 && core_->tables().loops[loops_[fold_.loopCount - 1].id].changesNothing;
  if (!isIdle) core_->variables.hide(trace::Omission::Folded);
}

void CallStack::closeFold(duk_context* ctx) {
  showVariables(ctx);
  recordFold();
  fold_ = {};
  core_->thread.setFolded(false);
}

void CallStack::recordHiddenCalls(std::size_t depth, bool mayReadHeap) {
  for (; shownFrames_ < depth; ++shownFrames_) {
    const trace::RangeId site = shownFrames_ == 0 ? 0 : placeOf(frames_[shownFrames_ - 1], mayReadHeap);
    core_->thread.record(trace::Event::ofCall(idOf(frames_[shownFrames_]), site));
  }
}

void CallStack::recordHiddenFrames(bool mayReadHeap) {
  // In bytecode instructions.
  constexpr std::uint64_t kWorkPerFrame = 100;
  core_->budget.charge(kWorkPerFrame * (frames_.size() - paidFrames_));
  paidFrames_ = frames_.size();
  recordHiddenCalls(frames_.size(), mayReadHeap);
  if (frames_.empty() || frames_.back().isApi()) return;
  core_->thread.record(trace::Event::ofStatement(placeOf(frames_.back(), mayReadHeap)));
}

trace::RangeId CallStack::placeOf(const Frame& frame, bool mayReadHeap) const {
  return frame.isApi() ? 0 : core_->code.rangeOf(mayReadHeap ? siteOf(frame) : frame.statement);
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
