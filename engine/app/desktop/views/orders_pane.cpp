// The legal orders, side by side, with the lines that have moved marked.
#include <algorithm>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kLineHeight = 20;
constexpr float kLeastColumnWidth = 150;

void drawLines(Screen& screen, Rect& column, const model::OrderColumn& order) {
  const ui::Theme& theme = screen.theme();
  ui::Canvas canvas = screen.widgets.canvas();
  Rect box = column.cutTop(kLineHeight * static_cast<float>(order.lines.size()) + 8);
  canvas.box(box, {.fill = theme.sunken, .border = order.isShown ? theme.accent : ui::Color(), .radius = 6});
  box = box.inset(4, 4);
  for (const model::OrderColumn::Line& line : order.lines) {
    Rect row = box.cutTop(kLineHeight);
    if (line.isMoved) canvas.fill(row, theme[ui::Hue::Timer].fill, 3);
    canvas.text(row.cutLeft(24), std::to_string(line.number), ui::kSmallFont, theme.muted, ui::Align::Centre);
    canvas.text(row, line.text, {line.isMoved ? ui::Face::BoldCode : ui::Face::Code, 13}, theme.text);
  }
}

// The output comes before the reason, whose length differs, so that the lines of a row can be read across.
void drawOrder(Screen& screen, Rect& column, const model::OrderColumn& order, std::size_t index) {
  Widgets& widgets = screen.widgets;
  Rect head = column.cutTop(30);
  const Button replay{.icon = ui::Icon::Play, .tip = screen.say("web.orders.replay")};
  if (widgets.buttonAtEnd(text::concat("order", index), head, replay)) screen.application.replayOrder(index);
  widgets.canvas().text(head, order.title, ui::kTitleFont, screen.theme().accent, widgets.start());
  drawLines(screen, column, order);
  column.cutTop(4);
  drawSentence(screen, column, order.why, screen.theme().text, {ui::Face::Plain, 12.5F});
}

}  // namespace

void drawOrders(Screen& screen, Rect& column) {
  const model::OrdersView& orders = *screen.application.orders().view();
  drawSentence(screen, column, orders.summary, screen.theme().text, ui::kTitleFont);
  if (orders.columns.empty())
    return drawSentence(screen, column, screen.say("web.orders.single"), screen.theme().muted);

  const int total = static_cast<int>(orders.columns.size());
  const int abreast = std::clamp(static_cast<int>(column.width / kLeastColumnWidth), 2, total);
  for (int first = 0; first < total; first += abreast) {
    float bottom = column.y;
    for (int index = first; index < std::min(first + abreast, total); ++index) {
      const int place = screen.widgets.isMirrored() ? abreast - 1 - (index - first) : index - first;
      Rect part = column.column(place, abreast, kGap);
      drawOrder(screen, part, orders.columns[index], index);
      bottom = std::max(bottom, part.y);
    }
    column.cutTop(bottom - column.y);
  }
}

}  // namespace loopscope::app
