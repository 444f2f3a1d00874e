#include "app/cli/progress_line.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "teach/narration/limit_notice.h"

namespace loopscope::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kSlowRun(300);
constexpr std::chrono::milliseconds kBetweenLines(100);

}  // namespace

ProgressLine::ProgressLine(loop::Limits& limits) : due_(Clock::now() + kSlowRun) {
  if (isatty(STDERR_FILENO) != 0) limits.onProgress = [this](const loop::RunProgress& now) { show(now); };
}

void ProgressLine::show(const loop::RunProgress& progress) {
  if (Clock::now() < due_) return;
  due_ = Clock::now() + kBetweenLines;
  const std::string line = teach::describeProgress(progress.time, progress.workUsed);
  width_ = std::max(width_, line.size());
  std::fprintf(stderr, "\r%-*s", static_cast<int>(width_), line.c_str());
}

void ProgressLine::clear() {
  if (width_ != 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
  width_ = 0;
}

}  // namespace loopscope::app
