// What a run needs of Node's own panels.
#pragma once

#include <cstddef>

#include "trace/trace.h"

namespace loopscope::ui {

struct NodeUsage {
  std::size_t requests = 0;
  std::size_t streams = 0;
  std::size_t mostHandles = 0;  // At once, whether or not they are referenced.
  double longestLatency = 0;
  // It has more than referenced timers and pool work, which end by themselves.
  bool isAboutStayingAlive = false;
};

NodeUsage nodeUsageOf(const trace::Trace& trace);

}  // namespace loopscope::ui
