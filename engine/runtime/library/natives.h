#pragma once

// The native half of the built-in library. The other half is js/library/, whose natives.d.ts describes these
// functions as JavaScript sees them.

#include <span>

#include "runtime/realm.h"

namespace loopscope::runtime {

std::span<const Native> libraryNatives();

}  // namespace loopscope::runtime
