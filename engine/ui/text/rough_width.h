// A text's width without asking a font, so that a run has the same layout on every machine.
#pragma once

#include <string_view>

#include "ui/kit/theme.h"

namespace loopscope::ui {

inline constexpr float kCodeLetterWidth = 0.63F;

constexpr bool isPersian(char32_t character) {
  return character >= 0x600 && character <= 0x6FF;
}

// In ems, and a little too much for the usual fonts.
float roughWidth(std::string_view text, Face face);

}  // namespace loopscope::ui
