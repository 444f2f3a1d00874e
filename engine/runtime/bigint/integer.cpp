#include "runtime/bigint/integer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <new>
#include <utility>

#include "runtime/duktape/meter.h"

namespace loopscope::runtime::bigint {
namespace {

constexpr int kDigitsOf64Bits = 3;
// Where LibTomMath changes to Karatsuba's method.
constexpr int kShortestSplitFactor = 80;
// LibTomMath passes over the whole dividend for each digit of a quotient, so it is only asked for short ones.
constexpr int kLongestDirectQuotient = 16;

constexpr double kStepsPerAllocation = 30;
constexpr double kStepsPerWrittenDigit = 2;
constexpr double kStepsPerDividedDigit = 5;

void check(mp_err error) {
  if (error != MP_OKAY) throw std::bad_alloc();
}

double stepsOfProduct(int left, int right) {
  double steps = static_cast<double>(left) * right;
  // Each halving saves one of four products.
  for (int shorter = std::min(left, right); shorter >= kShortestSplitFactor; shorter /= 2) steps *= 0.76;
  return steps;
}

}  // namespace

Integer::Integer(duk_context* payer, std::uint64_t magnitude) : payer_(payer), value_{} {
  check(mp_init_size(&value_, kDigitsOf64Bits));
  mp_set_u64(&value_, magnitude);
}

Integer::Integer(duk_context* payer, std::span<const Digit> digits, bool isNegative)
    : payer_(payer), value_{} {
  static constexpr Digit kZero = 0;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the library does not write to its operands.
  value_.dp = const_cast<Digit*>(digits.empty() ? &kZero : digits.data());
  value_.used = static_cast<int>(digits.size());
  value_.sign = isNegative ? MP_NEG : MP_ZPOS;
  mp_clamp(&value_);
}

Integer Integer::ofNumber(duk_context* payer, double number) {
  int bits = 0;
  std::frexp(number, &bits);
  const int shift = std::max(bits - 64, 0);
  Integer top(payer, static_cast<std::uint64_t>(std::ldexp(std::fabs(number), -shift)));
  return (shift == 0 ? std::move(top) : top << shift).withSign(number < 0);
}

Integer::Integer(Integer&& other) noexcept : payer_(other.payer_), value_(std::exchange(other.value_, {})) {}

Integer& Integer::operator=(Integer&& other) noexcept {
  payer_ = other.payer_;
  std::swap(value_, other.value_);
  return *this;
}

Integer::~Integer() {
  if (value_.alloc > 0) mp_clear(&value_);
}

void Integer::pay(double steps) const {
  // A single charge has a ceiling.
  constexpr double kMostAtOnce = 1e9;
  for (double left = steps; payer_ != nullptr && left > 0; left -= kMostAtOnce) {
    duk_charge(payer_, DUK_EFFORT_BIGINT_STEP, std::min(left, kMostAtOnce));
  }
}

void Integer::requireRoom(std::size_t bytes) const {
  constexpr std::size_t kFewestCounted = std::size_t{1} << 20U;
  if (payer_ != nullptr && bytes >= kFewestCounted) duk_free(payer_, duk_alloc(payer_, bytes));
}

Integer Integer::blank(int digitCount) const {
  pay(kStepsPerAllocation + kStepsPerWrittenDigit * digitCount);
  constexpr std::size_t kCopies = 3;  // The library's, the one with a header, and the heap's.
  requireRoom(kCopies * sizeof(Digit) * static_cast<std::size_t>(digitCount));
  Integer result(payer_, {}, false);
  check(mp_init_size(&result.value_, digitCount));
  return result;
}

Integer Integer::combine(Operation operation, const Integer& other) const {
  Integer result = blank(std::max(value_.used, other.value_.used) + 1);
  check(operation(&value_, &other.value_, &result.value_));
  return result;
}

Integer Integer::withSign(bool isNegative) && {
  value_.sign = isNegative && !isZero() ? MP_NEG : MP_ZPOS;
  return std::move(*this);
}

Integer Integer::digitsFrom(int first) const {
  return {payer_, digits().subspan(static_cast<std::size_t>(std::min(first, value_.used))), false};
}

Integer Integer::digitsBelow(int end) const {
  return {payer_, digits().first(static_cast<std::size_t>(std::min(end, value_.used))), false};
}

std::uint64_t Integer::low64() const {
  return mp_get_mag_u64(&value_);
}

double Integer::toNumber() const {
  const int dropped = std::max(bitCount() - 64, 0);
  double size = std::numeric_limits<double>::infinity();
  if (dropped == 0) {
    size = static_cast<double>(low64());
  } else if (bitCount() <= std::numeric_limits<double>::max_exponent) {
    // The lowest bit stands for all that are dropped, which is enough to break a tie.
    const std::uint64_t rest = magnitude().lowBits(dropped).isZero() ? 0 : 1;
    size = std::ldexp(static_cast<double>((magnitude() >> dropped).low64() | rest), dropped);
  }
  return isNegative() ? -size : size;
}

int Integer::compare(const Integer& other) const {
  if (value_.used == other.value_.used) pay(value_.used);
  return mp_cmp(&value_, &other.value_);
}

Integer Integer::operator-() const {
  return (*this << 0).withSign(!isNegative());
}

Integer Integer::operator~() const {
  return -Integer(payer_, 1) - *this;
}

Integer Integer::operator*(const Integer& other) const {
  pay(stepsOfProduct(value_.used, other.value_.used));
  Integer result = blank(value_.used + other.value_.used + 1);
  check(mp_mul(&value_, &other.value_, &result.value_));
  return result;
}

Integer Integer::power(std::uint32_t exponent) const {
  Integer result(payer_, 1);
  if (bitCount() == 2 && low64() == 2) {
    return (result << static_cast<int>(exponent)).withSign(isNegative() && exponent % 2 == 1);
  }
  for (std::uint32_t bit = std::bit_floor(exponent); bit != 0; bit /= 2) {
    result = result * result;
    if ((exponent & bit) != 0) result = result * *this;
  }
  return result;
}

Integer Integer::operator<<(int bits) const {
  Integer result = blank(value_.used + bits / kDigitBits + 2);
  check(mp_mul_2d(&value_, bits, &result.value_));
  return result;
}

Integer Integer::operator>>(int bits) const {
  if (isNegative()) return ~(~*this >> bits);
  const Integer kept = digitsFrom(bits / kDigitBits);
  Integer result = blank(kept.value_.used);
  check(mp_div_2d(&kept.value_, bits % kDigitBits, &result.value_, nullptr));
  return result;
}

Integer Integer::lowBits(int count) const {
  const Integer kept = digitsBelow(count / kDigitBits + 1);
  Integer result = blank(kept.value_.used);
  check(mp_mod_2d(&kept.value_, count, &result.value_));
  if (!isNegative() || result.isZero()) return result;
  return (Integer(payer_, 1) << count) - result;
}

Integer::Division Integer::dividedBy(const Integer& divisor) const {
  Division result = magnitude().divideMagnitudes(divisor.magnitude());
  return {std::move(result.quotient).withSign(isNegative() != divisor.isNegative()),
          std::move(result.remainder).withSign(isNegative())};
}

// Long division by halves, which leaves most of the work to multiplication.
Integer::Division Integer::divideMagnitudes(const Integer& divisor) const {
  const int quotientDigits = value_.used - divisor.value_.used;
  if (quotientDigits <= kLongestDirectQuotient || divisor.value_.used == 1) return divideDirectly(divisor);

  if (const int ignored = divisor.value_.used - quotientDigits - 2; ignored > 0) {
    // Without the divisor's low digits, the quotient is at most one too large.
    auto [quotient, remainder] = digitsFrom(ignored).divideMagnitudes(divisor.digitsFrom(ignored));
    remainder = (remainder << (ignored * kDigitBits)) + digitsBelow(ignored) -
                quotient * divisor.digitsBelow(ignored);
    if (!remainder.isNegative()) return {std::move(quotient), std::move(remainder)};
    return {quotient - Integer(payer_, 1), remainder + divisor};
  }
  const int half = quotientDigits / 2;
  const Division high = digitsFrom(half).divideMagnitudes(divisor);
  Division low = ((high.remainder << (half * kDigitBits)) + digitsBelow(half)).divideMagnitudes(divisor);
  return {(high.quotient << (half * kDigitBits)) + low.quotient, std::move(low.remainder)};
}

Integer::Division Integer::divideDirectly(const Integer& divisor) const {
  if (bitCount() <= 64 && divisor.bitCount() <= 64) {
    pay(2 * kStepsPerAllocation);
    return {{payer_, low64() / divisor.low64()}, {payer_, low64() % divisor.low64()}};
  }
  const int quotientDigits = std::max(value_.used - divisor.value_.used + 1, 1);
  if (divisor.value_.used == 1) {
    pay(kStepsPerDividedDigit * value_.used);
    Integer quotient = blank(quotientDigits);
    Digit remainder = 0;
    check(mp_div_d(&value_, divisor.value_.dp[0], &quotient.value_, &remainder));
    return {std::move(quotient), {payer_, remainder}};
  }
  pay((quotientDigits + 2) * (2 * kStepsPerAllocation + kStepsPerDividedDigit * value_.used));
  Division result{blank(quotientDigits), blank(value_.used)};
  check(mp_div(&value_, &divisor.value_, &result.quotient.value_, &result.remainder.value_));
  return result;
}

}  // namespace loopscope::runtime::bigint
