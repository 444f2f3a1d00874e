// A region as code for the processor: see generate/.
#pragma once

#include <memory>

#include "runtime/fast/state.h"

namespace loopscope::runtime::fast {

// It does just what the Interpreter does, but remembers no call. It gives its reason in State::exit.
class GeneratedCode {
 public:
  using Start = void (*)(State*);

  // Null where no code can be generated.
  static std::unique_ptr<GeneratedCode> of(const Region& region);

  explicit GeneratedCode(Start start) : start_(start) {}
  ~GeneratedCode();
  GeneratedCode(const GeneratedCode&) = delete;
  GeneratedCode& operator=(const GeneratedCode&) = delete;

  void run(State& state) const { start_(&state); }

 private:
  Start start_;
};

}  // namespace loopscope::runtime::fast
