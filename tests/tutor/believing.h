// Runs a program under one wrong belief.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/beliefs/believed_run.h"

namespace loopscope::tutor {

// Empty if the belief does not settle what it prints.
inline std::optional<std::vector<std::string>> outputUnder(const Context& context, const Program& program,
                                                           std::string_view belief) {
  const trace::Trace truth = context.simulate(program);
  const trace::Trace believed = context.simulate(underBelief(program, belief, truth));
  return isSettled(believed, truth) ? std::optional(trace::output(believed)) : std::nullopt;
}

}  // namespace loopscope::tutor
