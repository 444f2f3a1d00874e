// Writes one procedure. It hands out registers as a stack, knows which of them hold numbers, and puts off
// counting until paths meet that have counted differently.
#pragma once

#include <bitset>
#include <set>
#include <utility>
#include <vector>

#include "runtime/fast/region.h"

namespace loopscope::runtime::fast {

// Registers that a loop starts with numbers in, but comes back to with something else. An earlier pass has
// found them.
using UnsteadyRegisters = std::set<std::pair<const void*, Register>>;

class Emitter {
 public:
  // A depth in the stack of open labels.
  using Label = std::size_t;

  explicit Emitter(UnsteadyRegisters& unsteady) : unsteady_(&unsteady) {}

  // Nothing is written while no path leads here.
  bool isReachable() const { return isReachable_; }
  // Whether it has run out of registers, or is too long to be worth it.
  bool isFull() const;

  Register allocate();
  Register top() const { return top_; }
  void releaseTo(Register top) { top_ = top; }
  bool holdsNumber(Register own) const { return flow_.numbers[own]; }
  void noteNumber(Register own) { flow_.numbers[own] = true; }

  void emit(const Instruction& instruction, bool givesNumber);
  // With `isSpent`, nothing will read `from` again.
  void move(Register to, Register from, bool isNumber, bool isSpent);
  void requireNumber(Register value);
  void count(const Counts<std::int32_t>& counts) { flow_.uncounted.add(counts); }

  Label openBlock();
  // What is done on the way to its end will be given up, so it need not be counted.
  Label openExit();
  Label openLoop(const void* identity);
  void close();
  // Any kind of jump, or a Commit.
  void jump(Label to, Instruction instruction = {.op = Op::Jump});
  void leave(Exit exit, std::uint32_t site = 0);
  void returnFrom(Register value);

  Procedure finish(Register parameterCount);

 private:
  // What is known on one path.
  struct Flow {
    Counts<std::int32_t> uncounted;
    std::bitset<kRegisters> numbers;
  };
  struct OpenLabel {
    std::uint32_t place = 0;
    const void* loop = nullptr;
    bool isExit = false;
    bool isReached = false;
    Register top = 0;
    Flow flow;
  };

  void append(const Instruction& instruction);
  void countDownTo(const Counts<std::int32_t>& left, bool checksEffort = false);
  void arriveAt(OpenLabel& label);
  Instruction* lastThatWrote(Register value);

  UnsteadyRegisters* unsteady_;
  std::vector<Instruction> code_;
  std::vector<OpenLabel> labels_;
  Flow flow_;
  Register top_ = kSharedRegisters;
  Register highest_ = kSharedRegisters;
  bool isReachable_ = true;
};

}  // namespace loopscope::runtime::fast
