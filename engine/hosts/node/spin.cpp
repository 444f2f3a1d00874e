#include "hosts/node/spin.h"

#include <algorithm>

namespace loopscope::hosts::node {
namespace {

// docs/limits.md gives these figures.
constexpr double kLongestIdleTurnMs = 0.05;
constexpr std::uint32_t kLeastTurnsInARow = 100;
// One that does not read the clock may be counting its turns, so it is left alone for as long as can be.
constexpr std::uint32_t kTurnsBeforeClockWait = 2000;
constexpr std::uint32_t kTurnsBeforeJobWait = 8000;
constexpr double kLongestClockStrideMs = 20;

}  // namespace

void Spin::passTime(double lastClockRead) {
  const double now = thread_->now();
  if (thread_->head(trace::Queue::Immediate) == 0 || now - turnStart_ > kLongestIdleTurnMs) {
    turnsInARow_ = 0;
    spinStart_ = now;
  } else if (++turnsInRun_; ++turnsInARow_ > kLeastTurnsInARow) {
    const double stride = (now - spinStart_) / 100;
    const double untilDue = thread_->nextDue() - now;
    if (lastClockRead > turnStart_ && turnsInRun_ > kTurnsBeforeClockWait) {
      thread_->spend(std::min({stride, untilDue, kLongestClockStrideMs}));
    } else if (thread_->nextScheduled() != 0 && turnsInRun_ > kTurnsBeforeJobWait) {
      thread_->spend(std::min(stride, untilDue));
    }
  }
  turnStart_ = thread_->now();
}

}  // namespace loopscope::hosts::node
