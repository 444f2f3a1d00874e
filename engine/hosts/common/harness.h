// The C++ side of js/harness.js, which runs a check's code around the learner's.
#pragma once

#include <string>

#include "hosts/common/natives/natives.h"

namespace loopscope::hosts {

// Natives that the main thread of each host binds.
std::string harnessOf(Agent& agent);
runtime::JsValue topLevelOf(duk_context* ctx, Agent& agent, compile::UnitId id);

// To reach a module's variables, the harness adds a statement past the end of the program's text. This takes
// that statement's steps away, and brings its ranges back within the text. For a trace that is not finished.
void hideAddedStatement(trace::Trace& trace, const Program& program);

}  // namespace loopscope::hosts
