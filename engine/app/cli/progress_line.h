// One line on a terminal's stderr that says how far a slow run has come, and is gone when it ends.
#pragma once

#include <chrono>
#include <cstddef>

#include "loop/limits.h"

namespace loopscope::app {

class ProgressLine {
 public:
  /// It must outlive the runs that have these limits. It does nothing unless stderr is a terminal.
  explicit ProgressLine(loop::Limits& limits);
  ~ProgressLine() { clear(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  /// Before anything else is printed.
  void clear();

 private:
  void show(const loop::RunProgress& progress);

  std::chrono::steady_clock::time_point due_;
  std::size_t width_ = 0;
};

}  // namespace loopscope::app
