// Exact conversions between numbers and text, by QuickJS's dtoa.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "runtime/duktape/library.h"
#include "runtime/duktape/meter.h"
#include "runtime/library/parts.h"

extern "C" {
#include <dtoa.h>
}

namespace loopscope::runtime {
namespace {

/// Exact digits take long arithmetic, on numbers that grow with the exponent and with the digits asked for.
double workOfConverting(double value, int radix, int digits) {
  constexpr double kWorkOfInteger = 4;
  if (value == 0 || !std::isfinite(value)) return kWorkOfInteger;
  const int exponent = std::abs(std::ilogb(value));
  if (digits == 0 && value == std::trunc(value) && exponent < 53) return kWorkOfInteger;
  const double words = 2 + (exponent + 3 * digits) / 32.0;
  return (radix == 10 ? 1 : 2) * (30 + words * (8 + words));
}

void pushDigits(duk_context* ctx, double value, int radix, int digits, int flags) {
  duk_charge(ctx, DUK_EFFORT_STEP, workOfConverting(value, radix, digits));
  // The longest is the least number in binary: over a thousand zeros after the point.
  std::array<char, 1200>
      buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init): clearing it would be slow.
  JSDTOATempMem scratch;
  const int length = js_dtoa(buffer.data(), value, radix, digits, flags, &scratch);
  std::string written(buffer.data(), static_cast<std::size_t>(length));
  if (radix == 10 && (flags & JS_DTOA_FORMAT_MASK) == JS_DTOA_FORMAT_FREE)
    written = text::shortened(std::move(written), value);
  duk_push_lstring(ctx, written.data(), written.size());
}

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

/// JSON allows less than JavaScript does: no "01", "1." or ".5".
bool hasJsonDigits(std::string_view digits) {
  if (digits.empty() || !isDigit(digits[0])) return false;
  if (digits[0] == '0' && digits.size() > 1 && isDigit(digits[1])) return false;
  const size_t point = digits.find('.');
  return point == std::string_view::npos || (point + 1 < digits.size() && isDigit(digits[point + 1]));
}

/// `text` is followed by a zero byte, as Duktape's strings are.
double parse(std::string_view text, int radix, duk_number_syntax syntax) {
  if (text.empty()) return syntax.is_prefix ? NAN : 0;
  const bool hasSign = text[0] == '-' || text[0] == '+';
  const std::string_view digits = text.substr(hasSign ? 1 : 0);
  if (syntax.is_json && !hasJsonDigits(digits)) return NAN;

  int flags = syntax.is_integer ? JS_ATOD_INT_ONLY : 0;
  // Number() takes "0x", "0o" and "0b" but no sign before them; parseInt() takes "0x" after any sign.
  const bool hasRadixPrefix = digits.size() > 1 && digits[0] == '0' &&
                              std::string_view("xXoObB").find(digits[1]) != std::string_view::npos;
  if (hasRadixPrefix && syntax.allows_hex && radix == 10 && (syntax.is_prefix || !hasSign)) {
    radix = 0;
    flags = JS_ATOD_INT_ONLY | (syntax.is_prefix ? 0 : JS_ATOD_ACCEPT_BIN_OCT);
  }
  const char* end = nullptr;
  JSATODTempMem scratch;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  const double value = js_atod(text.data(), &end, radix, flags, &scratch);
  // parseFloat("1em") is 1, but js_atod wants digits after an "e".
  if (const size_t exponent = text.find_first_of("eE");
      std::isnan(value) && syntax.is_prefix && !syntax.is_integer && exponent != text.npos) {
    return parse(std::string(text.substr(0, exponent)), radix, syntax);
  }
  return syntax.is_prefix || end == text.data() + text.size() ? value : NAN;
}

JsValue fixedDigits(duk_context* ctx, double value, int decimals) {
  pushDigits(ctx, value, 10, decimals, JS_DTOA_FORMAT_FRAC);
  return JsValue::top(ctx);
}

JsValue significantDigits(duk_context* ctx, double value, int digits, bool forceExponent) {
  const int format = digits == 0 ? JS_DTOA_FORMAT_FREE : JS_DTOA_FORMAT_FIXED;
  pushDigits(ctx, value, 10, digits, format | (forceExponent ? JS_DTOA_EXP_ENABLED : JS_DTOA_EXP_AUTO));
  return JsValue::top(ctx);
}

/// Picks the overload for doubles.
template <double (*Function)(double)>
constexpr Native bindMath(const char* name) {
  return bind<Function>(name);
}

double roundToFloat(double value) {
  return static_cast<float>(value);
}

/// glibc misses some exact roots: that of 27, for one.
double cubeRoot(double value) {
  const double root = std::cbrt(value);
  const double whole = std::round(root);
  return whole * whole * whole == value ? whole : root;
}

constexpr std::array kNatives{
    bind<cubeRoot>("cbrt"),
    bind<fixedDigits>("fixedDigits"),
    bind<significantDigits>("significantDigits"),
    bindMath<std::acosh>("acosh"),
    bindMath<std::asinh>("asinh"),
    bindMath<std::atanh>("atanh"),
    bindMath<std::cosh>("cosh"),
    bindMath<std::expm1>("expm1"),
    bindMath<std::log1p>("log1p"),
    bindMath<std::sinh>("sinh"),
    bindMath<std::tanh>("tanh"),
    bind<roundToFloat>("fround"),
};

}  // namespace

std::span<const Native> numberNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime

void duk_library_print_number(duk_context* ctx, int radix) {
  const double value = duk_require_number(ctx, -1);
  duk_pop(ctx);
  loopscope::runtime::pushDigits(ctx, value, radix, 0, radix == 10 ? JS_DTOA_EXP_AUTO : JS_DTOA_EXP_DISABLED);
}

void duk_library_parse_number(duk_context* ctx, int radix, duk_number_syntax syntax) {
  if (syntax.is_padded) duk_trim(ctx, -1);
  duk_size_t length = 0;
  duk_require_lstring(ctx, -1, &length);
  duk_charge(ctx, DUK_EFFORT_DECODE_BYTE, static_cast<double>(length));
  const double value = loopscope::runtime::parse({duk_require_string(ctx, -1), length}, radix, syntax);
  duk_charge(ctx, DUK_EFFORT_STEP, loopscope::runtime::workOfConverting(value, radix, 0) / 4);
  duk_pop(ctx);
  duk_push_number(ctx, value);
}
