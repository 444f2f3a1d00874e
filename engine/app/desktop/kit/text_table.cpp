#include "app/desktop/kit/text_table.h"

#include <imgui.h>

#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr std::string_view kBorder = "│";

}  // namespace

bool TextTable::isTable(std::string_view text) {
  return text::trim(text).starts_with("┌─");
}

TextTable::TextTable(ui::Canvas canvas, std::string_view text)
    : canvas_(canvas), rows_(text::split(text, '\n')), advance_(canvas.measure("0", ui::kCodeFont)) {
  const std::string_view top = rows_.front();
  float x = advance_ / 2;
  for (std::size_t at = 0; at < top.size(); x += advance_) {
    const char32_t character = text::nextCodePoint(top, at);
    if (character != U'─' && character != U' ') borders_.push_back(x);
  }
  if (borders_.empty()) borders_.push_back(x);
}

void TextTable::drawRow(Rect place, std::string_view row, ui::Color color) {
  row = text::trim(row);
  const ui::Color ink = color.faded(0.4F);
  Rect rule = place;
  if (row.starts_with("┌")) rule.cutTop(place.height / 2);
  if (row.starts_with("└")) rule.cutBottom(place.height / 2);
  for (const float x : borders_) canvas_.fill({place.x + x, rule.y, 1, rule.height}, ink);
  if (!row.starts_with(kBorder)) {
    canvas_.fill({place.x + borders_.front(), place.centre().y, borders_.back() - borders_.front() + 1, 1},
                 ink);
    return;
  }
  for (std::size_t column = 1; column < borders_.size() && row.starts_with(kBorder); ++column) {
    row.remove_prefix(kBorder.size());
    // A border of the table's own has a space on both sides, or ends the row.
    const std::size_t end = column + 1 == borders_.size() ? row.rfind(kBorder) : row.find(" │ ") + 1;
    const std::string_view cell = row.substr(0, end);
    row.remove_prefix(cell.size());
    const float left = place.x + borders_[column - 1] + advance_ * 1.5F;
    const float right = place.x + borders_[column];
    if (!ImGui::IsRectVisible({left, place.y}, {right, place.bottom()})) continue;
    canvas_.text({left, place.y, right - left, place.height}, text::trim(cell), ui::kCodeFont, color);
  }
}

}  // namespace loopscope::app
