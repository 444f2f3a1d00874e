#include "app/desktop/views/lesson_menu.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <span>

#include "app/desktop/kit/search_field.h"
#include "app/desktop/workspace/built_in_index.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kMenuWidth = 780;
constexpr float kTwoColumnsFrom = 600;
constexpr float kRoomUnderList = 26;
constexpr float kHitLine = 21;
constexpr float kMenuTextInset = 10;

// A popup has its size and its place from this frame on.
constexpr int kFirstSettledFrame = 2;

// Makes the platform order a line from the right, whatever it starts with.
std::string fromTheRight(std::string_view line) {
  return text::concat("\u200F", line);
}

void drawMenuProse(Screen& screen, Rect& column, const teach::Prose& prose) {
  Rect inner = column.inset(kMenuTextInset, 0);
  TextBlock(screen.widgets, inner.width, ui::kSmallFont).add(prose).draw(inner, screen.theme().muted);
  column.cutTop(inner.y - column.y);
}

// Draws the course from its first lesson to its last, and numbers them as it goes.
struct CourseList {
  Screen& screen;
  bool revealsOpenLesson = false;
  bool takesFocus = false;  // For the open lesson, or else the first.
  int number = 0;

  void drawLesson(Rect& column, const teach::CourseEntry& lesson) {
    const bool isOpen = lesson.program == screen.workspace().courseProgram();
    if (takesFocus && (isOpen || (number == 0 && screen.workspace().courseProgram().empty())))
      screen.widgets.focusNext();
    if (screen.widgets.menuItem(lesson.program, column, lesson.title, std::to_string(++number), isOpen))
      screen.commands.openLesson(lesson.program);
    if (isOpen && revealsOpenLesson && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
  }

  void drawChapters(Rect& column, std::span<const teach::Chapter> chapters) {
    const int count = column.width > kTwoColumnsFrom ? 2 : 1;
    std::array<Rect, 2> sides{column.column(0, count, kGap), column.column(count - 1, count, kGap)};
    if (screen.widgets.isMirrored()) std::swap(sides[0], sides[1]);
    std::size_t total = 0;
    for (const teach::Chapter& chapter : chapters) total += chapter.lessons.size() + 1;
    std::size_t rows = 0;
    for (const teach::Chapter& chapter : chapters) {
      Rect& side = sides[count == 2 && 2 * rows + chapter.lessons.size() >= total ? 1 : 0];
      rows += chapter.lessons.size() + 1;
      screen.widgets.menuHeading(side, chapter.title);
      for (const teach::CourseEntry& lesson : chapter.lessons) drawLesson(side, lesson);
    }
    column.cutTop(std::max(sides[0].y, sides[1].y) - column.y);
  }

  void drawPartHead(Rect& column, const teach::Part& part) const {
    const ui::Theme& theme = screen.theme();
    ui::Canvas canvas = screen.widgets.canvas();
    const bool isFirst = part.firstChapter == 0;
    if (!isFirst) canvas.fill(column.cutTop(2 * kGap).centred(column.width, 1), theme.border);
    canvas.text(column.cutTop(26).inset(kMenuTextInset, 0), part.title, {ui::Face::Bold, 16},
                isFirst ? theme.accent : theme.text, screen.widgets.start());
    drawMenuProse(screen, column, part.introduction);
  }

  void draw(Rect& column, const teach::Course& course) {
    const std::span chapters(course.chapters);
    std::size_t drawn = 0;
    for (const teach::Part& part : course.parts) {
      drawChapters(column, chapters.subspan(drawn, part.firstChapter - drawn));
      drawn = part.firstChapter;
      drawPartHead(column, part);
    }
    drawChapters(column, chapters.subspan(drawn));
    if (!course.isByModel) return;
    column.cutTop(kGap);
    drawSentence(screen, column, screen.say("course.byModel"), screen.theme().muted, ui::kSmallFont);
  }
};

// Right to left, only the platform knows where a word stands, so nothing is marked there.
void drawExcerpt(Screen& screen, Rect line, const tutor::Excerpt& excerpt) {
  ui::Canvas canvas = screen.widgets.canvas();
  const ui::Font font = excerpt.isCode ? ui::kSmallCodeFont : ui::kSmallFont;
  if (excerpt.isRightToLeft) {
    canvas.text(line, fromTheRight(excerpt.text()), font, screen.theme().text, screen.widgets.start());
    return;
  }
  line = screen.widgets.cutStart(line, std::min(line.width, canvas.measure(excerpt.text(), font) + 2));
  std::string before;
  for (const tutor::ExcerptPiece& piece : excerpt.pieces) {
    const float from = canvas.measure(before, font);
    before += piece.text;
    const float to = std::min(canvas.measure(before, font), line.width);
    if (piece.isMatch && from < to)
      canvas.fill({line.x + from, line.y + 2, to - from, line.height - 4}, screen.theme().accent.faded(0.24F),
                  3);
  }
  canvas.text(line, before, font, screen.theme().text);
}

bool drawHit(Screen& screen, Rect& column, const tutor::SearchHit& hit) {
  Widgets& widgets = screen.widgets;
  const ui::Theme& theme = screen.theme();
  Rect row = column.cutTop((hit.isInAnswer ? 3 : 2) * kHitLine + kGap);
  const Touch touched = widgets.touch("hit:" + hit.id, row);
  if (!ImGui::IsItemVisible()) return touched.isClicked;
  ui::Canvas canvas = widgets.canvas();
  if (touched.isHovered) canvas.fill(row, theme[ui::Hue::Task].fill, 6);
  row = row.inset(kMenuTextInset, kGap / 2);
  Rect head = row.cutTop(kHitLine);
  widgets.cutStart(head, canvas.text(head, hit.title, ui::kTitleFont, theme.text, widgets.start()) + kGap);
  canvas.text(head, hit.chapter, ui::kSmallFont, theme.muted, widgets.start());
  drawExcerpt(screen, row.cutTop(kHitLine), hit.excerpt);
  if (hit.isInAnswer)
    canvas.text(row, screen.say("search.inAnswer"), ui::kSmallFont, theme.muted, widgets.start());
  return touched.isClicked;
}

void openHit(Screen& screen, const tutor::SearchHit& hit) {
  ImGui::CloseCurrentPopup();
  screen.commands.openLesson(hit.id);
}

}  // namespace

