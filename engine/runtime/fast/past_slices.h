// Slices of loops over nothing but numbers, from earlier runs of this process. The search for other orders,
// a worker's longer lead and an edit elsewhere all run the same loop again, and get it from here.
#pragma once

#include <string>

#include "runtime/fast/state.h"

namespace loopscope::runtime::fast {

class PastSlice {
 public:
  // The region must not use the heap, and `state` is as a slice begins.
  PastSlice(const Region& region, State& state);

  // If the same code has run from the same values before, puts the state as it was when that paused.
  bool replay();
  // When it has paused.
  void keep();

 private:
  const Region* region_;
  State* state_;
  std::string key_;  // Empty if the code reads an object or a string.
};

}  // namespace loopscope::runtime::fast
