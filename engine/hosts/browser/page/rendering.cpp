#include "hosts/browser/page/rendering.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "hosts/browser/page/frame_grid.h"
#include "hosts/browser/task_queues.h"
#include "loop/machine.h"

namespace loopscope::hosts::browser {

using trace::JobId;
using trace::Phase;
using trace::Queue;

namespace {

// No program can tell a quiet frame from none. So after this many, ever more are left out, which bounds the
// work that a long animation makes.
constexpr std::int64_t kSmoothFrames = 600;
constexpr std::int64_t kFramesPerDoubling = 100;
constexpr std::int64_t kMostDoublings = 30;

// Chromium puts a frame before the tasks that wait once it has drawn none for this long.
constexpr double kStarvedFrameMs = 100;

}  // namespace

void Rendering::request(JobId job, Phase step) {
  steps_.add(job, step);
  dropped_.noteSomethingToShow();
}

void Rendering::joinFrame(JobId job) {
  if (steps_.current() == Phase::AnimationFrames) {
    thread_->enqueue(job);
  } else {
    request(job, Phase::AnimationFrames);
  }
}

void Rendering::invalidate() {
  invalidSince_ = std::min(invalidSince_, thread_->now());
  thread_->machine().trace().setup.hasPage = 1;
  dropped_.noteSomethingToShow();
}

void Rendering::requestObservedFrame() {
  observedSince_ = std::min(observedSince_, thread_->now());
  isObserved_ = true;
}

void Rendering::planAnimations(double due, double movesUntil, bool isEndless) {
  animationDue_ = due < kLastFrameMs ? due : trace::kNever;
  movesUntil_ = std::min(movesUntil, kLastFrameMs);
  movesForGood_ = isEndless;
}

bool Rendering::isAnimating() const {
  return !isHidden_ && (animationDue_ < trace::kNever || movesForGood_ || movesUntil_ > thread_->now());
}

void Rendering::setHidden(bool isHidden) {
  isHidden_ = isHidden;
  dropped_.setHidden(isHidden);
}

double Rendering::requestedFrameTime() const {
  double wantedSince = std::min(invalidSince_, observedSince_);
  if (const JobId callback = firstCallback(); callback != 0) {
    wantedSince = std::min(wantedSince, thread_->machine().trace().jobs[callback].created);
  }
  return wantedSince < trace::kNever && !isHidden_ ? timeOfFrame(frameAt(wantedSince) + 1) : trace::kNever;
}

double Rendering::nextMovingFrameTime() const {
  const std::int64_t doublings = std::max<std::int64_t>(quietFrames_ - kSmoothFrames, 0) / kFramesPerDoubling;
  return timeOfFrame(lastFrame_ + (std::int64_t{1} << std::min(doublings, kMostDoublings)));
}

double Rendering::nextNeededFrameTime() const {
  if (isHidden_) return trace::kNever;
  double time = requestedFrameTime();
  if (animationDue_ < trace::kNever) {
    const std::int64_t frame = frameAt(std::nextafter(animationDue_, 0.0)) + 1;
    time = std::min(time, timeOfFrame(std::max(frame, lastFrame_ + 1)));
  }
  const bool isMoving = lastFrame_ >= 0 && movesUntil_ > timeOfFrame(lastFrame_);
  return isMoving ? std::min(time, nextMovingFrameTime()) : time;
}

double Rendering::nextFrameTime() const {
  return std::min(nextNeededFrameTime(), movesForGood_ && !isHidden_ ? nextMovingFrameTime() : trace::kNever);
}

double Rendering::frameTime() const {
  return timeOfFrame(std::max(lastFrame_, frameAt(turnStart_)));
}

bool Rendering::isBetweenFrames() const {
  const std::int64_t present = frameAt(thread_->now());
  return nextFrameTime() > timeOfFrame(present + 1) || lastFrame_ == present;
}

bool Rendering::goesBefore(JobId task) {
  const double due = nextFrameTime();
  if (due > timeOfFrame(frameAt(thread_->now()) + 1)) return false;
  if (task == 0) return due <= thread_->now() && !yieldsToCloseRival();

  const trace::Job& job = thread_->machine().trace().jobs[task];
  const bool usually = usuallyGoesBefore(job);
  const bool races = job.queue != Queue::Input && readyTime(job) - due <= loop::kRaceWindowMs &&
                     (readyTime(job) > lastFrameEnd_ || due - readyTime(job) <= loop::kRaceWindowMs);
  if (!(races ? policyPutsFrameFirst(task, usually) : usually)) return false;

  // A display that was idle can start a frame at once. Otherwise the frame has to wait for its time.
  if (lastFrame_ == frameAt(thread_->now()) || !isRequested()) thread_->sleepUntil(due, firstCallback());
  return true;
}

bool Rendering::comesEarly() {
  // With nothing else on the way, no program could tell.
  const JobId rival = thread_->nextScheduled();
  const bool wasIdle = lastFrame_ < frameAt(thread_->now());
  return rival != 0 && wasIdle && isRequested() && nextFrameTime() > thread_->now() &&
         policyPutsFrameFirst(rival, false);
}

// Chromium handles input first, then shows its effect before it goes back to other tasks.
bool Rendering::usuallyGoesBefore(const trace::Job& task) const {
  if (task.queue == Queue::Input) return false;
  if (followsInput_ && isRequested()) return true;
  // A task that has sat through one frame seldom waits for another, or slow frames would starve it.
  const bool isFramesTurn =
      readyTime(task) > lastFrameEnd_ || thread_->now() - lastFrameEnd_ >= kStarvedFrameMs;
  return isFramesTurn && nextFrameTime() <= thread_->now();
}

bool Rendering::yieldsToCloseRival() {
  const JobId rival = thread_->nextScheduled();
  if (thread_->nextDue() - nextFrameTime() > loop::kRaceWindowMs) return false;
  if (policyPutsFrameFirst(rival, true)) return false;
  thread_->sleepUntil(thread_->nextDue(), rival);
  return true;
}

bool Rendering::policyPutsFrameFirst(JobId task, bool usually) {
  // No program can tell when a frame came that runs no code.
  const JobId callback = firstCallback();
  const bool mayRunCode = isObserved_ && (isRequested() || animationDue_ <= nextFrameTime());
  if (callback == 0 && !mayRunCode) return usually;
  const std::array options = usually ? std::array{callback, task} : std::array{task, callback};
  loop::Policy& policy = thread_->machine().policy();
  return options.at(policy.choose(trace::ChoiceKind::RenderNow, thread_->id(), thread_->now(), options)) ==
         callback;
}

void Rendering::beginTask(Queue queue) {
  turnStart_ = thread_->now();
  followsInput_ = queue == Queue::Input;
  followsQuietFrame_ = false;
  if (followsInput_) quietFrames_ = 0;
  dropped_.beginTurn();
}

void Rendering::beginFrame() {
  steps_.beginFrame(!isRequested());
  turnStart_ = thread_->now();
  lastFrame_ = frameAt(turnStart_);
  observedSince_ = trace::kNever;
  followsInput_ = false;
  dropped_.beginTurn();
}

bool Rendering::takeChanges() {
  return std::exchange(invalidSince_, trace::kNever) < trace::kNever;
}

void Rendering::endFrame() {
  steps_.endFrame();
  lastFrameEnd_ = thread_->now();
  followsQuietFrame_ = steps_.isQuiet();
  if (followsQuietFrame_) ++quietFrames_;
}

}  // namespace loopscope::hosts::browser
