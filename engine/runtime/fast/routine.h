// A region, and the best way to run it so far. Every way counts the same effort.
#pragma once

#include <memory>

#include "runtime/fast/generated.h"
#include "runtime/fast/interpreter.h"

namespace loopscope::runtime::fast {

class Routine {
 public:
  explicit Routine(Region region);
  Routine(const Routine&) = delete;
  Routine& operator=(const Routine&) = delete;

  const Region& region() const { return region_; }
  bool remembersCalls() const { return memo_ != nullptr; }
  // Its procedures may call each other this deep.
  std::int32_t mostDepth() const { return mostDepth_; }

  // A slice begins with the inputs in their registers, and may run any number of times.
  void beginSlice(const State& state);
  Exit run(State& state) {
    state.exit = Exit::Failed;
    if (generated_ == nullptr) return interpreter_.run(state, memo_.get());
    generated_->run(state);
    return state.exit;
  }
  void endSlice(std::int64_t effort, Exit exit);

 private:
  Region region_;
  Interpreter interpreter_;
  std::unique_ptr<Memo> memo_;
  std::unique_ptr<GeneratedCode> generated_;
  std::int64_t effortUntilGenerated_;
  std::int32_t mostDepth_ = 0;
};

}  // namespace loopscope::runtime::fast
