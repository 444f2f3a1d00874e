// The timing of the simulated network. What it answers is decided in js/network/server.js.
#pragma once

#include <string_view>
#include <vector>

#include "loop/thread.h"
#include "program/program.h"

namespace loopscope::hosts::browser {

class Network {
 public:
  Network(loop::Thread& thread, const Program& program) : thread_(&thread), program_(&program) {}

  // All the rules that match, merged. Later ones win.
  NetworkRule ruleFor(std::string_view url) const;

  // Queues `job` after `latency`. The policy may put it before answers that are due at about the same time.
  trace::JobId answerAfter(const trace::Job& job, double latency, loop::Action action);

 private:
  loop::Thread* thread_;
  const Program* program_;
  std::vector<trace::JobId> answers_;  // Those that have not run, in the order in which they will.
};

}  // namespace loopscope::hosts::browser
