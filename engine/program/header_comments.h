// The `// key: value` comments at the top of a program, which set up its run.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/program.h"
#include "trace/trace.h"

namespace loopscope {

struct HeaderError {
  std::string message;
  trace::Range range;  // The comment's line. Its file is left 0.
};

// Adds what the header of program.code says to the program. Other comments are passed over.
std::optional<HeaderError> applyHeaderComments(Program& program);

// Adds one comment that must be a setting, with or without its slashes. A later host or pool size wins.
// Returns what is wrong with it, in English.
std::optional<std::string> applySetting(std::string_view comment, Program& program);

}  // namespace loopscope
