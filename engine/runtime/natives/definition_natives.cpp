// For defining things that look built in.

#include <optional>
#include <string_view>

#include "runtime/core.h"
#include "runtime/duktape/library.h"
#include "runtime/duktape/runtime.h"
#include "runtime/memory/journal.h"
#include "runtime/natives/core_natives.h"
#include "runtime/stack/built_ins.h"

namespace loopscope::runtime {
namespace {

constexpr const char* kBodyKey = DUK_HIDDEN_SYMBOL("body");
constexpr const char* kSelfKey = DUK_HIDDEN_SYMBOL("self");

// The body of every API function. It passes on whatever arguments it gets, so it has no signature to bind.
duk_ret_t callApi(duk_context* ctx) {
  const duk_idx_t argumentCount = duk_get_top(ctx);
  duk_push_current_function(ctx);
  duk_peek_property(ctx, -1, kApiLabelKey, false);
  const char* const label = duk_get_string(ctx, -1);
  duk_pop(ctx);
  duk_peek_property(ctx, -1, kBodyKey, false);
  duk_insert(ctx, 0);
  if (!duk_peek_property(ctx, -1, kSelfKey, false)) duk_push_this(ctx);
  duk_insert(ctx, 1);
  duk_pop(ctx);

  Core* const core = findCore(ctx);
  const auto role = static_cast<trace::ApiRole>(duk_get_current_magic(ctx));
  if (core == nullptr || !core->stack.enterApi(ctx, label, role)) {
    duk_call_method(ctx, argumentCount);
    return 1;
  }
  if (core->journal != nullptr) core->journal->noteApiCall(ctx);
  const bool hasThrown = duk_pcall_method(ctx, argumentCount) != DUK_EXEC_SUCCESS;
  core->stack.leaveApi(ctx, hasThrown);
  core->throwIfHalted();
  return hasThrown ? duk_throw(ctx) : 1;
}

// The key is a literal, which Duktape knows by its address.
void define(JsValue object, std::string_view key, JsValue value, duk_uint_t flags) {
  duk_push_literal_raw(object.context(), key.data(), key.size());
  value.push();
  duk_def_prop(object.context(), object.index(), DUK_DEFPROP_HAVE_VALUE | flags);
}

void rename(JsValue function, JsValue name, JsValue length, bool isConstructor) {
  duk_strip_function(function.context(), function.index(), isConstructor);
  define(function, "length", length, DUK_DEFPROP_ATTR_C | DUK_DEFPROP_FORCE);
  define(function, "name", name, DUK_DEFPROP_ATTR_C | DUK_DEFPROP_FORCE);
}

JsValue disguise(JsValue function, JsValue name, JsValue length) {
  rename(function, name, length, false);
  return function;
}

JsValue disguiseConstructor(JsValue function, JsValue name, JsValue length, JsValue prototype) {
  rename(function, name, length, true);
  define(function, "prototype", prototype, 0);
  return function;
}

JsValue makeApi(duk_context* ctx, JsValue body, JsValue name, JsValue length, Cesu8 label,
                std::optional<trace::ApiRole> role, JsValue self) {
  const JsValue api(ctx, duk_push_c_function(ctx, callApi, DUK_VARARGS));
  duk_set_magic(ctx, api.index(), static_cast<duk_int_t>(role.value_or(trace::ApiRole::Plain)));
  duk_get_prototype(ctx, body.index());
  duk_set_prototype(ctx, api.index());
  const bool hasSelf = duk_is_object(ctx, self.index()) != 0;
  duk_reserve_properties(ctx, api.index(), hasSelf ? 5 : 4);
  disguise(api, name, length);
  define(api, kBodyKey, body, DUK_DEFPROP_ATTR_W);
  Convert<Cesu8>::push(ctx, label);
  define(api, kApiLabelKey, JsValue::top(ctx), DUK_DEFPROP_ATTR_WC);
  if (hasSelf) define(api, kSelfKey, self, 0);
  duk_set_top(ctx, api.index() + 1);
  return api;
}

void markAsBuiltIn(JsValue function, Cesu8 label, BuiltInKind kind) {
  markBuiltIn(function.context(), function.index(), label.bytes.data(), kind);
}

JsValue hiddenKey(duk_context* ctx, Cesu8 name) {
  duk_push_sprintf(ctx, DUK_HIDDEN_SYMBOL("%s"), name.bytes.data());
  return JsValue::top(ctx);
}

// A real engine has its built-ins already, so this takes neither work nor virtual time.
JsValue runBundle(duk_context* ctx, const std::string& bundle, JsValue runtime, JsValue argument) {
  std::optional<Budget::Unmetered> unmetered;
  std::optional<Heap::Untimed> untimed;
  if (Core* const core = findCore(ctx)) unmetered.emplace(core->budget, ctx);
  if (Heap* const heap = Heap::of(ctx)) untimed.emplace(*heap);
  Heap::pushEntry(ctx, bundle);
  runtime.push();
  argument.push();
  duk_call(ctx, 2);
  return JsValue::top(ctx);
}

JsValue runUnseen(duk_context* ctx, JsValue function) {
  std::optional<CallStack::Unseen> unseen;
  if (Core* const core = findCore(ctx)) unseen.emplace(core->stack);
  function.push();
  duk_call(ctx, 0);
  return JsValue::top(ctx);
}

constexpr std::array kNatives{
    bind<disguise>("disguise"),   bind<disguiseConstructor>("disguiseConstructor"),
    bind<makeApi>("makeApi"),     bind<markAsBuiltIn>("markBuiltIn"),
    bind<hiddenKey>("hiddenKey"), bind<duk_is_caller_constructing>("isConstructing"),
    bind<runBundle>("runBundle"), bind<runUnseen>("runUnseen"),
};

}  // namespace

std::span<const Native> definitionNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
