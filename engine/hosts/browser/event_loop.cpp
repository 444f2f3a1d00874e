#include "hosts/browser/event_loop.h"

#include <algorithm>

#include "hosts/browser/natives/natives.h"
#include "hosts/browser/page/page.h"

namespace loopscope::hosts::browser {

using trace::Phase;
using trace::Queue;

EventLoop::EventLoop(AgentCluster& cluster, loop::Thread& thread, Page* page)
    : Agent(cluster, thread, page != nullptr ? "browser.js" : "worker.js",
            page != nullptr ? NativeTables{taskNatives(), pageNatives()} : NativeTables{taskNatives()}),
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
  currentTask_ = thread_->head(queue);
  if (page_ != nullptr) page_->rendering.watchForDroppedFrames(queue);
  if (queue != Queue::Frame) timers_.beginTurn();
  thread_->enterPhase(phase);
  thread_->runHead(queue);
  realm().checkpoint();
}

// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
void EventLoop::updateTheRendering() {
  Rendering& rendering = page_->rendering;
  timers_.beginTurn();
  rendering.beginFrame();
  while (thread_->head(Queue::Frame) != 0 && !thread_->halted())
    runTask(Queue::Frame, Phase::AnimationFrames);
  rendering.styleLayoutAndPaint();
}

double EventLoop::nextTurnTime() const {
  if (thread_->halted()) return trace::kNever;
  if (tasks_.usual()) return thread_->now();
  double time = thread_->nextDue();
  if (page_ != nullptr) {
    time = std::min({time, page_->input.nextTime(), page_->rendering.nextFrameTime(),
                     page_->idlePeriods.nextCallbackTime()});
  }
  return std::max(time, thread_->now());
}

void EventLoop::sleepUntilThereIsWork() {
  // The loop cannot know that input is coming, so what it says it waits for leaves input out.
  trace::JobId awaited = thread_->nextScheduled();
  if (page_ != nullptr) {
    const double frame = page_->rendering.nextFrameTime();
    const double idle = page_->idlePeriods.nextCallbackTime();
    if (std::min(frame, idle) < thread_->nextDue()) {
      awaited = frame <= idle ? page_->rendering.firstCallback() : page_->idlePeriods.firstCallback();
    }
  }
  const double time = nextTurnTime();
  if (time <= thread_->now()) return;
  thread_->sleepUntil(time, awaited);
  timers_.wake();
}

}  // namespace loopscope::hosts::browser
