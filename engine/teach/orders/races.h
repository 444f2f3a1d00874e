// Partial-order reduction for threads that share memory. Most interleavings differ only in the order of
// accesses that cannot affect each other. So a search tries another thread only where two accesses race, and
// only once for each past that differs in more than such an order. Flanagan and Godefroid, "Dynamic
// partial-order reduction for model checking software", POPL 2005.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "teach/orders/choices.h"

namespace loopscope::teach {

// Two branches with the same key lead to the same runs.
struct KeyedBranch {
  Branch branch;
  std::uint64_t key = 0;
};

struct Interleaving {
  std::vector<KeyedBranch> races;   // Each lets the later of two accesses go first.
  std::vector<KeyedBranch> others;  // At the host's other choices.
  std::vector<std::uint64_t> takenKeys;
  std::size_t switches = 0;  // From one thread's access to another's.
  bool isWhole = true;       // False if there were too many accesses to look at.
};

inline bool sharesMemory(const trace::Trace& trace) {
  return trace.accesses.rows.size() > 1 && trace.threads.size() > 1;
}

Interleaving interleavingOf(const trace::Trace& trace);

}  // namespace loopscope::teach
