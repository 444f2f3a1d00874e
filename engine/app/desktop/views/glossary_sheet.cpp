#include "app/desktop/views/glossary_sheet.h"

#include <imgui.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/desktop/kit/search_field.h"
#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr const char* kGlossaryPopup = "glossary";
constexpr std::string_view kTermScheme = "glossary:";
constexpr ui::Point kLargestGlossary{640, 720};
constexpr float kGlossaryPadding = 16;
constexpr float kTermRowHeight = 30;

}  // namespace

void GlossarySheet::speak(const teach::Catalogue& words) {
  if (std::exchange(words_, &words) != &words) glossary_.emplace(words);
}

void GlossarySheet::open(const teach::Term* term) {
  query_.clear();
  shown_ = (term == nullptr ? glossary().terms().front() : *term).id;
  isOpen_ = wantsFocus_ = wantsScroll_ = true;
}

void GlossarySheet::draw(Screen& screen) {
  if (!ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_G)) open();
    if (isOpen_) ImGui::OpenPopup(kGlossaryPopup);
  }
  if (!ImGui::IsPopupOpen(kGlossaryPopup)) return;
  const ImVec2 room = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(room / 2, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(
      {std::min(kLargestGlossary.x, room.x - 2 * kGap), std::min(kLargestGlossary.y, room.y - 2 * kGap)});
  constexpr ImGuiWindowFlags kFlags =
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove;
  if (!ImGui::BeginPopupModal(kGlossaryPopup, nullptr, kFlags)) return;
  screen.widgets.sheet(kGlossaryPadding, [&](Rect& column) { drawContent(screen, column); });
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) isOpen_ = false;
  if (!isOpen_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void GlossarySheet::drawContent(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  Rect head = column.cutTop(kButtonHeight);
  if (widgets.buttonAtEnd("closeGlossary", head, {.icon = ui::Icon::Cross, .tip = screen.say("web.close")}))
    isOpen_ = false;
  widgets.canvas().text(head, screen.say("ui.glossary"), {ui::Face::Bold, 17}, screen.theme().text,
                        widgets.start());
  column.cutTop(6);

  const std::string before = query_;
  if (std::exchange(wantsFocus_, false)) widgets.focusNext();
  searchField(widgets, "glossaryFilter", column.cutTop(kButtonHeight), screen.say("glossary.filter"), query_);
  if (query_ != before) {
    const std::vector<const teach::Term*> found = glossary().filter(query_);
    shown_ = found.empty() ? "" : found.front()->id;
    wantsScroll_ = true;
  }
  column.cutTop(6);

  const float foot = ImGui::GetWindowPos().y + ImGui::GetWindowHeight() - kGlossaryPadding;
  widgets.scroll("terms", column.cutTop(foot - column.y).inset(-8, 0),
                 [&](Rect& list) { drawList(screen, list); });
}

void GlossarySheet::drawList(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  const ui::Theme& theme = screen.theme();
  const std::vector<const teach::Term*> found = glossary().filter(query_);
  if (found.empty()) drawSentence(screen, column, screen.say("glossary.none"), theme.muted);
  for (const teach::Term* term : found) {
    Rect row = column.cutTop(kTermRowHeight);
    const Touch touched = widgets.touch("term:" + term->id, row);
    if (touched.isClicked) {
      widgets.afterFrame([this, id = term->id] {
        shown_ = id;
        wantsScroll_ = true;
      });
    }
    const bool isShown = term->id == shown_;
    if (isShown && std::exchange(wantsScroll_, false))
      ImGui::SetScrollFromPosY(row.y - ImGui::GetWindowPos().y - kTermRowHeight, 0);

    ui::Canvas canvas = widgets.canvas();
    if (isShown || touched.isHovered)
      canvas.fill(row, theme[isShown ? ui::Hue::Task : ui::Hue::Neutral].fill, 6);
    row = row.inset(8, 0);
    widgets.cutStart(row, canvas.text(row, term->name, ui::kTitleFont, theme.text, widgets.start()) + kGap);
    canvas.text(row, term->englishName, ui::kBodyFont, theme.muted, widgets.start());
    if (!isShown) continue;
    Rect inner = column.inset(8, 6);
    drawMeaning(screen, inner, *term);
    column.cutTop(inner.y + 4 - column.y);
  }
}

void GlossarySheet::drawMeaning(Screen& screen, Rect& column, const teach::Term& term) {
  const ui::Theme& theme = screen.theme();
  drawSentence(screen, column, term.meaning, theme.text);
  const std::string others = text::join(term.otherNames, screen.say("glossary.comma"));
  drawSentence(screen, column, words_->join(screen.say("glossary.alsoCalled"), others), theme.muted);
  drawSentence(screen, column, text::join(term.otherEnglishNames, ", "), theme.muted);
  if (!term.warning.empty()) {
    drawSentence(screen, column, words_->join(screen.say("glossary.takeCare"), term.warning),
                 theme[ui::Hue::Timer].ink);
  }

  const std::optional<teach::CourseEntry> lesson = findBuiltInLesson(term.lesson, words_->language());
  if (!lesson) return;
  Rect row = column.cutTop(28);
  const Button look{.label = screen.say("glossary.openLesson", {{"title", teach::Translated{lesson->title}}}),
                    .icon = ui::Icon::Book,
                    .tone = Tone::Outlined};
  if (!screen.widgets.buttonAtStart("termLesson", row, look)) return;
  isOpen_ = false;
  screen.widgets.afterFrame([&screen, program = lesson->program] { screen.commands.openLesson(program); });
}

teach::Prose TermLinks::linked(teach::Prose prose) const {
  for (teach::Block& block : prose) {
    for (teach::TextRun& run : block.runs) {
      if (run.isStrong && run.link.empty() && sheet_->glossary().named(run.text) != nullptr)
        run.link = text::concat(kTermScheme, run.text);
    }
  }
  return prose;
}

const teach::Term* TermLinks::termAt(std::string_view address) const {
  return address.starts_with(kTermScheme) ? sheet_->glossary().named(address.substr(kTermScheme.size()))
                                          : nullptr;
}

bool TermLinks::canFollow(const std::string& address) const {
  return termAt(address) != nullptr || others_->canFollow(address);
}

void TermLinks::follow(const std::string& address) {
  const teach::Term* term = termAt(address);
  term == nullptr ? others_->follow(address) : sheet_->open(term);
}

}  // namespace loopscope::app
