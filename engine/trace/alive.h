// What keeps a Node process alive: the main thread's jobs that libuv counts as active and referenced.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trace/replay.h"

namespace loopscope::trace {

// Whether it stands for a handle or a request of libuv's. Ticks, promises and listeners do not.
bool canKeepAlive(const Trace& trace, JobId id);
bool isReferenced(const Trace& trace, const State& state, JobId id);
bool keepsAlive(const Trace& trace, const State& state, JobId id);

// All that can, whether they wait or are queued. Those that do come first. It stops looking at `most`.
std::vector<JobId> handlesAndRequests(const Trace& trace, const State& state, std::size_t most = SIZE_MAX);

}  // namespace loopscope::trace
