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

duk_ret_t kindOf(duk_context* ctx) {
  duk_push_kind(ctx, 0);
  return 1;
}

duk_ret_t proxyHandlerOf(duk_context* ctx) {
  if (!duk_is_proxy(ctx, 0)) return 0;
  duk_push_proxy_handler(ctx, 0);
  return 1;
}

duk_ret_t detach(duk_context* ctx) {
  duk_detach_buffer(ctx, 0);
  return 0;
}

/// The body of a built-in that routeProxies() has taken over.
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

duk_ret_t routeProxies(duk_context* ctx) {
  const duk_c_function original = duk_swap_c_function(ctx, 0, routeCall);
  std::memcpy(duk_push_fixed_buffer(ctx, sizeof original), static_cast<const void*>(&original),
              sizeof original);
  duk_put_prop_string(ctx, 0, kOriginalBody);
  duk_put_prop_string(ctx, 0, kProxyBody);
  duk_put_prop_string(ctx, 0, kProxyPosition);
  return 0;
}

constexpr std::array kNatives{
    Native{"kindOf", kindOf, 1},
    Native{"proxyHandlerOf", proxyHandlerOf, 1},
    Native{"routeProxies", routeProxies, 3},
    Native{"detach", detach, 1},
};

}  // namespace

std::span<const Native> objectNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
