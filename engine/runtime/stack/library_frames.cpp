// The part of CallStack that gives a library's calls one frame between them.

#include "runtime/core.h"
#include "runtime/duktape/black_box.h"
#include "runtime/stack/call_stack.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

// Library code has no statements to count its time by, and Duktape's work differs between builds. As in a
// real engine, it is slow until it has warmed up.
double nanosecondsOfCall(std::uint64_t number) {
  constexpr std::uint64_t kColdCalls = 20'000;
  return number <= kColdCalls ? 1000 : 20;
}

}  // namespace

bool CallStack::isInLibrary() const {
  // A frame that an exception has left is still there, until the next hook.
  const std::span<const Frame> frames = core_->frames.all();
  return frames.size() > unwoundBuiltIns_ && frames[frames.size() - 1 - unwoundBuiltIns_].isLibrary();
}

bool CallStack::needsLibraryFrame(duk_context* ctx) {
  if (core_->previewDepth > 0 || unseen_ > 0) return false;
  if (unwoundBuiltIns_ > 0) leaveUnwoundBuiltIns(ctx);
  if (!isInLibrary()) return true;
  expectsCallback_ = false;
  return false;
}

void CallStack::reachLibrary(duk_context* ctx) {
  if (core_->previewDepth == 0) core_->heap->spend(nanosecondsOfCall(++libraryCalls_));
  if (!needsLibraryFrame(ctx)) return;
  const duk_open_call call = duk_innermost_call(ctx);
  duk_peek_callee(ctx, call.frame);
  enterLibrary(ctx, duk_get_top_index(ctx), call, true);
}

void CallStack::enterLibraryBody(duk_context* ctx, duk_idx_t body, bool isCall) {
  if (duk_library_of(ctx, body) != 0 && needsLibraryFrame(ctx))
    enterLibrary(ctx, body, duk_caller_of(duk_innermost_call(ctx)), isCall);
}

void CallStack::enterLibrary(duk_context* ctx, duk_idx_t function, duk_open_call call, bool isCall) {
  enterBuiltIns(ctx, call);
  Frames& frames = core_->frames;
  Libraries& libraries = core_->code.libraries();
  const LibraryId library = duk_library_of(ctx, function);
  const std::string* label = nullptr;
  bool isWritten = false;
  if (isCall && !expectsCallback_ && !frames.isEmpty() && !frames.top().isApi()) {
    const compile::Site& site = core_->code.site(frames.siteOf(frames.top()));
    isWritten = site.kind == compile::SiteKind::Call && !site.isJsx;
    if (isWritten) label = libraries.labelOfCall(library, site.callee);
  }
  if (label == nullptr) label = &libraries.labelOfFunction(library, peekText(ctx, function, "name"));
  duk_watch_call(ctx, call.frame);
  push(ctx, {.label = label->c_str(),
             .role = isWritten ? trace::ApiRole::LibraryCall : trace::ApiRole::LibraryWork,
             .builtIn = call.frame,
             .library = library});
  core_->throwIfHalted();
}

}  // namespace loopscope::runtime
