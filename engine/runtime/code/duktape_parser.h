#pragma once

#include <functional>

#include "compile/compile.h"

namespace loopscope::runtime {

/// acorn, in a Duktape heap of its own that is made at the first call. The web build has a faster one.
/// Once `isAbandoned` is true, the source is reported as past a limit.
compile::Parser duktapeParser(std::function<bool()> isAbandoned = {});

/// For Duktape's poll in that heap.
bool isParseAbandoned();

}  // namespace loopscope::runtime
