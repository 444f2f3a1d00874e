#include "ui/kit/value_row.h"

#include <algorithm>
#include <functional>

#include "base/text.h"

namespace loopscope::ui {
namespace {

using model::ValueRowKind;

constexpr float kIndent = 13;
constexpr float kPartGap = 6;
constexpr float kStaleOpacity = 0.6F;

}  // namespace

bool drawValueRow(Canvas& canvas, Rect area, const model::ValueRow& row, float typeSize, bool isStale) {
  const Theme& theme = canvas.theme();
  const float opacity = isStale ? kStaleOpacity : 1;
  const bool isChanged = row.justChanged && !isStale;
  if (isChanged) canvas.fill(area, theme.highlight, 4);
  area.cutLeft(std::min(kIndent * static_cast<float>(row.depth), area.width / 2));
  const Point mark = area.cutLeft(kIndent + 2).centre();
  if (row.canOpen) drawDisclosure(canvas, mark, row.isOpen, theme.accent);

  bool isWhole = true;
  const auto write = [&](const std::string& text, Font font, Color color, float share = 1) {
    if (text.empty()) return;
    const float width = canvas.measure(text, font);
    isWhole &= width <= area.width * share;
    canvas.text(area.cutLeft(std::min(width + 0.5F, area.width * share)), text, font, color.faded(opacity));
    area.cutLeft(kPartGap);
  };
  const Font code{Face::Code, typeSize};
  const Font plain{Face::Plain, typeSize - 0.5F};
  if (row.kind == ValueRowKind::Remark || row.kind == ValueRowKind::More) {
    write(row.text, plain, row.kind == ValueRowKind::More ? theme.accent : theme.muted);
    return isWhole;
  }
  write(row.name, code, row.kind == ValueRowKind::Internal ? theme.muted : theme[Hue::Microtask].ink, 0.6F);
  // The note says why there is nothing to open, so the text gives way to it.
  const float noteWidth = row.note.empty() ? 0 : canvas.measure(row.note, plain) + kPartGap + 1;
  write(row.text, {isChanged ? Face::BoldCode : Face::Code, typeSize}, theme.text,
        std::max(1 - noteWidth / std::max(area.width, 1.0F), 0.4F));
  write(row.note, plain, theme.muted);
  return isWhole;
}

std::string spelled(const model::ValueRow& row) {
  return text::concat(row.name, row.name.empty() ? "" : " ", row.text);
}

float scrollToReveal(Rect row, float viewTop, float viewBottom) {
  constexpr float kRowsRevealed = 5;
  return std::min(std::max(row.bottom() + kRowsRevealed * row.height - viewBottom, 0.0F), row.y - viewTop);
}

ControlId controlOfVariable(Panel panel, trace::VariableId variable) {
  return {ControlKind::Value, panel, variable};
}

ControlId controlOfValueRow(std::string_view key) {
  return {ControlKind::Value, Panel::Variables, std::hash<std::string_view>()(key)};
}

void drawDisclosure(Canvas& canvas, Point centre, bool isOpen, Color color) {
  const auto at = [&](float along, float across) {
    return centre + (isOpen ? Point{-across, along} : Point{along, across});
  };
  canvas.line({at(-1.7F, -3.4F), at(1.7F, 0), at(-1.7F, 3.4F)}, color, 1.6F);
}

}  // namespace loopscope::ui
