// What the main thread's loop is doing at the present step.
#pragma once

#include <cstdint>
#include <string>

#include "trace/replay.h"

namespace loopscope::ui {

enum class LoopActivity : std::uint8_t { Free, Takes, Waits, Renders, Sleeps, Done, Stopped };

LoopActivity loopActivity(const trace::Replay& replay);

// The key of the words that say so.
std::string keyOf(LoopActivity activity, const trace::Replay& replay);

}  // namespace loopscope::ui
