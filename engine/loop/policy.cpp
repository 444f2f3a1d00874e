#include "loop/policy.h"

#include <algorithm>

namespace loopscope::loop {

std::size_t Policy::choose(trace::ChoiceKind kind, trace::ThreadId thread, double time,
                           std::span<const trace::JobId> options) {
  if (options.size() < 2) return 0;
  const std::size_t index = log_->size();
  const std::size_t taken =
      index < script_.size() ? std::min<std::size_t>(script_[index], options.size() - 1) : 0;
  log_->push_back({.time = time,
                   .usual = options.front(),
                   .chosen = options[taken],
                   .optionCount = static_cast<std::uint16_t>(options.size()),
                   .taken = static_cast<std::uint16_t>(taken),
                   .kind = kind,
                   .thread = thread});
  return taken;
}

}  // namespace loopscope::loop
