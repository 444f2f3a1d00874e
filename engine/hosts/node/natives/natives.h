// The C++ half of Node's APIs. js/types.d.ts describes each function as JavaScript sees it.
#pragma once

#include <span>

#include "runtime/realm.h"

namespace loopscope::hosts::node {

std::span<const runtime::Native> loopNatives();
std::span<const runtime::Native> fileNatives();
std::span<const runtime::Native> hashNatives();

}  // namespace loopscope::hosts::node
