// Real time, as opposed to a run's virtual time. Tests give the model a clock of their own.
#pragma once

#include <chrono>
#include <functional>

namespace loopscope::model {

using Clock = std::function<double()>;  // Milliseconds, from any start.

inline double realTimeMs() {
  const auto sinceStart = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(sinceStart).count();
}

}  // namespace loopscope::model
