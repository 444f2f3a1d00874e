// A procedure takes its arguments from the State's first own registers, and leaves its result in kResult.

#include "runtime/fast/generate/generator.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace loopscope::runtime::fast {
namespace {

static_assert(offsetof(State, journal) == 0, "an operation is given the State for its journal");

constexpr int kFirstCounter = kScratchIntegers + 2;
constexpr Place kIterations = Place::variable(kFirstCounter + 4);
constexpr std::size_t kJournalEnd = offsetof(duk_fast_journal, next);

std::array<std::int32_t, 4> partsOf(const Counts<std::int32_t>& counts) {
  return {counts.effort, counts.ticks, counts.statements, counts.calls};
}

Place partOf(std::size_t tally, std::size_t part) {
  return Place::field(tally + part * sizeof(std::int64_t));
}

// Roughly how often the procedure uses each register.
std::array<double, kRegisters> usesIn(const Procedure& procedure) {
  constexpr double kIterationsPerLoop = 8;
  std::array<double, kRegisters> uses{};
  double weight = 1;
  for (const Instruction& each : procedure.code) {
    if (each.op == Op::Loop) weight *= kIterationsPerLoop;
    if (each.op == Op::End && procedure.code[each.target].op == Op::Loop) weight /= kIterationsPerLoop;
    if (each.op == Op::Leave) continue;
    for (const Register used : {each.to, each.a, each.op == Op::Call ? kNowhere : each.b, each.c})
      uses[used] += weight;
  }
  return uses;
}

}  // namespace

std::unique_ptr<GeneratedCode> GeneratedCode::of(const Region& region) {
  if (!CodeWriter::isAvailable()) return nullptr;
  CodeWriter out;
  std::size_t listsUsed = 0;
  for (std::size_t index = 0; index < region.procedures.size(); ++index)
    Generator(region, index, out, listsUsed).write();
  const Start start = out.finish();
  return start == nullptr ? nullptr : std::make_unique<GeneratedCode>(start);
}

Generator::Generator(const Region& region, std::size_t index, CodeWriter& out, std::size_t& listsUsed)
    : region_(region),
      procedure_(region.procedures[index]),
      isFirst_(index == 0),
      out_(out),
      listsUsed_(listsUsed),
      labels_(procedure_.code.size()) {
  const bool isAlone = region.procedures.size() == 1;
  for (std::size_t part = 0; part < tally_.size(); ++part) {
    tally_[part] = isAlone ? Place::variable(kFirstCounter + static_cast<int>(part))
                           : partOf(offsetof(State, tally), part);
    isCounted_[part] =
        !isAlone || std::any_of(procedure_.code.begin(), procedure_.code.end(),
                                [&](const Instruction& each) { return partsOf(each.counts)[part] != 0; });
  }
}

// Its own registers become variables, and so do the shared ones that it writes and no other procedure uses.
int Generator::assignVariables() {
  const std::array uses = usesIn(procedure_);
  std::vector<Register> variables(procedure_.registerCount);
  std::iota(variables.begin(), variables.end(), kSharedRegisters);
  if (isFirst_) {
    std::vector<Register> alone = region_.written;
    for (const Procedure& other : std::span(region_.procedures).subspan(1))
      std::erase_if(alone, [others = usesIn(other)](Register shared) { return others[shared] != 0; });
    variables.insert(variables.end(), alone.begin(), alone.end());
  }
  for (Register which = 0; which < kRegisters; ++which) places_[which] = fieldOf(which);
  int count = 1;
  while (!variables.empty()) {
    const auto most =
        std::max_element(variables.begin(), variables.end(),
                         [&](Register left, Register right) { return uses[left] < uses[right]; });
    places_[*most] = Place::variable(count++);
    variables.erase(most);
  }
  return count;
}

