#include "runtime/stack/stack_recorder.h"

#include <algorithm>
#include <optional>

#include "runtime/core.h"
#include "runtime/duktape/language.h"
#include "runtime/errors/errors.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

using trace::Event;

// In bytecode instructions.
constexpr std::uint64_t kWorkPerHiddenFrame = 100;

// Of the call whose result or error is on top of Duktape's stack.
trace::Completion completionOf(duk_context* ctx, bool hasThrown) {
  using enum trace::Completion;
  if (hasThrown) return isStackOverflow(ctx, -1) ? Overflowed : Threw;
  return duk_is_undefined(ctx, -1) != 0 ? ReturnedUndefined : Returned;
}

}  // namespace

void StackRecorder::statement(duk_context* ctx, compile::SiteId id) {
  const bool isStop = takesStop(id);
  if (isStop) {
    prepareStop(ctx, id);
  } else if (core_->folding.isOpen()) {
    return;
  } else {
    showVariables(ctx);
  }
  const bool isDebugger = core_->code.site(id).kind == compile::SiteKind::Debugger;
  record(Event::ofStatement(core_->code.rangeOf(id), isDebugger), isStop);
}

void StackRecorder::call(duk_context* ctx) {
  Frames& frames = core_->frames;
  const bool isFolded = core_->folding.isOpen();
  if (!isFolded) paidDepth_ = frames.depth();
  const bool isStop = !frames.top().isApi() && takesStop(frames.top().statement);
  if (isStop) {
    prepareStop(ctx, frames.top().statement, true);
  } else if (isFolded) {
    return;
  } else {
    showNewFrame(ctx);
  }
  record(Event::ofCall(frames.top().id, callSiteOf(frames.depth() - 1)), isStop);
}

void StackRecorder::resume(duk_context* ctx, compile::SiteId at) {
  if (core_->folding.isOpen()) return;
  showNewFrame(ctx);
  const trace::RangeId resumesAt = core_->code.rangeOf(at);
  core_->thread.record(Event::ofResume(core_->frames.top().id, resumesAt, callSiteOf(shownDepth_ - 1)));
}

void StackRecorder::showNewFrame(duk_context* ctx) {
  core_->frames.idOfTop();
  shownDepth_ = paidDepth_ = core_->frames.depth();
  showVariables(ctx);
}

void StackRecorder::leaveFunction(duk_context* ctx, compile::SiteId id) {
  const bool isDeepInFold = shownDepth_ != 0 && !isTopShown() && !core_->frames.all().front().isApi();
  if (isDeepInFold && core_->frames.top().id == 0 && !stops_.isAt(id)) return;
  const bool isStop = takesStop(id);
  if (isStop) prepareStop(ctx, id);
  const Event event = isTopShown() ? returnOf(ctx, id) : Event();
  if (!isStop) core_->folding.isOpen() ? showGlobalsIfLast(ctx) : showVariables(ctx);
  if (const trace::FrameId frame = core_->frames.top().id; frame != 0) core_->variables.forget(frame);
  recordLeaving(event, isStop);
}

Event StackRecorder::returnOf(duk_context* ctx, compile::SiteId id) {
  const Frame& frame = core_->frames.top();
  std::optional<Budget::Unmetered> unmetered;
  if (paidDepth_ < shownDepth_) unmetered.emplace(core_->budget, ctx);
  const bool hasThrown = duk_push_completion(ctx) != 0;
  if (!unmetered) core_->frames.noteCompletion(hasThrown);
  const bool hasResult = hasThrown || !isTopLevel(core_->code.function(frame.function));
  const trace::TextId result = hasResult ? previewText(ctx, -1) : 0;
  const trace::Completion completion = completionOf(ctx, hasThrown);
  duk_pop(ctx);
  return Event::ofReturn(frame.id, result, completion)
      .at(core_->code.rangeOf(hasThrown ? frame.statement : id));
}

void StackRecorder::leaveApi(duk_context* ctx, bool hasThrown) {
  const trace::TextId result = core_->folding.isOpen() ? 0 : previewText(ctx, -1);
  recordLeaving(Event::ofReturn(core_->frames.top().id, result, completionOf(ctx, hasThrown)));
}

void StackRecorder::suspend(duk_context* ctx, compile::SiteId at, trace::JobId resumer) {
  core_->folding.isOpen() ? showGlobalsIfLast(ctx) : showVariables(ctx);
  recordLeaving(Event::ofSuspend(core_->frames.top().id, resumer, core_->code.rangeOf(at)));
}

