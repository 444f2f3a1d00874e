// The C++ functions that the JavaScript of both hosts calls.
#pragma once

#include <span>

#include "hosts/common/agent.h"
#include "runtime/natives/bind.h"

template <>
inline loopscope::hosts::Agent& loopscope::runtime::provide(duk_context* ctx) {
  return hostOf<hosts::Agent>(ctx);
}

namespace loopscope::hosts {

std::span<const runtime::Native> eventNatives();    // js/types.d.ts
std::span<const runtime::Native> networkNatives();  // js/network/natives.js
std::span<const runtime::Native> outcomeNatives();  // js/outcome.js
std::span<const runtime::Native> surfaceNatives();  // js/surface/stand-ins.js
std::span<const runtime::Native> threadNatives();   // js/threads/natives.js

}  // namespace loopscope::hosts
