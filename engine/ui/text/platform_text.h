// Text from the platform's own fonts, so that we ship none: Canvas2D on the web, Pango on the desktop.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "ui/kit/theme.h"

namespace loopscope::ui {

// Here a font's size is in device pixels.
float measureText(std::string_view text, Font font);

struct TextBitmap {
  int width = 0;
  int height = 0;
  int left = 0;                        // Where the text starts. Ink may reach out to the left of it.
  int baseline = 0;                    // From the top.
  std::vector<std::uint8_t> pixels{};  // RGBA, not premultiplied.
};

// Fills the pixels of a bitmap whose other fields are set.
void paintText(std::string_view text, Font font, Color color, TextBitmap& bitmap);

// Leaves room for accents, descenders and emoji.
TextBitmap renderText(std::string_view text, Font font, Color color);

}  // namespace loopscope::ui