void StackRecorder::recordLeaving(const Event& event, bool isStop) {
  if (isTopShown()) {
    record(event, isStop);
    --shownDepth_;
  }
  paidDepth_ = std::min(paidDepth_, shownDepth_);
}

void StackRecorder::skipIterations(compile::LoopId loop, std::uint64_t count) {
  if (stops_.isAt(core_->code.loopAt(loop).head)) core_->folding.noteStopsLeftOut(count);
  hideVariablesInFold();
}

// Whether the site is a stop that needs more than an ordinary step would get, and may have it.
bool StackRecorder::takesStop(compile::SiteId id) {
  if (!stops_.isAt(id)) return false;
  if (!core_->folding.isOpen()) return core_->variables.isExhausted() && stops_.admits(id);
  if (stops_.admits(id)) return true;
  core_->folding.noteStopsLeftOut(1);
  return false;
}

// Records the stack and its variables. A call's own step brings the top frame.
void StackRecorder::prepareStop(duk_context* ctx, compile::SiteId id, bool isCall) {
  const std::size_t eventsBefore = core_->trace().events.size();
  recordHiddenCalls(core_->frames.depth() - (isCall ? 1 : 0), true);
  core_->frames.idOfTop();
  shownDepth_ = core_->frames.depth();
  const std::uint64_t effort = core_->variables.showAtStop(ctx, core_->frames.all());
  stops_.charge(id, effort + (core_->trace().events.size() - eventsBefore) * Variables::kEffortPerEvent);
}

void StackRecorder::record(const Event& event, bool isStop) {
  if (!isStop || !core_->folding.isOpen()) return core_->thread.record(event);
  ++core_->thread.machine().usage().stopsInFolds;
  core_->thread.setFolded(false);
  core_->thread.record(event);
  core_->thread.setFolded(true);
}

void StackRecorder::showVariables(duk_context* ctx) {
  core_->variables.show(ctx, core_->frames.all(), shownDepth_);
}

// Globals are read through a frame, so the last one to leave a fold does it, unless more microtasks follow.
void StackRecorder::showGlobalsIfLast(duk_context* ctx) {
  const std::span<const Frame> frames = core_->frames.all();
  if (!std::all_of(frames.begin(), frames.end() - 1, [](const Frame& frame) { return frame.isApi(); }))
    return;
  const bool isMoreQueued =
      core_->thread.head(trace::Queue::Microtask) != 0 || core_->thread.head(trace::Queue::NextTick) != 0;
  if (!isMoreQueued || !core_->progress.isInLongMicrotaskChain()) showVariables(ctx);
}

void StackRecorder::hideVariablesInFold() {
  if (core_->variables.areShown() && !core_->folding.changesNothing())
    core_->variables.hide(trace::Omission::Folded);
}

void StackRecorder::reveal(duk_context* ctx) {
  if (!core_->folding.isOpen()) return;
  recordHiddenFrames(true);
  showVariables(ctx);
}

void StackRecorder::showWhereItStopped() {
  if (!core_->folding.isOpen()) return;
  recordHiddenFrames(false);
  core_->folding.recordCount();
}

void StackRecorder::recordHiddenFrames(bool mayReadHeap) {
  Frames& frames = core_->frames;
  core_->budget.charge(kWorkPerHiddenFrame * (frames.depth() - paidDepth_));
  paidDepth_ = frames.depth();
  recordHiddenCalls(frames.depth(), mayReadHeap);
  if (frames.isEmpty() || frames.top().isApi()) return;
  core_->thread.record(Event::ofStatement(frames.placeOf(frames.top(), mayReadHeap)));
}

void StackRecorder::recordHiddenCalls(std::size_t depth, bool mayReadHeap) {
  for (; shownDepth_ < depth; ++shownDepth_) {
    const trace::RangeId site = callSiteOf(shownDepth_, mayReadHeap);
    core_->thread.record(Event::ofCall(core_->frames.idAt(shownDepth_), site));
  }
}

// Where the frame below that one is.
trace::RangeId StackRecorder::callSiteOf(std::size_t index, bool mayReadHeap) const {
  return index == 0 ? 0 : core_->frames.placeOf(core_->frames.all()[index - 1], mayReadHeap);
}

bool StackRecorder::isTopShown() const {
  return shownDepth_ == core_->frames.depth();
}

}  // namespace loopscope::runtime
