// A run in Chrome's trace-event format, which Perfetto and the DevTools open.
#pragma once

#include <string>

#include "trace/trace.h"

namespace loopscope::teach {

std::string traceEventJson(const trace::Trace& trace);

}  // namespace loopscope::teach
