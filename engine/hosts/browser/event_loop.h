// The event loop of a page or a worker.
// https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
#pragma once

#include <optional>

#include "hosts/browser/task_queues.h"
#include "hosts/browser/timers.h"
#include "hosts/common/agent.h"

namespace loopscope::hosts::browser {

struct Page;

class EventLoop final : public Agent {
 public:
  // `page` is null for a worker, which never renders.
  EventLoop(AgentCluster& cluster, loop::Thread& thread, Page* page);

  // A turn is one task, one frame or one idle callback.
  void turn() override;
  double nextTurnTime() const override;
  trace::JobId nextQueuedJob() const override { return tasks_.usual(); }

  Page* page() const { return page_; }
  Timers& timers() { return timers_; }

  // The task of this turn. It stays the same while its microtasks run.
  trace::JobId currentTask() const { return currentTask_; }

 private:
  void sleepUntilThereIsWork();
  void runTask(trace::Queue queue, trace::Phase phase);
  void updateTheRendering();
  bool runFrameStep(trace::Phase step, const char* documentsPart = nullptr);
  bool askDocument(const char* question);
  void paint();
  void reportIfLong(double start);

  Page* page_;
  TaskQueues tasks_;
  Timers timers_;
  trace::JobId currentTask_ = 0;
};

}  // namespace loopscope::hosts::browser
