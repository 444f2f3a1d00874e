// Writes one procedure of a region in the processor's terms. Each instruction does its usual case in line,
// and calls the operation for the rest.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "runtime/fast/generate/code_writer.h"

namespace loopscope::runtime::fast {

class Generator {
 public:
  // `listsUsed` counts the State's lastLists that all procedures have taken.
  Generator(const Region& region, std::size_t index, CodeWriter& out, std::size_t& listsUsed);

  void write();

 private:
  using Label = CodeWriter::Label;

  // Integers, for the moment. Only these can be an address, or the bits of a float.
  static constexpr Place kX = Place::variable(0);
  static constexpr Place kY = Place::variable(1);
  static constexpr Place kZ = Place::variable(2);
  // These outlive a call. The shadows hold the last results of operators on bits, which saves converting them
  // to floats and back.
  static constexpr Place kOperand = Place::variable(kScratchIntegers);
  static constexpr std::array kShadows{Place::variable(kScratchIntegers + 1), Place::variable(kIntegers - 2),
                                       Place::variable(kIntegers - 1)};
  static constexpr Place kFloat = Place::variable(0);

  // A truncated number that is this far from zero may not have fitted.
  static constexpr std::uint64_t kFar = std::uint64_t{1} << 62U;

  static constexpr Place number(std::uint64_t bits) { return Place::immediate(bits); }
  static Place fieldOf(Register which) {
    return Place::field(offsetof(State, registers) + which * sizeof(Value));
  }

  // generator.cpp: variables, control and counting.
  int assignVariables();
  Place at(Register which) const { return places_[which]; }
  void writeInstruction(const Instruction& instruction);
  void writeJump(const Instruction& instruction, Label to);
  void writeTestOfBits(const Instruction& instruction, Label yes, Label no);
  void writeCount(const Counts<std::int32_t>& counts);
  void writeCommit(const Instruction& instruction);
  void writeCall(const Instruction& instruction);
  void writeReturn(const Instruction& instruction);
  void checkEffort();
  void leave(Exit exit);
  void accept(const Instruction& instruction, Place result);
  void requireNumber(Place value, Label otherwise);

  // generate_numbers.cpp
  std::optional<std::int64_t> wholeConstantIn(Register which) const;
  std::optional<Place> shadowOf(Register which) const;
  Place takeShadow(Register which);
  Place int32Of(Register which, Place scratch);
  Place wholeNumberOf(Register which, Place scratch, Label otherwise);
  void writeBitwise(const Instruction& instruction);
  void writeWithFallback(const Instruction& instruction, Operation operation);
  bool writeUsualCase(const Instruction& instruction, Operation operation, Label done, Label otherwise);
  void requirePositive(Place whole, Label otherwise);
  void writeRemainder(const Instruction& instruction, Label otherwise);
  void writeExtreme(const Instruction& instruction, Label done, Label otherwise);

  // generate_heap.cpp
  void findObject(Register which, Label otherwise);
  void requireFlags(Place object, std::uint32_t mask, std::uint32_t wanted, Label otherwise);
  void findTypedLength(duk_fast_elements elements, Label otherwise);
  void findElements(const Instruction& instruction, Label otherwise);
  void findCell(const Instruction& instruction, Label otherwise);
  void findProperty(const Instruction& instruction, Label otherwise);
  void writeLength(const Instruction& instruction, Label otherwise);
  void writeRead(const Instruction& instruction, Label done, Label otherwise);
  void writeWrite(const Instruction& instruction, Label otherwise);
  void noteChange(std::uint32_t size, Label otherwise);

  const Region& region_;
  const Procedure& procedure_;
  const bool isFirst_;
  CodeWriter& out_;
  std::size_t& listsUsed_;
  std::array<Place, kRegisters> places_;
  // In the order of Tally. They are variables unless another procedure counts too.
  std::array<Place, 4> tally_;
  std::array<bool, 4> isCounted_{};
  std::vector<Label> labels_;  // By the place of a Block or Loop.
  Label end_ = 0;              // Of the procedure.
  Label failure_ = 0;
  Label tooLong_ = 0;
  std::array<Register, kShadows.size()> shadowed_{kNowhere, kNowhere, kNowhere};
  std::size_t nextShadow_ = 0;
};

}  // namespace loopscope::runtime::fast
