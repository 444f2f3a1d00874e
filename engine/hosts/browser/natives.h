// The C++ functions that the browser's JavaScript calls. js/natives.d.ts describes each.
#pragma once

#include <span>

#include "runtime/realm.h"

namespace loopscope::hosts::browser {

std::span<const runtime::Native> agentNatives();  // For the page and for workers.
std::span<const runtime::Native> pageNatives();

}  // namespace loopscope::hosts::browser
