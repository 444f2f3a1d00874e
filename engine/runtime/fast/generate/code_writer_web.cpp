// https://webassembly.github.io/spec/core/binary/
// https://github.com/WebAssembly/branch-hinting/blob/main/proposals/branch-hinting/Overview.md
//
// The module imports the engine's memory and kOperations. A function's locals are the State's address, the
// integers, and then the floats.

#include <emscripten.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "runtime/fast/generate/code_writer.h"

// clang-format off
EM_JS_DEPS(generated, "$addFunction,$removeFunction,$getWasmTableEntry");
EM_JS(int, instantiateGenerated, (const char* bytes, size_t size, const void* operations, size_t count), {
  const imports = { m: wasmMemory };
  for (let at = 0; at < count; at++) imports[String.fromCharCode(65 + at)] = getWasmTableEntry(HEAPU32[(operations >> 2) + at]);
  const module = new WebAssembly.Module(HEAPU8.slice(bytes, bytes + size));
  return addFunction(new WebAssembly.Instance(module, { m: imports }).exports['m'], 'vp');
});
EM_JS(void, releaseGenerated, (void* start), { removeFunction(start); });
// clang-format on

namespace loopscope::runtime::fast {
namespace {

using Bytes = std::string;
using namespace std::string_view_literals;

constexpr auto kOperationCount = static_cast<std::int64_t>(std::tuple_size_v<decltype(kOperations)>);

enum Opcode : std::uint8_t {
  kBlock = 0x02,
  kLoop = 0x03,
  kEnd = 0x0B,
  kBranch = 0x0C,
  kBranchIf = 0x0D,
  kCall = 0x10,
  kGetLocal = 0x20,
  kSetLocal = 0x21,
  kNoResult = 0x40,
  kInt64Constant = 0x42,
  kIsZero = 0x45,
  kWrapToInt32 = 0xA7,
  kDemote = 0xB6,
  kPromote = 0xBB,
  kFloat64 = 0x7C,
  kInt64 = 0x7E,
};

// Each in the order of its enumeration. A Move has no instruction.
constexpr std::array kFloatOps{"\xA0"sv, "\xA1"sv, "\xA2"sv, "\xA3"sv, ""sv,
                               "\x9A"sv, "\x99"sv, "\x9C"sv, "\x9F"sv};
constexpr std::array kIntegerOps{"\x7C"sv, "\x7E"sv, "\x82"sv, "\x83"sv, "\x84"sv, "\x85"sv,
                                 "\x86"sv, "\x87"sv, "\x88"sv, ""sv,     "\xC4"sv};
constexpr std::array kConversions{"\xBD"sv, "\xBF"sv, "\xFC\x06"sv, "\xB9"sv};
constexpr std::string_view kTests = "\x51\x54\x53\x61\x63\x65";
constexpr std::string_view kLoads = "\x31\x30\x33\x32\x35\x34\x29\x2A\x2B";
constexpr std::string_view kStores = "\x3C\x3C\x3D\x3D\x3E\x3E\x37\x38\x39";

template <typename Table, typename Enumeration>
auto entryOf(const Table& table, Enumeration key) {
  return table[static_cast<std::size_t>(key)];
}

// Signed LEB128, which is also a valid unsigned one for a number that is not negative.
Bytes numberOf(std::int64_t number) {
  Bytes bytes;
  for (; number < -64 || number > 63; number >>= 7) bytes += static_cast<char>(number | 0x80);
  return bytes + static_cast<char>(number & 0x7F);
}

Bytes sized(const Bytes& bytes) {
  return numberOf(static_cast<std::int64_t>(bytes.size())) + bytes;
}

}  // namespace

struct CodeWriter::Output {
  void add(Opcode opcode) { body += static_cast<char>(opcode); }
  void add(Opcode opcode, std::int64_t operand) {
    add(opcode);
    body += numberOf(operand);
  }
  void access(std::string_view opcodes, Cell cell, std::int64_t offset) {
    ((body += entryOf(opcodes, cell)) += '\0') += numberOf(offset);
  }
  static std::int64_t localOf(Place variable, bool isFloat) {
    return 1 + variable.value + (isFloat ? kIntegers : 0);
  }

  void push(Place from, bool isFloat) {
    if (from.kind == Place::Kind::Immediate) return add(kInt64Constant, from.value);
    if (from.kind == Place::Kind::Variable) return add(kGetLocal, localOf(from, isFloat));
    add(kGetLocal, 0);
    access(kLoads, isFloat ? Cell::Float64 : Cell::Int64, from.value);
  }
  void pushAddress(Place address) {
    if (address == kState) return add(kGetLocal, 0);
    push(address, false);
    add(kWrapToInt32);
  }
  // A store takes its address before its value.
  void beginResult(Place to) {
    if (to.kind == Place::Kind::Field) add(kGetLocal, 0);
  }
  void endResult(Place to, bool isFloat) {
    if (to.kind == Place::Kind::Variable) return add(kSetLocal, localOf(to, isFloat));
    access(kStores, isFloat ? Cell::Float64 : Cell::Int64, to.value);
  }
  void compute(std::string_view code, Place to, bool givesFloat, Place a, const Place* b, bool takesFloats) {
    beginResult(to);
    push(a, takesFloats);
    if (b != nullptr) push(*b, takesFloats);
    body += code;
    endResult(to, givesFloat);
  }
  Label open(Opcode opcode, Odds odds) {
    add(opcode);
    add(kNoResult);
    labels.push_back(odds);
    return labels.size() - 1;
  }
  void branch(Opcode opcode, Label to) { add(opcode, static_cast<std::int64_t>(labels.size() - 1 - to)); }
  void hintNextBranch(Odds odds) {
    if (odds == Odds::Unknown) return;
    hints += numberOf(static_cast<std::int64_t>(body.size())) + sized(Bytes(1, static_cast<char>(odds)));
    ++hintCount;
  }

