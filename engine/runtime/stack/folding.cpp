#include "runtime/stack/folding.h"

#include <algorithm>

namespace loopscope::runtime {
namespace {

using trace::FoldKind;

// docs/limits.md gives these figures.

// A loop shows this many iterations, or fewer if they are long.
constexpr std::uint64_t kShownIterations = 50;
constexpr std::size_t kStepsPerLoop = 2000;

// Further calls are folded to the end of the statement that makes them, once there are more than these.
constexpr std::size_t kShownDepth = 32;
constexpr std::uint32_t kShownCallsPerStatement = 50;
constexpr std::size_t kStepsPerRecursion = 3000;
constexpr std::size_t kStepsPerJob = 50'000;

// Whole jobs are folded past this, and in a long chain of microtasks.
constexpr std::size_t kStepsPerRun = 1'200'000;

}  // namespace

void Folding::noteIteration() {
  const RunningLoop& loop = progress_->loops().back();
  if (!fold_.isOpen && loop.hasRepeated()) {
    if (code_->loopAt(loop.id).waitsOnClock) {
      open(FoldKind::BusyWait, progress_->loops().size());
    } else if (loop.iterations > kShownIterations || progress_->steps() - loop.stepsBefore > kStepsPerLoop) {
      open(FoldKind::Iterations, progress_->loops().size());
    }
  }
  if (endsWithInnermostLoop()) ++fold_.count;
}

void Folding::noteSkippedIterations(std::uint64_t count) {
  if (!fold_.isOpen) open(FoldKind::Iterations, progress_->loops().size());
  if (endsWithInnermostLoop()) fold_.count += count;
}

void Folding::noteRepeats(std::uint64_t statements, std::uint64_t calls, std::uint64_t iterations) {
  if (fold_.kind == FoldKind::Statements) fold_.count += statements;
  if (fold_.kind == FoldKind::Calls) fold_.count += calls;
  if (endsWithInnermostLoop()) fold_.count += iterations;
}

void Folding::noteCall(const Frame& callee) {
  if (!fold_.isOpen) openIfCallRepeats(callee);
  // The fast path could not count built-ins.
  if (fold_.isOpen && fold_.kind == FoldKind::Calls && !callee.isBuiltIn()) ++fold_.count;
}

void Folding::openIfCallRepeats(const Frame& callee) {
  if (frames_->isEmpty()) {
    if (progress_->isInLongMicrotaskChain() || progress_->steps() > kStepsPerRun) open(FoldKind::Statements);
    return;
  }
  const std::size_t steps = progress_->stepsInJob();
  const std::span<const Frame> callers = frames_->all();
  const auto isSameFunction = [&](const Frame& frame) { return frame.function == callee.function; };
  const bool isLongRecursion = steps > kStepsPerRecursion && !callee.isApi() &&
                               std::any_of(callers.begin(), callers.end(), isSameFunction);
  if (++frames_->top().callsInStatement > kShownCallsPerStatement || callers.size() >= kShownDepth ||
      isLongRecursion || steps > kStepsPerJob) {
    open(FoldKind::Calls);
  }
}

void Folding::open(FoldKind kind, std::size_t loopCount) {
  fold_ = {.isOpen = true, .kind = kind, .depth = frames_->depth(), .loopCount = loopCount};
  thread_->setFolded(true);
}

const compile::Loop& Folding::foldedLoop() const {
  return code_->loopAt(progress_->loops()[fold_.loopCount - 1].id);
}

bool Folding::changesNothing() const {
  return fold_.loopCount != 0 && foldedLoop().changesNothing;
}

void Folding::recordCount() {
  if (fold_.count == 0) return;
  const bool isInItsLoop = fold_.loopCount != 0 && endsWithTopFrame();
  const trace::RangeId head = isInItsLoop ? code_->rangeOf(foldedLoop().head) : 0;
  thread_->record(trace::Event::ofFold(fold_.kind, fold_.count, head, fold_.stopsLeftOut));
  fold_.count = fold_.stopsLeftOut = 0;
}

void Folding::close() {
  recordCount();
  fold_ = {};
  thread_->setFolded(false);
}

}  // namespace loopscope::runtime
