// How each event changes the state.
#pragma once

#include "trace/replay.h"

namespace loopscope::trace {

State initialState(const Trace& trace);
void apply(const Trace& trace, const Event& event, State& state);

}  // namespace loopscope::trace
