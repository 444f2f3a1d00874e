#include "ui/kit/variables.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "model/opened_values.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/tip.h"
#include "ui/kit/value_row.h"
#include "ui/text/rough_width.h"
#include "ui/usage/usage.h"

namespace loopscope::ui {
namespace {

constexpr float kMarkerWidth = 10;
constexpr float kNameGap = 7;
constexpr std::size_t kUsualName = 14;  // In letters. Longer ones may be cut, and show when pointed at.
constexpr std::size_t kUsualValue = 18;

bool isVariableOpen(const Scene& scene, trace::VariableId id) {
  return std::ranges::any_of(scene.values->variables(),
                             [&](const model::OpenVariable& open) { return open.state.variable == id; });
}

// Returns whether it is pointed at. The keys follow it to the sheet.
bool offerToOpen(Scene& scene, Rect cell, trace::VariableId id) {
  const ControlUse use = scene.controls.add(scene, controlOfVariable(scene.panel, id), cell);
  if (!use.isUsed) return use.isPointedAt && !scene.input.isTouch;
  const std::string key = scene.values->keyOfVariable(id);
  scene.values->use(key);
  if (use.hasKeys && isVariableOpen(scene, id)) scene.controls.giveKeys(controlOfValueRow(key));
  return false;
}

// Returns whether all of it could be read.
bool drawVariable(Scene& scene, Rect cell, const VariableRow& row, float nameWidth, float opacity) {
  Canvas& canvas = scene.canvas;
  const Theme& theme = scene.theme();
  const Font font{Face::Code, scene.style().codeSize()};
  const Font plain{Face::Plain, font.size - 1};
  if (row.justChanged) canvas.fill(cell, theme.highlight.faded(opacity), 4);
  const Rect marker = cell.cutLeft(kMarkerWidth);
  if (row.opens != 0) {
    drawDisclosure(canvas, marker.centre(), isVariableOpen(scene, row.opens), theme.accent.faded(opacity));
  } else if (row.justChanged) {
    drawIcon(canvas, Icon::Play, marker.centre(), 7, theme.text.faded(opacity));
  }

  const Color quiet = (row.justChanged ? theme.text : theme.muted).faded(opacity);
  const Font valueFont = row.isUnset || row.name.empty()
                             ? plain
                             : Font{row.justChanged ? Face::BoldCode : Face::Code, font.size};
  const float ownWidth = canvas.measure(row.name, font);
  const float valueWidth = canvas.measure(row.value, valueFont);
  if (!row.name.empty()) {
    // Values line up, unless that would cut one.
    const float width = nameWidth + kNameGap + valueWidth <= cell.width ? nameWidth : ownWidth;
    nameWidth = std::min(width, std::max(cell.width * 0.6F, cell.width - kNameGap - valueWidth));
    canvas.text(cell.cutLeft(nameWidth), row.name, font, quiet);
    cell.cutLeft(kNameGap);
  }
  const bool isWhole = ownWidth <= nameWidth + 0.5F && valueWidth <= cell.width + 0.5F;
  canvas.text(cell, row.value, valueFont, valueFont.isCode() ? theme.text.faded(opacity) : quiet);
  cell.cutLeft(valueWidth + kNameGap);
  cell.cutRight(3);
  if (canvas.measure(row.scope, plain) <= cell.width)
    canvas.text(cell, row.scope, plain, quiet, Align::Right);
  return isWhole;
}

}  // namespace

std::string VariableRow::spelled() const {
  if (name.empty()) return value;
  return text::concat(name,
                      name == kFunctionsName ? " "
                      : isUnset              ? ": "
                                             : " = ",
                      value, scope.empty() ? "" : " (" + scope + ")");
}

float variableLineHeight(Style style) {
  return style.isCompact ? 16 : 19;
}

float variableWidth(const Offer& offer) {
  const StackUsage& stack = offer.usage.stack;
  const std::size_t letters =
      std::min(stack.longestName, kUsualName) + std::min(stack.longestValue, kUsualValue);
  return static_cast<float>(letters) * kCodeLetterWidth * offer.style.codeSize() + kMarkerWidth + kNameGap;
}

VariableBlock fitVariables(const Scene& scene, std::vector<VariableRow> all, std::size_t columns,
                           std::size_t lines, std::uint64_t list) {
  const std::size_t room = lines * columns;
  Fold fold{list, all.size() > room && room > 0 ? scene.folds.firstOf(scene, list, all.size()) : 0, 0,
            all.size()};
  fold.shown = std::min(room, fold.count - fold.first);
  all.erase(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(fold.first));
  if (!scene.isFilled && fold.shown > 0) {
    const auto last = all.begin() + static_cast<std::ptrdiff_t>(fold.shown) - 1;
    const auto changed =
        std::find_if(last, all.end(), [](const VariableRow& row) { return row.justChanged; });
    if (changed != all.end()) std::iter_swap(last, changed);
  }
  all.resize(fold.shown);
  return {std::move(all), columns, fold};
}

void drawVariables(Scene& scene, Rect area, const VariableBlock& block, float opacity, bool isLive) {
  const Font font{Face::Code, scene.style().codeSize()};
  const float height = variableLineHeight(scene.style());
  std::vector<float> nameWidths(block.columns);
  for (std::size_t i = 0; i < block.rows.size(); ++i) {
    float& width = nameWidths[i % block.columns];
    width = std::max(width, scene.canvas.measure(block.rows[i].name, font));
  }

  Rect line;
  for (std::size_t i = 0; i < block.rows.size(); ++i) {
    const std::size_t column = i % block.columns;
    if (column == 0 && area.height < height - 1) return;
    if (column == 0) line = area.cutTop(height);
    const bool isLast = i + 1 == block.rows.size();
    Rect cell = line.column(static_cast<int>(column), static_cast<int>(block.columns), 0);
    if (isLast) cell.width = line.right() - cell.x;
    if (isLast && isLive && block.fold.hidesAny())
      drawFold(scene, cell.cutRight(foldWidth(scene, block.fold.count)), block.fold);

    const VariableRow& row = block.rows[i];
    const bool isWhole = drawVariable(scene, cell, row, nameWidths[column], opacity);
    if (!isLive || (isWhole && row.opens == 0)) continue;
    const ControlId id{ControlKind::Variable, scene.panel, (block.fold.list << 12U) + i};
    const bool isPointedAt = row.opens != 0 ? offerToOpen(scene, cell, row.opens)
                                            : scene.controls.add(scene, id, cell).isPointedAt;
    if (isPointedAt && !isWhole && (row.opens == 0 || !isVariableOpen(scene, row.opens)))
      scene.tip.show(cell, {{row.spelled(), row.name.empty() ? Face::Plain : Face::Code}});
  }
}

}  // namespace loopscope::ui
