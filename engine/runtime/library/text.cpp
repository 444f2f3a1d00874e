// What strings and symbols need that ES5 cannot express.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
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

std::string normalize(duk_context* ctx, std::string_view source, int form) {
  std::vector<uint32_t> codePoints;
  for (size_t offset = 0; offset < source.size();) codePoints.push_back(text::nextCodePoint(source, offset));

  uint32_t* normalized = nullptr;
  const int length = unicode_normalize(&normalized, codePoints.data(), static_cast<int>(codePoints.size()),
                                       static_cast<UnicodeNormalizationEnum>(form), nullptr, reallocate);
  const std::unique_ptr<uint32_t, decltype(&std::free)> owner(normalized, &std::free);
  if (length < 0) (void)duk_range_error(ctx, "Invalid string length");

  std::string result;
  for (int i = 0; i < length; ++i) text::appendCodePoint(result, normalized[i]);
  return result;
}

JsValue encodeBase64(JsValue bytes) {
  duk_base64_encode(bytes.context(), bytes.index());
  return bytes;
}

JsValue decodeBase64(duk_context* ctx, JsValue text) {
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
