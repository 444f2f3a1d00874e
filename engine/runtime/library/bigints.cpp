// What BigInt's functions need. The operators are in runtime/bigint/.

#include <array>
#include <cmath>
#include <optional>

#include "runtime/bigint/values.h"
#include "runtime/library/parts.h"

namespace loopscope::runtime {
namespace {

using bigint::Integer;

// Unlike ToBigInt, this takes a whole number.
JsValue makeBigInt(duk_context* ctx, JsValue value) {
  duk_to_primitive(ctx, value.index(), DUK_HINT_NUMBER);
  if (!duk_is_number(ctx, value.index())) {
    duk_to_bigint(ctx, value.index());
    return value;
  }
  const auto number = value.as<double>();
  if (!std::isfinite(number) || std::trunc(number) != number) {
    bigint::fail(ctx, DUK_FAIL_BIGINT_FRACTION, value.index());
  }
  bigint::push(ctx, Integer::ofNumber(ctx, number));
  return JsValue::top(ctx);
}

std::optional<JsValue> unboxBigInt(duk_context* ctx, JsValue value) {
  duk_unbox_bigint(ctx, value.index());
  return duk_is_bigint(ctx, value.index()) ? std::optional(value) : std::nullopt;
}

JsValue bigIntText(duk_context* ctx, JsValue value, int radix) {
  duk_push_bigint_text(ctx, value.index(), radix);
  return JsValue::top(ctx);
}

JsValue wrapBigInt(duk_context* ctx, double bits, JsValue given, bool isSigned) {
  duk_to_bigint(ctx, given.index());
  const Integer value = bigint::integerAt(ctx, given.index());
  if (value.bitCount() < bits && (isSigned || !value.isNegative())) return given;
  bigint::requireSize(ctx, bits);
  const auto count = static_cast<int>(bits);
  Integer low = value.lowBits(count);
  if (isSigned && count > 0 && low.bitCount() == count) low = low - (Integer(ctx, 1) << count);
  bigint::push(ctx, low);
  return JsValue::top(ctx);
}

constexpr std::array kNatives{
    bind<makeBigInt>("makeBigInt"),
    bind<unboxBigInt>("unboxBigInt"),
    bind<bigIntText>("bigIntText"),
    bind<wrapBigInt>("wrapBigInt"),
};

}  // namespace

std::span<const Native> bigIntNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
