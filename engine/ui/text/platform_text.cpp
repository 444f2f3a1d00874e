#include "ui/text/platform_text.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace loopscope::ui {

TextBitmap renderText(std::string_view text, Font font, Color color) {
  constexpr int kWidest = 4000;  // Any texture may be this wide.
  const auto ems = [&](float count) { return static_cast<int>(std::ceil(font.size * count)); };
  const int advance = static_cast<int>(std::ceil(measureText(text, font)));

  TextBitmap bitmap{.width = std::min(advance + 2 * ems(0.15F), kWidest),
                    .height = ems(1.1F) + ems(0.5F),
                    .left = ems(0.15F),
                    .baseline = ems(1.1F)};
  bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) * static_cast<std::size_t>(bitmap.height) * 4);
  paintText(text, font, color, bitmap);
  return bitmap;
}

}  // namespace loopscope::ui
