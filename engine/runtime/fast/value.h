// A JavaScript value in the fast path's registers. A number is itself, and all else hides in the bits of a
// NaN that no arithmetic makes. Objects and strings are borrowed from the heap.
#pragma once

#include <cmath>
#include <cstdint>

namespace loopscope::runtime::fast {

using Value = double;

inline constexpr std::uint64_t kUndefinedBits = 0xFFF9'0000'0000'0000;  // All from here on are no numbers.
inline constexpr std::uint64_t kNullBits = kUndefinedBits + 1;
inline constexpr std::uint64_t kFalseBits = kUndefinedBits + 2;
inline constexpr std::uint64_t kTrueBits = kUndefinedBits + 3;
// Not a value: the fast path cannot do what was asked.
inline constexpr std::uint64_t kFailedBits = kUndefinedBits + 4;
inline constexpr std::uint64_t kObjectTag = 0xFFFA'0000'0000'0000;
inline constexpr std::uint64_t kStringTag = 0xFFFB'0000'0000'0000;
inline constexpr std::uint64_t kTagMask = 0xFFFF'0000'0000'0000;

[[gnu::always_inline]] inline std::uint64_t bitsOf(Value value) {
  return __builtin_bit_cast(std::uint64_t, value);
}
[[gnu::always_inline]] inline Value fromBits(std::uint64_t bits) {
  return __builtin_bit_cast(Value, bits);
}
[[gnu::always_inline]] inline bool isNumber(Value value) {
  return bitsOf(value) < kUndefinedBits;
}
[[gnu::always_inline]] inline bool isFailed(Value value) {
  return bitsOf(value) == kFailedBits;
}
[[gnu::always_inline]] inline bool isObject(Value value) {
  return (bitsOf(value) & kTagMask) == kObjectTag;
}
[[gnu::always_inline]] inline bool isString(Value value) {
  return (bitsOf(value) & kTagMask) == kStringTag;
}
[[gnu::always_inline]] inline Value failed() {
  return fromBits(kFailedBits);
}
[[gnu::always_inline]] inline Value undefined() {
  return fromBits(kUndefinedBits);
}

// `===`. Strings are interned.
inline bool isSame(Value left, Value right) {
  return left == right || (bitsOf(left) == bitsOf(right) && !isNumber(left));
}

inline constexpr double kTwoTo63 = 0x1p63;

[[gnu::always_inline]] inline std::int32_t toInt32(double number) {
  if (!(std::fabs(number) < kTwoTo63)) number = std::isfinite(number) ? std::fmod(number, 0x1p32) : 0;
  return static_cast<std::int32_t>(static_cast<std::int64_t>(number));
}

// `%`. fmod() takes a step for each bit of the quotient.
[[gnu::always_inline]] inline double remainderOf(double left, double right) {
  if (left > 0 && left < kTwoTo63 && right >= 1 && right < kTwoTo63) {
    const auto dividend = static_cast<std::int64_t>(left);
    const auto divisor = static_cast<std::int64_t>(right);
    if (static_cast<double>(dividend) == left && static_cast<double>(divisor) == right)
      return static_cast<double>(dividend % divisor);
  }
  return std::fmod(left, right);
}

}  // namespace loopscope::runtime::fast
