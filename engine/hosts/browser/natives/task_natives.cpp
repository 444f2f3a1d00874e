#include <array>

#include "hosts/browser/natives/natives.h"

namespace loopscope::hosts::browser {
namespace {

using runtime::bind;

double startTimer(EventLoop& loop, trace::JobId job, double wait, double period) {
  return loop.timers().start(job, wait > 0 ? wait : 0, period);
}

double zeroDelayRank(EventLoop& loop) {
  return loop.timers().zeroDelayRank();
}

// A promise reaction inherits from the code that added it, and so on back to a task.
trace::JobId originTask(loop::Thread& thread) {
  const trace::Table<trace::Job>& jobs = thread.machine().trace().jobs;
  trace::JobId job = thread.running();
  while (job != 0 && jobs[job].queue == trace::Queue::Microtask) job = jobs[job].cause;
  return job;
}

constexpr std::array kNatives{
    bind<&EventLoop::currentTask>("currentTask"),
    bind<startTimer>("startTimer"),
    bind<zeroDelayRank>("zeroDelayRank"),
    bind<originTask>("originTask"),
};

}  // namespace

std::span<const runtime::Native> taskNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::browser
