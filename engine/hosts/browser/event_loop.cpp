#include "hosts/browser/event_loop.h"

#include <algorithm>
#include <string>

#include "hosts/browser/natives/natives.h"
#include "hosts/browser/page/page.h"

namespace loopscope::hosts::browser {

using trace::Phase;
using trace::Queue;

EventLoop::EventLoop(AgentCluster& cluster, loop::Thread& thread, Page* page)
    : Agent(cluster, thread, page != nullptr ? "browser.js" : "worker.js",
            page != nullptr ? NativeTables{taskNatives(), pageNatives(), pictureNatives()}
                            : NativeTables{taskNatives()}),
      page_(page),
      tasks_(thread),
      timers_(thread) {}

void EventLoop::turn() {
  const bool hasSpareTime = page_ != nullptr && !tasks_.usual();
  const bool isFrameEarly = hasSpareTime && page_->rendering.comesEarly();
  if (hasSpareTime && !isFrameEarly) page_->idlePeriods.chooseStart();
  if (!isFrameEarly) sleepUntilThereIsWork();
  tasks_.beginTurn();

  if (isFrameEarly || (page_ != nullptr && page_->rendering.goesBefore(tasks_.usual()))) {
    updateTheRendering();
  } else if (const std::optional<Queue> queue = tasks_.choose()) {
    runTask(*queue, Phase::Task);
  } else if (page_ != nullptr && page_->idlePeriods.queueNextCallback()) {
    runTask(Queue::Idle, Phase::IdleCallbacks);
    page_->idlePeriods.afterCallback();
  }

  currentTask_ = 0;
  thread_->enterPhase(Phase::Idle);
}

// A task runs to its end, and then so do all microtasks, even those that are queued meanwhile.
void EventLoop::runTask(Queue queue, Phase phase) {
  const double start = thread_->now();
  currentTask_ = thread_->head(queue);
  if (page_ != nullptr) page_->rendering.beginTask(queue);
  timers_.beginTurn();
  thread_->enterPhase(phase);
  thread_->runHead(queue);
  realm().checkpoint();
  if (page_ == nullptr) return;

  if (queue == Queue::Input) page_->interactions.noteHandled(currentTask_, start);
  if (!page_->rendering.isRequested()) page_->interactions.conclude();
  reportIfLong(start);
}

// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
void EventLoop::updateTheRendering() {
  const double start = thread_->now();
  timers_.beginTurn();
  page_->rendering.beginFrame();
  runFrameStep(Phase::MergedInput);
  // Chromium does this half of the animations' step early, so their promises settle before any event.
  runFrameStep(Phase::Animations, "advanceAnimations");
  runFrameStep(Phase::ScrollEvents, "queueScrollEvents");
  runFrameStep(Phase::Animations, "queueAnimationEvents");
  runFrameStep(Phase::AnimationFrames);
  do {
    runFrameStep(Phase::Style, "updateStyleAndLayout");
  } while (runFrameStep(Phase::ResizeObservers, "queueResizeObservers"));
  runFrameStep(Phase::IntersectionObservers, "updateIntersections");
  paint();
  page_->rendering.endFrame();
  reportIfLong(start);
}

// Each job of a frame is followed by the microtasks, as a task is. Returns whether there was any.
bool EventLoop::runFrameStep(Phase step, const char* documentsPart) {
  page_->rendering.steps().begin(step);
  if (documentsPart != nullptr) askDocument(documentsPart);
  realm().checkpoint();
  bool hasRun = false;
  for (; thread_->head(Queue::Frame) != 0 && !thread_->halted(); hasRun = true) {
    currentTask_ = thread_->head(Queue::Frame);
    thread_->runHead(Queue::Frame);
    realm().checkpoint();
  }
  return hasRun;
}

bool EventLoop::askDocument(const char* question) {
  return page_->hasDocument &&
         realm().call("renderDocument", {std::string(question)}) == runtime::Value{true};
}

void EventLoop::paint() {
  FrameSteps& steps = page_->rendering.steps();
  const bool hasMoved = askDocument("finishFrame");
  const bool paints = page_->rendering.takeChanges() || hasMoved;
  if (paints) steps.runStage(Phase::Paint, 0);
  page_->interactions.conclude();
  if (paints) thread_->record(trace::Event::ofPaint(page_->picture.paint()).asStep(!steps.isQuiet()));
  realm().checkpoint();
}

// https://w3c.github.io/longtasks/#report-long-tasks
void EventLoop::reportIfLong(double start) {
  if (thread_->now() - start > trace::kLongTaskMs) realm().call("reportLongTask", {start});
}

double EventLoop::nextTurnTime() const {
  if (thread_->halted()) return trace::kNever;
  if (tasks_.usual()) return thread_->now();
  double time = thread_->nextDue();
  if (page_ != nullptr) {
    time = std::min({time, page_->input.nextTime(), page_->rendering.nextNeededFrameTime(),
                     page_->idlePeriods.nextCallbackTime()});
    const double frame = page_->rendering.nextFrameTime();
    if (frame < time && (time < trace::kNever || cluster().scheduler.hasWorkBeside(*thread_))) time = frame;
  }
  return std::max(time, thread_->now());
}

void EventLoop::sleepUntilThereIsWork() {
  // The loop cannot know that input is coming, so what it says it waits for leaves input out.
  trace::JobId awaited = thread_->nextScheduled();
  if (page_ != nullptr) {
    const double frame = page_->rendering.nextFrameTime();
    const double idle = page_->idlePeriods.nextCallbackTime();
    if (std::min(frame, idle) < thread_->nextDue() && (idle < frame || page_->rendering.isRequested())) {
      awaited = frame <= idle ? page_->rendering.firstCallback() : page_->idlePeriods.firstCallback();
    }
  }
  const double time = nextTurnTime();
  if (time <= thread_->now()) return;
  if (page_ != nullptr && page_->rendering.isAnimating() && !page_->rendering.isRequested()) {
    thread_->record(
        trace::Event::ofSleepWhileAnimating(awaited).asStep(!page_->rendering.followsQuietFrame()));
    thread_->advanceTo(time);
  } else {
    thread_->sleepUntil(time, awaited);
  }
  timers_.wake();
}

}  // namespace loopscope::hosts::browser
