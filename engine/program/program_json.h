// A program as the page hands it to the viewer, and the viewer to the engine.
#pragma once

#include <string_view>

#include "program/program.h"

namespace loopscope {

// Reads {name, code, html, files, module, host, poolSize, seed, taskLimit, choices, breakpoints: [{file,
// line}], inputs: [{kind: "click" | "type" | "key", time, selector, text}]}. Every field is optional.
Program programFromJson(std::string_view json);

}  // namespace loopscope
