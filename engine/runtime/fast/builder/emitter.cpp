#include "runtime/fast/builder/emitter.h"

#include <algorithm>

namespace loopscope::runtime::fast {
namespace {

constexpr std::size_t kMostInstructions = 4000;

// Roughly in the processor's cycles.
std::int32_t effortOf(const Instruction& instruction) {
  constexpr std::int32_t kLibraryCall = 48;
  if (instruction.op == Op::Remainder || instruction.op == Op::Sqrt) return 7;
  if (instruction.op == Op::Divide || (instruction.op >= Op::And && instruction.op <= Op::MultiplyIntegers))
    return 3;
  if (instruction.op == Op::Call) return 24;
  if (instruction.op != Op::Operate) return 1;
  const Operation operation = instruction.operation;
  if (operation >= Operation::MathOfOne && operation <= Operation::Power) return kLibraryCall;
  return operation == Operation::SetElement || operation == Operation::Append ? 12 : 8;
}

}  // namespace

bool Emitter::isFull() const {
  return highest_ >= kNowhere || code_.size() > kMostInstructions;
}

Register Emitter::allocate() {
  if (top_ == kNowhere) return kNowhere;
  highest_ = std::max(highest_, static_cast<Register>(top_ + 1));
  flow_.numbers[top_] = false;
  return top_++;
}

void Emitter::append(const Instruction& instruction) {
  if (!isReachable_) return;
  code_.push_back(instruction);
}

void Emitter::emit(const Instruction& instruction, bool givesNumber) {
  append(instruction);
  flow_.uncounted.effort += effortOf(instruction);
  flow_.numbers[instruction.to] = givesNumber;
}

Instruction* Emitter::lastThatWrote(Register value) {
  return isReachable_ && !code_.empty() && code_.back().to == value ? &code_.back() : nullptr;
}

void Emitter::move(Register to, Register from, bool isNumber, bool isSpent) {
  if (Instruction* last = lastThatWrote(from); last != nullptr && isSpent) {
    last->to = to;
    flow_.numbers[to] = isNumber;
  } else if (to != from) {
    emit({.op = Op::Move, .to = to, .a = from}, isNumber);
  }
}

void Emitter::requireNumber(Register value) {
  if (Instruction* last = lastThatWrote(value); last != nullptr && last->op != Op::Move) {
    last->flag = true;
  } else {
    emit({.op = Op::RequireNumber, .a = value}, false);
  }
  flow_.numbers[value] = true;
}

void Emitter::countDownTo(const Counts<std::int32_t>& left, bool checksEffort) {
  if (flow_.uncounted == left && !checksEffort) return;
  ++flow_.uncounted.effort;
  flow_.uncounted.add(left, -1);
  append({.op = Op::Count, .flag = checksEffort, .counts = flow_.uncounted});
  flow_.uncounted = left;
}

Emitter::Label Emitter::openBlock() {
  labels_.push_back({.place = static_cast<std::uint32_t>(code_.size())});
  code_.push_back({.op = Op::Block});
  return labels_.size() - 1;
}

Emitter::Label Emitter::openExit() {
  const Label label = openBlock();
  labels_.back().isExit = true;
  return label;
}

Emitter::Label Emitter::openLoop(const void* identity) {
  countDownTo({});
  for (Register own = kSharedRegisters; own < top_; ++own) {
    if (unsteady_->contains({identity, own})) flow_.numbers[own] = false;
  }
  labels_.push_back(
      {.place = static_cast<std::uint32_t>(code_.size()), .loop = identity, .top = top_, .flow = flow_});
  code_.push_back({.op = Op::Loop});
  return labels_.size() - 1;
}

void Emitter::arriveAt(OpenLabel& label) {
  if (label.loop != nullptr) {
    countDownTo({}, true);
    for (Register own = kSharedRegisters; own < label.top; ++own) {
      if (label.flow.numbers[own] && !flow_.numbers[own]) unsteady_->emplace(label.loop, own);
    }
  } else if (!std::exchange(label.isReached, true)) {
    label.flow = flow_;
  } else if (!label.isExit) {
    countDownTo(label.flow.uncounted);
    label.flow.numbers &= flow_.numbers;
  }
}

void Emitter::close() {
  OpenLabel& label = labels_.back();
  if (label.isReached) {
    if (isReachable_) arriveAt(label);
    flow_ = label.flow;
    isReachable_ = true;
  }
  code_.push_back({.op = Op::End, .target = label.place});
  labels_.pop_back();
}

void Emitter::jump(Label to, Instruction instruction) {
  if (!isReachable_) return;
  ++flow_.uncounted.effort;
  if (instruction.op == Op::Commit) {
    instruction.counts = flow_.uncounted;
  } else {
    arriveAt(labels_[to]);
  }
  instruction.target = labels_[to].place;
  append(instruction);
  isReachable_ = instruction.op != Op::Jump && instruction.op != Op::Commit;
}

void Emitter::leave(Exit exit, std::uint32_t site) {
  append({.op = Op::Leave, .a = static_cast<Register>(exit), .target = site});
  isReachable_ = false;
}

void Emitter::returnFrom(Register value) {
  ++flow_.uncounted.effort;
  append({.op = Op::Return, .a = value, .counts = flow_.uncounted});
  isReachable_ = false;
}

Procedure Emitter::finish(Register parameterCount) {
  return {.code = std::move(code_),
          .parameterCount = parameterCount,
          .registerCount = static_cast<Register>(highest_ - kSharedRegisters)};
}

}  // namespace loopscope::runtime::fast
