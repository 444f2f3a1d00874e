// The engine's one entry: a program in, its whole run out.
#pragma once

#include "hosts/common/program.h"
#include "trace/trace.h"

namespace loopscope::hosts {

// Never fails: a program that cannot run gives a trace whose outcome says why.
trace::Trace simulate(Program program);

// Reads {name, code, html, files, module, host, poolSize, seed, taskLimit, choices,
// inputs: [{kind: "click" | "type" | "key", time, selector, text}]}. Every field is optional.
Program programFromJson(std::string_view json);

}  // namespace loopscope::hosts
