#pragma once

#include <algorithm>
#include <cstddef>

#include "base/json.h"
#include "teach/export/step_json.h"
#include "teach/export/trace_events.h"
#include "trace/replay.h"

namespace loopscope::fuzz {

/// Does with a trace what the viewer does. Whatever it writes must parse as JSON, or json::Error escapes.
inline void readEverything(const trace::Trace& trace) {
  constexpr std::size_t kStepsSampled = 24;
  trace::Replay replay(trace);
  const std::size_t stride = std::max<std::size_t>(replay.stepCount() / kStepsSampled, 1);
  for (std::size_t back = 0; back < replay.stepCount(); back += stride) {
    replay.seek(replay.stepCount() - 1 - back);
    const json::Document step(teach::stepJson(replay));
  }
  const json::Document outcome(teach::outcomeJson(trace));
  const json::Document events(teach::traceEventJson(trace));
}

}  // namespace loopscope::fuzz
