// The engine's one entry: a program in, its whole run out.
#pragma once

#include "program/program.h"
#include "trace/trace.h"

namespace loopscope::hosts {

// Never fails: a program that cannot run gives a trace whose outcome says why.
trace::Trace simulate(Program program);

}  // namespace loopscope::hosts
