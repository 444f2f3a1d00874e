#include "ui/memory/box_shape.h"

#include <algorithm>
#include <cmath>

#include "ui/text/rough_width.h"

namespace loopscope::ui {
namespace {

constexpr float kNarrowestBox = 64;
constexpr float kRoomyBox = 180;
constexpr float kCountdownRoom = 50;
constexpr float kDotRoom = 10;
constexpr float kWidestFoldedObject = 70;
constexpr float kCellHeight = 28;
constexpr float kNarrowestCell = 24;
constexpr float kWidestCell = 62;
constexpr float kBoxFoot = 2;

float widthOfText(std::string_view text, Font font) {
  // At some zooms, the letters of code are each rounded up to a whole pixel.
  return roughWidth(text, font.face) * font.size * (font.isCode() ? 1.06F : 1.12F);
}

float widthOfRow(const MemoryRow& row, const teach::Catalogue& words) {
  const bool isCode = row.kind == RowKind::Value || row.kind == RowKind::FoldedObject;
  float value = row.points() ? kDotRoom : widthOfText(row.text, isCode ? kBoxCodeFont : kBoxWordFont);
  if (row.kind == RowKind::FoldedObject) value = std::min(value, kWidestFoldedObject) + kBoxPadding;
  if (!markOf(row).empty()) value += widthOfText(words.text(markOf(row)), kBoxWordFont) + kBoxNameGap;
  return widthOfText(row.name, row.isNamed ? kBoxCodeFont : kBoxWordFont) + kBoxNameGap + value;
}

}  // namespace

std::string_view markOf(const MemoryRow& row) {
  return row.isShadowed ? "heap.shadowed" : row.isHoisted ? "heap.hoisted" : "";
}

void chooseCells(MemoryBox& box) {
  if (box.kind != trace::NodeKind::Array) return;
  float width = kNarrowestCell;
  std::size_t count = 0;
  for (const MemoryRow& row : box.rows) {
    if (row.name.empty()) break;  // Its folds come last.
    if (row.kind != RowKind::Value || row.name[0] < '0' || row.name[0] > '9') return;
    width = std::max(width, widthOfText(row.text, kBoxCodeFont) + kBoxPadding);
    ++count;
  }
  if (count == 0 || width > kWidestCell) return;
  box.cellCount = count;
  box.cellWidth = std::ceil(width);
}

float widthOf(const MemoryBox& box, float widest, const teach::Catalogue& words) {
  float width = std::min(widthOfText(box.title, kBoxTitleFont), kWidestTitle) +
                (box.job != 0 || box.frame != 0 ? kCardIconRoom : 0);
  if (!box.aside.empty()) width += widthOfText(box.aside, kBoxWordFont) + kBoxNameGap;
  if (box.job != 0 && box.aside.empty() && widest >= kRoomyBox) width += kCountdownRoom;
  const float cell = box.cellWidth;
  for (const MemoryRow& row : box.rows) {
    if (cell == 0 || row.name.empty()) width = std::max(width, widthOfRow(row, words));
  }
  const float cells = cell == 0 ? 0 : std::min(static_cast<float>(box.cellCount), std::floor(widest / cell));
  return std::ceil(std::clamp(std::max(width + 2 * kBoxPadding, cells * cell), kNarrowestBox, widest));
}

float heightOf(const MemoryBox& box, float width) {
  if (box.rows.empty()) return kBoxHeadHeight;
  return rowArea(box, {0, 0, width, 0}, box.rows.size() - 1).bottom() + kBoxFoot;
}

Rect rowArea(const MemoryBox& box, Rect area, std::size_t row) {
  const float top = area.y + (box.title.empty() ? kBoxFoot : kBoxHeadHeight);
  const float cell = box.cellWidth;
  if (cell == 0) return {area.x, top + kBoxRowHeight * static_cast<float>(row), area.width, kBoxRowHeight};

  const auto across = static_cast<std::size_t>(std::max(area.width / cell, 1.0F));
  const std::size_t cells = box.cellCount;
  const auto topOfLine = [&](std::size_t line) { return top + kCellHeight * static_cast<float>(line); };
  if (row < cells)
    return {area.x + cell * static_cast<float>(row % across), topOfLine(row / across), cell, kCellHeight};
  return {area.x, topOfLine((cells + across - 1) / across) + kBoxRowHeight * static_cast<float>(row - cells),
          area.width, kBoxRowHeight};
}

}  // namespace loopscope::ui
