#include "runtime/call_stack.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "runtime/core.h"
#include "runtime/duktape/language.h"
#include "runtime/errors.h"
#include "runtime/natives.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

using compile::SiteKind;
using trace::EventKind;

// In bytecode instructions.
constexpr std::uint64_t kWorkPerSite = 3;
constexpr std::uint64_t kWorkPerCall = 12;

// A program that catches its overflows and tries again shows its full stack only this often.
constexpr std::uint32_t kShownOverflows = 3;

}  // namespace

void CallStack::reach(duk_context* ctx, compile::SiteId id) {
  ++sites_;
  core_->budget.charge(kWorkPerSite);
  const compile::Site& site = core_->code.site(id);
  if (site.kind != SiteKind::Enter) closeFoldOfCalls(ctx);
  if (fold_.isOpen) hideVariables();
  switch (site.kind) {
    case SiteKind::Enter: enterFunction(ctx, id); break;
    case SiteKind::Leave: leaveFunction(ctx, id); break;
    case SiteKind::LoopEnter:
      runStatement(ctx, id);
      enterLoop(site.loop);
      break;
    case SiteKind::LoopIteration: iterate(ctx, id); break;
    case SiteKind::LoopExit: exitLoop(ctx); break;
    default: runStatement(ctx, id);
  }
  if (core_->budget.isSpent() && !frames_.empty()) {
    reveal(ctx);
    core_->budget.stopForWork();
  }
  core_->throwIfHalted();
}

void CallStack::runStatement(duk_context* ctx, compile::SiteId id) {
  Frame& frame = frames_.back();
  frame.statement = id;
  frame.callsInStatement = 0;
  isUnwinding_ = false;
  spendOnStatement();

  if (fold_.isOpen && fold_.kind == trace::FoldKind::Statements) ++fold_.count;
  const bool isStop = takesStop(id);
  if (isStop) {
    prepareStop(ctx, id);
  } else if (fold_.isOpen) {
    return;
  } else {
    showVariables(ctx);
  }
  const bool isDebugger = core_->code.site(id).kind == SiteKind::Debugger;
  recordStep(trace::Event::ofStatement(core_->code.rangeOf(id), isDebugger), isStop);
}

// Whether the site is a stop that needs more than an ordinary step would get, and may have it.
bool CallStack::takesStop(compile::SiteId id) {
  if (!stops_.isAt(id) || (!fold_.isOpen && !core_->variables.isWornOut())) return false;
  if (stops_.admits(id)) return true;
  if (fold_.isOpen) ++fold_.stopsLeftOut;
  return false;
}

// Records the stack and its variables. A call's own step brings the top frame.
void CallStack::prepareStop(duk_context* ctx, compile::SiteId id, bool isCall) {
  const std::size_t eventsBefore = core_->trace().events.size();
  recordHiddenCalls(frames_.size() - (isCall ? 1 : 0), true);
  idOf(frames_.back());
  shownFrames_ = frames_.size();
  const std::uint64_t effort = core_->variables.showAtStop(ctx, frames_);
  stops_.charge(id, effort + (core_->trace().events.size() - eventsBefore) * Variables::kEffortPerEvent);
}

void CallStack::recordStep(const trace::Event& event, bool isStop) {
  if (!isStop || !fold_.isOpen) return core_->thread.record(event);
  ++core_->thread.machine().usage().stopsInFolds;
  core_->thread.setFolded(false);
  core_->thread.record(event);
  core_->thread.setFolded(true);
}

void CallStack::enterFunction(duk_context* ctx, compile::SiteId id) {
  if (frames_.size() >= core_->thread.machine().limits().callDepth) overflow(ctx);
  core_->budget.charge(kWorkPerCall);
  const compile::FunctionId function = core_->code.site(id).function;
  if (core_->code.function(function).kind == compile::FunctionKind::Script)
    core_->variables.noteGlobals(function);
  push(ctx, {.activation = duk_learner_frame(ctx), .coroutine = ctx, .function = function, .statement = id});
  if (!core_->options.costs.empty()) spendOnCall(function);
}

