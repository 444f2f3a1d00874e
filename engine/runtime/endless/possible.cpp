#include "runtime/endless/possible.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace loopscope::runtime::endless {
namespace {

constexpr std::size_t kLongestKnownText = 200;

Interval hull(Interval left, Interval right) {
  return {std::min(left.low, right.low), std::max(left.high, right.high)};
}

Interval widened(Interval before, Interval after, double least) {
  return {after.low < before.low ? least : after.low, after.high > before.high ? kInfinity : after.high};
}

}  // namespace

Possible Possible::number(double value) {
  return std::isnan(value) ? Possible{.kinds = kNaN} : Possible{.kinds = kNumber, .numbers = {value, value}};
}

Possible Possible::string(std::string_view bytes) {
  const auto length = static_cast<double>(text::utf16Length(bytes));
  Possible result{.kinds = kString, .lengths = {length, length}};
  if (bytes.size() <= kLongestKnownText) result.text = bytes;
  return result;
}

Possible Possible::boolean(bool mayBeTrue, bool mayBeFalse) {
  return {.kinds = static_cast<Kinds>((mayBeTrue ? kTrue : 0) | (mayBeFalse ? kFalse : 0))};
}

bool Possible::mayBeTruthy() const {
  return may(kTrue | static_cast<Kinds>(~kPrimitive)) || (may(kNumber) && numbers != Interval{0, 0}) ||
         (may(kString) && lengths.high > 0);
}

bool Possible::mayBeFalsy() const {
  return may(kNullish | kFalse | kNaN | kAnything) || (may(kNumber) && numbers.contains(0)) ||
         (may(kString) && lengths.low == 0);
}

Possible join(const Possible& left, const Possible& right) {
  if (left.kinds == 0) return right;
  Possible both = left;
  both.kinds |= right.kinds;
  if (right.may(Possible::kNumber)) {
    both.numbers = left.may(Possible::kNumber) ? hull(left.numbers, right.numbers) : right.numbers;
  }
  if (right.may(Possible::kString)) {
    const bool hadString = left.may(Possible::kString);
    both.lengths = hadString ? hull(left.lengths, right.lengths) : right.lengths;
    both.text = hadString && left.text != right.text ? std::nullopt : right.text;
  }
  if (!left.may(Possible::kObject)) both.object = right.object;
  if (!left.may(Possible::kClosure)) both.closure = right.closure;
  const bool differ = (right.may(Possible::kObject) && both.object != right.object) ||
                      (right.may(Possible::kClosure) && both.closure != right.closure);
  if (!differ && !both.may(Possible::kAnything)) return both;
  return {.kinds =
              static_cast<Possible::Kinds>(Possible::kAnything | (both.kinds & Possible::kUninitialized))};
}

Possible widen(const Possible& before, const Possible& after) {
  Possible both = join(before, after);
  if (before.may(Possible::kNumber)) both.numbers = widened(before.numbers, both.numbers, -kInfinity);
  if (before.may(Possible::kString)) both.lengths = widened(before.lengths, both.lengths, 0);
  return both;
}

}  // namespace loopscope::runtime::endless
