// Runs a program as Node does.
#pragma once

#include "hosts/common/program.h"
#include "loop/machine.h"

namespace loopscope::hosts::node {

void run(loop::Machine& machine, const Program& program);

}  // namespace loopscope::hosts::node
