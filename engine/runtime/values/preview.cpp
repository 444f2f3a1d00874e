#include "runtime/values/preview.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "runtime/bigint/numerals.h"
#include "runtime/bigint/values.h"
#include "runtime/core.h"
#include "runtime/duktape/language.h"
#include "runtime/duktape/runtime.h"
#include "runtime/memory/journal.h"

namespace loopscope::runtime {
namespace {

constexpr int kMaxDepth = 2;
constexpr std::size_t kMaxStringLength = 40;
constexpr std::size_t kMaxTextLength = 120;
// A list takes no further item once it is this long, in bytes.
constexpr std::size_t kFullList = 48;
constexpr std::size_t kFullInnerList = 20;

std::string_view bytesAt(duk_context* ctx, duk_idx_t index) {
  duk_size_t size = 0;
  const char* bytes = duk_get_lstring(ctx, index, &size);
  return bytes == nullptr ? std::string_view() : std::string_view(bytes, size);
}

// A string may be huge, so only its start is converted.
std::string startOf(std::string_view cesu8, std::size_t length) {
  constexpr std::size_t kMaxBytesPerCharacter = 6;
  return text::ellipsize(text::fromCesu8(cesu8.substr(0, (length + 2) * kMaxBytesPerCharacter)), length);
}

// Finding the first digits of a huge one would take long.
std::string bigIntText(std::string_view bytes, std::string_view suffix) {
  constexpr int kMostBitsShown = 4096;
  const bigint::Integer value = bigint::integerOf(nullptr, bytes);
  if (value.bitCount() > kMostBitsShown) return text::concat("BigInt {", value.bitCount(), " bits}");
  return text::concat(text::ellipsize(bigint::numeralOf(value, 10), kMaxTextLength), suffix);
}

class Previewer {
 public:
  Previewer(std::string& out, duk_context* ctx) : out_(&out), ctx_(ctx), core_(&coreOf(ctx)) {}

  void value(duk_idx_t index) {
    if (duk_is_object(ctx_, index)) {
      index = duk_normalize_index(ctx_, index);
      duk_require_stack(ctx_, DUK_API_ENTRY_STACK);
      ++core_->previewDepth;
      object(index);
      --core_->previewDepth;
    } else if (duk_is_string(ctx_, index) && !duk_is_symbol(ctx_, index)) {
      *out_ += quotedText(bytesAt(ctx_, index), kMaxStringLength);
    } else if (duk_is_bigint(ctx_, index)) {
      *out_ += bigIntText(bytesAt(ctx_, index), "n");
    } else {
      const double number = duk_get_number_default(ctx_, index, 1);
      *out_ += number == 0 && std::signbit(number) ? "-0" : primitiveText(ctx_, index);
    }
  }

 private:
  void object(duk_idx_t index) {
    const std::string_view kind = duk_peek_class(ctx_, index);
    if (kind == "Proxy") {
      *out_ += "Proxy {…}";
    } else if (duk_is_function(ctx_, index)) {
      function(index);
    } else if (const double length = duk_peek_length(ctx_, index); length >= 0 && kind != "Uint8Array") {
      elements(index, kind, length);
    } else if (described(index)) {
      return;
    } else if (length >= 0) {
      elements(index, kind, length);
    } else if (kind == "Error") {
      *out_ += headlineOf(ctx_, index);
    } else {
      properties(index, kind);
    }
  }

  void function(duk_idx_t index) {
    const duk_int_t id = duk_function_id(ctx_, index);
    const bool isClass = id >= 0 && core_->code.function(static_cast<compile::FunctionId>(id)).kind ==
                                        compile::FunctionKind::Constructor;
    const std::string name = peekText(ctx_, index, "name");
    *out_ += isClass ? "class " : "ƒ ";
    *out_ += name.empty() ? "(anonymous)" : name;
    if (!isClass && !name.empty()) *out_ += "()";
  }

  bool described(duk_idx_t index) {
    if (core_->previewDepth > kMaxDepth || !duk_peek_property(ctx_, index, kDescriberKey, true)) return false;
    duk_dup(ctx_, index);
    const bool hasText = duk_pcall(ctx_, 1) == DUK_EXEC_SUCCESS && duk_is_string(ctx_, -1);
    const std::string text = hasText ? startOf(bytesAt(ctx_, -1), kMaxTextLength) : "";
    if (core_->journal != nullptr) core_->journal->noteDescription(JsValue(ctx_, index), text);
    *out_ += text;
    duk_pop(ctx_);
    return hasText;
  }

