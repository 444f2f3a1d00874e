#pragma once

// Reading the learner's text, and writing strings and names that Duktape reads back unchanged.

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "compile/tables.h"

namespace loopscope::compile {

/// UTF-8 source, addressed by the UTF-16 offsets that the parser gives.
class SourceText {
 public:
  SourceText(std::string_view text, const Range& origin);

  [[nodiscard]] Range range(std::uint32_t start, std::uint32_t end) const;
  [[nodiscard]] std::uint32_t byteOffset(std::uint32_t offset) const;
  [[nodiscard]] std::string_view slice(std::uint32_t start, std::uint32_t end) const;
  /// The start of a slice, on one line.
  [[nodiscard]] std::string firstWords(std::uint32_t start, std::uint32_t end) const;

 private:
  std::string_view text_;
  Range origin_;
  std::vector<std::uint32_t> byteOffsets_;
  std::vector<std::uint32_t> lineStarts_{0};
};

/// A string literal in ASCII.
std::string quote(std::string_view text);

/// An identifier in ASCII.
std::string escapeName(std::string_view name);

/// Unlike a function's arguments, the pieces are evaluated from left to right. Lowering relies on that.
std::string concat(std::initializer_list<std::string_view> pieces);
std::string commaSeparated(const std::vector<std::string>& pieces);

}  // namespace loopscope::compile
