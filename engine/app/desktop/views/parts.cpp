// Small things that several panes draw.
#include "app/desktop/views/screen.h"

namespace loopscope::app {

void drawSentence(Screen& screen, Rect& column, std::string_view sentence, ui::Color color, ui::Font font) {
  if (sentence.empty()) return;
  TextBlock(screen.widgets, column.width, font).add(sentence).draw(column, color);
  column.cutTop(6);
}

void drawProse(Screen& screen, Rect& column, const teach::Prose& prose, ui::Font font) {
  if (prose.empty()) return;
  TextBlock(screen.widgets, column.width, font).add(screen.links.linked(prose), &screen.links).draw(column);
  column.cutTop(6);
}

void drawProgress(Screen& screen, ui::Point centre, Progress progress, bool isStale) {
  const ui::Theme& theme = screen.theme();
  ui::Canvas canvas = screen.widgets.canvas();
  if (progress == Progress::Untried) return canvas.circle(centre, 4.5F, theme.muted, 1.5F);
  const bool isPassed = progress == Progress::Passed;
  drawIcon(canvas, isPassed ? ui::Icon::Check : ui::Icon::Cross, centre, 12,
           isStale ? theme.muted : theme[isPassed ? ui::Hue::Render : ui::Hue::Danger].ink);
}

}  // namespace loopscope::app