void CallStack::overflow(duk_context* ctx) {
  if (fold_.isOpen && ++overflows_ <= kShownOverflows) {
    reveal(ctx);
    recordFold();
  }
  throwStackOverflow(ctx);
}

void CallStack::leaveFunction(duk_context* ctx, compile::SiteId id) {
  const bool isStop = takesStop(id);
  if (isStop) prepareStop(ctx, id);
  trace::Event event{.kind = EventKind::Return};
  if (shownFrames_ == frames_.size()) {
    std::optional<Budget::Unmetered> unmetered;
    if (paidFrames_ < frames_.size()) unmetered.emplace(core_->budget, ctx);
    const bool hasThrown = duk_push_completion(ctx) != 0;
    if (hasThrown && !isUnwinding_) lastThrow_ = frames_.back().statement;
    isUnwinding_ = hasThrown;
    const bool hasResult = hasThrown || !isTopLevel(core_->code.function(core_->code.site(id).function));
    const trace::TextId result = hasResult ? previewText(ctx, -1) : 0;
    duk_pop(ctx);
    if (!fold_.isOpen && !isStop) showVariables(ctx);
    event = trace::Event::ofReturn(frames_.back().id, result, hasThrown)
                .at(core_->code.rangeOf(hasThrown ? frames_.back().statement : id));
  }
  if (fold_.isOpen && !isStop) showGlobalsIfLast(ctx);
  if (frames_.back().id != 0) core_->variables.forget(frames_.back().id);
  pop(ctx, event, isStop);
}

// Globals are read through a frame, so the last one to leave a fold does it, unless more microtasks follow.
void CallStack::showGlobalsIfLast(duk_context* ctx) {
  const auto isApi = [](const Frame& frame) { return frame.isApi(); };
  if (!std::all_of(frames_.begin(), frames_.end() - 1, isApi)) return;
  const bool isInChain = isInLongMicrotaskChain() && (core_->thread.head(trace::Queue::Microtask) != 0 ||
                                                      core_->thread.head(trace::Queue::NextTick) != 0);
  if (!isInChain) core_->variables.show(ctx, frames_, shownFrames_);
}

bool CallStack::enterApi(duk_context* ctx, const char* label) {
  const bool isFromLearner = !frames_.empty() && !frames_.back().isApi();
  if ((!isFromLearner && !expectsCallback_) || core_->previewDepth > 0) return false;
  push(ctx, {.label = label});
  return true;
}

void CallStack::leaveApi(duk_context* ctx, bool hasThrown) {
  closeFoldOfCalls(ctx);
  trace::Event event{.kind = EventKind::Return, .detail = static_cast<std::uint8_t>(hasThrown)};
  if (!fold_.isOpen) event.value = previewText(ctx, -1);
  pop(ctx, event);
}

void CallStack::expectCallback(trace::JobId card) {
  expectsCallback_ = true;
  expectedCard_ = card;
}

void CallStack::push(duk_context* ctx, Frame frame) {
  if (frames_.empty()) {
    beginJob();
    frame.card = core_->thread.running();
  }
  if (std::exchange(expectsCallback_, false) && expectedCard_ != 0) frame.card = expectedCard_;
  if (!fold_.isOpen) foldIfRepeated(frame);
  frames_.push_back(frame);
  if (fold_.isOpen && fold_.kind == trace::FoldKind::Calls) ++fold_.count;
  if (!fold_.isOpen) paidFrames_ = frames_.size();
  const bool isStop = !frame.isApi() && takesStop(frame.statement);
  if (isStop) {
    prepareStop(ctx, frame.statement, true);
  } else if (fold_.isOpen) {
    return;
  } else {
    idOf(frames_.back());
    shownFrames_ = frames_.size();
    showVariables(ctx);
  }
  recordStep(trace::Event::ofCall(frames_.back().id, callSiteOf(frames_.size() - 1)), isStop);
}

