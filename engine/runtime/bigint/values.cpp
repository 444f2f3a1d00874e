#include "runtime/bigint/values.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <vector>

#include "runtime/bigint/numerals.h"
#include "runtime/duktape/meter.h"
#include "runtime/natives/js_value.h"

namespace loopscope::runtime::bigint {
namespace {

using Digit = Integer::Digit;
// The marker and the sign. It is as large as a digit, so that those after it are aligned.
using Header = std::array<unsigned char, DUK_BIGINT_HEADER_BYTES>;

}  // namespace

void fail(duk_context* ctx, duk_failure why, duk_idx_t index) {
  duk_dup(ctx, index);
  duk_dup_top(ctx);
  duk_runtime_fail(ctx, why);
}

Integer integerAt(duk_context* ctx, duk_idx_t index) {
  duk_size_t size = 0;
  const char* const bytes = duk_require_lstring(ctx, index, &size);
  return integerOf(ctx, {bytes, size});
}

Integer integerOf(duk_context* payer, std::string_view bytes) {
  const void* const start = bytes.data();
  const std::span words(static_cast<const Digit*>(start), bytes.size() / sizeof(Digit));
  return {payer, words.subspan(1), std::bit_cast<Header>(words[0])[1] != 0};
}

std::optional<Integer> parseStringAt(duk_context* ctx, duk_idx_t index) {
  duk_dup(ctx, index);
  duk_trim(ctx, -1);
  std::optional<Integer> value = parseNumeral(ctx, JsValue::top(ctx).as<Cesu8>().bytes);
  duk_pop(ctx);
  return value;
}

void push(duk_context* ctx, const Integer& value) {
  requireSize(ctx, value.bitCount());
  duk_charge(ctx, DUK_EFFORT_BIGINT_RESULT, 1);
  std::vector<Digit> words(value.digits().size() + 1);
  words[0] = std::bit_cast<Digit>(Header{DUK_BIGINT_MARKER, static_cast<unsigned char>(value.isNegative())});
  std::ranges::copy(value.digits(), words.begin() + 1);
  duk_push_lstring(ctx, reinterpret_cast<const char*>(words.data()), words.size() * sizeof(Digit));
}

void requireSize(duk_context* ctx, double bits) {
  constexpr double kMostBits = 1 << 30;
  if (bits > kMostBits) fail(ctx, DUK_FAIL_BIGINT_SIZE, -1);
}

}  // namespace loopscope::runtime::bigint

namespace bigint = loopscope::runtime::bigint;

void duk_to_bigint(duk_context* ctx, duk_idx_t index) {
  if (duk_is_bigint(ctx, index)) return;
  index = duk_normalize_index(ctx, index);
  duk_to_primitive(ctx, index, DUK_HINT_NUMBER);
  if (duk_is_bigint(ctx, index)) return;
  if (duk_is_boolean(ctx, index)) {
    duk_push_bigint(ctx, duk_get_boolean(ctx, index), false);
  } else if (!duk_is_string(ctx, index) || duk_is_symbol(ctx, index)) {
    bigint::fail(ctx, DUK_FAIL_BIGINT_TYPE, index);
  } else if (const auto value = bigint::parseStringAt(ctx, index)) {
    bigint::push(ctx, *value);
  } else {
    bigint::fail(ctx, DUK_FAIL_BIGINT_SYNTAX, index);
  }
  duk_replace(ctx, index);
}

void duk_push_bigint(duk_context* ctx, std::uint64_t bits, bool isSigned) {
  const bool isNegative = isSigned && static_cast<std::int64_t>(bits) < 0;
  const bigint::Integer magnitude(ctx, isNegative ? 0 - bits : bits);
  bigint::push(ctx, {ctx, magnitude.digits(), isNegative});
}

std::uint64_t duk_get_bigint_bits(duk_context* ctx, duk_idx_t index) {
  const bigint::Integer value = bigint::integerAt(ctx, index);
  return value.isNegative() ? 0 - value.low64() : value.low64();
}

double duk_get_bigint_as_number(duk_context* ctx, duk_idx_t index) {
  return bigint::integerAt(ctx, index).toNumber();
}

void duk_push_bigint_text(duk_context* ctx, duk_idx_t index, int radix) {
  const std::string text = bigint::numeralOf(bigint::integerAt(ctx, index), radix);
  duk_push_lstring(ctx, text.data(), text.size());
}
