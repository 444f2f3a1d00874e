#include "hosts/browser/page/dropped_frames.h"

#include <algorithm>
#include <utility>

#include "hosts/browser/page/frame_grid.h"

namespace loopscope::hosts::browser {

namespace {

constexpr std::int64_t kExactlyCountedFrames = 600;

}  // namespace

void DroppedFrames::noteSomethingToShow() {
  hasSomethingToShow_ = true;
  startWatching();
}

void DroppedFrames::beginTurn() {
  busySince_ = thread_->now();
  startWatching();
}

void DroppedFrames::startWatching() {
  if (!hasSomethingToShow_ || std::exchange(isWatching_, true)) return;
  lastChecked_ = frameAt(thread_->now());
  checkFrameAt(lastChecked_ + 1);
}

void DroppedFrames::checkFrameAt(std::int64_t frame) {
  thread_->at(timeOfFrame(frame), [this, frame] {
    isWatching_ = thread_->phase() != trace::Phase::Idle && !isHidden_ && timeOfFrame(frame) < kLastFrameMs;
    if (!isWatching_) return;
    // A very long freeze is counted in ever larger batches, so that it cannot fill the trace.
    const std::int64_t missed = frame - 1 - frameAt(busySince_);
    if (const std::int64_t dropped = std::min(missed, frame - lastChecked_); dropped > 0) {
      thread_->record(trace::Event::ofFramesDropped(static_cast<std::uint64_t>(dropped)));
    }
    lastChecked_ = frame;
    checkFrameAt(frame + 1 + (missed / kExactlyCountedFrames));
  });
}

}  // namespace loopscope::hosts::browser
