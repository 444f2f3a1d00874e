// The file tabs and the editor, with what the run marks in it.
#include <imgui.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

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

void CodePane::draw(Screen& screen, Rect area) {
  screen.widgets.panel(area);
  followRun(screen);
  drawTabs(screen, area.cutTop(kTabsHeight));
  Document& document = screen.workspace().documents()[tab_];
  drawNotices(screen, document, area);

  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_E)) editor_.focus();
  editor_.draw(text::concat("editor", knownOpening_, document.name()), area.inset(2), document,
               marks(screen));
}

void CodePane::followRun(Screen& screen) {
  const auto& documents = screen.workspace().documents();
  if (std::exchange(knownOpening_, screen.files.opening()) != screen.files.opening()) {
    const bool isInPage =
        documents.front().text().empty() && documents.size() > 1 && !documents[1].text().empty();
    tab_ = isInPage ? 1 : 0;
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
  float wanted = 0;
  for (const Document& document : documents) wanted += widgets.widthOfTab(labelOf(document));
  const float squeeze = std::min(1.0F, (bar.width - kButtonHeight) / wanted);
  for (std::size_t tab = 0; tab < documents.size(); ++tab) {
    const std::string label = labelOf(documents[tab]);
    const Rect place = bar.cutLeft(widgets.widthOfTab(label) * squeeze);
    if (widgets.tab("tab:" + documents[tab].name(), place, label, tab == tab_)) tab_ = tab;
  }
  if (widgets.button("add", bar.cutLeft(30).inset(0, 4),
                     {.icon = ui::Icon::Plus, .tip = screen.say("web.file.add")})) {
    screen.commands.addFile([this](std::size_t added) { tab_ = added; });
  }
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
  if (!screen.showsRun()) return {};

  Marks marks;
  marks.running = spanOf(screen.application.runningRange());
  marks.error = spanOf(screen.session().fault());
  for (const Breakpoint& breakpoint : screen.session().unreachedBreakpoints()) {
    if (breakpoint.file == document.fileInTrace()) marks.unreachedLines.insert(breakpoint.line);
  }
  for (const teach::LineNote& note : screen.application.guide().notes()) {
    if ((note.file.empty() ? 0 : workspace.tabOf(note.file)) == tab_) marks.notedLines.insert(note.line);
  }
  return marks;
}

}  // namespace loopscope::app
