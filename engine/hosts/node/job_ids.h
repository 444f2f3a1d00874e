// Ids rise, so one of them parts the jobs that were made before some moment from those made after it.
#pragma once

#include "loop/machine.h"

namespace loopscope::hosts::node {

inline trace::JobId nextJobId(const loop::Thread& thread) {
  return static_cast<trace::JobId>(thread.machine().trace().jobs.rows.size());
}

}  // namespace loopscope::hosts::node
