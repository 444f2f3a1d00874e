// What the generator needs of a processor: a few instructions on doubles and 64-bit integers. The page writes
// them as WebAssembly (code_writer_web.cpp), and the native build hands them to sljit.
#pragma once

#include <cstdint>
#include <memory>

#include "runtime/fast/generated.h"

namespace loopscope::runtime::fast {

// An operand of either type.
struct Place {
  enum class Kind : std::uint8_t { Variable, Field, Immediate };
  Kind kind = Kind::Variable;
  std::int64_t value = 0;  // The variable's number, an offset in the State, or an integer itself.

  static constexpr Place variable(std::int64_t number) { return {Kind::Variable, number}; }
  static constexpr Place field(std::size_t offset) {
    return {Kind::Field, static_cast<std::int64_t>(offset)};
  }
  static constexpr Place immediate(std::uint64_t bits) {
    return {Kind::Immediate, static_cast<std::int64_t>(bits)};
  }
  bool operator==(const Place&) const = default;
};

// The integer variables. A call may change the first three. Those of lower numbers are the faster, of either
// type.
inline constexpr int kScratchIntegers = 3;
inline constexpr int kIntegers = 12;

// The address of the State.
inline constexpr Place kState{Place::Kind::Immediate, -1};

enum class FloatOp : std::uint8_t { Add, Subtract, Multiply, Divide, Move, Negate, Abs, Floor, Sqrt };
enum class IntegerOp : std::uint8_t {
  Add,
  Multiply,
  Remainder,  // Of positive numbers.
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Move,
  SignExtend32,  // Only to a scratch variable.
};
// Truncate gives any value that is far from zero, or 0 for a NaN, if the number does not fit.
enum class Conversion : std::uint8_t { BitsOfFloat, FloatOfBits, Truncate, FloatOfInteger };
// Of integers, and then of floats. Below is without a sign.
enum class Test : std::uint8_t { Equal, Below, Less, FloatEqual, FloatLess, FloatAtMost };
enum class Cell : std::uint8_t { Uint8, Int8, Uint16, Int16, Uint32, Int32, Int64, Float32, Float64 };
inline constexpr Cell kPointer = sizeof(void*) == 4 ? Cell::Uint32 : Cell::Int64;

// How often a jump to a label is taken. A browser keeps rare calls, and their spills, out of the loop.
enum class Odds : std::uint8_t { Rare, Usual, Unknown };

class CodeWriter {
 public:
  // A depth in the stack of open labels.
  using Label = std::size_t;

  static bool isAvailable();
  static bool has(FloatOp op);

  CodeWriter();
  ~CodeWriter();
  CodeWriter(const CodeWriter&) = delete;
  CodeWriter& operator=(const CodeWriter&) = delete;

  // They are numbered in order. Each returns at its end, and only there.
  void beginProcedure(int floatCount);
  void endProcedure();
  // The first one. Null if the system refuses.
  GeneratedCode::Start finish();

  Label openBlock(Odds odds = Odds::Unknown);
  Label openLoop();
  void close();
  void jump(Label to);
  void jumpIf(Test test, bool answer, Place a, Place b, Label to);

  void compute(FloatOp op, Place to, Place a, Place b = {});
  void compute(IntegerOp op, Place to, Place a, Place b = {});
  void convert(Conversion conversion, Place to, Place from);
  // `address` is a scratch variable, or kState.
  void load(Cell cell, Place to, Place address, std::size_t offset);
  void store(Cell cell, Place from, Place address, std::size_t offset);

  // The result is in float variable 0.
  void callOperation(Operation operation, Place a, Place b, Place c);
  void callProcedure(std::uint32_t index);

 private:
  struct Output;
  std::unique_ptr<Output> out_;
};

}  // namespace loopscope::runtime::fast
