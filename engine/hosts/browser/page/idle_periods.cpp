#include "hosts/browser/page/idle_periods.h"

#include <algorithm>

namespace loopscope::hosts::browser {

namespace {

// Short enough that input which arrives meanwhile still feels answered at once.
constexpr double kLongestPeriodMs = 50;

}  // namespace

trace::JobId IdlePeriods::firstCallback() const {
  const auto live = std::find_if(callbacks_.begin(), callbacks_.end(),
                                 [this](trace::JobId job) { return thread_->isWaiting(job); });
  return live == callbacks_.end() ? 0 : *live;
}

double IdlePeriods::nextCallbackTime() const {
  const trace::JobId first = firstCallback();
  if (first == 0) return trace::kNever;
  if (fitsThisPeriod(first)) return thread_->now();
  return rendering_->isBetweenFrames() ? std::max(thread_->now(), deadline_) : trace::kNever;
}

bool IdlePeriods::queueNextCallback() {
  if (nextCallbackTime() > thread_->now()) return false;
  while (!thread_->isWaiting(callbacks_.front())) callbacks_.pop_front();
  if (!fitsThisPeriod(callbacks_.front())) {
    lastOfPeriod_ = callbacks_.back();
    deadline_ =
        std::min({thread_->now() + kLongestPeriodMs, rendering_->nextFrameTime(), thread_->nextDue()});
  }
  thread_->enqueue(callbacks_.front());
  return true;
}

}  // namespace loopscope::hosts::browser
