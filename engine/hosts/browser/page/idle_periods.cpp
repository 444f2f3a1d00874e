#include "hosts/browser/page/idle_periods.h"

#include <algorithm>
#include <array>

#include "loop/machine.h"

namespace loopscope::hosts::browser {

namespace {

// Short enough that input which arrives meanwhile still feels answered at once.
constexpr double kLongestPeriodMs = 50;
// With less time than this until something falls due, Chromium starts none.
constexpr double kShortestPeriodMs = 1;

}  // namespace

trace::JobId IdlePeriods::firstCallback() const {
  const auto live = std::find_if(callbacks_.begin(), callbacks_.end(),
                                 [this](trace::JobId job) { return thread_->isWaiting(job); });
  return live == callbacks_.end() ? 0 : *live;
}

double IdlePeriods::nextCallbackTime() const {
  const trace::JobId first = firstCallback();
  if (first == 0) return trace::kNever;
  if (chosenStart_) return std::max(*chosenStart_, thread_->now());
  if (fitsThisPeriod(first)) return thread_->now();
  const double start = std::max(thread_->now(), deadline_);
  const bool hasRoom = rendering_->isBetweenFrames() && thread_->nextDue() - start > kShortestPeriodMs;
  return hasRoom ? start : trace::kNever;
}

void IdlePeriods::chooseStart() {
  chosenStart_.reset();
  const trace::JobId first = firstCallback();
  if (first == 0) return;
  const double now = thread_->now();
  const double frameTime = rendering_->firstCallback() != 0 ? rendering_->nextFrameTime() : trace::kNever;
  const double rivalTime =
      std::min(frameTime, thread_->nextScheduled() == first ? trace::kNever : thread_->nextDue());
  const trace::JobId rival = frameTime <= rivalTime ? rendering_->firstCallback() : thread_->nextScheduled();
  const double usualTime = nextCallbackTime();
  const bool usuallyLeads = usualTime < rivalTime;
  if (rival == 0 || rivalTime <= now) return;
  if (usuallyLeads && rivalTime - usualTime > loop::kRaceWindowMs) return;

  const std::array options = usuallyLeads ? std::array{first, rival} : std::array{rival, first};
  if (thread_->machine().policy().choose(trace::ChoiceKind::NextTask, thread_->id(), now, options) != 0)
    chosenStart_ = usuallyLeads ? rivalTime : now;
}

void IdlePeriods::afterCallback() {
  if (firstCallback() == 0) deadline_ = 0;
}

bool IdlePeriods::queueNextCallback() {
  if (nextCallbackTime() > thread_->now()) return false;
  while (!thread_->isWaiting(callbacks_.front())) callbacks_.pop_front();
  if (!fitsThisPeriod(callbacks_.front())) {
    lastOfPeriod_ = callbacks_.back();
    deadline_ =
        std::min({thread_->now() + kLongestPeriodMs, rendering_->nextFrameTime(), thread_->nextDue()});
  }
  chosenStart_.reset();
  thread_->enqueue(callbacks_.front());
  return true;
}

}  // namespace loopscope::hosts::browser
