#include "ui/kit/tip.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "ui/text/direction.h"

namespace loopscope::ui {
namespace {

constexpr float kWidest = 380;
constexpr float kLineHeight = 17;
constexpr float kPadding = 7;
constexpr float kDistance = 5;
constexpr float kFontSize = 12;

Rect placeNear(Rect about, float width, float height, Rect stage) {
  Rect place{about.x, about.bottom() + kDistance, width, height};
  if (place.bottom() > stage.bottom()) place.y = about.y - kDistance - height;
  if (place.y < stage.y) {
    place.y = std::max(std::min(about.y, stage.bottom() - height), stage.y);
    place.x = about.centre().x < stage.centre().x ? about.right() + kDistance : about.x - kDistance - width;
  }
  place.x = std::max(std::min(place.x, stage.right() - width), stage.x);
  return place;
}

}  // namespace

void Tip::show(Rect about, std::vector<TipLine> lines) {
  about_ = about;
  lines_ = std::move(lines);
  std::erase_if(lines_, [](const TipLine& line) { return line.text.empty(); });
}

void Tip::draw(Canvas& canvas, Rect stage, bool isRightToLeft) const {
  const float widest = std::min(kWidest, stage.width - 2 * kPadding);
  std::vector<std::pair<std::string_view, Font>> rows;
  float width = 0;
  for (const TipLine& line : lines_) {
    const Font font{line.face, kFontSize};
    for (const std::string_view row : canvas.wrap(line.text, font, widest)) {
      rows.emplace_back(row, font);
      width = std::max(width, canvas.measure(row, font));
    }
  }
  const auto most = static_cast<std::size_t>(std::max((stage.height - kPadding) / kLineHeight, 1.0F));
  if (rows.size() > most) {
    rows.resize(most);
    rows.back().first = "…";
  }
  if (rows.empty()) return;

  const Theme& theme = canvas.theme();
  const float height = kLineHeight * static_cast<float>(rows.size()) + kPadding;
  const Rect place = placeNear(about_, width + 2 * kPadding, height, stage);
  canvas.box(place, {.fill = theme.panel, .border = theme.muted, .radius = 6, .shadow = 6});
  Rect inner = place.inset(kPadding, kPadding / 2);
  for (const auto& [row, font] : rows) {
    canvas.text(inner.cutTop(kLineHeight), font.isCode() ? std::string(row) : directed(row), font, theme.text,
                isRightToLeft && !font.isCode() ? Align::Right : Align::Left);
  }
}

}  // namespace loopscope::ui
