#include "teach/predict/typed_lines.h"

#include "base/text.h"

namespace loopscope::teach {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;

bool isNoBreakSpace(char32_t character) {
  return character == 0xA0 || character == 0x2007 || character == 0x202F;
}

void trimEnd(std::string& text) {
  text.erase(text.find_last_not_of(" \t") + 1);
}

}  // namespace

std::string asSeen(std::string_view text) {
  std::string seen;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = text::nextCodePoint(text, offset);
    if (character == '\r' || character == '\n') {
      if (character == '\r' && text.substr(offset).starts_with('\n')) ++offset;
      trimEnd(seen);
      seen += '\n';
    } else if (character != kByteOrderMark) {
      text::appendCodePoint(seen, isNoBreakSpace(character) ? U' ' : character);
    }
  }
  trimEnd(seen);
  return seen;
}

std::vector<std::string> typedLines(std::string_view text) {
  const std::string seen = asSeen(text);
  std::vector<std::string> lines;
  for (const std::string_view line : text::split(seen, '\n')) lines.emplace_back(line);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace loopscope::teach
