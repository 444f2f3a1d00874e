// The engine's one entry: a program in, its whole run out.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "program/program.h"
#include "trace/trace.h"

namespace loopscope::hosts {

// Never fails: a program that cannot run gives a trace whose outcome says why.
trace::Trace simulate(Program program);

// Runs the program under any Program::choices, for a search among its legal orders.
std::function<trace::Trace(const std::vector<std::uint16_t>&)> runnerOf(Program program);

}  // namespace loopscope::hosts
