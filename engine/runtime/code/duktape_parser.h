#pragma once

#include <functional>

#include "compile/compile.h"

namespace loopscope::runtime {

/// Each parser has a Duktape heap of its own, which is made at its first call. The page's run faster.
/// Once `isAbandoned` is true, the source is reported as past a limit.
compile::Parser duktapeParser(std::function<bool()> isAbandoned = {});

/// For Duktape's poll in that heap.
bool isParseAbandoned();

}  // namespace loopscope::runtime
