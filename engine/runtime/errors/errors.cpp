#include "runtime/errors/errors.h"

#include <algorithm>
#include <cstdlib>

#include "runtime/black_box/absence.h"
#include "runtime/core.h"
#include "runtime/duktape/black_box.h"
#include "runtime/duktape/calls.h"
#include "runtime/duktape/language.h"
#include "runtime/duktape/runtime.h"
#include "runtime/errors/stack_text.h"

namespace loopscope::runtime {
namespace {

constexpr const char* kOriginKey = DUK_HIDDEN_SYMBOL("origin");
constexpr const char* kOverflowKey = DUK_HIDDEN_SYMBOL("overflow");
constexpr const char* kNewTargetKey = DUK_INTERNAL_SYMBOL("Target");  // See patches/new-target.patch.
// js/errors.js reads these three.
constexpr const char* kStackKey = DUK_HIDDEN_SYMBOL("stack");
constexpr const char* kFirstMessageKey = DUK_HIDDEN_SYMBOL("firstMessage");
constexpr const char* kLibraryCallsKey = DUK_HIDDEN_SYMBOL("libraryCalls");

// A library looks only a few calls down for its caller.
constexpr int kMostCallsSearched = 24;

// [ value ] -> []
void defineOwn(duk_context* ctx, duk_idx_t object, const char* key) {
  duk_push_string(ctx, key);
  duk_insert(ctx, -2);
  duk_def_prop(ctx, object, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_WC);
}

// Unlike a preview, this has the whole of a long message.
std::string wholeText(duk_context* ctx, duk_idx_t object, const char* key) {
  if (!duk_peek_property(ctx, object, key, true)) return {};
  std::string text = toUtf8(ctx, -1);
  duk_pop(ctx);
  return text;
}

// [ value ] -> []. Even a frozen object takes it.
void hide(duk_context* ctx, duk_idx_t object, const char* key) {
  duk_push_string(ctx, key);
  duk_insert(ctx, -2);
  duk_def_prop(ctx, object, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_WC | DUK_DEFPROP_FORCE);
}

// The learner's class whose instance is being made, or kNone. V8 leaves out the frames from its constructor
// up.
compile::FunctionId subclassOfNewError(duk_context* ctx) {
  // Duktape's constructor is running, and below it the one of js/library/error.js.
  duk_open_call call = duk_innermost_call(ctx);
  if (call.frame == nullptr) return compile::kNone;
  call = duk_caller_of(call);
  if (call.frame != nullptr) call = duk_caller_of(call);
  if (!duk_is_frame_constructing(call.frame)) return compile::kNone;
  const duk_idx_t top = duk_get_top(ctx);
  duk_peek_this(ctx, call.thread, call.frame);
  const duk_int_t id = duk_peek_property(ctx, -1, kNewTargetKey, false) ? duk_function_id(ctx, -1) : -1;
  duk_set_top(ctx, top);
  return id < 0 ? compile::kNone : static_cast<compile::FunctionId>(id);
}

trace::RangeId originOfNewError(Core& core, compile::FunctionId subclass) {
  const std::span<const Frame> frames = framesBelow(core.frames.all(), subclass);
  const auto maker =
      std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) { return !frame.isApi(); });
  return maker == frames.rend() ? core.frames.lastStatement() : core.frames.placeOf(*maker);
}

// How many calls the library's frame on top of the stack stands for.
int callsInLibraryFrame(duk_context* ctx, const Frame& frame) {
  int count = 0;
  duk_open_call call = duk_innermost_call(ctx);
  for (int left = kMostCallsSearched; left > 0 && call.frame != nullptr; --left, call = duk_caller_of(call)) {
    duk_peek_callee(ctx, call.frame);
    if (duk_library_of(ctx, -1) != 0) ++count;
    duk_pop(ctx);
    if (call.frame == frame.builtIn) break;
  }
  return count;
}

}  // namespace

void throwStackOverflow(duk_context* ctx) {
  (void)duk_range_error(ctx, "%s", kOverflow);
  std::abort();
}

bool isStackOverflow(duk_context* ctx, duk_idx_t thrown) {
  if (!duk_peek_property(ctx, thrown, kOverflowKey, false)) return false;
  duk_pop(ctx);
  return true;
}

void captureStack(duk_context* ctx, duk_idx_t object, compile::FunctionId below) {
  const Core* const core = findCore(ctx);
  if (core == nullptr) return;
  const std::optional<std::string> lines = stackText(ctx, below);
  duk_push_literal(ctx, "stack");
  core->heap->pushRoot(ctx, "getStack");
  core->heap->pushRoot(ctx, "setStack");
  duk_def_prop(ctx, object,
               DUK_DEFPROP_HAVE_GETTER | DUK_DEFPROP_HAVE_SETTER | DUK_DEFPROP_CLEAR_ENUMERABLE |
                   DUK_DEFPROP_SET_CONFIGURABLE);
  lines ? pushUtf8(ctx, *lines) : duk_push_undefined(ctx);
  hide(ctx, object, kStackKey);
  if (!core->stack.isInLibrary()) return;
  duk_push_int(ctx, callsInLibraryFrame(ctx, core->frames.all().back()));
  hide(ctx, object, kLibraryCallsKey);
}

trace::RangeId originOf(duk_context* ctx, duk_idx_t thrown) {
  if (!duk_peek_property(ctx, thrown, kOriginKey, false)) return coreOf(ctx).frames.lastThrow();
  const trace::RangeId range = duk_get_uint(ctx, -1);
  duk_pop(ctx);
  return range;
}

}  // namespace loopscope::runtime

void duk_runtime_error_created(duk_context* ctx, bool isFromC) {
  using namespace loopscope::runtime;
  if (Heap::of(ctx) == nullptr || !duk_check_stack(ctx, DUK_API_ENTRY_STACK)) return;
  const duk_idx_t error = duk_get_top_index(ctx);
  if (duk_peek_property(ctx, error, kOriginKey, false)) {
    duk_pop(ctx);
    return;
  }
  Core* const core = findCore(ctx);
  const loopscope::compile::FunctionId subclass =
      isFromC ? loopscope::compile::kNone : subclassOfNewError(ctx);
  duk_push_uint(ctx, core == nullptr ? 0 : originOfNewError(*core, subclass));
  defineOwn(ctx, error, kOriginKey);

  const std::string_view message = isFromC ? reword(wholeText(ctx, error, "message")) : "";
  if (!message.empty()) {
    pushUtf8(ctx, message);
    defineOwn(ctx, error, "message");
  }
  if (isFromC && core != nullptr && core->stack.isInLibrary()) {
    pushUtf8(ctx, wholeText(ctx, error, "message") + blameAbsence(ctx, error));
    defineOwn(ctx, error, "message");
  }
  if (isFromC && wholeText(ctx, error, "message") == kOverflow) {
    duk_push_true(ctx);
    defineOwn(ctx, error, kOverflowKey);
  }

  // V8's `stack` comes before `message` among the keys.
  const bool hasMessage = duk_peek_property(ctx, error, "message", false);
  if (hasMessage) duk_del_prop_literal(ctx, error, "message");
  captureStack(ctx, error, subclass);
  if (hasMessage) {
    duk_dup_top(ctx);
    defineOwn(ctx, error, "message");
  } else {
    duk_push_literal(ctx, "");
  }
  hide(ctx, error, kFirstMessageKey);
}
