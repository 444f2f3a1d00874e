// The event loop of a page or a worker.
// https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
#pragma once

#include <optional>

#include "hosts/browser/task_queues.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

struct Page;

class EventLoop {
 public:
  // `checkpoint` drains the microtasks. `page` is null for a worker, which never renders.
  EventLoop(loop::Thread& thread, loop::Action checkpoint, Page* page);

  // When there will next be something to do, or trace::kNever.
  double nextTurnTime() const;

  // Sleeps until then, and does one thing: a task, a frame or an idle callback.
  void turn();

  const TaskQueues& tasks() const { return tasks_; }

  // The task of this turn. It stays the same while its microtasks run.
  trace::JobId currentTask() const { return currentTask_; }

 private:
  void sleepUntilThereIsWork();
  void runTask(trace::Queue queue, trace::Phase phase);
  void updateTheRendering();

  loop::Thread* thread_;
  loop::Action checkpoint_;
  Page* page_;
  TaskQueues tasks_;
  trace::JobId currentTask_ = 0;
};

}  // namespace loopscope::hosts::browser
