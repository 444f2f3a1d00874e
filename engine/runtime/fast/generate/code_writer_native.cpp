// Variables are sljit's registers, as far as those go, and then on the stack.

#include <sljitLir.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "runtime/fast/generate/code_writer.h"

namespace loopscope::runtime::fast {
namespace {

// The first two of each kind are this file's own, for arguments and divisions. The State is in SLJIT_S0.
constexpr int kOwnRegisters = 2;
constexpr int kSavedIntegers = std::min(SLJIT_NUMBER_OF_SAVED_REGISTERS - 1, kIntegers - kScratchIntegers);
constexpr int kFloatsInRegisters = std::min(SLJIT_NUMBER_OF_FLOAT_REGISTERS, 15) - kOwnRegisters;
constexpr sljit_sw kSlotSize = 8;

// Each in the order of its enumeration.
constexpr std::array kFloatOps{SLJIT_ADD_F64, SLJIT_SUB_F64, SLJIT_MUL_F64, SLJIT_DIV_F64,
                               SLJIT_MOV_F64, SLJIT_NEG_F64, SLJIT_ABS_F64};
constexpr std::array kIntegerOps{SLJIT_ADD, SLJIT_MUL,  SLJIT_DIVMOD_UW, SLJIT_AND, SLJIT_OR,     SLJIT_XOR,
                                 SLJIT_SHL, SLJIT_ASHR, SLJIT_LSHR,      SLJIT_MOV, SLJIT_MOV_S32};
constexpr std::array kTests{SLJIT_EQUAL,         SLJIT_LESS,         SLJIT_SIG_LESS,
                            SLJIT_ORDERED_EQUAL, SLJIT_ORDERED_LESS, SLJIT_ORDERED_LESS_EQUAL};
constexpr std::array kMoves{SLJIT_MOV_U8,  SLJIT_MOV_S8,  SLJIT_MOV_U16, SLJIT_MOV_S16,
                            SLJIT_MOV_U32, SLJIT_MOV_S32, SLJIT_MOV};

template <typename Table, typename Enumeration>
sljit_s32 entryOf(const Table& table, Enumeration key) {
  return table[static_cast<std::size_t>(key)];
}

struct Operand {
  sljit_s32 kind = 0;
  sljit_sw word = 0;

  bool isRegister() const { return kind != SLJIT_IMM && (kind & SLJIT_MEM) == 0; }
};

Operand stackSlot(std::int64_t slot) {
  return {SLJIT_MEM1(SLJIT_SP), static_cast<sljit_sw>(slot * kSlotSize)};
}

Operand integerAt(Place place) {
  const auto number = static_cast<sljit_s32>(place.value);
  if (place.kind == Place::Kind::Immediate) return {SLJIT_IMM, static_cast<sljit_sw>(place.value)};
  if (place.kind == Place::Kind::Field) return {SLJIT_MEM1(SLJIT_S0), number};
  if (number < kScratchIntegers) return {SLJIT_R(kOwnRegisters + number)};
  return number < kScratchIntegers + kSavedIntegers ? Operand{SLJIT_S(1 + number - kScratchIntegers)}
                                                    : stackSlot(number);
}

Operand floatAt(Place place) {
  const auto number = static_cast<sljit_s32>(place.value);
  if (place.kind == Place::Kind::Field) return {SLJIT_MEM1(SLJIT_S0), number};
  return number < kFloatsInRegisters ? Operand{SLJIT_FR(kOwnRegisters + number)}
                                     : stackSlot(kIntegers + number);
}

Operand memoryAt(Place address, std::size_t offset) {
  return {SLJIT_MEM1(address == kState ? SLJIT_S0 : integerAt(address).kind), static_cast<sljit_sw>(offset)};
}

}  // namespace

struct CodeWriter::Output {
  struct OpenLabel {
    sljit_label* loopStart = nullptr;
    std::vector<sljit_jump*> jumps;
  };

  void integerOp(sljit_s32 op, Operand to, Operand from) const {
    sljit_emit_op1(compiler.get(), op, to.kind, to.word, from.kind, from.word);
  }
  void floatOp(sljit_s32 op, Operand to, Operand from) const {
    sljit_emit_fop1(compiler.get(), op, to.kind, to.word, from.kind, from.word);
  }
  // A call keeps no float register. Variable 0 is only ever a scratch.
  void keepFloats(bool isBefore) const {
    for (int number = 1; number < std::min(floatCount, kFloatsInRegisters); ++number) {
      const Operand variable = floatAt(Place::variable(number));
      const Operand slot = stackSlot(kIntegers + number);
      floatOp(SLJIT_MOV_F64, isBefore ? slot : variable, isBefore ? variable : slot);
    }
  }

