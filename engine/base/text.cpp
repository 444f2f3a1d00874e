#include "base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

extern "C" {
#include <dtoa.h>
}

namespace loopscope::text {
namespace {

constexpr char32_t kFirstAstral = 0x10000;

bool isSurrogate(char32_t unit) {
  return unit >= 0xD800 && unit <= 0xDFFF;
}

bool isAscii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
}

std::string format(double value, int digits, int flags) {
  std::string out(js_dtoa_max_len(value, 10, digits, flags), '\0');
  JSDTOATempMem scratch;
  out.resize(js_dtoa(out.data(), value, 10, digits, flags, &scratch));
  return out;
}

}  // namespace

std::string number(double value) {
  return shortened(format(value, 0, JS_DTOA_FORMAT_FREE), value);
}

std::string shortened(std::string written, double value) {
  const std::size_t exponent = written.find('e');
  int power = 0;
  if (exponent == std::string::npos || exponent < 10 || std::abs(std::frexp(value, &power)) != 0.5)
    return written;
  std::string above = written.substr(0, written.find_last_not_of('9', exponent - 2) + 1);
  ++above.back();
  above += written.substr(exponent);
  return parseNumber(above) == value ? above : written;
}

std::string fixed(double value, int decimals) {
  return format(value, decimals, JS_DTOA_FORMAT_FRAC | JS_DTOA_EXP_DISABLED);
}

std::optional<double> parseNumber(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return {};
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return {};
  return value;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (const std::string& part : parts) {
    if (&part != parts.data()) out += separator;
    out += part;
  }
  return out;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\n\v\f\r";
  const size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string ellipsize(std::string_view text, size_t limit) {
  size_t offset = 0;
  size_t lastKept = 0;
  for (size_t count = 0; count < limit && offset < text.size(); ++count) {
    lastKept = offset;
    nextCodePoint(text, offset);
  }
  return offset == text.size() ? std::string(text) : concat(text.substr(0, lastKept), "…");
}

char32_t nextCodePoint(std::string_view text, size_t& offset) {
  const auto lead = static_cast<uint8_t>(text[offset++]);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return kReplacementCharacter;

  const size_t trailing = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  if (trailing > text.size() - offset) return kReplacementCharacter;
  char32_t codePoint = lead & (0x3F >> trailing);
  for (const char byte : text.substr(offset, trailing)) {
    if ((byte & 0xC0) != 0x80) return kReplacementCharacter;
    codePoint = (codePoint << 6) | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 4> kSmallestOfLength = {0, 0x80, 0x800, kFirstAstral};
  if (codePoint < kSmallestOfLength[trailing] || codePoint > 0x10FFFF) return kReplacementCharacter;
  offset += trailing;
  return codePoint;
}

void appendCodePoint(std::string& out, char32_t codePoint) {
  constexpr std::array<char32_t, 4> kLeadBits = {0x00, 0xC0, 0xE0, 0xF0};
  int trailing = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < kFirstAstral ? 2 : 3;
  out += static_cast<char>(kLeadBits[trailing] | (codePoint >> (6 * trailing)));
  while (trailing-- > 0) out += static_cast<char>(0x80 | ((codePoint >> (6 * trailing)) & 0x3F));
}

std::optional<size_t> findInvalidUtf8(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    const size_t start = offset;
    const char32_t codePoint = nextCodePoint(text, offset);
    const bool malformed = codePoint == kReplacementCharacter && offset == start + 1;
    if (malformed || isSurrogate(codePoint)) return start;
  }
  return {};
}

std::u16string toUtf16(std::string_view text) {
  std::u16string units;
  units.reserve(text.size());
  for (size_t offset = 0; offset < text.size();) {
    const char32_t codePoint = nextCodePoint(text, offset);
    if (codePoint < kFirstAstral) {
      units += static_cast<char16_t>(codePoint);
    } else {
      units += static_cast<char16_t>(0xD800 + ((codePoint - kFirstAstral) >> 10));
      units += static_cast<char16_t>(0xDC00 + (codePoint & 0x3FF));
    }
  }
  return units;
}

std::string fromUtf16(std::u16string_view units) {
  std::string out;
  out.reserve(units.size());
  for (size_t i = 0; i < units.size(); ++i) {
    char32_t codePoint = units[i];
    if ((codePoint & 0xFC00) == 0xD800 && i + 1 < units.size() && (units[i + 1] & 0xFC00) == 0xDC00) {
      codePoint = kFirstAstral + ((codePoint & 0x3FF) << 10) + (units[++i] & 0x3FF);
    }
    appendCodePoint(out, isSurrogate(codePoint) ? kReplacementCharacter : codePoint);
  }
  return out;
}

size_t utf16Length(std::string_view text) {
  size_t units = 0;
  for (size_t offset = 0; offset < text.size();) units += nextCodePoint(text, offset) < kFirstAstral ? 1 : 2;
  return units;
}

size_t byteOffsetOfUtf16(std::string_view text, size_t units) {
  size_t offset = 0;
  for (size_t seen = 0; seen < units && offset < text.size();) {
    seen += nextCodePoint(text, offset) < kFirstAstral ? 1 : 2;
  }
  return offset;
}

LineAndColumn locateUtf16(std::string_view text, size_t units) {
  const std::string_view before = text.substr(0, byteOffsetOfUtf16(text, units));
  const std::string_view lastLine = before.substr(before.rfind('\n') + 1);
  return {.line = static_cast<std::uint32_t>(1 + std::count(before.begin(), before.end(), '\n')),
          .column = static_cast<std::uint32_t>(1 + utf16Length(lastLine))};
}

std::string toCesu8(std::string_view text) {
  if (isAscii(text)) return std::string(text);
  std::string out;
  for (const char16_t unit : toUtf16(text)) appendCodePoint(out, unit);
  return out;
}

std::string fromCesu8(std::string_view text) {
  return isAscii(text) ? std::string(text) : fromUtf16(toUtf16(text));
}

}  // namespace loopscope::text