// Records the event if the top frame is on the trace's stack.
void CallStack::pop(duk_context* ctx, trace::Event event, bool isStop) {
  if (shownFrames_ == frames_.size()) {
    event.subject = frames_.back().id;
    recordStep(event, isStop);
    --shownFrames_;
  }
  frames_.pop_back();
  paidFrames_ = std::min(paidFrames_, frames_.size());
  if (frames_.empty() && fold_.isOpen) closeFold(ctx);
}

std::uint32_t CallStack::suspend(duk_context* ctx) {
  if (fold_.isOpen && fold_.depth == frames_.size()) closeFold(ctx);
  fold_.isOpen ? showGlobalsIfLast(ctx) : showVariables(ctx);
  Suspended& suspended = suspended_[++lastToken_];
  suspended.frame = frames_.back();
  suspended.site = siteOf(frames_.back());
  for (; !loops_.empty() && loops_.back().depth == frames_.size(); loops_.pop_back()) {
    suspended.loops.insert(suspended.loops.begin(), loops_.back().id);
  }
  pop(ctx, {.value = std::exchange(awaitingJob_, 0),
            .range = core_->code.rangeOf(suspended.site),
            .kind = EventKind::Suspend});
  return lastToken_;
}

void CallStack::resume(duk_context* ctx, std::uint32_t token) {
  const auto entry = suspended_.extract(token);
  if (entry.empty()) return;
  const Suspended& suspended = entry.mapped();
  expectsCallback_ = false;
  if (frames_.empty()) beginJob();
  if (!fold_.isOpen) foldIfRepeated(suspended.frame);
  frames_.push_back(suspended.frame);
  for (const compile::LoopId loop : suspended.loops) enterLoop(loop);
  if (fold_.isOpen) {
    if (fold_.kind == trace::FoldKind::Calls) ++fold_.count;
    return;
  }
  const trace::FrameId id = idOf(frames_.back());
  shownFrames_ = paidFrames_ = frames_.size();
  showVariables(ctx);
  core_->thread.record({.subject = id,
                        .value = core_->code.rangeOf(suspended.site),
                        .range = callSiteOf(frames_.size() - 1),
                        .kind = EventKind::Resume});
}

trace::FrameId CallStack::idOfTop() {
  return frames_.empty() ? 0 : idOf(frames_.back());
}

trace::FrameId CallStack::idOf(Frame& frame) {
  if (frame.id != 0) return frame.id;
  trace::Frame row = frame.isApi()
                         ? trace::Frame{.name = core_->intern(frame.label), .kind = trace::FrameKind::Api}
                         : core_->code.frameOf(frame.function);
  row.job = frame.card;
  return frame.id = core_->trace().frames.add(row);
}

void CallStack::showVariables(duk_context* ctx) {
  core_->variables.show(ctx, frames_, shownFrames_);
}

compile::SiteId CallStack::siteOf(const Frame& frame) const {
  return core_->tables().siteAt(frame.function, duk_frame_line(core_->heap->context(), frame.activation));
}

// Where the frame below that one is.
trace::RangeId CallStack::callSiteOf(std::size_t index) const {
  return index == 0 || frames_[index - 1].isApi() ? 0 : core_->code.rangeOf(siteOf(frames_[index - 1]));
}

const Frame* CallStack::innermostFunction() const {
  const auto found =
      std::find_if(frames_.rbegin(), frames_.rend(), [](const Frame& frame) { return !frame.isApi(); });
  return found == frames_.rend() ? nullptr : &*found;
}

trace::RangeId CallStack::position() const {
  const Frame* frame = innermostFunction();
  if (frame == nullptr || core_->thread.halted()) return lastStatement();
  return core_->code.rangeOf(siteOf(*frame));
}

trace::RangeId CallStack::lastStatement() const {
  const Frame* frame = innermostFunction();
  return frame == nullptr ? import_ : core_->code.rangeOf(frame->statement);
}

trace::RangeId CallStack::lastThrow() const {
  return core_->code.rangeOf(lastThrow_);
}

}  // namespace loopscope::runtime
