// Takes what a person does apart into what the hardware reports: a word into keys, a drag into a press, many
// moves and a release.
#pragma once

#include <vector>

#include "program/program.h"

namespace loopscope::hosts::browser {

struct Act {
  Input input;       // Never a double click, a drag or typing. The text of a way is only where it ends.
  double share = 1;  // How much of that way is done. At 0 it begins.
};

// Both are in order of time. Those of Node are left out.
std::vector<Act> actsOf(const std::vector<Input>& inputs);

}  // namespace loopscope::hosts::browser
