// Why a run is stopped. It becomes the trace's Outcome.
#pragma once

#include <string>

#include "trace/trace.h"

namespace loopscope::loop {

struct StopReason {
  trace::Ending ending = trace::Ending::TooMuchWork;
  std::string message;
  trace::RangeId range = 0;
  trace::Culprit culprit = trace::Culprit::Unknown;
  std::string callee;
};

// A thread that is stuck for good is given this long, so that the last picture shows what waits behind it.
inline constexpr double kStuckMs = 5000;

}  // namespace loopscope::loop
