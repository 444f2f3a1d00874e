// How a native calls one function of the learner's many times on the fast path: a sort's comparator, say.
#pragma once

#include <duktape.h>

#include <span>

#include "runtime/fast/slice.h"

namespace loopscope::runtime::fast {

// Its slice stays open from one call to the next. Before anything that allocates, runs JavaScript or moves
// the clock, the native calls settle(), and it does so at the end.
class Callback {
 public:
  Callback(duk_context* ctx, duk_idx_t function);

  // Borrowed. It is failed for the few kinds of value that the fast path does not know.
  static Value valueAt(duk_context* ctx, duk_idx_t index) { return duk_fast_value_at(ctx, index); }

  // `this` comes first. Unless the result is failed, the call is then either committed or settled, which
  // takes it back.
  Value call(std::span<const Value> arguments);
  // It may settle too.
  void commit();
  void settle();
  // For writes that belong to the call.
  duk_fast_journal* journal() { return slice_.journal(); }

  // Both of the first two, for a result that is a number. If false, it has settled, and not made the call.
  bool compare(Value left, Value right, double& order);

 private:
  duk_context* ctx_;
  Core* core_;
  Value function_;
  Slice slice_;
  compile::SiteId site_ = compile::kNone;
};

}  // namespace loopscope::runtime::fast
