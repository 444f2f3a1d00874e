// JavaScript's operators over possible values. Rounding never reverses an order, so the ends of an interval
// can be worked out as the program would.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>

#include "base/text.h"
#include "runtime/endless/possible.h"

namespace loopscope::runtime::endless {
namespace {

using P = Possible;

constexpr double kLongestNumberText = 25;
constexpr double kTwoTo32 = 4'294'967'296;

P anyNumber() {
  return {.kinds = P::kNumeric};
}

bool isExact(const P& number) {
  return number.is(P::kNumber) && number.numbers.isPoint();
}

bool isFinite(Interval range) {
  return std::isfinite(range.low) && std::isfinite(range.high);
}

// For an operation that is monotonic in each operand.
template <typename Operation>
P atCorners(Interval left, Interval right, Operation operation) {
  P result;
  for (const double a : {left.low, left.high}) {
    for (const double b : {right.low, right.high}) result = join(result, P::number(operation(a, b)));
  }
  return result.may(P::kNaN) ? anyNumber() : result;
}

P remainder(Interval left, Interval right) {
  if (left.isPoint() && right.isPoint()) return P::number(std::fmod(left.low, right.low));
  const double bound = std::nextafter(std::max(std::abs(right.low), std::abs(right.high)), 0);
  const P result{.kinds = P::kNumber, .numbers = {left.low < 0 ? -bound : 0, left.high > 0 ? bound : 0}};
  return isFinite(left) && !right.contains(0) ? result : join(result, P::number(NAN));
}

P onIntervals(std::string_view operation, Interval left, Interval right) {
  if (operation == "+") return atCorners(left, right, std::plus());
  if (operation == "-") return atCorners(left, right, std::minus());
  if (operation == "%") return remainder(left, right);
  const bool mayBeNaN = (left.contains(0) && !isFinite(right)) || (right.contains(0) && !isFinite(left));
  if (operation == "*" && !mayBeNaN) return atCorners(left, right, std::multiplies());
  return operation == "/" && !right.contains(0) ? atCorners(left, right, std::divides()) : anyNumber();
}

P arithmetic(std::string_view operation, const P& left, const P& right) {
  if (operation == "**") return anyNumber();
  const P spoilt = left.may(P::kNaN) || right.may(P::kNaN) ? P::number(NAN) : P();
  if (!left.may(P::kNumber) || !right.may(P::kNumber)) return spoilt;
  return join(onIntervals(operation, left.numbers, right.numbers), spoilt);
}

std::uint32_t toUint32(double number) {
  return std::isfinite(number)
             ? static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(number, kTwoTo32)))
             : 0;
}

P bitwise(std::string_view operation, const P& left, const P& right) {
  if (!isExact(left) || !isExact(right)) {
    return {.kinds = P::kNumber, .numbers = {operation == ">>>" ? 0 : -kTwoTo32 / 2, kTwoTo32}};
  }
  const std::uint32_t a = toUint32(left.numbers.low);
  const std::uint32_t b = toUint32(right.numbers.low);
  if (operation == ">>>") return P::number(a >> (b % 32));
  if (operation == ">>") return P::number(static_cast<std::int32_t>(a) >> (b % 32));
  if (operation == "<<") return P::number(static_cast<std::int32_t>(a << (b % 32)));
  return P::number(static_cast<std::int32_t>(operation == "&" ? a & b : operation == "|" ? a | b : a ^ b));
}

P add(const P& left, const P& right) {
  const bool isText = left.is(P::kString) || right.is(P::kString);
  const P sum = isText ? P() : arithmetic("+", toNumber(left), toNumber(right));
  if (!left.may(P::kString) && !right.may(P::kString)) return sum;
  const P first = toText(left);
  const P second = toText(right);
  if (first.text && second.text) return join(sum, P::string(*first.text + *second.text));
  return join(
      sum, {.kinds = P::kString,
            .lengths = {first.lengths.low + second.lengths.low, first.lengths.high + second.lengths.high}});
}

P isLess(const P& first, const P& second, bool orEqual) {
  const P left = toNumber(first);
  const P right = toNumber(second);
  if (first.may(P::kString) && second.may(P::kString)) return P::boolean(true, true);
  if (!left.may(P::kNumber) || !right.may(P::kNumber)) return P::boolean(false, true);
  const auto holds = [&](double a, double b) { return orEqual ? a <= b : a < b; };
  return P::boolean(holds(left.numbers.low, right.numbers.high),
                    left.may(P::kNaN) || right.may(P::kNaN) || !holds(left.numbers.high, right.numbers.low));
}

