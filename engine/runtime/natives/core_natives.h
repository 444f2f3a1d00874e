// The natives that only the runtime's own scripts see. js/core.d.ts describes them.
#pragma once

#include <span>

#include "runtime/natives/bind.h"

namespace loopscope::runtime {

// Where an API function keeps the name of its frame.
inline constexpr const char* kApiLabelKey = DUK_HIDDEN_SYMBOL("label");

std::span<const Native> definitionNatives();
std::span<const Native> jobNatives();
std::span<const Native> promiseNatives();
std::span<const Native> runNatives();
std::span<const Native> traceNatives();
// For js/language/, the support that compiled code calls.
std::span<const Native> languageNatives();

// Fills in the job's callback and body, from a function or a name.
void labelCallback(JsValue callback, trace::Job& job);

// Where the learner is, or else the site of the running job.
trace::RangeId presentSite(Core& core);

// Of a function of the learner's, or compile::kNone.
compile::FunctionId functionIdOf(JsValue value);

}  // namespace loopscope::runtime
