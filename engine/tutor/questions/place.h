// Finds the step that a question is about, and says which it is without telling what happens there.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "teach/history.h"
#include "tutor/questions/kinds.h"

namespace loopscope::tutor::questions {

// Empty if the run has no such step.
std::optional<std::uint32_t> findStep(const trace::Trace& trace, const teach::QuestionPlace& place);

// Empty if the question can be asked at the step that findStep() gives.
std::string refusalOfPlace(const Setting& setting);

// The latest event up to that step which a learner can tell in the code. The stack and the queues of the
// step's thread have not changed since.
teach::EventIndex landmarkOf(const trace::Trace& trace, std::uint32_t step);

// "just before line 5 runs for the second time"
teach::Translated describeStep(const Setting& setting, std::uint32_t step);

}  // namespace loopscope::tutor::questions
