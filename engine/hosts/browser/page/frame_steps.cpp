#include "hosts/browser/page/frame_steps.h"

#include <algorithm>

#include "loop/machine.h"

namespace loopscope::hosts::browser {

using trace::Phase;

namespace {

// As measured in Chromium: see docs/layout.md.
constexpr double kStageMs = 0.1;
constexpr double kLayoutMsPerElement = 0.0015;

double costOf(Phase stage, std::uint32_t elements) {
  return kStageMs + (stage == Phase::Layout ? kLayoutMsPerElement * elements : 0);
}

}  // namespace

trace::JobId FrameSteps::firstWaiting() const {
  const auto live =
      std::ranges::find_if(waiting_, [this](const auto& entry) { return thread_->isWaiting(entry.first); });
  return live == waiting_.end() ? 0 : live->first;
}

void FrameSteps::begin(Phase step) {
  current_ = step;
  for (const auto& [job, wanted] : waiting_) {
    if (wanted != step || !thread_->isWaiting(job)) continue;
    announce();
    thread_->enqueue(job);
  }
  std::erase_if(waiting_, [&](const auto& entry) { return entry.second == step; });
}

void FrameSteps::announce() {
  isQuiet_ = false;
  if (thread_->phase() != current_) thread_->enterPhase(current_, true);
}

void FrameSteps::runStage(Phase stage, std::uint32_t elements) {
  // The paint itself is the step.
  thread_->enterPhase(stage, stage != Phase::Paint && !isQuiet_);
  thread_->spend(costOf(stage, elements));
}

void FrameSteps::forceStage(Phase stage, std::uint32_t elements, trace::RangeId site) {
  loop::Machine& machine = thread_->machine();
  const bool isLayout = stage == Phase::Layout;
  const trace::FrameId frame = machine.trace().frames.add(
      {.name = machine.intern(isLayout ? "forced layout" : "forced style"),
       .kind = trace::FrameKind::Api,
       .role = isLayout ? trace::ApiRole::ForcedLayout : trace::ApiRole::ForcedStyle});
  thread_->record(trace::Event::ofCall(frame, site));
  thread_->spend(costOf(stage, elements));
  thread_->record(trace::Event::ofReturn(frame, 0, trace::Completion::ReturnedUndefined));
}

}  // namespace loopscope::hosts::browser
