// Runs a program as Node does.
#pragma once

#include "loop/machine.h"
#include "program/program.h"

namespace loopscope::hosts::node {

void run(loop::Machine& machine, const Program& program);

}  // namespace loopscope::hosts::node
