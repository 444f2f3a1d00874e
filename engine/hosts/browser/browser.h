// The browser host: a page, and the workers that it starts.
#pragma once

#include "hosts/common/program.h"
#include "loop/machine.h"

namespace loopscope::hosts::browser {

// Runs the program until nothing is left to do, or the machine stops.
void run(loop::Machine& machine, const Program& program);

}  // namespace loopscope::hosts::browser
