#include "hosts/common/event_natives.h"

#include <array>
#include <cstdint>

#include "loop/machine.h"
#include "runtime/natives.h"

namespace loopscope::hosts {

namespace {

// addDispatch(type, path: {node, label}[], isTrusted, bubbles) returns the new row of Trace::dispatches.
duk_ret_t addDispatch(duk_context* ctx) {
  loop::Machine& machine = runtime::realmOf(ctx).thread().machine();
  trace::Trace& trace = machine.trace();
  const trace::Slice path{static_cast<std::uint32_t>(trace.pathEntries.rows.size()),
                          static_cast<std::uint32_t>(duk_get_length(ctx, 1))};
  for (std::uint32_t index = 0; index < path.count; ++index) {
    duk_get_prop_index(ctx, 1, index);
    duk_get_prop_string(ctx, -1, "node");
    duk_get_prop_string(ctx, -2, "label");
    trace.pathEntries.add({duk_get_uint(ctx, -2), machine.intern(runtime::toUtf8(ctx, -1))});
    duk_pop_3(ctx);
  }
  duk_push_uint(ctx, trace.dispatches.add({.type = machine.intern(runtime::toUtf8(ctx, 0)),
                                           .path = path,
                                           .isTrusted = static_cast<std::uint16_t>(duk_get_boolean(ctx, 2)),
                                           .bubbles = static_cast<std::uint16_t>(duk_get_boolean(ctx, 3))}));
  return 1;
}

constexpr std::array kNatives{runtime::Native{"addDispatch", addDispatch, 4}};

}  // namespace

std::span<const runtime::Native> eventNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts
