// What the fast path makes of one hot loop or function, with the functions that it calls: code for a machine
// of doubles, and the way from Duktape's variables to that machine's registers.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "runtime/duktape/fast.h"

namespace loopscope::runtime::fast {

// All procedures share the first registers, for constants and outer variables. The others are their own.
using Register = std::uint16_t;
inline constexpr Register kSharedRegisters = 256;
inline constexpr Register kRegisters = 512;
inline constexpr Register kResult = 0;
inline constexpr Register kStopsLeftOut = 1;
inline constexpr Register kFirstFree = 2;
inline constexpr Register kNowhere = kRegisters - 1;  // For a result that nothing reads.

// What code has done, as the slow path would have counted it, and the effort that it took here.
template <typename Count>
struct Counts {
  Count effort = 0;  // Roughly in the processor's cycles.
  Count ticks = 0;
  Count statements = 0;
  Count calls = 0;

  template <typename Other>
  [[gnu::always_inline]] void add(const Counts<Other>& other, int sign = 1) {
    effort += sign * other.effort;
    ticks += sign * other.ticks;
    statements += sign * other.statements;
    calls += sign * other.calls;
  }
  bool operator==(const Counts&) const = default;
};
using Tally = Counts<std::int64_t>;

// Why code has stopped. All but the first two give up what was done since the last commit.
enum class Exit : std::uint8_t {
  Returned,
  Paused,
  Ended,    // The loop is over, or a jump leaves it.
  Failed,   // A guard has, or the code needs something that only Duktape can do.
  Cold,     // It has come to a site that the slow path still has to see.
  TooLong,  // For one commit.
  TooDeep,
};

enum class Op : std::uint8_t {
  // to = a op b, of numbers.
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  MultiplyIntegers,
  Negate,
  Abs,
  Floor,
  Sqrt,
  Move,
  // to = operation(a, b, c), or the procedure `target` called with the `b` registers from `a` on. With
  // `flag`, the result must be a number.
  Operate,
  Call,
  RequireNumber,
  // To `target`, if the answer is `flag`. The first three compare numbers.
  JumpIfLess,
  JumpIfAtMost,
  JumpIfEqual,
  JumpIfSame,
  JumpIfTruthy,
  JumpIfNullish,
  Jump,
  // These three add `counts`. With `flag`, Count is on the way back to a loop's start, and checks the effort.
  Count,
  Commit,  // An iteration of the outermost loop is whole. It goes on at `target`.
  Return,
  Leave,  // With the Exit `a`, and the site `target` if that is Cold.
  // Labels nest, as in WebAssembly: a jump goes to the end of a Block, or to the start of a Loop.
  Block,
  Loop,
  End,
};

enum class Operation : std::uint8_t {
  GetElement,
  SetElement,
  GetLength,
  Append,
  Pop,
  CharCodeAt,
  RequireObject,
  RequirePlainArray,
  Truth,
  TypeOf,
  MathOfOne,
  MathOfTwo,
  Power,
  CheckNumber,
  Max,
  Min,
  Random,
  // Generated code leaves the rare cases of instructions to these.
  Remainder,
  Floor,
  Sqrt,
  ToInt32,
};
extern const std::array<duk_fast_operation*, static_cast<std::size_t>(Operation::ToInt32) + 1> kOperations;

struct Instruction {
  Op op = Op::Move;
  bool flag = false;
  Register to = kNowhere;
  Register a = 0;
  Register b = 0;
  Register c = 0;
  Operation operation = Operation::GetElement;
  duk_fast_elements elements : 4 = DUK_FAST_VALUES;  // What `a` is likely to be.
  bool isByName : 1 =
      false;  // `b` is a property's name. Unless it is 0, `target` is 1 more than its likely place.
  std::uint32_t target = 0;  // A label is the place of its Block or Loop in the code.
  Counts<std::int32_t> counts;

  bool jumps() const { return (op >= Op::JumpIfLess && op <= Op::Jump) || op == Op::Commit; }
  bool usesHeap() const {
    return op == Op::Operate && (operation < Operation::MathOfOne || operation > Operation::Min);
  }
};

// The arguments are its first registers.
struct Procedure {
  std::vector<Instruction> code;
  Register parameterCount = 0;
  Register registerCount = 0;
  bool isRemembered = false;
};

using LinkId = std::uint32_t;
inline constexpr LinkId kNoLink = UINT32_MAX;

// One step on the way from where the code is entered to a value. The way is followed anew at each entry, so
// one region serves every closure and every call of its function.
struct Link {
  enum class Kind : std::uint8_t {
    Function,  // The one that is called.
    Argument,  // `name` is its position, with `this` first.
    InFrame,
    InClosure,  // Of the function that `from` has found.
    OwnProperty,
    Property,
    FirstElement,
    ArrayPrototype,
  };
  Kind kind = Kind::Function;
  LinkId from = kNoLink;
  Value name = 0;

  // What the code takes for granted. A link that is not needed only gave a hint of what to expect.
  bool isNeeded = false;
  duk_fast_callee callee;
  LinkId sameValueAs = kNoLink;
  LinkId sameCellAs = kNoLink;
};

// A shared register that starts with a link's value.
struct Input {
  LinkId link = kNoLink;
  Register to = 0;
  bool isVariable = false;  // Or else it keeps the value that the link had at the entry.
  bool isWritten = false;
  bool isNumber = false;
  std::string name;
};

struct Region {
  std::vector<Procedure> procedures;  // It starts in the first. The others are functions that recurse.
  std::vector<Link> links;
  std::vector<Input> inputs;
  std::vector<std::pair<Register, Value>> constants;
  std::vector<Register> written;  // The shared registers that a commit has to keep.
  // Of a function: `this`, and then its parameters. `to` is the procedure's own register.
  std::vector<Input> parameters;
  std::uint32_t framesPerProcedure = 0;  // At most so many of the learner's calls are inlined in each other.
  bool usesHeap = false;
  bool readsCharacters = false;

  // Failed if it is no constant.
  Value constantIn(Register shared) const {
    for (const auto& [at, value] : constants) {
      if (at == shared) return value;
    }
    return failed();
  }
};

}  // namespace loopscope::runtime::fast
