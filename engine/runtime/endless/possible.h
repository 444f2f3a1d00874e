// What a value may be, on any of the paths that a proof follows at once.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "compile/ast.h"

namespace loopscope::runtime::endless {

// Thrown by whatever a proof cannot follow, and by anything that might throw in the program.
struct Unproved {};

inline void require(bool isSo) {
  if (!isSo) throw Unproved();
}

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

// With both ends. The sign of a zero is not kept.
struct Interval {
  double low = -kInfinity;
  double high = kInfinity;

  bool isPoint() const { return low == high; }
  bool contains(double number) const { return low <= number && number <= high; }
  bool operator==(const Interval&) const = default;
};

struct Context;

// A function that the followed code makes itself.
struct Closure {
  compile::Node function;
  std::shared_ptr<const Context> context;
};

struct Possible {
  using Kinds = std::uint16_t;
  static constexpr Kinds kUndefined = 1U << 0U;
  static constexpr Kinds kNull = 1U << 1U;
  static constexpr Kinds kFalse = 1U << 2U;
  static constexpr Kinds kTrue = 1U << 3U;
  static constexpr Kinds kNumber = 1U << 4U;
  static constexpr Kinds kNaN = 1U << 5U;
  static constexpr Kinds kString = 1U << 6U;
  static constexpr Kinds kObject = 1U << 7U;      // That very `object` of the heap.
  static constexpr Kinds kClosure = 1U << 8U;     // That very `closure`.
  static constexpr Kinds kLiteral = 1U << 9U;     // A new object or array of primitives.
  static constexpr Kinds kFulfilled = 1U << 10U;  // A new promise, with a primitive.
  static constexpr Kinds kNextLink = 1U << 11U;   // The promise of the microtask that has just been queued.
  static constexpr Kinds kAnything = 1U << 12U;
  static constexpr Kinds kUninitialized = 1U << 13U;

  static constexpr Kinds kNullish = kUndefined | kNull;
  static constexpr Kinds kBoolean = kFalse | kTrue;
  static constexpr Kinds kNumeric = kNumber | kNaN;
  static constexpr Kinds kPrimitive = kNullish | kBoolean | kNumeric | kString;

  // With no kinds, there is no value: the code is not reached.
  Kinds kinds = 0;
  Interval numbers;
  Interval lengths{0, kInfinity};   // Of a string...
  std::optional<std::string> text;  // ...and its bytes, if they are known.
  void* object = nullptr;
  std::shared_ptr<const Closure> closure;

  static Possible number(double value);
  static Possible string(std::string_view bytes);
  static Possible boolean(bool mayBeTrue, bool mayBeFalse);

  bool may(Kinds some) const { return (kinds & some) != 0; }
  bool is(Kinds only) const { return kinds != 0 && (kinds & ~only) == 0; }
  bool mayBeTruthy() const;
  bool mayBeFalsy() const;
  bool operator==(const Possible&) const = default;
};

Possible join(const Possible& left, const Possible& right);
// As join(), but a bound that has moved goes to infinity, so that a search for a fixed point ends.
Possible widen(const Possible& before, const Possible& after);

// The operators, which need primitives wherever an object would be converted.
Possible toNumber(const Possible& value);
Possible toText(const Possible& value);
Possible unary(std::string_view operation, const Possible& operand);
Possible binary(std::string_view operation, const Possible& left, const Possible& right);

}  // namespace loopscope::runtime::endless
