#pragma once

#include "compile/compile.h"

namespace loopscope::runtime {

/// acorn, in a Duktape heap of its own that is made at the first call. The web build has a faster one.
compile::Parser duktapeParser();

}  // namespace loopscope::runtime
