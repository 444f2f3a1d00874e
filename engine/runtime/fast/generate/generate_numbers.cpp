// The operators that work on integers, and the choice between an operation's usual case and a call.

#include <utility>

#include "runtime/fast/generate/generator.h"

namespace loopscope::runtime::fast {
namespace {

IntegerOp integerOpOf(Op op) {
  if (op == Op::MultiplyIntegers) return IntegerOp::Multiply;
  return static_cast<IntegerOp>(static_cast<int>(IntegerOp::And) + static_cast<int>(op) -
                                static_cast<int>(Op::And));
}

}  // namespace

std::optional<std::int64_t> Generator::wholeConstantIn(Register which) const {
  const Value value = region_.constantIn(which);
  if (!(std::fabs(value) < 0x1p53) || value != std::trunc(value)) return std::nullopt;
  return static_cast<std::int64_t>(value);
}

std::optional<Place> Generator::shadowOf(Register which) const {
  for (std::size_t slot = 0; slot < kShadows.size(); ++slot) {
    if (shadowed_[slot] == which) return kShadows[slot];
  }
  return std::nullopt;
}

Place Generator::takeShadow(Register which) {
  if (const auto shadow = shadowOf(which)) return *shadow;
  const std::size_t oldest = nextShadow_++ % kShadows.size();
  shadowed_[oldest] = which;
  return kShadows[oldest];
}

// Only its low 32 bits count.
Place Generator::int32Of(Register which, Place scratch) {
  if (const Value known = region_.constantIn(which); isNumber(known)) return number(toInt32(known));
  if (const auto shadow = shadowOf(which)) return *shadow;
  out_.convert(Conversion::Truncate, scratch, at(which));
  out_.compute(IntegerOp::Add, kZ, scratch, number(kFar));
  out_.jumpIf(Test::Less, false, kZ, number(0), out_.openBlock(Odds::Usual));
  out_.callOperation(Operation::ToInt32, at(which), at(which), at(which));
  out_.convert(Conversion::Truncate, scratch, kFloat);
  out_.close();
  return scratch;
}

// The caller checks its range.
Place Generator::wholeNumberOf(Register which, Place scratch, Label otherwise) {
  if (const auto known = wholeConstantIn(which)) return number(*known);
  if (const auto shadow = shadowOf(which)) return *shadow;
  out_.convert(Conversion::Truncate, scratch, at(which));
  out_.convert(Conversion::FloatOfInteger, kFloat, scratch);
  out_.jumpIf(Test::FloatEqual, false, kFloat, at(which), otherwise);
  return scratch;
}

void Generator::writeBitwise(const Instruction& instruction) {
  const IntegerOp op = integerOpOf(instruction.op);
  Place left = int32Of(instruction.a, kOperand);
  Place right = int32Of(instruction.b, kY);
  if (op >= IntegerOp::ShiftLeft && right.kind == Place::Kind::Immediate) {
    right.value &= 31;
  } else if (op >= IntegerOp::ShiftLeft) {
    out_.compute(IntegerOp::And, kY, std::exchange(right, kY), number(31));
  }
  if (op == IntegerOp::ShiftRight) out_.compute(IntegerOp::SignExtend32, kX, std::exchange(left, kX));
  if (op == IntegerOp::ShiftRightUnsigned)
    out_.compute(IntegerOp::And, kX, std::exchange(left, kX), number(UINT32_MAX));
  out_.compute(op, kX, left, right);
  if (op < IntegerOp::ShiftRight) out_.compute(IntegerOp::SignExtend32, kX, kX);
  out_.compute(IntegerOp::Move, takeShadow(instruction.to), kX);
  out_.convert(Conversion::FloatOfInteger, at(instruction.to), kX);
}

void Generator::writeWithFallback(const Instruction& instruction, Operation operation) {
  const Label done = out_.openBlock();
  if (writeUsualCase(instruction, operation, done, out_.openBlock(Odds::Rare))) out_.jump(done);
  out_.close();
  out_.callOperation(operation, at(instruction.a), at(instruction.b), at(instruction.c));
  if (operation >= Operation::MathOfOne && operation != Operation::Random && !instruction.flag) {
    out_.compute(FloatOp::Move, at(instruction.to), kFloat);
  } else {
    accept(instruction, kFloat);
  }
  out_.close();
}

// False if there is none.
bool Generator::writeUsualCase(const Instruction& instruction, Operation operation, Label done,
                               Label otherwise) {
  if (instruction.isByName && instruction.target == 0) return false;
  switch (operation) {
    case Operation::GetElement: writeRead(instruction, done, otherwise); break;
    case Operation::SetElement: writeWrite(instruction, otherwise); break;
    case Operation::GetLength: writeLength(instruction, otherwise); break;
    case Operation::RequireObject: findObject(instruction.a, otherwise); break;
    case Operation::Max:
    case Operation::Min: writeExtreme(instruction, done, otherwise); break;
    case Operation::Remainder: writeRemainder(instruction, otherwise); break;
    case Operation::Floor:
      out_.convert(Conversion::Truncate, kX, at(instruction.a));
      requirePositive(kX, otherwise);
      out_.convert(Conversion::FloatOfInteger, at(instruction.to), kX);
      break;
    default: return false;
  }
  return true;
}

void Generator::requirePositive(Place whole, Label otherwise) {
  if (whole.kind == Place::Kind::Immediate && whole.value > 0) return;
  out_.compute(IntegerOp::Add, kZ, whole, number(UINT64_MAX));
  out_.jumpIf(Test::Below, false, kZ, number(kFar), otherwise);
}

void Generator::writeRemainder(const Instruction& instruction, Label otherwise) {
  const Place dividend = wholeNumberOf(instruction.a, kX, otherwise);
  const Place divisor = wholeNumberOf(instruction.b, kY, otherwise);
  requirePositive(dividend, otherwise);
  requirePositive(divisor, otherwise);
  if (divisor.kind == Place::Kind::Immediate && (divisor.value & (divisor.value - 1)) == 0) {
    out_.compute(IntegerOp::And, kX, dividend, number(divisor.value - 1));
  } else {
    out_.compute(IntegerOp::Remainder, kX, dividend, divisor);
  }
  out_.convert(Conversion::FloatOfInteger, at(instruction.to), kX);
}

// Of two that are equal, the signs decide, since they may be zeros.
void Generator::writeExtreme(const Instruction& instruction, Label done, Label otherwise) {
  const bool isMax = instruction.operation == Operation::Max;
  const Place a = at(instruction.a);
  const Place b = at(instruction.b);
  for (const auto& [less, more] : {std::pair(a, b), std::pair(b, a)}) {
    out_.jumpIf(Test::FloatLess, false, less, more, out_.openBlock());
    out_.compute(FloatOp::Move, at(instruction.to), isMax ? more : less);
    out_.jump(done);
    out_.close();
  }
  out_.jumpIf(Test::FloatEqual, false, a, b, otherwise);
  out_.convert(Conversion::BitsOfFloat, kX, a);
  out_.convert(Conversion::BitsOfFloat, kY, b);
  out_.compute(isMax ? IntegerOp::And : IntegerOp::Or, kX, kX, kY);
  out_.convert(Conversion::FloatOfBits, at(instruction.to), kX);
}

}  // namespace loopscope::runtime::fast