  // Writes what goes before an item, and tells if there is room for it.
  bool separate(std::size_t start) {
    const std::size_t written = out_->size() - start;
    if (written > 0) *out_ += ", ";
    const int depth = core_->previewDepth;
    if (depth <= kMaxDepth && written < (depth == 1 ? kFullList : kFullInnerList)) return true;
    *out_ += "…";
    return false;
  }

  void elements(duk_idx_t index, std::string_view kind, double length) {
    if (kind != "Array") *out_ += text::concat(kind, " ");
    const std::size_t opening = out_->size();
    *out_ += '[';
    duk_uint_t position = 0;
    for (; position < length && separate(opening + 1); ++position) {
      if (duk_peek_element(ctx_, index, position)) {
        value(-1);
        duk_pop(ctx_);
      } else {
        *out_ += "empty";
      }
    }
    *out_ += ']';
    if (position < length) out_->insert(opening, text::concat("(", length, ") "));
  }

  void properties(duk_idx_t index, std::string_view kind) {
    const std::string name = classNameOf(ctx_, index);
    if (!name.empty() && name != "Object") *out_ += name + " ";
    *out_ += '{';
    const std::size_t start = out_->size();
    if (kind == "global") {
      *out_ += "…";
    } else {
      entries(index, start);
    }
    *out_ += '}';
  }

  void entries(duk_idx_t index, std::size_t start) {
    duk_uint_t cursor = 0;
    bool isAccessor = false;
    bool hasRoom = true;
    while (hasRoom && duk_peek_entry(ctx_, index, &cursor, &isAccessor)) {
      hasRoom = separate(start);
      if (hasRoom) {
        *out_ += text::ellipsize(primitiveText(ctx_, -2), kMaxStringLength) + ": ";
        if (isAccessor) *out_ += "(…)";
        if (!isAccessor) value(-1);
      }
      duk_pop_2(ctx_);
    }
  }

  std::string* out_;
  duk_context* ctx_;
  Core* core_;
};

}  // namespace

void appendPreview(std::string& out, duk_context* ctx, duk_idx_t index) {
  Previewer(out, ctx).value(index);
}

trace::TextId previewText(duk_context* ctx, duk_idx_t index) {
  std::string text;
  appendPreview(text, ctx, index);
  return coreOf(ctx).intern(text);
}

std::string peekText(duk_context* ctx, duk_idx_t index, const char* key) {
  if (!duk_peek_property(ctx, index, key, true)) return {};
  std::string text = duk_is_symbol(ctx, -1) ? "" : startOf(bytesAt(ctx, -1), kMaxTextLength);
  duk_pop(ctx);
  return text;
}

std::string classNameOf(duk_context* ctx, duk_idx_t index) {
  if (!duk_peek_property(ctx, index, "constructor", true)) return {};
  std::string name = duk_is_function(ctx, -1) ? peekText(ctx, -1, "name") : "";
  duk_pop(ctx);
  return name;
}

std::string headlineOf(duk_context* ctx, duk_idx_t error) {
  const std::string name = peekText(ctx, error, "name");
  const std::string message = peekText(ctx, error, "message");
  return name + (name.empty() || message.empty() ? "" : ": ") + message;
}

std::string primitiveText(duk_context* ctx, duk_idx_t index) {
  switch (duk_get_type(ctx, index)) {
    case DUK_TYPE_NULL: return "null";
    case DUK_TYPE_BOOLEAN: return duk_get_boolean(ctx, index) != 0 ? "true" : "false";
    case DUK_TYPE_NUMBER: return text::number(duk_get_number(ctx, index));
    case DUK_TYPE_STRING: break;
    default: return "undefined";
  }
  return stringText(bytesAt(ctx, index));
}

bool isSymbolOrBigInt(std::string_view bytes) {
  return !bytes.empty() && ((bytes[0] & 0xC0) == 0x80 || bytes[0] == '\xFF');
}

std::string stringText(std::string_view bytes, std::string_view bigIntSuffix) {
  if (!isSymbolOrBigInt(bytes)) return startOf(bytes, kMaxTextLength);
  if (bytes[0] == static_cast<char>(DUK_BIGINT_MARKER)) return bigIntText(bytes, bigIntSuffix);
  // A marker byte, the description, and for most symbols 0xFF and what makes them unique.
  return text::concat("Symbol(", startOf(bytes.substr(1, bytes.find('\xFF', 1) - 1), kMaxTextLength), ")");
}

std::string quotedText(std::string_view bytes, std::size_t length) {
  std::string text = "\"";
  for (const char byte : startOf(bytes, length)) {
    if (byte == '\n') {
      text += "\\n";
    } else {
      text += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
  }
  return text + '"';
}

}  // namespace loopscope::runtime