  std::unique_ptr<sljit_compiler, void (*)(sljit_compiler*)> compiler{sljit_create_compiler(nullptr),
                                                                      sljit_free_compiler};
  std::vector<OpenLabel> labels;
  std::vector<sljit_label*> procedures;
  std::vector<std::pair<sljit_jump*, std::uint32_t>> calls;
  int floatCount = 0;
};

bool CodeWriter::isAvailable() {
  return sizeof(sljit_sw) == kSlotSize && sljit_has_cpu_feature(SLJIT_HAS_FPU) != 0;
}

bool CodeWriter::has(FloatOp op) {
  return static_cast<std::size_t>(op) < kFloatOps.size();
}

CodeWriter::CodeWriter() : out_(std::make_unique<Output>()) {}

CodeWriter::~CodeWriter() = default;

void CodeWriter::beginProcedure(int floatCount) {
  out_->floatCount = floatCount;
  out_->procedures.push_back(sljit_emit_label(out_->compiler.get()));
  const int floatRegisters = kOwnRegisters + std::min(floatCount, kFloatsInRegisters);
  sljit_emit_enter(out_->compiler.get(), 0, SLJIT_ARGS1V(P),
                   (kOwnRegisters + kScratchIntegers) | SLJIT_ENTER_FLOAT(floatRegisters), 1 + kSavedIntegers,
                   static_cast<sljit_s32>((kIntegers + floatCount) * kSlotSize));
}

void CodeWriter::endProcedure() {
  sljit_emit_return_void(out_->compiler.get());
}

GeneratedCode::Start CodeWriter::finish() {
  for (const auto& [call, index] : out_->calls) sljit_set_label(call, out_->procedures[index]);
  return reinterpret_cast<GeneratedCode::Start>(sljit_generate_code(out_->compiler.get(), 0, nullptr));
}

GeneratedCode::~GeneratedCode() {
  sljit_free_code(reinterpret_cast<void*>(start_), nullptr);
}

CodeWriter::Label CodeWriter::openBlock(Odds /*odds*/) {
  out_->labels.emplace_back();
  return out_->labels.size() - 1;
}

CodeWriter::Label CodeWriter::openLoop() {
  out_->labels.push_back({.loopStart = sljit_emit_label(out_->compiler.get())});
  return out_->labels.size() - 1;
}

void CodeWriter::close() {
  const Output::OpenLabel& label = out_->labels.back();
  sljit_label* const target =
      label.loopStart != nullptr ? label.loopStart : sljit_emit_label(out_->compiler.get());
  for (sljit_jump* const jump : label.jumps) sljit_set_label(jump, target);
  out_->labels.pop_back();
}

void CodeWriter::jump(Label to) {
  out_->labels[to].jumps.push_back(sljit_emit_jump(out_->compiler.get(), SLJIT_JUMP));
}

// A condition's opposite differs in its lowest bit.
void CodeWriter::jumpIf(Test test, bool answer, Place a, Place b, Label to) {
  const bool isOfFloats = test >= Test::FloatEqual;
  const Operand left = isOfFloats ? floatAt(a) : integerAt(a);
  const Operand right = isOfFloats ? floatAt(b) : integerAt(b);
  const sljit_s32 condition = entryOf(kTests, test) ^ (answer ? 0 : 1);
  out_->labels[to].jumps.push_back((isOfFloats ? sljit_emit_fcmp : sljit_emit_cmp)(
      out_->compiler.get(), condition, left.kind, left.word, right.kind, right.word));
}

void CodeWriter::compute(FloatOp op, Place to, Place a, Place b) {
  const Operand result = floatAt(to);
  const Operand left = floatAt(a);
  if (op >= FloatOp::Move) return out_->floatOp(entryOf(kFloatOps, op), result, left);
  const Operand right = floatAt(b);
  sljit_emit_fop2(out_->compiler.get(), entryOf(kFloatOps, op), result.kind, result.word, left.kind,
                  left.word, right.kind, right.word);
}

void CodeWriter::compute(IntegerOp op, Place to, Place a, Place b) {
  const Operand result = integerAt(to);
  const Operand left = integerAt(a);
  if (op >= IntegerOp::Move) return out_->integerOp(entryOf(kIntegerOps, op), result, left);
  const Operand right = integerAt(b);
  if (op == IntegerOp::Remainder) {
    out_->integerOp(SLJIT_MOV, {SLJIT_R0}, left);
    out_->integerOp(SLJIT_MOV, {SLJIT_R1}, right);
    sljit_emit_op0(out_->compiler.get(), entryOf(kIntegerOps, op));
    return out_->integerOp(SLJIT_MOV, result, {SLJIT_R1});
  }
  sljit_emit_op2(out_->compiler.get(), entryOf(kIntegerOps, op), result.kind, result.word, left.kind,
                 left.word, right.kind, right.word);
}

void CodeWriter::convert(Conversion conversion, Place to, Place from) {
  sljit_compiler* const compiler = out_->compiler.get();
  if (conversion == Conversion::Truncate)
    return out_->floatOp(SLJIT_CONV_SW_FROM_F64, integerAt(to), floatAt(from));
  if (conversion == Conversion::BitsOfFloat) {
    const Operand source = floatAt(from);
    if (!source.isRegister()) return out_->integerOp(SLJIT_MOV, integerAt(to), source);
    sljit_emit_fcopy(compiler, SLJIT_COPY_FROM_F64, source.kind, integerAt(to).kind);
    return;
  }
  const Operand result = floatAt(to);
  const Operand work = result.isRegister() ? result : Operand{SLJIT_FR0};
  if (conversion == Conversion::FloatOfBits) {
    sljit_emit_fcopy(compiler, SLJIT_COPY_TO_F64, work.kind, integerAt(from).kind);
  } else {
    // Or else x86 waits for whatever the register held before.
    sljit_emit_fset64(compiler, work.kind, 0);
    out_->floatOp(SLJIT_CONV_F64_FROM_SW, work, integerAt(from));
  }
  if (!result.isRegister()) out_->floatOp(SLJIT_MOV_F64, result, work);
}

void CodeWriter::load(Cell cell, Place to, Place address, std::size_t offset) {
  if (cell < Cell::Float32)
    return out_->integerOp(entryOf(kMoves, cell), integerAt(to), memoryAt(address, offset));
  out_->floatOp(cell == Cell::Float32 ? SLJIT_CONV_F64_FROM_F32 : SLJIT_MOV_F64, floatAt(to),
                memoryAt(address, offset));
}

void CodeWriter::store(Cell cell, Place from, Place address, std::size_t offset) {
  if (cell < Cell::Float32)
    return out_->integerOp(entryOf(kMoves, cell), memoryAt(address, offset), integerAt(from));
  out_->floatOp(cell == Cell::Float32 ? SLJIT_CONV_F32_FROM_F64 : SLJIT_MOV_F64, memoryAt(address, offset),
                floatAt(from));
}

// The third argument's register is variable 0.
void CodeWriter::callOperation(Operation operation, Place a, Place b, Place c) {
  out_->keepFloats(true);
  sljit_s32 argument = 0;
  for (const Place operand : {a, b, c})
    out_->floatOp(SLJIT_MOV_F64, {SLJIT_FR(argument++)}, floatAt(operand));
  out_->integerOp(SLJIT_MOV, {SLJIT_R0}, {SLJIT_S0});
  sljit_emit_icall(out_->compiler.get(), SLJIT_CALL, SLJIT_ARGS4(F64, P, F64, F64, F64), SLJIT_IMM,
                   SLJIT_FUNC_ADDR(kOperations[static_cast<std::size_t>(operation)]));
  out_->floatOp(SLJIT_MOV_F64, floatAt(Place::variable(0)), {SLJIT_RETURN_FREG});
  out_->keepFloats(false);
}

void CodeWriter::callProcedure(std::uint32_t index) {
  out_->keepFloats(true);
  out_->integerOp(SLJIT_MOV, {SLJIT_R0}, {SLJIT_S0});
  out_->calls.emplace_back(sljit_emit_call(out_->compiler.get(), SLJIT_CALL, SLJIT_ARGS1V(P)), index);
  out_->keepFloats(false);
}

}  // namespace loopscope::runtime::fast