void Generator::write() {
  out_.beginProcedure(assignVariables());
  for (Register which = 0; which < kSharedRegisters + procedure_.parameterCount; ++which) {
    if (at(which) != fieldOf(which)) out_.compute(FloatOp::Move, at(which), fieldOf(which));
  }
  const bool countsInVariables = tally_[0].kind == Place::Kind::Variable;
  for (std::size_t part = 0; countsInVariables && part < tally_.size(); ++part)
    out_.compute(IntegerOp::Move, tally_[part], partOf(offsetof(State, tally), part));
  if (isFirst_) out_.compute(IntegerOp::Move, kIterations, number(0));

  end_ = out_.openBlock();
  failure_ = out_.openBlock(Odds::Rare);
  tooLong_ = out_.openBlock(Odds::Rare);
  for (const Instruction& instruction : procedure_.code) writeInstruction(instruction);
  out_.close();
  leave(Exit::TooLong);
  out_.close();
  if (!isFirst_) out_.store(Cell::Int64, number(kFailedBits), kState, fieldOf(kResult).value);
  out_.close();
  for (std::size_t part = 0; countsInVariables && part < tally_.size(); ++part)
    out_.compute(IntegerOp::Move, partOf(offsetof(State, tally), part), tally_[part]);
  if (isFirst_) out_.compute(IntegerOp::Move, Place::field(offsetof(State, iterations)), kIterations);
  out_.endProcedure();
}

void Generator::writeInstruction(const Instruction& instruction) {
  const Place to = at(instruction.to);
  const Place a = at(instruction.a);
  const auto place = static_cast<std::size_t>(&instruction - procedure_.code.data());
  switch (instruction.op) {
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide: out_.compute(static_cast<FloatOp>(instruction.op), to, a, at(instruction.b)); break;
    case Op::Move: out_.compute(FloatOp::Move, to, a); break;
    case Op::Negate: out_.compute(FloatOp::Negate, to, a); break;
    case Op::Abs: out_.compute(FloatOp::Abs, to, a); break;
    case Op::Remainder: writeWithFallback(instruction, Operation::Remainder); break;
    case Op::Floor:
      CodeWriter::has(FloatOp::Floor) ? out_.compute(FloatOp::Floor, to, a)
                                      : writeWithFallback(instruction, Operation::Floor);
      break;
    case Op::Sqrt:
      CodeWriter::has(FloatOp::Sqrt) ? out_.compute(FloatOp::Sqrt, to, a)
                                     : writeWithFallback(instruction, Operation::Sqrt);
      break;
    case Op::Operate: writeWithFallback(instruction, instruction.operation); break;
    case Op::Call: writeCall(instruction); break;
    case Op::RequireNumber: return requireNumber(a, failure_);
    case Op::Count:
      writeCount(instruction.counts);
      if (instruction.flag) checkEffort();
      return;
    case Op::Commit: return writeCommit(instruction);
    case Op::Return: return writeReturn(instruction);
    case Op::Leave:
      out_.store(Cell::Uint32, number(instruction.target), kState, offsetof(State, coldSite));
      return leave(static_cast<Exit>(instruction.a));
    case Op::Block: labels_[place] = out_.openBlock(); return;
    case Op::Loop:
    case Op::End:
      instruction.op == Op::End ? out_.close() : static_cast<void>(labels_[place] = out_.openLoop());
      shadowed_.fill(kNowhere);
      return;
    default:
      return instruction.jumps() ? writeJump(instruction, labels_[instruction.target])
                                 : writeBitwise(instruction);
  }
  std::replace(shadowed_.begin(), shadowed_.end(), instruction.to, kNowhere);
}

void Generator::writeJump(const Instruction& instruction, Label to) {
  const auto compare = [&](Test test) {
    out_.jumpIf(test, instruction.flag, at(instruction.a), at(instruction.b), to);
  };
  switch (instruction.op) {
    case Op::Jump: return out_.jump(to);
    case Op::JumpIfLess: return compare(Test::FloatLess);
    case Op::JumpIfAtMost: return compare(Test::FloatAtMost);
    case Op::JumpIfEqual: return compare(Test::FloatEqual);
    default: {
      const Label next = out_.openBlock();
      writeTestOfBits(instruction, instruction.flag ? to : next, instruction.flag ? next : to);
      out_.close();
    }
  }
}

