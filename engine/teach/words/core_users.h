// Who has a core at a step, and who waits for one.
#pragma once

#include <string>
#include <vector>

#include "teach/words/catalogue.h"
#include "trace/replay.h"

namespace loopscope::teach {

struct CoreUsers {
  std::vector<std::string> running;
  std::vector<std::string> ready;  // In order of arrival.
};

CoreUsers coreUsersOf(const trace::Trace& trace, const trace::State& state, const Catalogue& words);

}  // namespace loopscope::teach