P isIdentical(const P& left, const P& right) {
  constexpr P::Kinds kComparable = P::kPrimitive | P::kObject;
  if (left.may(P::kAnything) || right.may(P::kAnything) ||
      (!left.is(kComparable) && !right.is(kComparable))) {
    return P::boolean(true, true);
  }
  const P shared{.kinds = static_cast<P::Kinds>(left.kinds & right.kinds)};
  const auto overlap = [](Interval a, Interval b) { return a.low <= b.high && b.low <= a.high; };
  const bool mayBeSame = shared.may(P::kNullish | P::kBoolean) ||
                         (shared.may(P::kNumber) && overlap(left.numbers, right.numbers)) ||
                         (shared.may(P::kString) && (!left.text || !right.text || left.text == right.text)) ||
                         (shared.may(P::kObject) && left.object == right.object);
  const bool isOneValue = left.is(P::kUndefined) || left.is(P::kNull) || left.is(P::kTrue) ||
                          left.is(P::kFalse) || left.is(P::kObject) || isExact(left) ||
                          (left.is(P::kString) && left.text);
  return P::boolean(mayBeSame, !isOneValue || left != right);
}

P isEqual(const P& left, const P& right) {
  if (right.is(P::kNullish)) return P::boolean(left.may(P::kNullish | P::kAnything), !left.is(P::kNullish));
  if (left.is(P::kNullish)) return isEqual(right, left);
  for (const P::Kinds kinds : {P::kString, P::kObject}) {
    if (left.is(kinds) && right.is(kinds)) return isIdentical(left, right);
  }
  const P asNumbers = isIdentical(toNumber(left), toNumber(right));
  constexpr P::Kinds kConverted = P::kNumeric | P::kBoolean;
  return left.is(kConverted) && right.is(kConverted) ? asNumbers : P::boolean(true, true);
}

}  // namespace

P toNumber(const P& value) {
  require(value.is(P::kPrimitive));
  if (value.may(P::kString)) return anyNumber();
  P result = value.may(P::kNumber) ? P{.kinds = P::kNumber, .numbers = value.numbers} : P();
  if (value.may(P::kUndefined | P::kNaN)) result = join(result, P::number(NAN));
  if (value.may(P::kNull | P::kFalse)) result = join(result, P::number(0));
  return value.may(P::kTrue) ? join(result, P::number(1)) : result;
}

P toText(const P& value) {
  require(value.is(P::kPrimitive));
  if (value.is(P::kString)) return value;
  if (isExact(value)) return P::string(text::number(value.numbers.low));
  if (!value.may(P::kString)) return {.kinds = P::kString, .lengths = {1, kLongestNumberText}};
  return {.kinds = P::kString, .lengths = {0, std::max(value.lengths.high, kLongestNumberText)}};
}

P unary(std::string_view operation, const P& operand) {
  if (operation == "!") return P::boolean(operand.mayBeFalsy(), operand.mayBeTruthy());
  if (operation == "void") return {.kinds = P::kUndefined};
  if (operation == "+") return toNumber(operand);
  if (operation == "-") return binary("-", P::number(0), operand);
  if (operation == "~") return binary("^", operand, P::number(-1));
  require(operation == "typeof");
  return operand.is(P::kUndefined) ? P::string("undefined") : P{.kinds = P::kString};
}

P binary(std::string_view operation, const P& left, const P& right) {
  if (operation == "+") return add(left, right);
  if (operation == "===") return isIdentical(left, right);
  if (operation == "!==") return unary("!", isIdentical(left, right));
  if (operation == "==") return isEqual(left, right);
  if (operation == "!=") return unary("!", isEqual(left, right));
  if (operation == "<" || operation == "<=") return isLess(left, right, operation == "<=");
  if (operation == ">" || operation == ">=") return isLess(right, left, operation == ">=");
  require(!operation.starts_with("in"));
  const bool isBitwise = operation.find_first_of("&|^<>") != std::string_view::npos;
  return (isBitwise ? bitwise : arithmetic)(operation, toNumber(left), toNumber(right));
}

}  // namespace loopscope::runtime::endless
