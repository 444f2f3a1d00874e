// The engine's one entry: a program in, its whole run out.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "program/program.h"
#include "trace/trace.h"

namespace loopscope::trace {
struct MemoryAnswer;  // See trace/memory.h.
struct MemoryQuestion;
}  // namespace loopscope::trace

namespace loopscope::hosts {

// Never fails: a program that cannot run gives a trace whose outcome says why.
trace::Trace simulate(Program program);

// Runs the program again, as far as the question goes. `watched` gets the trace up to there.
trace::MemoryAnswer readMemory(Program program, const trace::MemoryQuestion& question,
                               trace::Trace* watched = nullptr);

// Runs the program under any Program::choices, for a search among its legal orders.
std::function<trace::Trace(const std::vector<std::uint16_t>&)> runnerOf(Program program);

}  // namespace loopscope::hosts
