#pragma once

#include <string>

namespace loopscope::loop {

// Virtual time charged for each call of a function, or of every function if the name is empty.
struct CallCost {
  std::string function;
  double ms = 0;
};

}  // namespace loopscope::loop
