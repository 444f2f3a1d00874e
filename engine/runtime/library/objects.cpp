// What objects, proxies and buffers need that ES5 cannot express.

#include <array>
#include <cstring>

#include "runtime/duktape/library.h"
#include "runtime/library/parts.h"

namespace loopscope::runtime {
namespace {

constexpr const char* kOriginalBody = DUK_HIDDEN_SYMBOL("originalBody");
constexpr const char* kProxyBody = DUK_HIDDEN_SYMBOL("proxyBody");
constexpr const char* kProxyPosition = DUK_HIDDEN_SYMBOL("proxyPosition");

JsValue kindOf(JsValue value) {
  duk_push_kind(value.context(), value.index());
  return JsValue::top(value.context());
}

std::optional<JsValue> proxyHandlerOf(duk_context* ctx, JsValue value) {
  if (!duk_is_proxy(ctx, value.index())) return std::nullopt;
  duk_push_proxy_handler(ctx, value.index());
  return JsValue::top(ctx);
}

void detach(JsValue buffer) {
  duk_detach_buffer(buffer.context(), buffer.index());
}

/// The body of a built-in that routeProxies() has taken over. It passes on whatever arguments it gets.
duk_ret_t routeCall(duk_context* ctx) {
  const duk_idx_t count = duk_get_top(ctx);
  duk_push_this(ctx);
  duk_push_current_function(ctx);
  duk_get_prop_string(ctx, -1, kProxyPosition);
  const duk_int_t position = duk_get_int(ctx, -1);
  duk_pop(ctx);

  const bool hasProxy = position < 0 ? duk_is_proxy(ctx, count)
                                     : duk_is_proxy(ctx, 0) || (position == 1 && duk_is_proxy(ctx, 1));
  if (hasProxy) {
    duk_get_prop_string(ctx, -1, kProxyBody);
    duk_insert(ctx, 0);
    duk_pop(ctx);
    duk_insert(ctx, 1);
    duk_call_method(ctx, count);
    return 1;
  }
  duk_c_function original = nullptr;
  duk_get_prop_string(ctx, -1, kOriginalBody);
  std::memcpy(static_cast<void*>(&original), duk_get_buffer(ctx, -1, nullptr), sizeof original);
  duk_set_top(ctx, count);
  return original(ctx);
}

void routeProxies(duk_context* ctx, JsValue builtIn, int position, JsValue body) {
  const duk_c_function original = duk_swap_c_function(ctx, builtIn.index(), routeCall);
  std::memcpy(duk_push_fixed_buffer(ctx, sizeof original), static_cast<const void*>(&original),
              sizeof original);
  builtIn.set(kOriginalBody, JsValue::top(ctx)).set(kProxyBody, body).set(kProxyPosition, position);
}

constexpr std::array kNatives{
    bind<kindOf>("kindOf"),
    bind<proxyHandlerOf>("proxyHandlerOf"),
    bind<routeProxies>("routeProxies"),
    bind<detach>("detach"),
};

}  // namespace

std::span<const Native> objectNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
