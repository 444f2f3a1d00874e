// A program that polls with setImmediate spins the loop some hundred thousand times a second. Once that is
// plain, the clock moves in strides, as it does for a loop that waits on Date.now().
#pragma once

#include <cstdint>

#include "loop/thread.h"

namespace loopscope::hosts::node {

class Spin {
 public:
  explicit Spin(loop::Thread& thread) : thread_(&thread) {}

  // Between two turns of the loop.
  void passTime(double lastClockRead);

 private:
  loop::Thread* thread_;
  double turnStart_ = 0;
  double spinStart_ = 0;
  std::uint32_t turnsInARow_ = 0;
  std::uint32_t turnsInRun_ = 0;
};

}  // namespace loopscope::hosts::node
