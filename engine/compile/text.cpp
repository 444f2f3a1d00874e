#include "compile/text.h"

#include <algorithm>

#include "base/text.h"

namespace loopscope::compile {
namespace {

constexpr std::uint32_t kFirstAstral = 0x10000;
constexpr std::size_t kFirstWordsLength = 40;

void appendEscape(std::string& out, std::uint32_t unit) {
  out += "\\u";
  for (const unsigned shift : {12U, 8U, 4U, 0U}) out += "0123456789abcdef"[unit >> shift & 0xFU];
}

void appendAscii(std::string& out, std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::uint32_t codePoint = text::nextCodePoint(text, at);
    if (codePoint >= kFirstAstral) {
      appendEscape(out, 0xD800 + ((codePoint - kFirstAstral) >> 10U));
      appendEscape(out, 0xDC00 + (codePoint & 0x3FFU));
    } else if (codePoint < ' ' || codePoint > '~' || codePoint == '"' || codePoint == '\\') {
      appendEscape(out, codePoint);
    } else {
      out += static_cast<char>(codePoint);
    }
  }
}

}  // namespace

SourceText::SourceText(std::string_view text, const Range& origin) : text_(text), origin_(origin) {
  byteOffsets_.reserve(text.size() + 1);
  for (std::size_t at = 0; at < text.size();) {
    const auto offset = static_cast<std::uint32_t>(byteOffsets_.size());
    byteOffsets_.push_back(static_cast<std::uint32_t>(at));
    const std::uint32_t codePoint = text::nextCodePoint(text, at);
    if (codePoint >= kFirstAstral) {
      byteOffsets_.push_back(static_cast<std::uint32_t>(at));
    } else if (codePoint == '\n' || (codePoint == '\r' && text.substr(at, 1) != "\n")) {
      lineStarts_.push_back(offset + 1);
    }
  }
  byteOffsets_.push_back(static_cast<std::uint32_t>(text.size()));
}

Range SourceText::range(std::uint32_t start, std::uint32_t end) const {
  const auto length = static_cast<std::uint32_t>(byteOffsets_.size() - 1);
  const auto lineStart = std::upper_bound(lineStarts_.begin(), lineStarts_.end(), start) - 1;
  const auto linesBefore = static_cast<std::uint32_t>(lineStart - lineStarts_.begin());
  return {.start = origin_.start + start,
          .end = origin_.start + std::min(end, length),
          .line = origin_.line + linesBefore,
          .column = (linesBefore == 0 ? origin_.column : 1) + start - *lineStart};
}

std::uint32_t SourceText::byteOffset(std::uint32_t offset) const {
  return byteOffsets_[std::min<std::size_t>(offset, byteOffsets_.size() - 1)];
}

std::string_view SourceText::slice(std::uint32_t start, std::uint32_t end) const {
  return text_.substr(byteOffset(start), byteOffset(end) - byteOffset(start));
}

std::string SourceText::firstWords(std::uint32_t start, std::uint32_t end) const {
  const std::string_view text = slice(start, end);
  std::string words;
  std::size_t length = 0;
  std::size_t at = 0;
  while (at < text.size() && length < kFirstWordsLength) {
    const std::size_t from = at;
    const bool isSpace = text::nextCodePoint(text, at) <= ' ';
    if (isSpace && (words.empty() || words.back() == ' ')) continue;
    words += isSpace ? " " : text.substr(from, at - from);
    ++length;
  }
  if (words.ends_with(' ')) words.pop_back();
  return at < text.size() ? words + "…" : words;
}

std::string quote(std::string_view text) {
  std::string literal = "\"";
  appendAscii(literal, text);
  return literal += '"';
}

std::string escapeName(std::string_view name) {
  std::string escaped;
  appendAscii(escaped, name);
  return escaped;
}

std::string concat(std::initializer_list<std::string_view> pieces) {
  std::size_t size = 0;
  for (const std::string_view piece : pieces) size += piece.size();
  std::string whole;
  whole.reserve(size);
  for (const std::string_view piece : pieces) whole += piece;
  return whole;
}

std::string commaSeparated(const std::vector<std::string>& pieces) {
  return text::join(pieces, ",");
}

}  // namespace loopscope::compile
