// What strings and symbols need that ES5 cannot express.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "runtime/duktape/library.h"
#include "runtime/duktape/meter.h"
#include "runtime/library/parts.h"

extern "C" {
constexpr int TRUE = 1;  // NOLINT(readability-identifier-naming): the header uses it, but lacks it.
#include <libunicode.h>
}

namespace loopscope::runtime {
namespace {

/// Duktape stores a symbol as a string: a marker byte, the description and, unless it is registered, this
/// byte and a serial number. A symbol without a description ends with this byte again.
constexpr char kSymbolSeparator = '\xFF';

JsValue wellKnownSymbol(duk_context* ctx, Cesu8 name) {
  duk_push_sprintf(ctx, DUK_WELLKNOWN_SYMBOL("Symbol.%s"), name.bytes.data());
  return JsValue::top(ctx);
}

std::optional<Cesu8> symbolDescription(Cesu8 symbol) {
  const std::string_view stored = symbol.bytes.substr(1);
  const size_t end = stored.find(kSymbolSeparator);
  if (end == 0 && stored.size() > 1 && stored.back() == kSymbolSeparator) return std::nullopt;
  return Cesu8{stored.substr(0, end)};
}

void* reallocate(void* /*opaque*/, void* block, size_t size) {
  return std::realloc(block, size);  // NOLINT(cppcoreguidelines-no-malloc): libunicode's contract.
}

/// libunicode puts each run of combining marks in order by insertion. A mark may continue a name but not
/// start one, apart from the two half-width sound marks.
double workOfOrderingMarks(std::span<const uint32_t> codePoints) {
  double work = 0;
  double run = 0;
  for (const uint32_t codePoint : codePoints) {
    const bool mayBeMark =
        codePoint >= 0x300 && (lre_is_id_start(codePoint) == 0 || codePoint >> 1U == 0xFF9E >> 1U);
    run = mayBeMark && lre_is_id_continue(codePoint) != 0 ? run + 1 : 0;
    work += 2 * run;
  }
  return work;
}

std::string normalize(duk_context* ctx, std::string_view source, int form) {
  duk_charge(ctx, DUK_EFFORT_NORMALIZE_BYTE, static_cast<double>(source.size()));
  std::vector<uint32_t> codePoints;
  for (size_t offset = 0; offset < source.size();) codePoints.push_back(text::nextCodePoint(source, offset));
  duk_charge(ctx, DUK_EFFORT_STEP, workOfOrderingMarks(codePoints));

  uint32_t* normalized = nullptr;
  const int length = unicode_normalize(&normalized, codePoints.data(), static_cast<int>(codePoints.size()),
                                       static_cast<UnicodeNormalizationEnum>(form), nullptr, reallocate);
  const std::unique_ptr<uint32_t, decltype(&std::free)> owner(normalized, &std::free);
  if (length < 0) (void)duk_range_error(ctx, "Invalid string length");

  std::string result;
  for (int i = 0; i < length; ++i) text::appendCodePoint(result, normalized[i]);
  return result;
}

void chargeForEachByte(JsValue value) {
  duk_charge(value.context(), DUK_EFFORT_DECODE_BYTE,
             static_cast<double>(duk_get_length(value.context(), value.index())));
}

JsValue encodeBase64(JsValue bytes) {
  chargeForEachByte(bytes);
  duk_base64_encode(bytes.context(), bytes.index());
  return bytes;
}

JsValue decodeBase64(duk_context* ctx, JsValue text) {
  chargeForEachByte(text);
  duk_base64_decode(ctx, text.index());
  duk_push_buffer_object(ctx, text.index(), 0, duk_get_length(ctx, text.index()), DUK_BUFOBJ_UINT8ARRAY);
  return JsValue::top(ctx);
}

constexpr std::array kNatives{
    bind<wellKnownSymbol>("wellKnownSymbol"),
    bind<symbolDescription>("symbolDescription"),
    bind<normalize>("normalize"),
    bind<encodeBase64>("encodeBase64"),
    bind<decodeBase64>("decodeBase64"),
};

}  // namespace

std::span<const Native> textNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime

int duk_library_change_case(duk_uint32_t letter, bool toUpper, duk_uint32_t* letters) {
  return lre_case_conv(letters, letter, toUpper ? 0 : 1);
}
