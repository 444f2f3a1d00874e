// The order of a queue, shared by the loop and the replay so that the two cannot disagree.
#pragma once

#include <algorithm>
#include <deque>

#include "trace/trace.h"

namespace loopscope::trace {

inline void insertByRank(const Trace& trace, std::deque<JobId>& queue, JobId id) {
  const auto ranksBefore = [&](JobId left, JobId right) {
    return trace.jobs[left].rank < trace.jobs[right].rank;
  };
  if (queue.empty() || !ranksBefore(id, queue.back())) {
    queue.push_back(id);
  } else {
    queue.insert(std::upper_bound(queue.begin(), queue.end(), id, ranksBefore), id);
  }
}

}  // namespace loopscope::trace
