// The C++ functions that the browser's JavaScript calls. js/natives.js describes each.
#pragma once

#include <span>

#include "hosts/browser/event_loop.h"
#include "hosts/common/natives/natives.h"

template <>
inline loopscope::hosts::browser::EventLoop& loopscope::runtime::provide(duk_context* ctx) {
  return static_cast<hosts::browser::EventLoop&>(provide<hosts::Agent>(ctx));
}

template <>
inline loopscope::hosts::browser::Page& loopscope::runtime::provide(duk_context* ctx) {
  return *provide<hosts::browser::EventLoop>(ctx).page();
}

namespace loopscope::hosts::browser {

std::span<const runtime::Native> taskNatives();  // For the page and for workers.
std::span<const runtime::Native> pageNatives();
std::span<const runtime::Native> pictureNatives();

}  // namespace loopscope::hosts::browser
