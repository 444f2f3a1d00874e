// Why nothing can go on, in a run whose threads or lock requests still wait.
#pragma once

#include <optional>

#include "loop/stop_reason.h"
#include "loop/threads/lock_manager.h"
#include "loop/threads/shared_memory.h"

namespace loopscope::loop {

struct Standstill {
  trace::ThreadId thread = 0;
  StopReason reason;
};

// Writes a deadlock's circle to the trace. A worker that only sleeps until there is more to do is no
// standstill, and nor is a request behind a lock that is kept on purpose.
std::optional<Standstill> findStandstill(Machine& machine, const SharedMemory& memory,
                                         const LockManager& locks);

}  // namespace loopscope::loop
