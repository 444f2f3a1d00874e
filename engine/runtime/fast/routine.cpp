#include "runtime/fast/routine.h"

#include <algorithm>
#include <utility>

namespace loopscope::runtime::fast {
namespace {

// About as long in the interpreter as it takes to generate code.
constexpr std::int64_t kEffortBeforeGenerating = 400'000;
// Generated code recurses on a browser's stack, which is small and cannot be measured.
constexpr std::int32_t kRegistersOnStack = 20'000;
constexpr std::int32_t kRegistersPerCall = 8;

}  // namespace

Routine::Routine(Region region)
    : region_(std::move(region)), interpreter_(region_), effortUntilGenerated_(kEffortBeforeGenerating) {
  Register registers = 0;
  for (const Procedure& procedure : std::span(region_.procedures).subspan(1)) {
    registers = std::max(registers, procedure.registerCount);
    if (procedure.isRemembered && memo_ == nullptr) memo_ = std::make_unique<Memo>();
  }
  mostDepth_ = kRegistersOnStack / (registers + kRegistersPerCall);
}

void Routine::beginSlice(const State& state) {
  if (memo_ != nullptr) memo_->checkInputs(region_, state.registers);
}

void Routine::endSlice(std::int64_t effort, Exit exit) {
  // The interpreter has a stack of its own.
  if (exit == Exit::TooDeep) {
    generated_.reset();
    effortUntilGenerated_ = 0;
    mostDepth_ = INT32_MAX;
  }
  if (memo_ != nullptr && memo_->isUseless()) memo_.reset();
  if (memo_ != nullptr || effortUntilGenerated_ <= 0) return;
  effortUntilGenerated_ -= effort;
  if (effortUntilGenerated_ <= 0) generated_ = GeneratedCode::of(region_);
}

}  // namespace loopscope::runtime::fast
