// A trace as bytes, for its way from the engine's worker to the viewer of the same release. It is not a
// storage format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "trace/trace.h"

namespace loopscope::trace {

std::string toBytes(const Trace& trace);

// Empty if the bytes are damaged. Whatever it accepts is safe to replay.
std::optional<Trace> fromBytes(std::string_view bytes);

}  // namespace loopscope::trace
