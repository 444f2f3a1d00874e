// What js/event-target.js needs from C++. Every host that installs EventTarget passes these to its realm.
#pragma once

#include <span>

#include "runtime/realm.h"

namespace loopscope::hosts {

std::span<const runtime::Native> eventNatives();

}  // namespace loopscope::hosts
