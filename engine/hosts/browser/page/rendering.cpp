#include "hosts/browser/page/rendering.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "hosts/browser/task_queues.h"
#include "loop/machine.h"

namespace loopscope::hosts::browser {

using trace::JobId;
using trace::Phase;
using trace::Queue;

namespace {

// What each of style, layout and paint costs on a small page.
constexpr double kStageMs = 0.1;

// Past this, frame numbers lose their meaning in a double. It is about 30 years.
constexpr double kLastFrameMs = 1e12;

constexpr std::int64_t kExactlyCountedFrames = 600;

double timeOf(std::int64_t frame) {
  return static_cast<double>(frame) * kFrameMs;
}

std::int64_t frameAt(double time) {
  const std::int64_t nearest = std::llround(std::min(time, kLastFrameMs) / kFrameMs);
  return timeOf(nearest) <= time ? nearest : nearest - 1;
}

}  // namespace

void Rendering::requestCallback(JobId job) {
  callbacks_.push_back(job);
  isOnScreen_ = true;
  startWatching();
}

void Rendering::joinFrame(JobId job) {
  if (isInFrame_) {
    thread_->enqueue(job);
  } else {
    requestCallback(job);
  }
}

void Rendering::invalidate() {
  invalidSince_ = std::min(invalidSince_, thread_->now());
  thread_->machine().trace().setup.hasPage = 1;
  isOnScreen_ = true;
  startWatching();
}

JobId Rendering::firstCallback() const {
  const auto live = std::find_if(callbacks_.begin(), callbacks_.end(),
                                 [this](JobId job) { return thread_->isWaiting(job); });
  return live == callbacks_.end() ? 0 : *live;
}

double Rendering::nextFrameTime() const {
  double wantedSince = invalidSince_;
  if (const JobId callback = firstCallback(); callback != 0) {
    wantedSince = std::min(wantedSince, thread_->machine().trace().jobs[callback].created);
  }
  return wantedSince < trace::kNever ? timeOf(frameAt(wantedSince) + 1) : trace::kNever;
}

bool Rendering::isBetweenFrames() const {
  return nextFrameTime() >= trace::kNever || lastFrame_ == frameAt(thread_->now());
}

bool Rendering::goesBefore(JobId task) {
  const double due = nextFrameTime();
  if (due >= trace::kNever) return false;
  if (task == 0) return due <= thread_->now() && !yieldsToCloseRival();

  const trace::Job& job = thread_->machine().trace().jobs[task];
  const bool usually = usuallyGoesBefore(job);
  const bool races = job.queue != Queue::Input && readyTime(job) - due <= loop::kRaceWindowMs &&
                     (readyTime(job) > lastFrameEnd_ || due - readyTime(job) <= loop::kRaceWindowMs);
  if (!(races ? policyPutsFrameFirst(task, usually) : usually)) return false;

  // A display that was idle can start a frame at once. Otherwise the frame has to wait for its time.
  if (lastFrame_ == frameAt(thread_->now())) thread_->sleepUntil(due, firstCallback());
  return true;
}

bool Rendering::comesEarly() {
  // With nothing else on the way, no program could tell.
  const JobId rival = thread_->nextScheduled();
  const bool wasIdle = lastFrame_ < frameAt(thread_->now());
  return rival != 0 && wasIdle && nextFrameTime() > thread_->now() && policyPutsFrameFirst(rival, false);
}

// Chromium handles input first, then shows its effect before it goes back to other tasks.
bool Rendering::usuallyGoesBefore(const trace::Job& task) const {
  // A task that has sat through one frame seldom waits for another, or slow frames would starve it.
  if (task.queue == Queue::Input || readyTime(task) <= lastFrameEnd_) return false;
  return followsInput_ || nextFrameTime() <= thread_->now();
}

bool Rendering::yieldsToCloseRival() {
  const JobId rival = thread_->nextScheduled();
  if (thread_->nextDue() - nextFrameTime() > loop::kRaceWindowMs) return false;
  if (policyPutsFrameFirst(rival, true)) return false;
  thread_->sleepUntil(thread_->nextDue(), rival);
  return true;
}

bool Rendering::policyPutsFrameFirst(JobId task, bool usually) {
  // No program can tell when a frame without callbacks came.
  const JobId callback = firstCallback();
  if (callback == 0) return usually;
  const std::array options = usually ? std::array{callback, task} : std::array{task, callback};
  loop::Policy& policy = thread_->machine().policy();
  return options.at(policy.choose(trace::ChoiceKind::RenderNow, thread_->id(), thread_->now(), options)) ==
         callback;
}

void Rendering::beginFrame() {
  lastFrame_ = frameAt(thread_->now());
  busySince_ = thread_->now();
  isInFrame_ = true;
  followsInput_ = false;
  if (firstCallback() != 0) thread_->enterPhase(Phase::AnimationFrames, true);
  for (const JobId job : std::exchange(callbacks_, {})) thread_->enqueue(job);
}

void Rendering::styleLayoutAndPaint() {
  if (invalidSince_ < trace::kNever) {
    for (const Phase stage : {Phase::Style, Phase::Layout, Phase::Paint}) {
      thread_->enterPhase(stage, stage != Phase::Paint);
      thread_->spend(kStageMs);
    }
    invalidSince_ = trace::kNever;
    thread_->record(trace::Event::ofPaint(picture_.paint()));
  }
  isInFrame_ = false;
  lastFrameEnd_ = thread_->now();
}

void Rendering::paintAtOnce() {
  if (std::exchange(invalidSince_, trace::kNever) >= trace::kNever) return;
  thread_->record(trace::Event::ofPaint(picture_.paint()).asStep(false));
}

void Rendering::watchForDroppedFrames(Queue queue) {
  followsInput_ = queue == Queue::Input;
  if (queue != Queue::Frame) busySince_ = thread_->now();
  startWatching();
}

void Rendering::startWatching() {
  if (!isOnScreen_ || std::exchange(isWatching_, true)) return;
  lastChecked_ = frameAt(thread_->now());
  checkFrameAt(lastChecked_ + 1);
}

// A frame is dropped when its whole time goes by inside one turn of the loop.
void Rendering::checkFrameAt(std::int64_t frame) {
  thread_->at(timeOf(frame), [this, frame] {
    isWatching_ = thread_->phase() != Phase::Idle && timeOf(frame) < kLastFrameMs;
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
