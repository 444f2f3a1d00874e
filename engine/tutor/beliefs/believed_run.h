// What belief.cpp and diagnosis.cpp share about a run under a belief.
#pragma once

#include <string_view>
#include <vector>

#include "tutor/beliefs/belief.h"

namespace loopscope::tutor {

Program underBelief(Program program, std::string_view belief, const trace::Trace& truth);

// The beliefs that are about something that this true run does. No other can change it. There are none if
// it is too heavy to repeat for each.
std::vector<Belief> beliefsAbout(const trace::Trace& truth);

// Whether the run says what a believer expects. Nobody expects a hang, or an error that the truth lacks.
bool isSettled(const trace::Trace& believed, const trace::Trace& truth);

}  // namespace loopscope::tutor
