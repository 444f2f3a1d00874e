#include "model/input_timing.h"

#include <algorithm>
#include <cmath>

namespace loopscope::model {
namespace {

// Less than any statement costs, so that an input comes after this step and before the next.
constexpr double kInstantMs = 1e-5;
constexpr double kReactionMs = 500;

// Inputs this close together are one gesture, such as a word or a double click.
constexpr double kGestureMs = 1000;
constexpr double kLongestPauseMs = 10'000;

// More than a frame, and so long enough for the learner to watch the clock run and aim at a moment.
constexpr double kVisibleMs = 20;

// The roundest time that is well clear of both this step and the next.
double timeAt(Present present) {
  const double room = present.nextStepTime - present.time;
  const double aim = present.time + std::min(room / 2, kReactionMs);
  for (const double unit : {100.0, 10.0, 1.0}) {
    if (room >= 4 * unit) return std::round(aim / unit) * unit;
  }
  return present.time + std::min(kInstantMs, std::max(room / 2, kInstantMs / 100));
}

}  // namespace

double InputTiming::stamp(InputKind kind, Present present, double realMs) {
  double time = timeAt(present);
  if (last_) {
    // Playback lags far behind a person, so the player's place says little about the pause between inputs.
    const double pause = std::clamp(std::round(realMs - last_->realMs), 1.0, kLongestPauseMs);
    const bool keepsRhythm =
        kind == InputKind::Type || kind == InputKind::Key || kind == InputKind::Release || isContinuous(kind);
    const bool hasEnded = present.nextStepTime == trace::kNever;
    const bool isLagging =
        present.isPlaying && std::max(present.time, present.busyUntil) - last_->time < kVisibleMs;
    if (pause <= kGestureMs && keepsRhythm) {
      time = last_->time + pause;
    } else if (isLagging || (pause <= kGestureMs && (hasEnded || present.isPlaying))) {
      time = std::max(last_->time + pause, present.time + kInstantMs);  // Never before what it was aimed at.
    } else {
      time = std::max(time, last_->time + (keepsRhythm || hasEnded ? pause : kInstantMs));
    }
  }
  last_ = {time, realMs};
  return time;
}

}  // namespace loopscope::model
