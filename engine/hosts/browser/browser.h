// The browser host: a page, and the workers that it starts.
#pragma once

#include "loop/machine.h"
#include "program/program.h"

namespace loopscope::hosts::browser {

// Runs the program until nothing is left to do, or the machine stops.
void run(loop::Machine& machine, const Program& program);

}  // namespace loopscope::hosts::browser
