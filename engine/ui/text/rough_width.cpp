#include "ui/text/rough_width.h"

#include "base/text.h"

namespace loopscope::ui {

float roughWidth(std::string_view text, Face face) {
  constexpr char32_t kFirstWide = 0x2E80;  // Ideographs, and further up, emoji.
  const float letter = Font{face}.isCode() ? kCodeLetterWidth : face == Face::Bold ? 0.58F : 0.51F;
  float width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t character = text::nextCodePoint(text, at);
    width += character >= kFirstWide ? 1.1F : isPersian(character) ? 0.85F * letter : letter;
  }
  return width;
}

}  // namespace loopscope::ui
