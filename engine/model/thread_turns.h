// The learner as the scheduler: which threads could go next, and the run in which one does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "teach/orders/choices.h"
#include "trace/replay.h"

namespace loopscope::model {

// Empty unless the run shares memory.
std::vector<trace::ThreadId> threadsThatCanGo(const trace::Replay& replay);

// The run's choices up to this step, and then that thread. The last one is the new choice.
std::optional<teach::ChoiceScript> scriptWithTurnOf(trace::ThreadId thread, const trace::Replay& replay);

// A thread's moves are its statements, its accesses and the ends of its jobs. They find the same moment in
// the run that such a script gives, where an idle thread may have a step more or less.
std::size_t movesOf(trace::ThreadId thread, const trace::Replay& replay);
std::optional<std::size_t> stepOfMove(trace::ThreadId thread, const trace::Trace& trace,
                                      std::size_t movesBefore);

bool hasChosenThreads(const trace::Trace& trace);
std::size_t stepBeforeThreadChoices(const trace::Trace& trace);

}  // namespace loopscope::model
