// A program as the page hands it to the viewer, the viewer to the engine, and `export` to a page.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/json.h"
#include "program/program.h"

namespace loopscope {

// {name, code, html, files, module, seed, breakpoints, belief, harness, and the setup's fields}. Every field
// is optional.
Program programFrom(json::Value value);
Program programFromJson(std::string_view json);
std::string toJson(const Program& program);

// Adds host, poolSize, taskLimit and workLimit if they were chosen, choices, and inputs: [{kind, time,
// selector, text}].
void writeSetup(json::Writer& out, const Program& program);

// [{file, line}]
std::set<Breakpoint> breakpointsFrom(json::Value list);
void writeBreakpoints(json::Writer& out, const std::set<Breakpoint>& breakpoints);

}  // namespace loopscope
