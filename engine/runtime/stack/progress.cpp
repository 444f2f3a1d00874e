#include "runtime/stack/progress.h"

#include "loop/machine.h"

namespace loopscope::runtime {
namespace {

constexpr std::uint32_t kLongMicrotaskChain = 2000;

}  // namespace

std::size_t Progress::steps() const {
  loop::Machine& machine = thread_->machine();
  return machine.recorder().stepCount() - machine.usage().stopsInFolds;
}

void Progress::beginJob() {
  const trace::JobId running = thread_->running();
  if (running == job_) return;
  job_ = running;
  sitesBeforeJob_ = sites_;
  stepsBeforeJob_ = steps();
  const trace::Queue queue = thread_->machine().trace().jobs[running].queue;
  const bool isMicrotask = queue == trace::Queue::Microtask || queue == trace::Queue::NextTick;
  microtasksInARow_ = isMicrotask ? microtasksInARow_ + 1 : 0;
  if (microtasksInARow_ == 1) chainStartTime_ = thread_->now();
}

bool Progress::isInLongMicrotaskChain() const {
  return microtasksInARow_ > kLongMicrotaskChain;
}

void Progress::enterLoop(compile::LoopId id, std::size_t depth) {
  loops_.push_back({.id = id,
                    .depth = depth,
                    .sitesBefore = sites_,
                    .stepsBefore = steps(),
                    .startTime = thread_->now(),
                    .workBefore = thread_->machine().usage().work});
}

std::vector<compile::LoopId> Progress::suspendLoops(std::size_t depth) {
  std::vector<compile::LoopId> suspended;
  for (; !loops_.empty() && loops_.back().depth == depth; loops_.pop_back()) {
    suspended.insert(suspended.begin(), loops_.back().id);
  }
  return suspended;
}

}  // namespace loopscope::runtime
