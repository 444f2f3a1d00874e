// Times each press, click and key, as the Event Timing API does.
#pragma once

#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

class Interactions {
 public:
  explicit Interactions(loop::Thread& thread) : thread_(&thread) {}

  // Its task and microtasks are over.
  void noteHandled(trace::JobId job, double started);

  // A frame has shown what they did, or none is going to.
  void conclude();

 private:
  loop::Thread* thread_;
  std::vector<trace::Interaction> unanswered_;
};

}  // namespace loopscope::hosts::browser
