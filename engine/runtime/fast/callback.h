// How a native calls one function of the learner's many times: a sort's comparator, say.
#pragma once

#include <duktape.h>

namespace loopscope::runtime::fast {

using Value = double;

class Callback {
 public:
  Callback(duk_context* /*ctx*/, duk_idx_t /*function*/) {}
  static Value valueAt(duk_context* ctx, duk_idx_t index) { return duk_get_number(ctx, index); }
  bool compare(Value /*left*/, Value /*right*/, double& /*order*/) { return false; }
  void settle() {}
};

}  // namespace loopscope::runtime::fast
