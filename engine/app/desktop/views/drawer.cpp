// Under the editor: the console, the page's inputs, "Why?", an answer's result, the checks and the other
// orders.
#include <imgui.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/kit/text_table.h"
#include "app/desktop/views/screen.h"
#include "base/text.h"
#include "model/opened_values.h"
#include "ui/kit/value_row.h"

namespace loopscope::app {
namespace {

using model::Pane;
using trace::LogLevel;
using ui::Hue;
using ui::Icon;

constexpr ui::Font kFont{ui::Face::Plain, 13.5F};
constexpr float kLineHeight = 20;
constexpr std::size_t kMostConsoleLines = 200;
constexpr std::size_t kLongestLine = 2000;
constexpr std::size_t kLongestTable = 50'000;
constexpr float kMarkWidth = 22;

constexpr std::array<std::pair<Pane, const char*>, 5> kTabs{{
    {Pane::Console, "web.pane.console"},
    {Pane::Checks, "web.pane.checks"},
    {Pane::Inputs, "web.pane.inputs"},
    {Pane::Why, "web.pane.why"},
    {Pane::Grade, "web.pane.grade"},
}};

std::string onOneRow(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  text.erase(std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
             text.end());
  return text;
}

// Returns the place of a row that has just been opened.
std::optional<Rect> drawInside(Screen& screen, Rect& column, const model::ValueTree& tree) {
  ui::Canvas canvas = screen.widgets.canvas();
  std::string used;
  std::optional<Rect> opened;
  for (const model::ValueRow& row : tree.rows) {
    Rect place = column.cutTop(kLineHeight);
    place.cutLeft(kMarkWidth / 2);
    const Touch touched = ui::isUsable(row) ? screen.widgets.touch(row.key, place) : Touch();
    if (touched.isClicked) used = row.key;
    if (touched.isClicked && !row.isOpen) opened = place;
    const ImVec2 from{place.x, place.y};
    const ImVec2 to{place.right(), place.bottom()};
    if (!ImGui::IsRectVisible(from, to)) continue;
    if (touched.isHovered) canvas.fill(place, screen.theme().sunken, 5);
    const bool isWhole = ui::drawValueRow(canvas, place, row, ui::kCodeFont.size, tree.isStale);
    if (!isWhole && !row.canOpen && ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(from, to))
      screen.widgets.tooltip(place, ui::spelled(row));
  }
  if (!used.empty()) screen.application.values().use(used);
  return opened;
}

void drawConsoleLine(Screen& screen, Rect& column, const trace::ConsoleLine& line, std::size_t index) {
  const ui::Theme& theme = screen.theme();
  ui::Canvas canvas = screen.widgets.canvas();
  const bool isError = line.level == LogLevel::Error || line.level == LogLevel::Uncaught;
  const bool isAlarm = isError || line.level == LogLevel::Warn;
  const ui::Swatch& swatch = theme[isError ? Hue::Danger : Hue::Timer];
  model::OpenedValues& values = screen.application.values();
  const bool isLocked = screen.isPredicting();
  const std::string key = isLocked ? "" : values.keyOfLine(index);
  const bool isOpen = values.find(key) != nullptr;
  const bool isTable = TextTable::isTable(line.text);
  // An open line is cut to one row, or its text would push what is inside it out of sight.
  const bool isCut = isOpen && !isTable;
  std::string text = text::ellipsize(line.text, isTable ? kLongestTable : kLongestLine);
  if (isCut) text = onOneRow(text);
  // Wrapping would tear a table's rows apart, so it scrolls.
  std::optional<TextTable> table;
  if (isTable) table.emplace(canvas, text);
  const std::vector<std::string_view> rows = table   ? table->rows()
                                             : isCut ? std::vector<std::string_view>{text}
                                                     : canvas.wrap(text, ui::kCodeFont, column.width - 20);

  Rect box = column.cutTop(kLineHeight * static_cast<float>(rows.size()) + 4).inset(-4, 0);
  if (table) box.width = std::max(box.width, kMarkWidth + table->width());
  Rect rest = box;
  if (!key.empty() &&
      screen.widgets.touch(key, rest.cutLeft(kMarkWidth), screen.say("web.value.asPrinted")).isClicked)
    values.use(key);
  const Touch touched =
      screen.widgets.touch(text::concat("line", index), rest, isLocked ? "" : screen.say("web.pane.why"));
  if (touched.isClicked) screen.application.explainStep(line.step);
  if (!ImGui::IsItemVisible()) return;
  if (isAlarm) {
    canvas.fill(box.inset(0, 1), swatch.fill, 5);
  } else if (line.step == screen.player().step() || touched.isHovered) {
    canvas.fill(box.inset(0, 1), touched.isHovered ? theme.sunken : theme.highlight, 5);
  }
  box = box.inset(0, 2);
  const ui::Point mark = box.cutLeft(kMarkWidth).cutTop(kLineHeight).centre();
  const Icon alarm = isError ? Icon::Cross : Icon::Warning;
  if (!key.empty()) {
    ui::drawDisclosure(canvas, mark, isOpen, isAlarm ? swatch.ink : theme.accent);
  } else if (isAlarm) {
    drawIcon(canvas, alarm, mark, 11, swatch.ink);
  } else {
    canvas.disc(mark, 1.5F, theme.muted);
  }
  for (const std::string_view row : rows) {
    const Rect place = box.cutTop(kLineHeight);
    if (!ImGui::IsRectVisible({place.x, place.y}, {place.right(), place.bottom()})) continue;
    if (table) {
      table->drawRow(place, row, theme.text);
    } else {
      canvas.text(place, row, ui::kCodeFont, isAlarm ? swatch.ink : theme.text);
    }
  }
}

// The causes are stations on a line. A click on one goes to its step.
void drawWhy(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  const ui::Theme& theme = screen.theme();
  model::WhyTrail& trail = screen.application.why();
  const teach::Explanation why = *trail.explanation();  // A button here may ask another question.
  Rect head = column.cutTop(26);
  const Button back{.icon = widgets.isMirrored() ? Icon::Forward : Icon::Back,
                    .tip = screen.say("web.why.back")};
  if (trail.canGoBack() && widgets.buttonAtStart("whyBack", head, back)) trail.goBack();
  widgets.canvas().text(head, why.title, {ui::Face::BoldCode, 13}, theme.text, widgets.start());
  for (std::size_t i = 0; i < why.causes.size(); ++i) {
    const teach::Cause& cause = why.causes[i];
    const bool leadsOn = cause.job != 0;
    const float buttonRoom = leadsOn ? 28 : 0;
    TextBlock block(widgets, column.width - 20 - buttonRoom, kFont);
    Rect row = column.cutTop(block.add(cause.text).height() + 8);
    const Button further{.icon = Icon::Question, .tip = screen.say("web.why.further")};
    if (leadsOn &&
        widgets.button(text::concat("further", i), widgets.cutEnd(row, buttonRoom).cutTop(28), further)) {
      trail.askFurther(cause.job, widgets.words());
    }
    const Touch touched = widgets.touch(text::concat("cause", i), row, screen.say("web.why.goTo"));
    if (touched.isClicked) screen.player().seek(cause.step);
    ui::Canvas canvas = widgets.canvas();
    if (touched.isHovered) canvas.fill(row, theme.sunken, 6);
    const Rect rail = widgets.cutStart(row, 20);
    const ui::Point station{rail.centre().x, rail.y + 14};
    if (i + 1 < why.causes.size())
      canvas.fill({station.x - 1, station.y + 7, 2, rail.height - 14}, theme.border);
    canvas.circle(station, 3.5F, theme.accent, 2);
    if (cause.step == screen.player().step()) canvas.disc(station, 4, theme.accent);
    row.cutTop(4);
    block.draw(row);
  }
}

void drawTabs(Screen& screen, Rect bar) {
  Widgets& widgets = screen.widgets;
  model::Application& application = screen.application;
  widgets.canvas().fill(Rect(bar).cutBottom(1), screen.theme().border);
  bar = bar.inset(6, 0);
  for (const auto& [pane, key] : kTabs) {
    if (!application.hasTab(pane)) continue;
    const std::string label = screen.say(key);
    if (widgets.tab(key, widgets.cutStart(bar, widgets.widthOfTab(label)), label, application.pane() == pane))
      application.show(pane);
  }
  if (!application.hasTab(Pane::Orders)) return;

  // The mark says how many orders there are, and opens them.
  const model::OrdersView& orders = *application.orders().view();
  const std::string& label = orders.mark;
  const ui::Swatch& swatch = screen.theme()[orders.columns.empty() ? Hue::Neutral : Hue::Timer];
  ui::Canvas canvas = widgets.canvas();
  widgets.cutEnd(bar, 2);
  Rect pill = widgets.cutEnd(bar, canvas.measure(label, ui::kLabelFont) + 20);
  pill = pill.centred(pill.width, 24);
  const bool isCut = canvas.measure(label, ui::kLabelFont) > pill.width - 16;
  const Touch touched = widgets.touch("orders", pill, isCut ? label : "");
  if (touched.isClicked) application.show(Pane::Orders);
  const bool isLit = touched.isHovered || application.pane() == Pane::Orders;
  canvas.box(pill, {.fill = swatch.fill, .border = isLit ? swatch.ink : ui::Color(), .radius = 12});
  canvas.text(pill.inset(8, 0), label, ui::kLabelFont, swatch.ink, ui::Align::Centre);
}

}  // namespace

void Drawer::draw(Screen& screen, Rect area) {
  screen.widgets.panel(area);
  drawTabs(screen, area.cutTop(kTabsHeight));
  area.cutBottom(4);
  const Pane pane = screen.application.pane();
  if (!screen.application.hasTab(pane)) return;
  // Each result is read from its top.
  const unsigned page = pane == Pane::Grade ? screen.application.prediction().resultNumber() : 0;
  screen.widgets.scroll(text::concat("pane", static_cast<int>(pane), '.', page).c_str(), area.inset(2, 0),
                        [&](Rect& column) {
                          if (pane == Pane::Console) drawConsole(screen, column);
                          if (pane == Pane::Inputs) inputs_.draw(screen, column);
                          if (pane == Pane::Why) drawWhy(screen, column);
                          if (pane == Pane::Grade) drawResult(screen, column);
                          if (pane == Pane::Checks) checks_.draw(screen, column);
                          if (pane == Pane::Orders) drawOrders(screen, column);
                        });
}

void Drawer::drawConsole(Screen& screen, Rect& column) {
  const std::span<const trace::ConsoleLine> lines = screen.application.printedLines();
  const std::size_t first = lines.size() - std::min(lines.size(), kMostConsoleLines);
  const float top = column.y;
  if (lines.empty()) drawSentence(screen, column, screen.say("web.console.empty"), screen.theme().muted);
  if (first > 0)
    drawSentence(screen, column, screen.say("web.console.earlier", {{"count", first}}), screen.theme().muted);
  model::OpenedValues& values = screen.application.values();
  float latest = top;
  for (std::size_t i = first; i < lines.size(); ++i) {
    latest = column.y;
    const std::string key = values.keyOfLine(i);
    const bool wasOpen = values.find(key) != nullptr;
    drawConsoleLine(screen, column, lines[i], i);
    const model::ValueTree* tree = values.find(key);
    if (tree == nullptr || screen.isPredicting()) continue;
    if (!wasOpen) wantedScroll_ = latest - top;
    const float viewTop = ImGui::GetWindowPos().y;
    if (const std::optional<Rect> row = drawInside(screen, column, *tree))
      wantedScroll_ =
          ImGui::GetScrollY() + ui::scrollToReveal(*row, viewTop, viewTop + ImGui::GetWindowHeight());
  }
  if (ImGui::IsAnyMouseDown() || ImGui::GetIO().MouseWheel != 0 || linesShown_ != lines.size() ||
      wantedScroll_ <= ImGui::GetScrollY() + 1)
    wantedScroll_.reset();
  if (wantedScroll_) ImGui::SetScrollY(*wantedScroll_);
  // To the start of the latest line, since an error's message stands above its frames.
  if (std::exchange(linesShown_, lines.size()) != lines.size()) ImGui::SetScrollY(latest - top);
}

}  // namespace loopscope::app
