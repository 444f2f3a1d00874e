// JavaScript's operators on BigInts. A result that would be too large is an error before it costs anything.

#include <climits>
#include <cmath>

#include "runtime/bigint/values.h"

namespace loopscope::runtime::bigint {
namespace {

// The magnitude as a count of bits or factors. Any that is larger has the same effect as the largest.
int countOf(const Integer& value) {
  return value.bitCount() < 32 ? static_cast<int>(value.low64()) : INT_MAX;
}

Integer shift(duk_context* ctx, const Integer& value, const Integer& distance, bool isLeft) {
  const int count = countOf(distance);
  if (isLeft == distance.isNegative() || value.isZero()) return value >> count;
  requireSize(ctx, static_cast<double>(value.bitCount()) + count);
  return value << count;
}

Integer power(duk_context* ctx, const Integer& base, const Integer& exponent) {
  if (exponent.isNegative()) fail(ctx, DUK_FAIL_BIGINT_EXPONENT, -1);
  // For 0, 1 and -1 it only matters whether the exponent is zero, odd or even.
  if (base.bitCount() <= 1) return base.power(exponent.isZero() ? 0 : 2 - exponent.low64() % 2);
  requireSize(ctx, (base.bitCount() - 1.0) * countOf(exponent) + 1);
  return base.power(static_cast<std::uint32_t>(countOf(exponent)));
}

Integer::Division divide(duk_context* ctx, const Integer& dividend, const Integer& divisor) {
  if (divisor.isZero()) fail(ctx, DUK_FAIL_BIGINT_ZERO, -1);
  return dividend.dividedBy(divisor);
}

Integer operate(duk_context* ctx, duk_bigint_operator which, const Integer& left, const Integer& right) {
  switch (which) {
    case DUK_BIGINT_ADD: return left + right;
    case DUK_BIGINT_SUBTRACT: return left - right;
    case DUK_BIGINT_MULTIPLY: requireSize(ctx, left.bitCount() - 1.0 + right.bitCount()); return left * right;
    case DUK_BIGINT_DIVIDE: return divide(ctx, left, right).quotient;
    case DUK_BIGINT_REMAINDER: return divide(ctx, left, right).remainder;
    case DUK_BIGINT_POWER: return power(ctx, left, right);
    case DUK_BIGINT_AND: return left & right;
    case DUK_BIGINT_OR: return left | right;
    case DUK_BIGINT_XOR: return left ^ right;
    case DUK_BIGINT_SHIFT_LEFT: return shift(ctx, left, right, true);
    case DUK_BIGINT_SHIFT_RIGHT: return shift(ctx, left, right, false);
    case DUK_BIGINT_SHIFT_RIGHT_UNSIGNED: break;
  }
  fail(ctx, DUK_FAIL_BIGINT_UNSIGNED, -1);
}

double compareWithNumber(const Integer& value, double number) {
  if (std::isnan(number)) return NAN;
  if (std::isinf(number)) return number > 0 ? -1 : 1;
  const double whole = std::floor(number);
  const int order = value.compare(Integer::ofNumber(value.payer(), whole));
  return order == 0 && whole < number ? -1 : order;
}

}  // namespace
}  // namespace loopscope::runtime::bigint

void duk_bigint_operate(duk_context* ctx, duk_bigint_operator which) {
  using namespace loopscope::runtime::bigint;
  push(ctx, operate(ctx, which, integerAt(ctx, -2), integerAt(ctx, -1)));
  duk_replace(ctx, -3);
  duk_pop(ctx);
}

double duk_bigint_compare(duk_context* ctx, duk_idx_t bigint, duk_idx_t other) {
  using namespace loopscope::runtime::bigint;
  const Integer value = integerAt(ctx, bigint);
  if (duk_is_bigint(ctx, other)) return value.compare(integerAt(ctx, other));
  if (duk_is_number(ctx, other)) return compareWithNumber(value, duk_get_number(ctx, other));
  const std::optional<Integer> parsed = parseStringAt(ctx, other);
  return parsed ? static_cast<double>(value.compare(*parsed)) : NAN;
}