void LessonMenu::draw(Screen& screen, bool opens) {
  if (opens) {
    query_.clear();
    framesOpen_ = 0;
  }
  screen.widgets.menu("lessons", opens, kMenuWidth, [&](Rect& column) { drawContent(screen, column); });
}

void LessonMenu::drawContent(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  const std::string& language = widgets.words().language();
  if (framesOpen_ == 0) widgets.focusNext();
  const Rect field = column.cutTop(kButtonHeight + kGap).inset(6, kGap / 2);
  const bool isEntered = searchField(widgets, "search", field, screen.say("search.hint"), query_);
  const bool isSearching = !text::trim(query_).empty();
  // ImGui would pick whatever lesson lies under the field's left end.
  const bool leavesField = !isSearching && ImGui::IsItemFocused() && ImGui::IsKeyPressed(ImGuiKey_DownArrow);
  if (leavesField) ImGui::NavMoveRequestCancel();
  const bool isNewQuery = query_ != answered_;
  if (isNewQuery) find(language);
  if (isEntered && !found_.hits.empty()) openHit(screen, found_.hits.front());
  // Enter leaves a field.
  if (isEntered && found_.hits.empty()) ImGui::SetKeyboardFocusHere(-1);

  if (isNewQuery || framesOpen_ == 0) ImGui::SetNextWindowScroll({0, 0});
  const float height = ImGui::GetIO().DisplaySize.y - field.bottom() - kRoomUnderList;
  widgets.scroll("list", column.cutTop(height), [&](Rect& list) {
    if (isSearching) return drawHits(screen, list);
    CourseList{screen, framesOpen_ < kFirstSettledFrame, leavesField}.draw(list, builtInCourse(language));
  });
  framesOpen_ = std::min(framesOpen_ + 1, kFirstSettledFrame);
}

void LessonMenu::find(const std::string& language) {
  answered_ = query_;
  found_ = {};
  if (query_.empty()) return;
  if (language != searchLanguage_) search_.emplace(builtInIndex(language));
  searchLanguage_ = language;
  found_ = search_->find(query_);
}

void LessonMenu::drawHits(Screen& screen, Rect& column) const {
  const std::size_t count = found_.hits.size();
  screen.widgets.menuHeading(
      column, count == 0 ? screen.say("search.none") : screen.say("search.count", {{"count", count}}));
  for (const tutor::SearchHit& hit : found_.hits) {
    if (drawHit(screen, column, hit)) openHit(screen, hit);
  }
}

}  // namespace loopscope::app
