// The file tabs and the editor, with what the run marks in it.
#include <imgui.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kInset = 2;
constexpr float kAddWidth = 30;
constexpr float kNoteHeight = 56;
constexpr std::size_t kLeastLines = 10;
constexpr std::size_t kExerciseColumns = 52;  // Its code has yet to be written.
constexpr std::size_t kMostTypedBytes = 24;   // In one frame.

std::optional<std::size_t> tabOf(const Screen& screen, trace::RangeId id) {
  const trace::Trace& trace = screen.trace();
  if (id == 0) return std::nullopt;
  return screen.workspace().tabOf(trace.text(trace.files[trace.ranges[id].file].name));
}

std::string labelOf(const Document& document) {
  const char* mark = document.hasConflict() ? " !" : " •";
  return text::ellipsize(document.name(), 28) + (document.isEdited() ? mark : "");
}

}  // namespace

void CodePane::measure(const Screen& screen) {
  // What a run has made comes and goes with the inputs.
  const auto isOwn = [](const Document& document) { return document.role() != Document::Role::Made; };
  std::size_t bytes = 0;
  for (const Document& document : screen.workspace().documents()) {
    if (isOwn(document)) bytes += document.text().size();
  }
  const std::size_t before = std::exchange(knownBytes_, bytes);
  const bool isNew = std::exchange(measuredOpening_, screen.files.opening()) != screen.files.opening();
  if (!isNew && std::max(bytes, before) - std::min(bytes, before) <= kMostTypedBytes) return;

  hasNotes_ = screen.workspace().lesson().has_value();
  const std::size_t columns = screen.application.checks().isOffered() ? kExerciseColumns : 0;
  extent_ = {.widestLine = std::string(columns, '0'), .lines = kLeastLines};
  for (const Document& document : screen.workspace().documents()) {
    if (isOwn(document)) editor_.extend(extent_, document.text());
  }
}

ui::Point CodePane::sizeAt(float typeSize) const {
  return editor_.sizeOf(extent_, typeSize) +
         ui::Point{2 * kInset, 2 * kInset + kTabsHeight + (hasNotes_ ? kNoteHeight : 0)};
}

void CodePane::draw(Screen& screen, Rect area, float typeSize) {
  editor_.setTypeSize(typeSize);
  screen.widgets.panel(area);
  followRun(screen);
  drawTabs(screen, area.cutTop(kTabsHeight));
  Document& document = screen.workspace().documents()[tab_];
  drawNotices(screen, document, area);

  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_E)) editor_.focus();
  editor_.draw(text::concat("editor", knownOpening_, document.name()), area.inset(kInset), document,
               marks(screen));
}

void CodePane::followRun(Screen& screen) {
  const auto& documents = screen.workspace().documents();
  if (std::exchange(knownOpening_, screen.files.opening()) != screen.files.opening()) {
    const bool isInPage =
        documents.front().text().empty() && documents.size() > 1 && !documents[1].text().empty();
    tab_ = isInPage ? 1 : 0;
    const bool isBlank =
        std::ranges::all_of(documents, [](const Document& tab) { return tab.text().empty(); });
    if (isBlank && screen.workspace().file().empty()) editor_.focus();
  }
  const bool hasMoved = std::exchange(knownMoves_, screen.player().moves()) != screen.player().moves();
  const trace::RangeId spotlight = screen.session().spotlight();
  if (const std::optional<std::size_t> tab = tabOf(screen, spotlight); tab && hasMoved) {
    tab_ = *tab;
    editor_.scrollTo(text::byteOffsetOfUtf16(documents[tab_].text(), screen.trace().ranges[spotlight].begin));
  }
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Tab)) ++tab_;
  if (tab_ >= documents.size()) tab_ = 0;
}

