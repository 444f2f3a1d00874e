#include "loop/policy.h"

#include <algorithm>

namespace loopscope::loop {

std::size_t Policy::nextOption(std::size_t count) const {
  return log_->size() < script_.size() ? std::min<std::size_t>(script_[log_->size()], count - 1) : 0;
}

std::optional<trace::ThreadId> Policy::chooseThread(trace::ThreadId running, double time,
                                                    std::size_t threads) {
  const std::size_t taken = nextOption(threads + 1);
  log_->push_back({.time = time,
                   .optionCount = static_cast<std::uint16_t>(threads + 1),
                   .taken = static_cast<std::uint16_t>(taken),
                   .kind = trace::ChoiceKind::NextThread,
                   .thread = running});
  return taken == 0 ? std::nullopt : std::optional(static_cast<trace::ThreadId>(taken - 1));
}

std::size_t Policy::choose(trace::ChoiceKind kind, trace::ThreadId thread, double time,
                           std::span<const trace::JobId> options) {
  if (options.size() < 2) return 0;
  const std::size_t taken = nextOption(options.size());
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
