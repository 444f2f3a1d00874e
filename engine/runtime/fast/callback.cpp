#include "runtime/fast/callback.h"

#include <array>

#include "runtime/core.h"

namespace loopscope::runtime::fast {

Callback::Callback(duk_context* ctx, duk_idx_t function)
    : ctx_(ctx), core_(findCore(ctx)), function_(valueAt(ctx, function)), slice_(core_) {}

Value Callback::call(std::span<const Value> arguments) {
  if (!slice_.isOpen()) {
    if (core_ != nullptr && site_ == compile::kNone) site_ = slice_.enterSiteOf(function_);
    if (site_ == compile::kNone || !slice_.admits(site_) || !slice_.open({ctx_, function_, arguments}))
      return failed();
  }
  const Value result = slice_.call(arguments);
  if (isFailed(result)) settle();
  return result;
}

void Callback::commit() {
  slice_.commit();
  if (slice_.isFull()) settle();
}

void Callback::settle() {
  if (!slice_.isOpen()) return;
  slice_.close();
  core_->throwIfHalted();
}

bool Callback::compare(Value left, Value right, double& order) {
  const Value result = call(std::array{undefined(), left, right});
  if (!isNumber(result)) {
    settle();
    return false;
  }
  order = result;
  commit();
  return true;
}

}  // namespace loopscope::runtime::fast
