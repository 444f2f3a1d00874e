#include "teach/words/chinese_spacing.h"

#include <cctype>

namespace loopscope::teach {
namespace {

constexpr std::size_t kBytesOfHan = 3;

// Zero outside the text, also where a subtraction has wrapped round.
unsigned char byteOrZero(std::string_view text, std::size_t offset) {
  return static_cast<unsigned char>(offset < text.size() ? text[offset] : 0);
}

// These go by a character's first byte.
bool isIdeographAt(std::string_view text, std::size_t offset) {
  return byteOrZero(text, offset) >= 0xE4 && byteOrZero(text, offset) <= 0xE9;
}

bool isChineseAt(std::string_view text, std::size_t offset) {
  const bool isPunctuation = byteOrZero(text, offset) == 0xE3 || byteOrZero(text, offset) == 0xEF;
  return isPunctuation || isIdeographAt(text, offset);
}

// As "100" and "tick()" do. An opening quote or bracket takes no space after it.
bool endsInLatin(std::string_view text) {
  return text.ends_with(')') || std::isalnum(byteOrZero(text, text.size() - 1)) != 0;
}

}  // namespace

void appendSpaced(std::string& out, std::string_view words) {
  const std::size_t lastHan = out.size() - kBytesOfHan;
  if (out.ends_with(' ') && isChineseAt(out, lastHan - 1) && isChineseAt(words, 0)) {
    out.pop_back();
  } else if (words.starts_with(' ') && isChineseAt(out, lastHan) && isChineseAt(words, 1)) {
    words.remove_prefix(1);
  } else if ((isIdeographAt(out, lastHan) && std::isalnum(byteOrZero(words, 0)) != 0) ||
             (endsInLatin(out) && isIdeographAt(words, 0))) {
    out += ' ';
  }
  out += words;
}

}  // namespace loopscope::teach
