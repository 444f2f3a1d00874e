// The C++ half of Node's APIs. js/types.d.ts describes each function as JavaScript sees it.
#pragma once

#include <span>

#include "hosts/common/natives/natives.h"
#include "hosts/node/event_loop.h"
#include "runtime/realm.h"

namespace loopscope::runtime {

template <>
inline hosts::node::EventLoop& provide<hosts::node::EventLoop>(duk_context* ctx) {
  return static_cast<hosts::node::EventLoop&>(provide<hosts::Agent>(ctx));
}

}  // namespace loopscope::runtime

namespace loopscope::hosts::node {

std::span<const runtime::Native> loopNatives();
std::span<const runtime::Native> fileNatives();
std::span<const runtime::Native> hashNatives();
std::span<const runtime::Native> socketNatives();
std::span<const runtime::Native> streamNatives();
std::span<const runtime::Native> workerNatives();

}  // namespace loopscope::hosts::node
