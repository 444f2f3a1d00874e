// Runs a region as it is: until it has earned generated code, and for as long as it remembers calls.
#pragma once

#include <vector>

#include "runtime/fast/memo.h"
#include "runtime/fast/state.h"

namespace loopscope::runtime::fast {

class Interpreter {
 public:
  explicit Interpreter(const Region& region);

  // `memo` is null if nothing is to be remembered.
  Exit run(State& state, Memo* memo);

 private:
  struct RememberedCall {
    Memo::Key key;
    Tally before;
    std::size_t depth = 0;
    std::int64_t leastDepthLeftBefore = 0;
  };

  // Each gives the next instruction, or null with the reason in State::exit.
  const Instruction* step(const Instruction* at, State& state, Memo* memo);
  const Instruction* call(const Instruction& instruction, State& state, Memo* memo);
  const Instruction* returnTo(Value result, State& state, Memo* memo);
  static const Instruction* goOnAfter(const Instruction& instruction, Value result, State& state);

  const Region* region_;
  // All procedures in a row, without their labels. A jump's target is its distance, as a signed number.
  std::vector<Instruction> code_;
  std::vector<std::uint32_t> starts_;  // By procedure.
  std::vector<const Instruction*> calls_;
  std::vector<Value> callersRegisters_;
  std::vector<RememberedCall> remembered_;
  std::int64_t leastDepthLeft_ = 0;  // Since the innermost of those began.
};

}  // namespace loopscope::runtime::fast
