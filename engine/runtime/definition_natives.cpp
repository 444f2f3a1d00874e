// For defining things that look built in.

#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/engine_natives.h"
#include "runtime/natives.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

constexpr const char* kBodyKey = DUK_HIDDEN_SYMBOL("body");

duk_ret_t callApi(duk_context* ctx) {
  const duk_idx_t argumentCount = duk_get_top(ctx);
  duk_push_current_function(ctx);
  duk_peek_property(ctx, -1, kApiLabelKey, false);
  const char* const label = duk_get_string(ctx, -1);
  duk_pop(ctx);
  duk_peek_property(ctx, -1, kBodyKey, false);
  duk_insert(ctx, 0);
  duk_pop(ctx);
  duk_push_this(ctx);
  duk_insert(ctx, 1);

  Core* const core = findCore(ctx);
  if (core == nullptr || !core->stack.enterApi(ctx, label)) {
    duk_call_method(ctx, argumentCount);
    return 1;
  }
  const bool hasThrown = duk_pcall_method(ctx, argumentCount) != DUK_EXEC_SUCCESS;
  core->stack.leaveApi(ctx, hasThrown);
  core->throwIfHalted();
  return hasThrown ? duk_throw(ctx) : 1;
}

void disguise(duk_context* ctx, duk_idx_t function, duk_idx_t name, duk_idx_t length,
              bool isConstructor = false) {
  duk_strip_function(ctx, function, isConstructor);
  duk_push_literal(ctx, "length");
  duk_dup(ctx, length);
  duk_def_prop(ctx, function, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_C | DUK_DEFPROP_FORCE);
  duk_push_literal(ctx, "name");
  duk_dup(ctx, name);
  duk_def_prop(ctx, function, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_C | DUK_DEFPROP_FORCE);
}

// disguise(fn, name, length)
duk_ret_t disguiseFunction(duk_context* ctx) {
  disguise(ctx, 0, 1, 2);
  duk_dup(ctx, 0);
  return 1;
}

// disguiseConstructor(fn, name, length, prototype)
duk_ret_t disguiseConstructor(duk_context* ctx) {
  disguise(ctx, 0, 1, 2, true);
  duk_push_literal(ctx, "prototype");
  duk_dup(ctx, 3);
  duk_def_prop(ctx, 0, DUK_DEFPROP_HAVE_VALUE);
  duk_dup(ctx, 0);
  return 1;
}

// makeApi(body, name, length, label)
duk_ret_t makeApi(duk_context* ctx) {
  duk_require_string(ctx, 3);
  const duk_idx_t api = duk_push_c_function(ctx, callApi, DUK_VARARGS);
  duk_get_prototype(ctx, 0);
  duk_set_prototype(ctx, api);
  disguise(ctx, api, 1, 2);
  duk_dup(ctx, 0);
  duk_put_prop_string(ctx, api, kBodyKey);
  duk_dup(ctx, 3);
  duk_put_prop_string(ctx, api, kApiLabelKey);
  return 1;
}

duk_ret_t hiddenKey(duk_context* ctx) {
  duk_push_sprintf(ctx, DUK_HIDDEN_SYMBOL("%s"), duk_require_string(ctx, 0));
  return 1;
}

duk_ret_t isConstructing(duk_context* ctx) {
  duk_push_boolean(ctx, duk_is_caller_constructing(ctx));
  return 1;
}

duk_ret_t entryOf(duk_context* ctx) {
  Heap::pushEntry(ctx, duk_require_string(ctx, 0));
  return 1;
}

constexpr std::array kNatives{
    Native{"disguise", disguiseFunction, 3}, Native{"makeApi", makeApi, 4},
    Native{"hiddenKey", hiddenKey, 1},       Native{"isConstructing", isConstructing, 0},
    Native{"entryOf", entryOf, 1},           Native{"disguiseConstructor", disguiseConstructor, 4},
};

}  // namespace

std::span<const Native> definitionNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
