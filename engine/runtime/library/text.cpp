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

duk_ret_t wellKnownSymbol(duk_context* ctx) {
  duk_push_sprintf(ctx, DUK_WELLKNOWN_SYMBOL("Symbol.%s"), duk_require_string(ctx, 0));
  return 1;
}

duk_ret_t symbolDescription(duk_context* ctx) {
  const std::string_view stored = stringAt(ctx, 0).substr(1);
  const size_t end = stored.find(kSymbolSeparator);
  if (end == 0 && stored.size() > 1 && stored.back() == kSymbolSeparator) return 0;
  const std::string_view description = stored.substr(0, end);
  duk_push_lstring(ctx, description.data(), description.size());
  return 1;
}

void* reallocate(void* /*opaque*/, void* block, size_t size) {
  return std::realloc(block, size);  // NOLINT(cppcoreguidelines-no-malloc): libunicode's contract.
}

duk_ret_t normalize(duk_context* ctx) {
  const std::string source = text::fromCesu8(stringAt(ctx, 0));
  std::vector<uint32_t> codePoints;
  for (size_t offset = 0; offset < source.size();) codePoints.push_back(text::nextCodePoint(source, offset));

  uint32_t* normalized = nullptr;
  const auto form = static_cast<UnicodeNormalizationEnum>(duk_require_int(ctx, 1));
  const int length = unicode_normalize(&normalized, codePoints.data(), static_cast<int>(codePoints.size()),
                                       form, nullptr, reallocate);
  const std::unique_ptr<uint32_t, decltype(&std::free)> owner(normalized, &std::free);
  if (length < 0) return DUK_RET_RANGE_ERROR;

  std::string result;
  for (int i = 0; i < length; ++i) text::appendCodePoint(result, normalized[i]);
  result = text::toCesu8(result);
  duk_push_lstring(ctx, result.data(), result.size());
  return 1;
}

duk_ret_t encodeBase64(duk_context* ctx) {
  duk_base64_encode(ctx, 0);
  return 1;
}

duk_ret_t decodeBase64(duk_context* ctx) {
  duk_base64_decode(ctx, 0);
  duk_push_buffer_object(ctx, 0, 0, duk_get_length(ctx, 0), DUK_BUFOBJ_UINT8ARRAY);
  return 1;
}

constexpr std::array kNatives{
    Native{"wellKnownSymbol", wellKnownSymbol, 1},
    Native{"symbolDescription", symbolDescription, 1},
    Native{"normalize", normalize, 2},
    Native{"encodeBase64", encodeBase64, 1},
    Native{"decodeBase64", decodeBase64, 1},
};

}  // namespace

std::span<const Native> textNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
