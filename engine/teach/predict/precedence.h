// Which rule of the event loop puts one step before another.
#pragma once

#include <cstddef>
#include <string>

#include "teach/predict/rules.h"
#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

struct Precedence {
  Rule rule = Rule::None;
  std::string reason;  // Empty if no rule is known.
};

Precedence findPrecedence(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
                          const Catalogue& words = Catalogue::english());

// The reason alone.
std::string explainPrecedence(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
                              const Catalogue& words);

}  // namespace loopscope::teach
