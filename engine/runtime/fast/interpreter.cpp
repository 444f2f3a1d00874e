#include "runtime/fast/interpreter.h"

#include <algorithm>
#include <utility>

namespace loopscope::runtime::fast {
namespace {

// A remembered call may stand for any amount of work, but the counts must stay exact.
constexpr std::int64_t kMostTicks = std::int64_t{1} << 42U;

std::uint32_t toUint32(double number) {
  return static_cast<std::uint32_t>(toInt32(number));
}

double fromInt32(std::uint32_t bits) {
  return static_cast<std::int32_t>(bits);
}

const Instruction* after(const Instruction* jump, bool answer) {
  return jump + (answer == jump->flag ? static_cast<std::int32_t>(jump->target) : 1);
}

double compute(Op op, double a, double b) {
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Remainder: return remainderOf(a, b);
    case Op::And: return fromInt32(toUint32(a) & toUint32(b));
    case Op::Or: return fromInt32(toUint32(a) | toUint32(b));
    case Op::Xor: return fromInt32(toUint32(a) ^ toUint32(b));
    case Op::ShiftLeft: return fromInt32(toUint32(a) << (toUint32(b) & 31U));
    case Op::ShiftRight: return toInt32(a) >> (toUint32(b) & 31U);
    case Op::ShiftRightUnsigned: return toUint32(a) >> (toUint32(b) & 31U);
    case Op::MultiplyIntegers: return fromInt32(toUint32(a) * toUint32(b));
    case Op::Negate: return -a;
    case Op::Abs: return std::fabs(a);
    case Op::Floor: return std::floor(a);
    case Op::Sqrt: return std::sqrt(a);
    default: return a;
  }
}

const Instruction* stop(State& state, Exit exit) {
  state.exit = exit;
  return nullptr;
}

}  // namespace

Interpreter::Interpreter(const Region& region) : region_(&region) {
  for (const Procedure& procedure : region.procedures) {
    const std::size_t start = code_.size();
    starts_.push_back(static_cast<std::uint32_t>(start));
    std::vector<std::uint32_t> labels(procedure.code.size());
    for (std::size_t place = 0; place < procedure.code.size(); ++place) {
      const Instruction& instruction = procedure.code[place];
      const auto here = static_cast<std::uint32_t>(code_.size());
      if (instruction.op == Op::Loop) labels[place] = here;
      if (instruction.op == Op::End && procedure.code[instruction.target].op == Op::Block)
        labels[instruction.target] = here;
      if (instruction.op < Op::Block) code_.push_back(instruction);
    }
    for (auto here = static_cast<std::uint32_t>(start); here < code_.size(); ++here) {
      if (code_[here].jumps()) code_[here].target = labels[code_[here].target] - here;
    }
  }
}

Exit Interpreter::run(State& state, Memo* memo) {
  for (const Instruction* at = code_.data(); at != nullptr;) at = step(at, state, memo);
  calls_.clear();
  callersRegisters_.clear();
  remembered_.clear();
  return state.exit;
}

inline const Instruction* Interpreter::step(const Instruction* at, State& state, Memo* memo) {
  const Value a = state.registers[at->a];
  const Value b = state.registers[at->b];
  switch (at->op) {
    case Op::Operate: {
      duk_fast_operation* const operation = kOperations[static_cast<std::size_t>(at->operation)];
      return goOnAfter(*at, operation(&state.journal, a, b, state.registers[at->c]), state);
    }
    case Op::Call: return call(*at, state, memo);
    case Op::RequireNumber: return isNumber(a) ? at + 1 : nullptr;
    case Op::JumpIfLess: return after(at, a < b);
    case Op::JumpIfAtMost: return after(at, a <= b);
    case Op::JumpIfEqual: return after(at, a == b);
    case Op::JumpIfSame: return after(at, isSame(a, b));
    case Op::JumpIfTruthy: return after(at, duk_fast_truth(nullptr, a, 0, 0) != 0);
    case Op::JumpIfNullish: return after(at, bitsOf(a) == kUndefinedBits || bitsOf(a) == kNullBits);
    case Op::Jump: return after(at, at->flag);
    case Op::Count:
      state.tally.add(at->counts);
      return at->flag && state.tally.effort > kMostEffort ? stop(state, Exit::TooLong) : at + 1;
    case Op::Commit:
      state.tally.add(at->counts);
      state.commit(*region_);
      ++state.iterations;
      return state.isFull() ? stop(state, Exit::Paused) : after(at, at->flag);
    case Op::Return:
      state.tally.add(at->counts);
      state.registers[kResult] = a;
      return calls_.empty() ? stop(state, Exit::Returned) : returnTo(a, state, memo);
    case Op::Leave: state.coldSite = at->target; return stop(state, static_cast<Exit>(at->a));
    default: state.registers[at->to] = compute(at->op, a, b); return at + 1;
  }
}

const Instruction* Interpreter::call(const Instruction& instruction, State& state, Memo* memo) {
  if (state.depthLeft == 0) return stop(state, Exit::TooDeep);
  if (state.tally.effort > kMostEffort || state.tally.ticks > kMostTicks) return stop(state, Exit::TooLong);
  Value* const own = &state.registers[kSharedRegisters];
  const std::span arguments(&state.registers[instruction.a], instruction.b);
  const bool isRemembered = memo != nullptr && region_->procedures[instruction.target].isRemembered;
  if (const auto key = isRemembered ? Memo::keyOf(instruction.target, arguments) : std::nullopt) {
    if (const Memo::Call* known = memo->find(*key); known != nullptr && known->depth <= state.depthLeft) {
      state.tally.add(known->counts);
      leastDepthLeft_ = std::min(leastDepthLeft_, state.depthLeft - known->depth);
      return goOnAfter(instruction, known->result, state);
    }
    remembered_.push_back({*key, state.tally, calls_.size(), std::exchange(leastDepthLeft_, INT64_MAX)});
  }
  leastDepthLeft_ = std::min(leastDepthLeft_, --state.depthLeft);
  calls_.push_back(&instruction);
  for (const Value* live = own; live != arguments.data(); ++live) callersRegisters_.push_back(*live);
  for (std::size_t index = 0; index < arguments.size(); ++index) own[index] = arguments[index];
  return &code_[starts_[instruction.target]];
}

const Instruction* Interpreter::returnTo(Value result, State& state, Memo* memo) {
  const Instruction& call = *calls_.back();
  calls_.pop_back();
  ++state.depthLeft;
  for (Register live = call.a; live-- > kSharedRegisters; callersRegisters_.pop_back())
    state.registers[live] = callersRegisters_.back();
  if (!remembered_.empty() && remembered_.back().depth == calls_.size()) {
    const RememberedCall& ended = remembered_.back();
    Tally counts = state.tally;
    counts.add(ended.before, -1);
    counts.effort = 0;
    memo->add({ended.key, result, counts, state.depthLeft - leastDepthLeft_});
    leastDepthLeft_ = std::min(leastDepthLeft_, ended.leastDepthLeftBefore);
    remembered_.pop_back();
  }
  return goOnAfter(call, result, state);
}

const Instruction* Interpreter::goOnAfter(const Instruction& instruction, Value result, State& state) {
  state.registers[instruction.to] = result;
  return (instruction.flag ? isNumber(result) : !isFailed(result)) ? &instruction + 1 : nullptr;
}

}  // namespace loopscope::runtime::fast
