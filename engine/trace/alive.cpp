#include "trace/alive.h"

#include <algorithm>
#include <utility>

namespace loopscope::trace {

bool canKeepAlive(const Trace& trace, JobId id) {
  const Job& job = trace.jobs[id];
  if (trace.setup.host != Host::Node || job.thread != 0) return false;
  switch (job.kind) {
    case JobKind::Timeout:
    case JobKind::Interval:
    case JobKind::Immediate:
    case JobKind::PoolWork:
    case JobKind::Request:
    case JobKind::Socket:
    case JobKind::Handle: return true;
    default: return false;
  }
}

bool isReferenced(const Trace& trace, const State& state, JobId id) {
  return (trace.jobs[id].startsUnreferenced != 0) == state.flipped.contains(id);
}

bool keepsAlive(const Trace& trace, const State& state, JobId id) {
  return canKeepAlive(trace, id) && isReferenced(trace, state, id);
}

std::vector<JobId> handlesAndRequests(const Trace& trace, const State& state, std::size_t most) {
  std::vector<JobId> jobs;
  const auto add = [&](const std::deque<JobId>& some) {
    for (auto id = some.begin(); id != some.end() && jobs.size() < most; ++id) {
      if (canKeepAlive(trace, *id)) jobs.push_back(*id);
    }
  };
  add(state.threads.front().waiting);
  std::ranges::for_each(state.threads.front().queues, add);
  std::ranges::sort(jobs, {},
                    [&](JobId id) { return std::pair(!keepsAlive(trace, state, id), trace.jobs[id].card); });
  return jobs;
}

}  // namespace loopscope::trace
