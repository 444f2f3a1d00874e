#include "ui/layout/draft.h"

#include <algorithm>
#include <utility>

#include "ui/layout/sharing.h"

namespace loopscope::ui {
namespace {

constexpr float kNarrowestColumn = 96;
constexpr float kNarrowestInRow = 240;
constexpr float kUsualTabWidth = 76;
constexpr float kSlack = 0.5F;

// These are read from left to right, so they are never put in a side column or share a row.
bool isWide(Panel panel) {
  return panel == Panel::Timeline || panel == Panel::Workers;
}

float firstPart(float room, float share, float least, float leastRest) {
  return std::max(std::min(room * share, room - leastRest), std::min(least, room / 2));
}

}  // namespace

Draft::Draft(const LayoutRequest& request, const Shape& shape)
    : request_(&request),
      shape_(&shape),
      layout_{.tabs = shape.tabs, .style = shape.style, .zoom = shape.zoom} {}

Draft::Column Draft::columnOf(std::vector<Panel> panels, Rect area, float gap) const {
  Column column{.panels = std::move(panels), .x = area.x, .width = area.width, .gap = gap};
  for (const Panel panel : column.panels)
    column.needs.push_back(request_->needOf(panel, shape_->style, area.width));
  return column;
}

Draft::Row Draft::diagramRow(Rect area) const {
  std::vector<Panel> left;
  std::vector<Panel> right;
  const auto add = [&](std::vector<Panel>& side, const auto& panels) {
    for (const Panel panel : panels) {
      if (request_->panels.has(panel) && !layout_.isTab(panel)) side.push_back(panel);
    }
    return side.size();
  };
  add(left, std::array{Panel::Stack, Panel::Loop});
  const std::size_t waiting = add(right, kWaitingPlaces);
  const bool hasRail = add(right, kQueues) > waiting && waiting > 0;
  if (hasRail) area.cutRight(layout_.rail());

  Row row;
  if (!left.empty()) {
    const float width = firstPart(area.width, shareOf(Divider::Columns), kNarrowestColumn,
                                  kNarrowestColumn + layout_.gutter());
    row.push_back(columnOf(left, area.cutLeft(right.empty() ? area.width : width), layout_.loopGap()));
    area.cutLeft(layout_.gutter());
  }
  if (!right.empty()) row.push_back(columnOf(right, area, layout_.gap()));
  if (hasRail) row.back().channelAt = waiting;
  return row;
}

std::vector<Draft::Row> Draft::rowsBelow(const std::vector<Panel>& panels, Rect area) const {
  const auto most = static_cast<std::size_t>(std::max(area.width / kNarrowestInRow, 1.0F));
  std::vector<std::vector<Panel>> groups;
  for (const Panel panel : panels) {
    if (isWide(panel)) continue;
    if (groups.empty() || groups.back().size() == most) groups.emplace_back();
    groups.back().push_back(panel);
  }
  for (const Panel panel : panels) {
    if (isWide(panel)) groups.insert(panel == Panel::Workers ? groups.begin() : groups.end(), {panel});
  }

  std::vector<Row> rows;
  for (const std::vector<Panel>& group : groups) {
    Row& row = rows.emplace_back();
    const int count = static_cast<int>(group.size());
    for (int i = 0; i < count; ++i)
      row.push_back(columnOf({group[static_cast<std::size_t>(i)]}, area.column(i, count, layout_.gap()), 0));
  }
  return rows;
}

Need Draft::needOf(const Row& row) const {
  std::vector<Need> columns;
  for (const Column& column : row)
    columns.push_back(stacked(column.needs, column.gap).taller(channelIn(column)));
  return sideBySide(columns);
}

void Draft::judge(Panel panel, const Need& need, float height) {
  constexpr float kAnyFold = 40;
  constexpr float kUnnoticedSpare = 60;
  const auto lack = [&](float wanted, float most) { return std::clamp(wanted - height, 0.0F, most); };
  fits_ &= height + kSlack >= need.least;
  if (height + kSlack < need.enough)
    loss_ += kAnyFold + (need.enough - height) * (panel == Panel::Stack ? 1.5F : 1);
  loss_ += lack(need.least, 1000) * 20 + need.lacksWidth * 0.7F;
  loss_ += lack(need.whole, 60) * 0.15F + lack(need.whole, 400) * 0.02F;
  if (layout_.isTab(panel)) loss_ += std::max(height - need.roomy - kUnnoticedSpare, 0.0F) * 0.12F;
  loss_ += std::min(lack(need.roomy, 60), need.roomy - need.whole) * 0.15F;
}

void Draft::place(const Row& row, float y, float height) {
  for (const Column& column : row) {
    Rect area{column.x, y, column.width, height};
    const std::vector<float> heights =
        shareHeight(column.needs, column.gap, height - channelIn(column) - column.foot);
    for (std::size_t i = 0; i < heights.size(); ++i) {
      layout_.places[static_cast<std::size_t>(column.panels[i])] = area.cutTop(heights[i]);
      area.cutTop(column.gap + (i + 1 == column.channelAt ? channelIn(column) : 0));
      judge(column.panels[i], column.needs[i], heights[i]);
    }
  }
}

void Draft::placeDiagram(const Row& row, Rect area) {
  place(row, area.y, area.height);
  layout_.diagram = area;
  if (row.size() < 2) return;
  const Rect gutter{row[0].x + row[0].width, area.y, layout_.gutter(), area.height};
  const Rect divided{area.x + gutter.width / 2, area.y, row[1].x + row[1].width - area.x, area.height};
  layout_.dividers[static_cast<std::size_t>(Divider::Columns)] = {gutter, divided};
}

void Draft::fillDiagram(Rect area) {
  placeDiagram(diagramRow(area), area);
}

// If the stack is what lacks height, its column goes down to the foot.
bool Draft::fillWithTabsUnderQueues(Rect area) {
  Row row = diagramRow(area);
  if (row.size() < 2 || row[1].width < kUsualTabWidth * static_cast<float>(shape_->tabs.size())) return false;
  if (needOf({row[0]}).whole < needOf({row[1]}).whole + kTabStripHeight) return false;
  row[1].foot = kTabStripHeight + layout_.gap();
  layout_.tabStrip = {row[1].x, area.bottom() - kTabStripHeight, row[1].width, kTabStripHeight};
  placeDiagram(row, area);
  return true;
}

void Draft::fillStage(float width, float height) {
  const float gap = layout_.gap();
  Rect area = Rect{0, 0, width / shape_->zoom, height / shape_->zoom}.inset(kStageMargin);
  const std::optional<Panel> opened = request_->arrangement.opened;
  if (shape_->shownTabs < shape_->tabs.size() || (opened && layout_.isTab(*opened))) {
    if (shape_->shownTabs == 0 && fillWithTabsUnderQueues(area)) return;
    layout_.tabStrip = area.cutBottom(kTabStripHeight);
    area.cutBottom(gap);
  }

  std::vector<Panel> beside;
  std::vector<Panel> below;
  for (const Panel panel : enums::kAll<Panel>) {
    const auto shownEnd = shape_->tabs.begin() + static_cast<std::ptrdiff_t>(shape_->shownTabs);
    if (std::find(shape_->tabs.begin(), shownEnd, panel) == shownEnd) continue;
    (shareOf(Divider::Beside) > 0 && !isWide(panel) ? beside : below).push_back(panel);
  }

  Rect side = area;
  Rect diagram = side.cutLeft(beside.empty() ? area.width
                                             : firstPart(area.width, shareOf(Divider::Beside),
                                                         3 * kNarrowestColumn, kNarrowestColumn + gap));
  Rect sideGrip = side.cutLeft(gap);
  const Row main = diagramRow(diagram);
  const Row sideRow = beside.empty() ? Row() : Row{columnOf(beside, side, gap)};
  const std::vector<Row> rows = rowsBelow(below, area);

  std::vector<Need> rowNeeds;
  rowNeeds.reserve(rows.size());
  for (const Row& row : rows) rowNeeds.push_back(needOf(row));
  std::vector<Need> parts;
  if (!main.empty() || !sideRow.empty()) parts.push_back(sideBySide({needOf(main), needOf(sideRow)}));
  const bool hasTop = !parts.empty();
  if (!rows.empty()) parts.push_back(stacked(rowNeeds, gap));

  if (hasTop) {
    const bool isDragged = !rows.empty() && shareOf(Divider::Below) > 0;
    const Rect whole = area;
    diagram.height = sideGrip.height =
        isDragged ? firstPart(area.height, shareOf(Divider::Below), parts[0].least, parts[1].least + gap)
                  : shareHeight(parts, gap, area.height)[0];
    area.cutTop(diagram.height);
    const Rect lowGrip = area.cutTop(gap);
    placeDiagram(main, diagram);
    place(sideRow, diagram.y, diagram.height);
    if (!beside.empty()) layout_.dividers[static_cast<std::size_t>(Divider::Beside)] = {sideGrip, whole};
    if (!rows.empty()) layout_.dividers[static_cast<std::size_t>(Divider::Below)] = {lowGrip, whole};
  }
  const std::vector<float> heights = shareHeight(rowNeeds, gap, area.height);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    place(rows[i], area.cutTop(heights[i] + gap).y, heights[i]);
  }
}

}  // namespace loopscope::ui
