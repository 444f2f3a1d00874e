// The C++ functions that the JavaScript of both hosts calls.
#pragma once

#include <span>

#include "hosts/common/agent.h"
#include "runtime/natives/bind.h"

namespace loopscope::runtime {

template <>
inline hosts::Agent& provide<hosts::Agent>(duk_context* ctx) {
  return hostOf<hosts::Agent>(ctx);
}

template <>
inline loop::Scheduler& provide<loop::Scheduler>(duk_context* ctx) {
  return provide<hosts::Agent>(ctx).cluster().scheduler;
}

template <>
inline loop::Workers& provide<loop::Workers>(duk_context* ctx) {
  return provide<loop::Scheduler>(ctx).workers();
}

template <>
inline loop::Ports& provide<loop::Ports>(duk_context* ctx) {
  return provide<loop::Scheduler>(ctx).ports();
}

}  // namespace loopscope::runtime

namespace loopscope::hosts {

std::span<const runtime::Native> eventNatives();    // js/types.d.ts
std::span<const runtime::Native> networkNatives();  // js/network/natives.js
std::span<const runtime::Native> outcomeNatives();  // js/outcome.js
std::span<const runtime::Native> surfaceNatives();  // js/surface/stand-ins.js
std::span<const runtime::Native> threadNatives();   // js/threads/natives.js

}  // namespace loopscope::hosts
