// Stands for the thread that runs some animations by itself. It is given all their poses beforehand, so it
// needs no JavaScript, and the picture moves even in the middle of a task.
#pragma once

#include <set>
#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

class Compositor {
 public:
  explicit Compositor(loop::Thread& thread) : thread_(&thread) {}

  // It stops by itself at `end`, which may be infinite.
  trace::MotionId start(trace::Motion motion, const std::vector<trace::Pose>& poses, double end);
  void stop(trace::MotionId motion);

 private:
  loop::Thread* thread_;
  std::set<trace::MotionId> running_;
};

}  // namespace loopscope::hosts::browser
