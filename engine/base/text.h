// Strings are UTF-8 everywhere in the engine. JavaScript and the editor count in UTF-16 units, and Duktape
// stores CESU-8, so the conversions between the three are here too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace loopscope::text {

// Numbers

/// As JavaScript's String(value): "1", "0.1", "1e+21", "NaN". Negative zero is "0".
std::string number(double value);
/// Mends dtoa's shortest decimal. It only tries the nearest digits, but the gap above a power of two is the
/// wider one, so fewer digits may do when they are rounded up.
std::string shortened(std::string written, double value);
/// With exactly `decimals` digits after the point.
std::string fixed(double value, int decimals);
/// The whole of `text` as a finite decimal number.
std::optional<double> parseNumber(std::string_view text);

// Building

/// Appends strings, characters, integers and doubles (as number() writes them).
template <typename Part>
void append(std::string& out, const Part& part) {
  if constexpr (std::is_floating_point_v<Part>) {
    out += number(part);
  } else if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
    out += std::to_string(part);
  } else {
    out += part;
  }
}

template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::string out;
  (append(out, parts), ...);
  return out;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator);

// Taking apart

/// Without the ASCII white space at both ends.
std::string_view trim(std::string_view text);
/// Always at least one part; empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);
/// At most `limit` code points, of which the last is "…" if the text was cut.
std::string ellipsize(std::string_view text, size_t limit);

// Unicode

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Reads the code point at `offset` and moves past it. An encoded surrogate is returned as it is; a
/// malformed byte gives kReplacementCharacter.
char32_t nextCodePoint(std::string_view text, size_t& offset);
void appendCodePoint(std::string& out, char32_t codePoint);

/// The offset of the first byte that is not part of well-formed UTF-8.
std::optional<size_t> findInvalidUtf8(std::string_view text);

std::u16string toUtf16(std::string_view text);
/// A lone surrogate becomes kReplacementCharacter.
std::string fromUtf16(std::u16string_view units);
size_t utf16Length(std::string_view text);
/// Where the UTF-16 unit number `units` starts, in bytes; the text's size if it is shorter.
size_t byteOffsetOfUtf16(std::string_view text, size_t units);

/// Both count from 1, and columns are in UTF-16 units.
struct LineAndColumn {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};
LineAndColumn locateUtf16(std::string_view text, size_t units);

/// Encodes each astral code point as two surrogates, as Duktape stores strings.
std::string toCesu8(std::string_view text);
/// Joins surrogate pairs and replaces anything else that is malformed, so the result is always UTF-8.
std::string fromCesu8(std::string_view text);

}  // namespace loopscope::text
