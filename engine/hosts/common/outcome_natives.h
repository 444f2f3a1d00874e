// What js/outcome.js needs from C++.
#pragma once

#include <span>

#include "runtime/realm.h"

namespace loopscope::hosts {

std::span<const runtime::Native> outcomeNatives();

}  // namespace loopscope::hosts
