#include "runtime/stack/call_stack.h"

#include <algorithm>
#include <utility>

#include "runtime/black_box/absence.h"
#include "runtime/core.h"
#include "runtime/duktape/language.h"
#include "runtime/errors/errors.h"
#include "runtime/memory/journal.h"
#include "runtime/stack/built_ins.h"

namespace loopscope::runtime {
namespace {

using compile::SiteKind;

// In bytecode instructions.
constexpr std::uint64_t kWorkPerSite = 3;
constexpr std::uint64_t kWorkPerCall = 12;

// A program that catches its overflows and tries again shows its full stack only this often.
constexpr std::uint32_t kShownOverflows = 3;

}  // namespace

void CallStack::reach(duk_context* ctx, compile::SiteId id) {
  if (id == compile::kLibrarySite) return reachLibrary(ctx);
  Core& core = *core_;
  core.budget.charge(kWorkPerSite);
  if (unwoundBuiltIns_ > 0) leaveUnwoundBuiltIns(ctx);
  if (core.believer) core.believer->beforeSite(id);
  const compile::Site& site = core.code.site(id);
  if (site.kind != SiteKind::Enter && core.folding.endsWithStatement()) closeFold(ctx);
  if (core.variables.areShown() && core.folding.isOpen()) core.recorder.hideVariablesInFold();
  switch (site.kind) {
    case SiteKind::Enter:
      if (!core.folding.isOpen() || !core.fast.runCall(ctx, id)) enterFunction(ctx, id);
      break;
    case SiteKind::Leave:
      core.recorder.leaveFunction(ctx, id);
      if (core.journal != nullptr) core.journal->noteLeave(core.frames.top());
      pop(ctx);
      break;
    case SiteKind::LoopEnter:
      runStatement(ctx, id);
      core.progress.enterLoop(site.loop, core.frames.depth());
      break;
    case SiteKind::LoopIteration:
      core.progress.iterate();
      core.folding.noteIteration();
      runStatement(ctx, id);
      core.endless.atIteration(ctx, id);
      if (core.folding.isOpen() && !core.thread.halted()) core.fast.runIterations(ctx, id);
      break;
    case SiteKind::LoopExit:
      if (core.folding.endsWithInnermostLoop()) closeFold(ctx);
      core.progress.exitLoop();
      break;
    default: runStatement(ctx, id);
  }
  if (core.budget.isSpent() && !core.frames.isEmpty()) {
    core.recorder.reveal(ctx);
    core.budget.stopForWork();
  }
  core.throwIfHalted();
}

void CallStack::runStatement(duk_context* ctx, compile::SiteId id) {
  core_->frames.beginStatement(id);
  core_->progress.reachSites(1);
  core_->cost.spendOnStatement(id);
  core_->folding.noteStatement();
  if (!core_->folding.isOpen() || core_->recorder.isStopAt(id)) core_->recorder.statement(ctx, id);
  if (!core_->folding.isOpen() && core_->sharing.isOn())
    core_->sharing.beforeStatement(core_->code.rangeOf(id));
}

void CallStack::enterFunction(duk_context* ctx, compile::SiteId id) {
  if (core_->frames.callDepth() >= core_->thread.machine().limits().callDepth) overflow(ctx);
  core_->budget.charge(kWorkPerCall);
  const compile::FunctionId function = core_->code.site(id).function;
  if (core_->code.function(function).kind == compile::FunctionKind::Script)
    core_->variables.noteGlobals(function);
  void* const activation = duk_learner_frame(ctx);
  enterBuiltIns(ctx, {ctx, activation});
  const Frame frame{.activation = activation, .coroutine = ctx, .function = function, .statement = id};
  if (core_->journal != nullptr) core_->journal->noteEnter(frame);
  push(ctx, frame);
  if (!core_->options.costs.empty()) core_->cost.spendOnCall(core_->code.function(function));
  core_->endless.atEnter(ctx, id);
}

// The last frame of the learner's to leave a fold shows the globals.
bool CallStack::isCallHidden() const {
  const std::span<const Frame> frames = core_->frames.all();
  return !expectsCallback_ && core_->previewDepth == 0 &&
         std::any_of(frames.rbegin(), frames.rend(), [](const Frame& frame) { return !frame.isApi(); });
}

void CallStack::overflow(duk_context* ctx) {
  if (core_->folding.isOpen() && ++overflows_ <= kShownOverflows) {
    core_->recorder.reveal(ctx);
    core_->folding.recordCount();
  }
  throwStackOverflow(ctx);
}

bool CallStack::enterApi(duk_context* ctx, const char* label, trace::ApiRole role) {
  if (core_->previewDepth > 0 || unseen_ > 0) return false;
  leaveUnwoundBuiltIns(ctx);
  Frames& frames = core_->frames;
  const bool isFromLearner = !frames.isEmpty() && (!frames.top().isApi() || frames.top().isBuiltIn());
  if ((!isFromLearner || isInLibrary()) && !expectsCallback_) return false;
  enterBuiltIns(ctx, duk_innermost_call(ctx));
  push(ctx, {.label = label, .role = role});
  return true;
}

void CallStack::leaveApi(duk_context* ctx, bool hasThrown) {
  if (hasThrown && core_->frames.top().isLibrary()) refuseIfFromAbsence(ctx, -1);
  if (core_->folding.endsWithStatement()) closeFold(ctx);
  core_->recorder.leaveApi(ctx, hasThrown);
  pop(ctx);
}

void CallStack::enterBuiltIns(duk_context* ctx, duk_open_call callee) {
  if (core_->frames.isEmpty() || expectsCallback_ || isInLibrary()) return;
  const Frame& top = core_->frames.top();
  const duk_open_call caller = duk_caller_of(callee);
  if (caller.frame == top.activation || caller.frame == top.builtIn) return;
  const std::vector<BuiltInCall> calls = builtInsAbove(ctx, top, caller);
  for (auto each = calls.rbegin(); each != calls.rend(); ++each) {
    if (each->kind == BuiltInKind::Resumption) continue;
    duk_watch_call(ctx, each->call.frame);
    push(ctx, {.label = each->label,
               .role = trace::ApiRole::CallsBack,
               .builtIn = each->call.frame,
               .constructs = duk_is_frame_constructing(each->call.frame)});
  }
}

void CallStack::leaveBuiltIn(duk_context* ctx) {
  leaveUnwoundBuiltIns(ctx);
  leaveApi(ctx, false);
  core_->throwIfHalted();
}

void CallStack::leaveUnwoundBuiltIns(duk_context* ctx) {
  for (std::uint32_t left = std::exchange(unwoundBuiltIns_, 0); left > 0; --left) {
    duk_push_unwinding_value(ctx);
    leaveApi(ctx, true);
    duk_pop(ctx);
  }
}

void CallStack::expectCallback(trace::JobId card) {
  expectsCallback_ = true;
  expectedCard_ = card;
}

void CallStack::push(duk_context* ctx, Frame frame) {
  if (core_->frames.isEmpty()) {
    core_->progress.beginJob();
    frame.card = core_->thread.running();
  }
  if (std::exchange(expectsCallback_, false) && expectedCard_ != 0) frame.card = expectedCard_;
  if (const auto [listener, event] = std::exchange(expectedListener_, {}); listener == frame.function)
    frame.event = event;
  core_->folding.noteCall(frame);
  core_->frames.push(frame);
  core_->recorder.call(ctx);
}

void CallStack::pop(duk_context* ctx) {
  core_->frames.pop();
  if (core_->frames.isEmpty() && core_->folding.isOpen()) closeFold(ctx);
}

std::uint32_t CallStack::suspend(duk_context* ctx) {
  leaveUnwoundBuiltIns(ctx);
  if (isInLibrary()) return 0;
  Frames& frames = core_->frames;
  if (core_->folding.endsWithTopFrame()) closeFold(ctx);
  const compile::SiteId site = frames.siteOf(frames.top());
  core_->recorder.suspend(ctx, site, std::exchange(awaitingJob_, 0));
  if (core_->journal != nullptr) core_->journal->noteSuspend(frames.top());
  suspended_[++lastToken_] = {frames.top(), core_->progress.suspendLoops(frames.depth()), site};
  pop(ctx);
  return lastToken_;
}

void CallStack::resume(duk_context* ctx, std::uint32_t token) {
  const auto entry = suspended_.extract(token);
  if (entry.empty()) return;
  const Suspended& suspended = entry.mapped();
  expectsCallback_ = false;
  leaveUnwoundBuiltIns(ctx);
  enterBuiltIns(ctx, {suspended.frame.coroutine, suspended.frame.activation});
  if (core_->frames.isEmpty()) core_->progress.beginJob();
  core_->folding.noteCall(suspended.frame);
  core_->frames.push(suspended.frame);
  for (const compile::LoopId loop : suspended.loops) core_->progress.enterLoop(loop, core_->frames.depth());
  core_->recorder.resume(ctx, suspended.site);
}

void CallStack::skipIterations(double count) {
  const auto skipped = static_cast<std::uint64_t>(std::min(count, 1e18));
  core_->folding.noteSkippedIterations(skipped);
  core_->recorder.skipIterations(core_->progress.loops().back().id, skipped);
  core_->cost.spendOnEmptyIterations(core_->progress.loops().back().id, count);
}

void CallStack::closeFold(duk_context* ctx) {
  core_->recorder.showVariables(ctx);
  core_->folding.close();
}

}  // namespace loopscope::runtime
