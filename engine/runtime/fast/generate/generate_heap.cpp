// Elements and properties that are where the sample had them, as duktape/fast.inc reads and writes them.

#include <algorithm>
#include <utility>

#include "runtime/fast/generate/generator.h"

namespace loopscope::runtime::fast {
namespace {

const duk_fast_layout& kLayout = DUK_FAST_LAYOUT;

struct Element {
  Cell cell;
  std::uint32_t shift;
};

// In the order of duk_fast_elements.
constexpr std::array<Element, DUK_FAST_VALUES> kElements{{{Cell::Uint8, 0},
                                                          {Cell::Uint8, 0},
                                                          {Cell::Int8, 0},
                                                          {Cell::Uint16, 1},
                                                          {Cell::Int16, 1},
                                                          {Cell::Uint32, 2},
                                                          {Cell::Int32, 2},
                                                          {Cell::Float32, 2},
                                                          {Cell::Float64, 3}}};

bool isTyped(const Instruction& instruction) {
  return instruction.elements != DUK_FAST_VALUES && !instruction.isByName;
}

}  // namespace

// Its address is in kX.
void Generator::findObject(Register which, Label otherwise) {
  out_.convert(Conversion::BitsOfFloat, kX, at(which));
  out_.compute(IntegerOp::Xor, kX, kX, number(kObjectTag));
  out_.compute(IntegerOp::ShiftRightUnsigned, kZ, kX, number(48));
  out_.jumpIf(Test::Equal, false, kZ, number(0), otherwise);
}

void Generator::requireFlags(Place object, std::uint32_t mask, std::uint32_t wanted, Label otherwise) {
  out_.load(Cell::Uint32, kZ, object, kLayout.flags);
  out_.compute(IntegerOp::And, kZ, kZ, number(mask));
  out_.jumpIf(Test::Equal, false, kZ, number(wanted), otherwise);
}

// From the object in kX to its length in kZ.
void Generator::findTypedLength(duk_fast_elements elements, Label otherwise) {
  requireFlags(kX, kLayout.view_flag, kLayout.view_flag, otherwise);
  for (const auto& [offset, wanted] : {std::pair(0U, +elements), std::pair(1U, 1)}) {
    out_.load(Cell::Uint8, kZ, kX, kLayout.view_type + offset);
    out_.jumpIf(Test::Equal, false, kZ, number(wanted), otherwise);
  }
  out_.load(Cell::Uint32, kZ, kX, kLayout.view_byte_length);
  out_.compute(IntegerOp::ShiftRightUnsigned, kZ, kZ, number(kElements[elements].shift));
}

void Generator::writeLength(const Instruction& instruction, Label otherwise) {
  findObject(instruction.a, otherwise);
  if (isTyped(instruction)) {
    findTypedLength(instruction.elements, otherwise);
  } else {
    requireFlags(kX, kLayout.dense_array_flags, kLayout.dense_array_flags, otherwise);
    out_.load(Cell::Uint32, kZ, kX, kLayout.length);
  }
  out_.convert(Conversion::FloatOfInteger, at(instruction.to), kZ);
}

// The first one's address is in kX, and their number in kOperand.
void Generator::findElements(const Instruction& instruction, Label otherwise) {
  findObject(instruction.a, otherwise);
  if (isTyped(instruction)) {
    findTypedLength(instruction.elements, otherwise);
    out_.compute(IntegerOp::Move, kOperand, kZ);
    out_.load(Cell::Uint32, kY, kX, kLayout.view_offset);
    out_.load(kPointer, kX, kX, kLayout.view_buffer);
    requireFlags(kX, kLayout.unusual_buffer_flags, 0, otherwise);
    out_.compute(IntegerOp::Add, kX, kX, kY);
    return out_.compute(IntegerOp::Add, kX, kX, number(kLayout.buffer_data));
  }
  // With no named property, the elements come first.
  requireFlags(kX, kLayout.dense_array_flags, kLayout.dense_array_flags, otherwise);
  out_.load(Cell::Uint32, kZ, kX, kLayout.entry_capacity);
  out_.jumpIf(Test::Equal, false, kZ, number(0), otherwise);
  out_.load(Cell::Uint32, kOperand, kX, kLayout.capacity);
  out_.load(kPointer, kX, kX, kLayout.properties);
}

// The address of the element or property is in kX.
void Generator::findCell(const Instruction& instruction, Label otherwise) {
  if (instruction.isByName) return findProperty(instruction, otherwise);
  // The instructions for which none is left share the last, and cannot trust it.
  const std::size_t slot = std::min(listsUsed_++, kLastLists - 1);
  const auto last = [&](std::size_t member) {
    return Place::field(offsetof(State, lastLists) + slot * sizeof(LastList) + member);
  };
  const Label isKnown = out_.openBlock();
  out_.convert(Conversion::BitsOfFloat, kX, at(instruction.a));
  if (slot < kLastLists - 1) out_.jumpIf(Test::Equal, true, kX, last(offsetof(LastList, bits)), isKnown);
  findElements(instruction, otherwise);
  out_.compute(FloatOp::Move, last(offsetof(LastList, bits)), at(instruction.a));
  out_.compute(IntegerOp::Move, last(offsetof(LastList, start)), kX);
  out_.compute(IntegerOp::Move, last(offsetof(LastList, capacity)), kOperand);
  out_.close();

  const Place index = wholeNumberOf(instruction.b, kY, otherwise);
  out_.jumpIf(Test::Below, false, index, last(offsetof(LastList, capacity)), otherwise);
  const std::uint32_t shift =
      isTyped(instruction) ? kElements[instruction.elements].shift : kLayout.value_shift;
  out_.compute(IntegerOp::ShiftLeft, kX, index, number(shift));
  out_.compute(IntegerOp::Add, kX, kX, last(offsetof(LastList, start)));
}

// An object's table has all the values, then all the keys, and then all the attributes.
void Generator::findProperty(const Instruction& instruction, Label otherwise) {
  const std::size_t entry = instruction.target - 1;
  const std::uint32_t wanted =
      instruction.operation == Operation::SetElement ? kLayout.writable_attribute : 0;
  findObject(instruction.a, otherwise);
  requireFlags(kX, kLayout.kind_flags, kLayout.plain_object_flags, otherwise);
  out_.load(Cell::Uint32, kZ, kX, kLayout.entry_count);
  out_.jumpIf(Test::Below, true, kZ, number(entry + 1), otherwise);
  out_.load(Cell::Uint32, kOperand, kX, kLayout.entry_capacity);
  out_.load(kPointer, kX, kX, kLayout.properties);
  out_.compute(IntegerOp::ShiftLeft, kY, kOperand, number(kLayout.value_shift));
  out_.compute(IntegerOp::Add, kY, kY, kX);
  out_.load(kPointer, kZ, kY, entry * sizeof(void*));
  out_.jumpIf(Test::Equal, false, kZ, number(bitsOf(region_.constantIn(instruction.b)) ^ kStringTag),
              otherwise);
  out_.compute(IntegerOp::Multiply, kZ, kOperand, number(sizeof(void*)));
  out_.compute(IntegerOp::Add, kY, kY, kZ);
  out_.load(Cell::Uint8, kZ, kY, entry);
  out_.compute(IntegerOp::And, kZ, kZ, number(kLayout.accessor_attribute | wanted));
  out_.jumpIf(Test::Equal, false, kZ, number(wanted), otherwise);
  out_.compute(IntegerOp::Add, kX, kX, number(entry << kLayout.value_shift));
}

void Generator::writeRead(const Instruction& instruction, Label done, Label otherwise) {
  const Place to = at(instruction.to);
  findCell(instruction, otherwise);
  const Cell cell = isTyped(instruction) ? kElements[instruction.elements].cell : Cell::Float64;
  if (cell < Cell::Float32) {
    out_.load(cell, kX, kX, 0);
    return out_.convert(Conversion::FloatOfInteger, to, kX);
  }
  if (!isTyped(instruction)) {
    const auto readIf = [&](std::uint32_t tag, Cell payload, std::uint64_t box) {
      out_.jumpIf(Test::Equal, false, kZ, number(tag), out_.openBlock());
      out_.load(payload, kX, kX, kLayout.value_payload);
      if (box != 0) out_.compute(IntegerOp::Add, kX, kX, number(box));
      out_.convert(box != 0 ? Conversion::FloatOfBits : Conversion::FloatOfInteger, to, kX);
      out_.jump(done);
      out_.close();
    };
    out_.load(Cell::Uint32, kZ, kX, 0);
    readIf(kLayout.integer_tag, Cell::Int64, 0);
    if (!instruction.flag) {
      readIf(kLayout.object_tag, kPointer, kObjectTag);
      readIf(kLayout.boolean_tag, Cell::Uint32, kFalseBits);
    }
    out_.jumpIf(Test::Equal, false, kZ, number(kLayout.double_tag), otherwise);
  }
  out_.load(cell, kFloat, kX, isTyped(instruction) ? 0 : kLayout.value_payload);
  out_.jumpIf(Test::FloatEqual, false, kFloat, kFloat, otherwise);
  out_.compute(FloatOp::Move, to, kFloat);
}

// Of what is at kX. It wants the same room as the operation does.
void Generator::noteChange(std::uint32_t size, Label otherwise) {
  out_.load(kPointer, kY, kState, offsetof(duk_fast_journal, next));
  out_.load(kPointer, kZ, kState, offsetof(duk_fast_journal, limit));
  out_.compute(IntegerOp::Add, kOperand, kY, number(sizeof(duk_fast_change)));
  out_.jumpIf(Test::Below, false, kOperand, kZ, otherwise);
  out_.store(kPointer, kOperand, kState, offsetof(duk_fast_journal, next));
  out_.store(kPointer, kX, kY, offsetof(duk_fast_change, where));
  out_.store(Cell::Uint32, number(size), kY, offsetof(duk_fast_change, size));
  const Cell cell = size == 1   ? Cell::Uint8
                    : size == 2 ? Cell::Uint16
                    : size == 4 ? Cell::Uint32
                                : Cell::Int64;
  for (std::uint32_t offset = 0; offset < size; offset += sizeof(std::uint64_t)) {
    out_.load(cell, kZ, kX, offset);
    out_.store(cell, kZ, kY, offsetof(duk_fast_change, old) + offset);
  }
}

// Only numbers and booleans, and only over what holds no reference.
void Generator::writeWrite(const Instruction& instruction, Label otherwise) {
  const Place value = at(instruction.c);
  const std::uint64_t known = bitsOf(region_.constantIn(instruction.c));
  const bool isBoolean = (known == kTrueBits || known == kFalseBits) && !isTyped(instruction);
  if (isTyped(instruction) && instruction.elements == DUK_FAST_UINT8_CLAMPED) return out_.jump(otherwise);
  if (!isBoolean) requireNumber(value, otherwise);
  findCell(instruction, otherwise);
  if (!isTyped(instruction)) {
    out_.load(Cell::Uint32, kZ, kX, 0);
    out_.jumpIf(Test::Below, false, kZ, number(kLayout.boolean_tag + 1), otherwise);
    noteChange(1U << kLayout.value_shift, otherwise);
    out_.store(Cell::Uint32, number(isBoolean ? kLayout.boolean_tag : kLayout.double_tag), kX, 0);
    if (isBoolean) return out_.store(Cell::Uint32, number(known - kFalseBits), kX, kLayout.value_payload);
    return out_.store(Cell::Float64, value, kX, kLayout.value_payload);
  }
  const auto [cell, shift] = kElements[instruction.elements];
  if (cell < Cell::Float32) {
    out_.convert(Conversion::Truncate, kY, value);
    out_.compute(IntegerOp::Add, kY, kY, number(kFar));
    out_.jumpIf(Test::Less, true, kY, number(0), otherwise);
  }
  noteChange(1U << shift, otherwise);
  if (cell < Cell::Float32) out_.convert(Conversion::Truncate, kY, value);
  out_.store(cell, cell < Cell::Float32 ? kY : value, kX, 0);
}

}  // namespace loopscope::runtime::fast