void Generator::writeTestOfBits(const Instruction& instruction, Label yes, Label no) {
  const Place value = at(instruction.a);
  out_.convert(Conversion::BitsOfFloat, kX, value);
  if (instruction.op == Op::JumpIfNullish) {
    out_.compute(IntegerOp::Add, kX, kX, number(-kUndefinedBits));
    out_.jumpIf(Test::Below, true, kX, number(kFalseBits - kUndefinedBits), yes);
  } else if (instruction.op == Op::JumpIfSame) {
    out_.jumpIf(Test::FloatEqual, true, value, at(instruction.b), yes);
    out_.convert(Conversion::BitsOfFloat, kY, at(instruction.b));
    out_.jumpIf(Test::Equal, false, kX, kY, no);
    out_.jumpIf(Test::Below, false, kX, number(kUndefinedBits), yes);
  } else {
    out_.jumpIf(Test::Below, true, kX, number(kStringTag), out_.openBlock(Odds::Usual));
    out_.callOperation(Operation::Truth, value, value, value);
    out_.convert(Conversion::BitsOfFloat, kX, kFloat);
    out_.close();
    out_.jumpIf(Test::Below, false, kX, number(kTrueBits), yes);
    // Without its sign, a truthy number is above 0 and at most an infinity.
    out_.compute(IntegerOp::ShiftLeft, kX, kX, number(1));
    out_.compute(IntegerOp::Add, kX, kX, number(UINT64_MAX));
    out_.jumpIf(Test::Below, true, kX, number(bitsOf(INFINITY) << 1U), yes);
  }
  out_.jump(no);
}

void Generator::writeCount(const Counts<std::int32_t>& counts) {
  const std::array parts = partsOf(counts);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part] != 0) out_.compute(IntegerOp::Add, tally_[part], tally_[part], number(parts[part]));
  }
}

void Generator::checkEffort() {
  out_.jumpIf(Test::Less, false, tally_[0], number(kMostEffort + 1), tooLong_);
}

void Generator::writeCommit(const Instruction& instruction) {
  writeCount(instruction.counts);
  for (const Register written : region_.written)
    out_.compute(FloatOp::Move, Place::field(offsetof(State, kept) + written * sizeof(Value)), at(written));
  for (std::size_t part = 0; part < tally_.size(); ++part) {
    if (isCounted_[part])
      out_.compute(IntegerOp::Move, partOf(offsetof(State, committed), part), tally_[part]);
  }
  out_.compute(IntegerOp::Add, kIterations, kIterations, number(1));
  const Label pause = out_.openBlock(Odds::Rare);
  if (region_.usesHeap) {
    out_.load(kPointer, kX, kState, kJournalEnd);
    out_.store(kPointer, kX, kState, offsetof(State, committedChanges));
    out_.load(kPointer, kY, kState, offsetof(State, journalHalf));
    out_.jumpIf(Test::Below, true, kY, kX, pause);
  }
  out_.jumpIf(Test::Less, true, tally_[0], number(kEffortPerSlice + 1), labels_[instruction.target]);
  out_.close();
  leave(Exit::Paused);
}

void Generator::writeCall(const Instruction& instruction) {
  const Place depthLeft = Place::field(offsetof(State, depthLeft));
  out_.jumpIf(Test::Equal, false, depthLeft, number(0), out_.openBlock(Odds::Usual));
  leave(Exit::TooDeep);
  out_.close();
  checkEffort();
  for (Register index = 0; index < instruction.b; ++index)
    out_.compute(FloatOp::Move, fieldOf(kSharedRegisters + index), at(instruction.a + index));
  out_.compute(IntegerOp::Add, depthLeft, depthLeft, number(UINT64_MAX));
  out_.callProcedure(instruction.target);
  out_.compute(IntegerOp::Add, depthLeft, depthLeft, number(1));
  accept(instruction, fieldOf(kResult));
  shadowed_.fill(kNowhere);
}

void Generator::writeReturn(const Instruction& instruction) {
  writeCount(instruction.counts);
  out_.compute(FloatOp::Move, fieldOf(kResult), at(instruction.a));
  if (!isFirst_) return out_.jump(end_);
  for (const Register written : region_.written) out_.compute(FloatOp::Move, fieldOf(written), at(written));
  leave(Exit::Returned);
}

void Generator::leave(Exit exit) {
  out_.store(Cell::Uint8, number(static_cast<std::uint64_t>(exit)), kState, offsetof(State, exit));
  out_.jump(failure_);
}

void Generator::accept(const Instruction& instruction, Place result) {
  if (instruction.flag) {
    requireNumber(result, failure_);
  } else {
    out_.convert(Conversion::BitsOfFloat, kX, result);
    out_.jumpIf(Test::Equal, true, kX, number(kFailedBits), failure_);
  }
  out_.compute(FloatOp::Move, at(instruction.to), result);
}

// It keeps the other two scratch variables.
void Generator::requireNumber(Place value, Label otherwise) {
  out_.convert(Conversion::BitsOfFloat, kZ, value);
  out_.jumpIf(Test::Below, false, kZ, number(kUndefinedBits), otherwise);
}

}  // namespace loopscope::runtime::fast