void CodePane::drawTabs(Screen& screen, Rect bar) {
  Widgets& widgets = screen.widgets;
  widgets.canvas().fill(Rect(bar).cutBottom(1), screen.theme().border);
  bar = bar.inset(6, 0);
  if (screen.session().isAwaited()) {
    widgets.canvas().disc(Rect(bar).cutRight(14).centre(), 3.5F, screen.theme().accent);
  }
  bar.cutRight(14);

  const auto& documents = screen.workspace().documents();
  const auto widthOf = [&](std::size_t first, std::size_t end) {
    float width = 0;
    for (std::size_t tab = first; tab < end; ++tab) width += widgets.widthOfTab(labelOf(documents[tab]));
    return width;
  };
  if (widthOf(0, documents.size()) > bar.width - kAddWidth) drawTabMenu(screen, bar);

  // The row slides just far enough to show the open tab.
  const float room = bar.width - kAddWidth;
  firstTab_ = std::min(firstTab_, tab_);
  while (firstTab_ > 0 && widthOf(firstTab_ - 1, documents.size()) <= room) --firstTab_;
  while (firstTab_ < tab_ && widthOf(firstTab_, tab_ + 1) > room) ++firstTab_;
  for (std::size_t tab = firstTab_; tab < documents.size(); ++tab) {
    if (tab > firstTab_ && widthOf(firstTab_, tab + 1) > room) break;
    const Rect place = bar.cutLeft(std::min(widthOf(tab, tab + 1), room));
    if (widgets.tab("tab:" + documents[tab].name(), place, labelOf(documents[tab]), tab == tab_)) tab_ = tab;
  }
  if (widgets.button("add", bar.cutLeft(kAddWidth).inset(0, 4),
                     {.icon = ui::Icon::Plus, .tip = screen.say("web.file.add")})) {
    screen.commands.addFile([this](std::size_t added) { tab_ = added; });
  }
}

void CodePane::drawTabMenu(Screen& screen, Rect& bar) {
  Widgets& widgets = screen.widgets;
  const auto& documents = screen.workspace().documents();
  const Button look{
      .label = std::to_string(documents.size()), .tip = screen.say("web.files"), .opensMenu = true};
  const bool opens = widgets.button("tabs", bar.cutRight(widgets.widthOf(look)).inset(0, 4), look);
  widgets.menu("tabs", opens, 300, [&](Rect& column) {
    for (std::size_t tab = 0; tab < documents.size(); ++tab) {
      const Document& document = documents[tab];
      if (widgets.menuItem("file:" + document.name(), column, labelOf(document), "", tab == tab_)) tab_ = tab;
    }
  });
}

Marks CodePane::marks(Screen& screen) const {
  const Workspace& workspace = screen.workspace();
  const Document& document = workspace.documents()[tab_];
  const trace::Trace& trace = screen.trace();
  const auto spanOf = [&](trace::RangeId id) -> std::optional<Span> {
    const trace::Range& range = trace.ranges[id];
    if (tabOf(screen, id) != tab_ || trace.text(trace.files[range.file].text) != document.text())
      return std::nullopt;
    return Span{text::byteOffsetOfUtf16(document.text(), range.begin),
                text::byteOffsetOfUtf16(document.text(), range.end)};
  };
  if (!screen.session().showsRun()) return {};

  Marks marks;
  marks.running = spanOf(screen.application.runningRange());
  if (screen.isPredicting()) return marks;
  marks.pointed = spanOf(screen.stage.needs().pointedSite);
  marks.error = spanOf(screen.session().fault());
  for (const model::ThreadMark& mark : screen.application.threadMarks()) {
    if (spanOf(mark.range)) marks.threads[trace.ranges[mark.range].line] = mark.label;
  }
  for (const Breakpoint& breakpoint : screen.session().unreachedBreakpoints()) {
    if (breakpoint.file == document.fileInTrace()) marks.unreachedLines.insert(breakpoint.line);
  }
  for (const teach::LineNote& note : screen.application.guide().notes()) {
    if ((note.file.empty() ? 0 : workspace.tabOf(note.file)) == tab_) marks.notedLines.insert(note.line);
  }
  return marks;
}

}  // namespace loopscope::app
