// Which rule of the event loop puts one step before another.
#pragma once

#include <cstddef>
#include <string>

#include "teach/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

std::string explainPrecedence(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
                              const Catalogue& words);

}  // namespace loopscope::teach
