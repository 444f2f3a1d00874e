#include <array>
#include <cstdint>
#include <vector>

#include "hosts/common/natives/natives.h"

namespace loopscope::hosts {
namespace {

using runtime::bind;

// Returns the new row of Trace::dispatches.
std::uint32_t addDispatch(loop::Machine& machine, std::string_view type,
                          const std::vector<runtime::JsValue>& path, bool isTrusted, bool bubbles) {
  trace::Trace& trace = machine.trace();
  const trace::Slice entries{static_cast<std::uint32_t>(trace.pathEntries.rows.size()),
                             static_cast<std::uint32_t>(path.size())};
  for (const runtime::JsValue entry : path) {
    trace.pathEntries.add(
        {entry.field("node").as<trace::NodeId>(), machine.intern(entry.field("label").as<std::string>())});
  }
  return trace.dispatches.add({.type = machine.intern(type),
                               .path = entries,
                               .isTrusted = static_cast<std::uint16_t>(isTrusted),
                               .bubbles = static_cast<std::uint16_t>(bubbles)});
}

constexpr std::array kNatives{
    bind<addDispatch>("addDispatch"),
};

}  // namespace

std::span<const runtime::Native> eventNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts
