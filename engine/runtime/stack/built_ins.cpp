#include "runtime/stack/built_ins.h"

#include <optional>

#include "runtime/duktape/runtime.h"

namespace loopscope::runtime {
namespace {

constexpr const char* kLabelKey = DUK_HIDDEN_SYMBOL("builtIn");
constexpr const char* kKindKey = DUK_HIDDEN_SYMBOL("builtInKind");

// [ value ] -> []
void hide(duk_context* ctx, duk_idx_t function, const char* key) {
  duk_push_string(ctx, key);
  duk_insert(ctx, -2);
  duk_def_prop(ctx, function, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_FORCE);
}

std::optional<BuiltInCall> asBuiltIn(duk_context* ctx, duk_open_call call) {
  const duk_idx_t callee = duk_get_top(ctx);
  duk_peek_callee(ctx, call.frame);
  std::optional<BuiltInCall> found;
  if (duk_peek_property(ctx, callee, kLabelKey, false)) {
    found = {.call = call, .label = duk_get_string(ctx, -1)};
    if (duk_peek_property(ctx, callee, kKindKey, false))
      found->kind = static_cast<BuiltInKind>(duk_get_int(ctx, -1));
  }
  duk_set_top(ctx, callee);
  return found;
}

}  // namespace

void markBuiltIn(duk_context* ctx, duk_idx_t function, const char* label, BuiltInKind kind) {
  duk_push_string(ctx, label);
  hide(ctx, function, kLabelKey);
  if (kind == BuiltInKind::Plain) return;
  duk_push_int(ctx, static_cast<duk_int_t>(kind));
  hide(ctx, function, kKindKey);
}

std::vector<BuiltInCall> builtInsAbove(duk_context* ctx, const Frame& frame, duk_open_call innermost) {
  std::vector<BuiltInCall> calls;
  const void* const own = frame.isBuiltIn() ? frame.builtIn : frame.activation;
  if (own == nullptr) return calls;
  for (duk_open_call call = innermost; call.frame != nullptr && call.frame != own;) {
    const duk_open_call caller = duk_caller_of(call);
    const std::optional<BuiltInCall> found = asBuiltIn(ctx, call);
    const bool isFromLearner = !frame.isBuiltIn() && caller.frame == own;
    if (found && (isFromLearner || found->kind != BuiltInKind::Plain)) calls.push_back(*found);
    call = caller;
  }
  return calls;
}

}  // namespace loopscope::runtime
