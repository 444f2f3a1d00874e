// Integers of any size, on LibTomMath.
//
// Each operation pays before it begins, so a run is never stopped inside the library, and what an Integer
// owns is freed as the exception passes. Digits have 28 bits in every build, so that all builds charge the
// same.
#pragma once

#include <duktape.h>
#include <tommath.h>

#include <cstdint>
#include <span>

namespace loopscope::runtime::bigint {

class Integer {
 public:
  using Digit = mp_digit;
  static constexpr int kDigitBits = MP_DIGIT_BIT;
  struct Division;

  // `payer` is charged for whatever is computed from this one. With none it is free, and must be kept small.
  Integer(duk_context* payer, std::uint64_t magnitude);
  // It borrows the digits, of which the lowest is first.
  Integer(duk_context* payer, std::span<const Digit> digits, bool isNegative);
  // The number must be whole.
  static Integer ofNumber(duk_context* payer, double number);
  Integer(Integer&& other) noexcept;
  Integer& operator=(Integer&& other) noexcept;
  Integer(const Integer&) = delete;
  Integer& operator=(const Integer&) = delete;
  ~Integer();

  duk_context* payer() const { return payer_; }
  std::span<const Digit> digits() const { return {value_.dp, static_cast<std::size_t>(value_.used)}; }
  bool isZero() const { return value_.used == 0; }
  bool isNegative() const { return value_.sign == MP_NEG; }
  // These three ignore the sign. The last borrows from this one.
  int bitCount() const { return mp_count_bits(&value_); }
  std::uint64_t low64() const;
  Integer magnitude() const { return {payer_, digits(), false}; }
  // The nearest, with ties to even.
  double toNumber() const;
  // -1, 0 or 1.
  int compare(const Integer& other) const;

  Integer operator-() const;
  Integer operator+(const Integer& other) const { return combine(mp_add, other); }
  Integer operator-(const Integer& other) const { return combine(mp_sub, other); }
  Integer operator*(const Integer& other) const;
  // Rounds towards zero. The divisor must not be zero.
  Division dividedBy(const Integer& divisor) const;
  Integer power(std::uint32_t exponent) const;

  // As if in two's complement, with no end to the sign bits.
  Integer operator~() const;
  Integer operator&(const Integer& other) const { return combine(mp_and, other); }
  Integer operator|(const Integer& other) const { return combine(mp_or, other); }
  Integer operator^(const Integer& other) const { return combine(mp_xor, other); }
  Integer operator<<(int bits) const;
  Integer operator>>(int bits) const;
  Integer lowBits(int count) const;

  // For work that takes about as long as that many products of two digits.
  void pay(double steps) const;
  // For memory outside the heap. The heap is asked for as much, which stops a run that has no room.
  void requireRoom(std::size_t bytes) const;

 private:
  using Operation = mp_err (*)(const mp_int*, const mp_int*, mp_int*);

  // Zero, with room for a result of that size, which it pays for writing.
  Integer blank(int digitCount) const;
  Integer combine(Operation operation, const Integer& other) const;
  Integer withSign(bool isNegative) &&;
  // Of a magnitude. They borrow from it.
  Integer digitsFrom(int first) const;
  Integer digitsBelow(int end) const;
  Division divideMagnitudes(const Integer& divisor) const;
  Division divideDirectly(const Integer& divisor) const;

  duk_context* payer_;
  mp_int value_;  // Its `alloc` is 0 if the digits are borrowed.
};

struct Integer::Division {
  Integer quotient;
  Integer remainder;
};

}  // namespace loopscope::runtime::bigint
