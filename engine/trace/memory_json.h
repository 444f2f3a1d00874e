// Memory as JSON: between the page and its worker, and as `loopscope memory` prints it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "trace/memory.h"

namespace loopscope::trace {

std::string toJson(const MemoryQuestion& question);
MemoryQuestion memoryQuestionFromJson(std::string_view text);

std::string toJson(const MemoryAnswer& answer);
std::optional<MemoryAnswer> memoryAnswerFromJson(std::string_view text);

// With the names of its frames and jobs, and the lines of its functions. See docs/command-line.md.
std::string toJson(const Memory& memory, const Trace& trace);

}  // namespace loopscope::trace
