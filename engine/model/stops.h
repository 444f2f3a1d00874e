// The steps at which breakpoints and `debugger` stop a run.
#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "program/program.h"
#include "trace/trace.h"

namespace loopscope::model {

struct Stops {
  std::vector<std::size_t> steps;  // Sorted.
  std::set<Breakpoint> unreached;  // Those that never stop this run.
};

// A breakpoint stops at each statement that starts on its line, and at each call on a later line of a
// statement. On a function's first line it stops as the function starts, and on its last as it returns.
Stops findStops(const trace::Trace& trace, const std::set<Breakpoint>& breakpoints);

}  // namespace loopscope::model