  Bytes body;
  Bytes bodies;
  std::int64_t procedures = 0;
  Bytes hints;  // Of the open procedure.
  std::int64_t hintCount = 0;
  Bytes allHints;
  std::vector<Odds> labels;
};

bool CodeWriter::isAvailable() {
  return true;
}

bool CodeWriter::has(FloatOp /*op*/) {
  return true;
}

CodeWriter::CodeWriter() : out_(std::make_unique<Output>()) {}

CodeWriter::~CodeWriter() = default;

void CodeWriter::beginProcedure(int floatCount) {
  out_->body = numberOf(2) + numberOf(kIntegers) + static_cast<char>(kInt64) + numberOf(floatCount);
  out_->add(kFloat64);
}

void CodeWriter::endProcedure() {
  out_->add(kEnd);
  out_->bodies += sized(out_->body);
  out_->allHints += numberOf(kOperationCount + out_->procedures++) +
                    numberOf(std::exchange(out_->hintCount, 0)) + std::exchange(out_->hints, {});
}

GeneratedCode::Start CodeWriter::finish() {
  // Type 0 is an operation's, and type 1 a procedure's.
  const Bytes types("\x02\x60\x04\x7F\x7C\x7C\x7C\x01\x7C\x60\x01\x7F\x00"sv);
  Bytes imports = numberOf(kOperationCount + 1) + Bytes("\x01m\x01m\x02\x00\x00"sv);
  for (char name = 'A'; name < 'A' + kOperationCount; ++name) ((imports += "\x01m\x01") += name) += "\0\0"sv;
  const Bytes count = numberOf(out_->procedures);
  const Bytes functions = count + Bytes(static_cast<std::size_t>(out_->procedures), '\x01');
  const Bytes exports = Bytes("\x01\x01m\x00"sv) + numberOf(kOperationCount);
  const Bytes hints = sized("metadata.code.branch_hint") + count + out_->allHints;
  const Bytes module = Bytes("\0asm\x01\0\0\0"sv) + '\x01' + sized(types) + '\x02' + sized(imports) + '\x03' +
                       sized(functions) + '\x07' + sized(exports) + '\0' + sized(hints) + '\x0A' +
                       sized(count + out_->bodies);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer to a function is its place in the table.
  return reinterpret_cast<GeneratedCode::Start>(
      instantiateGenerated(module.data(), module.size(), kOperations.data(), kOperations.size()));
}

GeneratedCode::~GeneratedCode() {
  releaseGenerated(reinterpret_cast<void*>(start_));
}

CodeWriter::Label CodeWriter::openBlock(Odds odds) {
  return out_->open(kBlock, odds);
}

CodeWriter::Label CodeWriter::openLoop() {
  return out_->open(kLoop, Odds::Unknown);
}

void CodeWriter::close() {
  out_->add(kEnd);
  out_->labels.pop_back();
}

void CodeWriter::jump(Label to) {
  out_->branch(kBranch, to);
}

void CodeWriter::jumpIf(Test test, bool answer, Place a, Place b, Label to) {
  out_->push(a, test >= Test::FloatEqual);
  out_->push(b, test >= Test::FloatEqual);
  out_->body += entryOf(kTests, test);
  if (!answer) out_->add(kIsZero);
  out_->hintNextBranch(out_->labels[to]);
  out_->branch(kBranchIf, to);
}

void CodeWriter::compute(FloatOp op, Place to, Place a, Place b) {
  out_->compute(entryOf(kFloatOps, op), to, true, a, op < FloatOp::Move ? &b : nullptr, true);
}

void CodeWriter::compute(IntegerOp op, Place to, Place a, Place b) {
  out_->compute(entryOf(kIntegerOps, op), to, false, a, op < IntegerOp::Move ? &b : nullptr, false);
}

void CodeWriter::convert(Conversion conversion, Place to, Place from) {
  const bool givesFloat = conversion == Conversion::FloatOfBits || conversion == Conversion::FloatOfInteger;
  out_->compute(entryOf(kConversions, conversion), to, givesFloat, from, nullptr, !givesFloat);
}

void CodeWriter::load(Cell cell, Place to, Place address, std::size_t offset) {
  out_->beginResult(to);
  out_->pushAddress(address);
  out_->access(kLoads, cell, offset);
  if (cell == Cell::Float32) out_->add(kPromote);
  out_->endResult(to, cell >= Cell::Float32);
}

void CodeWriter::store(Cell cell, Place from, Place address, std::size_t offset) {
  out_->pushAddress(address);
  out_->push(from, cell >= Cell::Float32);
  if (cell == Cell::Float32) out_->add(kDemote);
  out_->access(kStores, cell, offset);
}

void CodeWriter::callOperation(Operation operation, Place a, Place b, Place c) {
  out_->add(kGetLocal, 0);
  for (const Place operand : {a, b, c}) out_->push(operand, true);
  out_->add(kCall, static_cast<std::int64_t>(operation));
  out_->endResult(Place::variable(0), true);
}

void CodeWriter::callProcedure(std::uint32_t index) {
  out_->add(kGetLocal, 0);
  out_->add(kCall, kOperations.size() + index);
}

}  // namespace loopscope::runtime::fast
