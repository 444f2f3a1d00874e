// The timing of the simulated network. What it answers is the hosts' business.
#pragma once

#include <vector>

#include "loop/thread.h"

namespace loopscope::loop {

class Network {
 public:
  explicit Network(Thread& thread) : thread_(&thread) {}

  // Queues `job` after `latency`. The policy may put it before answers that are due at about the same time.
  trace::JobId answerAfter(const trace::Job& job, double latency, Action action);

 private:
  Thread* thread_;
  std::vector<trace::JobId> answers_;  // Those that have not run, in the order in which they will.
};

}  // namespace loopscope::loop
