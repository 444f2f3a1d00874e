#include "app/desktop/editor/editor.h"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "ui/text/imgui_font.h"

namespace loopscope::app {
namespace {

using ui::Hue;

constexpr std::size_t kLongestFittedLine = 100;
constexpr ImVec2 kPadding{6, 8};
constexpr double kUndoPauseSeconds = 0.7;
constexpr const char* kField = "##text";
constexpr const char* kIndent = "  ";

ui::Color colorOf(TokenKind kind, const ui::Theme& theme) {
  switch (kind) {
    case TokenKind::Comment: return theme.muted;
    case TokenKind::Keyword: return theme[Hue::Microtask].ink;
    case TokenKind::String: return theme[Hue::Render].ink;
    case TokenKind::Number: return theme[Hue::Timer].ink;
    case TokenKind::Call: return theme[Hue::Task].ink;
    default: return theme.text;
  }
}

bool isAscii(char byte) {
  return (byte & 0x80) == 0;
}

std::optional<Span> overlap(std::optional<Span> span, Span line) {
  if (!span || span->begin > line.end || span->end < line.begin) return std::nullopt;
  return Span{std::max(span->begin, line.begin), std::min(span->end, line.end)};
}

// As deep as the line before the caret's, and deeper after an opening bracket.
std::string indentAfter(std::string_view before) {
  before.remove_prefix(before.rfind('\n') + 1);
  const bool opens = before.ends_with('{') || before.ends_with('[') || before.ends_with('(');
  return std::string(before.substr(0, before.find_first_not_of(" \t"))) + (opens ? kIndent : "");
}

float gutterWidth(std::size_t lines) {
  return 30 + 8 * static_cast<float>(std::to_string(lines).size());
}

// Of the text field. There is room for the caret behind the longest line.
ui::Point sizeOfField(float widestLine, std::size_t lines, float lineHeight) {
  return {widestLine + 2 * kPadding.x + 2, static_cast<float>(lines) * lineHeight + 3 * kPadding.y};
}

}  // namespace

void Editor::extend(CodeExtent& extent, std::string_view text) const {
  const std::vector<std::string_view> lines = text::split(text, '\n');
  extent.lines = std::max(extent.lines, lines.size() - (text.ends_with('\n') ? 1 : 0));
  float widest = widthOf(extent.widestLine, font_.size);
  for (const std::string_view line : lines) {
    const float width = text::utf16Length(line) <= kLongestFittedLine ? widthOf(line, font_.size) : 0;
    if (width > widest) extent.widestLine = line;
    widest = std::max(widest, width);
  }
}

ui::Point Editor::sizeOf(const CodeExtent& extent, float typeSize) const {
  return sizeOfField(widthOf(extent.widestLine, typeSize), extent.lines,
                     std::round(typeSize * ui::kLineInEms)) +
         ui::Point{gutterWidth(extent.lines) + ImGui::GetStyle().ScrollbarSize, 0};
}

void Editor::setTypeSize(float size) {
  if (std::exchange(font_.size, size) != size) lineStarts_.clear();
}

void Editor::draw(const std::string& id, Rect area, Document& document, const Marks& marks) {
  if (area.height < lineHeight()) return;
  if (std::exchange(id_, id) != id) {
    hasFocus_ = false;
    lineStarts_.clear();
  }
  ImGui::PushFont(widgets_->codeFont(), lineHeight());
  index(document);
  const Rect gutter = area.cutLeft(gutterWidth(lineStarts_.size()));
  // A notice that appears takes room from the editor, perhaps that of the line being typed.
  const auto lineCount = static_cast<std::size_t>(area.height / lineHeight());
  const bool hasShrunk = lineCount < std::exchange(linesInView_, lineCount);

  ImGui::SetCursorScreenPos({area.x, area.y});
  ImGui::BeginChild(id.c_str(), {area.width, area.height}, ImGuiChildFlags_NavFlattened,
                    ImGuiWindowFlags_HorizontalScrollbar);
  const ImVec2 corner = ImGui::GetCursorScreenPos() + kPadding;
  origin_ = {corner.x, corner.y};
  const std::size_t oldCaret = caret_;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  // The field is as large as its text, so that it is this window that scrolls.
  const ui::Point field = sizeOfField(widestLine_, lineStarts_.size(), lineHeight());
  runTextField(document, {std::max(room.x, field.x), std::max(room.y, field.y)});
  index(document);

  if (hasFocus_ && (caret_ != oldCaret || hasShrunk || ImGui::GetTime() < lastEditTime_ + 0.1))
    reveal(caret_);
  if (const auto offset = std::exchange(wantedOffset_, std::nullopt)) reveal(*offset);
  const auto first = static_cast<std::size_t>(std::max(0.0F, (area.y - origin_.y) / lineHeight()));
  const Span lines{first, std::min(first + linesInView_ + 2, lineStarts_.size())};
  for (std::size_t line = lines.begin; line < lines.end; ++line) drawLine(line, marks);
  for (const auto& [line, label] : marks.threads) drawThreadMark(line - 1, label);
  if (indexed_.empty()) {
    const char* hint = document.role() == Document::Role::Markup ? "web.editor.htmlHint" : "web.editor.hint";
    widgets_->canvas().text({origin_.x + 2, origin_.y, area.width, lineHeight()}, widgets_->say(hint),
                            ui::kBodyFont, widgets_->theme().muted);
  }
  ImGui::EndChild();
  drawGutter(gutter, lines, document, marks);
  ImGui::PopFont();
}

// ImGui's own undo forgets all but 999 characters, and its Escape throws away what was typed.
void Editor::takeKeys(Document& document) {
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::ClearActiveID();
  if (ImGui::IsKeyPressed(ImGuiKey_F9))
    document.toggleBreakpoint(static_cast<std::uint32_t>(lineOf(caret_) + 1));
  const ImGuiIO& io = ImGui::GetIO();
  const bool isY = ImGui::IsKeyPressed(ImGuiKey_Y);
  if (!io.KeyCtrl || io.KeyAlt || !(isY || ImGui::IsKeyPressed(ImGuiKey_Z))) return;
  caret_ = (isY || io.KeyShift ? document.redo() : document.undo()).value_or(caret_);
  lastEditTime_ = 0;
}

void Editor::runTextField(Document& document, ui::Point size) {
  if (hasFocus_) takeKeys(document);
  if (buffer_ != document.text()) {
    buffer_ = document.text();
    caret_ = std::min(caret_, buffer_.size());
    while (caret_ > 0 && (buffer_[caret_] & 0xC0) == 0x80) --caret_;
    if (ImGuiInputTextState* state = ImGui::GetInputTextState(ImGui::GetID(kField))) {
      state->ReloadUserBufAndMoveToEnd();
      state->ReloadSelectionStart = state->ReloadSelectionEnd = static_cast<int>(caret_);
    }
  }

  ImGuiInputTextFlags flags = ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_NoHorizontalScroll |
                              ImGuiInputTextFlags_CallbackAlways;
  flags |= document.role() == Document::Role::Made ? ImGuiInputTextFlags_ReadOnly
                                                   : ImGuiInputTextFlags_CallbackCompletion;
  const auto callback = [](ImGuiInputTextCallbackData* field) {
    static_cast<Editor*>(field->UserData)->amend(*field);
    return 0;
  };
  if (std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::PushStyleColor(ImGuiCol_Text, 0);
  ImGui::PushStyleColor(ImGuiCol_NavCursor, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, kPadding);
  const bool isEdited = ImGui::InputTextMultiline(kField, &buffer_, {size.x, size.y}, flags, callback, this);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(2);
  hasFocus_ = ImGui::IsItemActive();
  if (!isEdited) return;

  // A run of single letters is undone as one. A paste or a deleted selection stands alone.
  const bool isTyping =
      std::max(buffer_.size(), document.text().size()) - std::min(buffer_.size(), document.text().size()) <=
      4;
  document.edit(buffer_,
                isTyping && lastEditTime_ > 0 && ImGui::GetTime() < lastEditTime_ + kUndoPauseSeconds);
  lastEditTime_ = ImGui::GetTime();
}

void Editor::amend(ImGuiInputTextCallbackData& field) {
  const std::string_view before(field.Buf, static_cast<std::size_t>(field.CursorPos));
  const bool isEnter = ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter);
  const bool isReadOnly = (field.Flags & ImGuiInputTextFlags_ReadOnly) != 0;
  if (field.EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
    field.InsertChars(field.CursorPos, kIndent);
  } else if (isEnter && !ImGui::GetIO().KeyCtrl && !isReadOnly && hasFocus_ && before.ends_with('\n')) {
    field.InsertChars(field.CursorPos, indentAfter(before.substr(0, before.size() - 1)).c_str());
  } else if (const bool isUp = ImGui::IsKeyPressed(ImGuiKey_PageUp);
             isUp || ImGui::IsKeyPressed(ImGuiKey_PageDown)) {
    // To the field, the whole text is one page.
    const std::size_t line = lineOf(caret_);
    const std::size_t target =
        isUp ? line - std::min(line, linesInView_) : std::min(line + linesInView_, lineStarts_.size() - 1);
    field.CursorPos = std::min(static_cast<int>(lineStarts_[target]), field.BufTextLen);
    field.SelectionEnd = field.CursorPos;
    if (!ImGui::GetIO().KeyShift) field.SelectionStart = field.CursorPos;
  }
  caret_ = static_cast<std::size_t>(field.CursorPos);
}

void Editor::index(const Document& document) {
  if (indexed_ == document.text() && !lineStarts_.empty()) return;
  indexed_ = document.text();
  tokens_ = document.role() == Document::Role::Markup ? markupTokens(indexed_) : scriptTokens(indexed_);
  lineStarts_ = {0};
  for (std::size_t at = indexed_.find('\n'); at != std::string::npos; at = indexed_.find('\n', at + 1)) {
    lineStarts_.push_back(at + 1);
  }
  widestLine_ = widthOf({0, indexed_.size()});
}

std::size_t Editor::lineOf(std::size_t offset) const {
  return static_cast<std::size_t>(std::upper_bound(lineStarts_.begin(), lineStarts_.end(), offset) -
                                  lineStarts_.begin()) -
         1;
}

Span Editor::spanOf(std::size_t line) const {
  return {lineStarts_[line], line + 1 < lineStarts_.size() ? lineStarts_[line + 1] - 1 : indexed_.size()};
}

// ImGui has fonts only in whole sizes.
float Editor::lineHeight() const {
  return std::round(font_.size * ui::kLineInEms);
}

float Editor::widthOf(std::string_view text, float typeSize) const {
  if (text.empty()) return 0;
  const float size = std::round(typeSize * ui::kLineInEms);
  return widgets_->codeFont()->CalcTextSizeA(size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

float Editor::widthOf(Span span) const {
  return widthOf(std::string_view(indexed_).substr(span.begin, span.end - span.begin), font_.size);
}

Rect Editor::placeOf(Span withinLine) const {
  const std::size_t line = lineOf(withinLine.begin);
  return {origin_.x + widthOf({lineStarts_[line], withinLine.begin}),
          origin_.y + static_cast<float>(line) * lineHeight(), widthOf(withinLine), lineHeight()};
}

void Editor::reveal(std::size_t offset) const {
  offset = std::min(offset, indexed_.size());
  const Rect around = placeOf({offset, offset}).inset(-40, hasFocus_ ? -kPadding.y : -2 * lineHeight());
  ImGui::ScrollToRect(ImGui::GetCurrentWindow(), {around.x, around.y, around.right(), around.bottom()},
                      ImGuiScrollFlags_KeepVisibleEdgeX | ImGuiScrollFlags_KeepVisibleEdgeY |
                          ImGuiScrollFlags_NoScrollParent);
}

void Editor::drawLine(std::size_t line, const Marks& marks) const {
  const ui::Theme& theme = widgets_->theme();
  const Span whole = spanOf(line);
  const Span code{std::min(indexed_.find_first_not_of(" \t", whole.begin), whole.end), whole.end};
  if (const auto lit = overlap(marks.running, code); lit && lit->end > lit->begin) {
    widgets_->canvas().fill(placeOf(*lit).inset(-2, 0), theme.highlight, 4);
  }
  if (const auto lit = overlap(marks.pointed, code); lit && lit->end > lit->begin) {
    widgets_->canvas().fill(placeOf(*lit).inset(-2, 0), theme.accent.faded(0.18F), 4);
  }
  if (const auto wrong = overlap(marks.error, whole)) {
    Rect place = placeOf(*wrong);
    place.width = std::max(place.width, 8.0F);
    widgets_->canvas().fill(place, theme[Hue::Danger].fill, 3);
    widgets_->canvas().fill(place.cutBottom(2), theme[Hue::Danger].ink);
  }

  const float farEdge = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
  auto token = std::partition_point(tokens_.begin(), tokens_.end(),
                                    [&](Token each) { return each.end <= whole.begin; });
  Rect place = placeOf({whole.begin, whole.begin});
  for (std::size_t at = whole.begin; at < whole.end && place.right() < farEdge; at = (token++)->end) {
    const Span span{at, std::min(token->end, whole.end)};
    place = {place.right(), place.y, widthOf(span), place.height};
    drawToken(span, place, colorOf(token->kind, theme));
  }
}

// Whatever is not ASCII is shaped as one run, in the room that the field gives its single letters.
void Editor::drawToken(Span span, Rect place, ui::Color color) const {
  const std::string_view text = std::string_view(indexed_).substr(span.begin, span.end - span.begin);
  const auto first =
      static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isAscii) - text.begin());
  const auto last = std::max(
      first, static_cast<std::size_t>(text.rend() - std::find_if_not(text.rbegin(), text.rend(), isAscii)));
  const auto [red, green, blue, alpha] = color.channels();
  const ImU32 ink = ImGui::ColorConvertFloat4ToU32({red, green, blue, alpha});
  ImDrawList& list = *ImGui::GetWindowDrawList();

  list.AddText({place.x, place.y}, ink, text.data(), text.data() + first);
  if (first == text.size()) return;
  place.cutLeft(widthOf({span.begin, span.begin + first}));
  const Rect shaped = place.cutLeft(widthOf({span.begin + first, span.begin + last}));
  widgets_->canvas().text(shaped.inset(-lineHeight(), 0), text.substr(first, last - first), font_, color,
                          ui::Align::Centre);
  list.AddText({place.x, place.y}, ink, text.data() + last, text.data() + text.size());
}

// After the line's text, or over its end if that is out of sight.
void Editor::drawThreadMark(std::size_t line, const std::string& label) const {
  if (line >= lineStarts_.size()) return;
  constexpr ui::Font kFont{ui::Face::Bold, 11};
  const ui::Swatch& swatch = widgets_->theme()[Hue::Message];
  ui::Canvas canvas = widgets_->canvas();
  const Rect text = placeOf(spanOf(line));
  const float width = canvas.measure(label, kFont) + 12;
  const float farEdge = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize;
  const Rect chip{std::min(text.right() + 8, farEdge - width), text.y + 1, width, text.height - 2};
  canvas.fill(chip, swatch.ink, chip.height / 2);
  canvas.text(chip, label, kFont, widgets_->theme().onAccent, ui::Align::Centre);
}

void Editor::drawGutter(Rect area, Span lines, Document& document, const Marks& marks) const {
  const ui::Theme& theme = widgets_->theme();
  const Touch touched = widgets_->touch("gutter", area);
  const ImVec2 pointer = ImGui::GetMousePos();
  ui::Canvas canvas = widgets_->canvas();
  canvas.pushClip(area);
  for (std::size_t line = lines.begin; line < lines.end; ++line) {
    const auto number = static_cast<std::uint32_t>(line + 1);
    Rect row{area.x, origin_.y + static_cast<float>(line) * lineHeight(), area.width, lineHeight()};
    const bool isPointedAt = touched.isHovered && row.contains({pointer.x, pointer.y});
    if (isPointedAt && touched.isClicked) document.toggleBreakpoint(number);

    const bool isRunning = marks.running && lineOf(marks.running->begin) == line;
    const bool breaks = document.breakpoints().contains(number);
    const ui::Point dot = row.cutLeft(18).centre() + ui::Point{1, 0};
    if (breaks && marks.unreachedLines.contains(number)) {
      canvas.circle(dot, 4.5F, theme.muted, 1.5F);
      if (isPointedAt) widgets_->tooltip(row, widgets_->say("web.breakpoint.unreached"));
    } else if (breaks || isPointedAt) {
      canvas.disc(dot, 5, theme[Hue::Danger].ink.faded(breaks ? 1 : 0.35F));
    }
    if (!breaks && marks.notedLines.contains(number))
      canvas.fill({dot.x - 4, row.y + 3, 3, row.height - 6}, theme.accent, 1.5F);
    const Rect arrow = row.cutRight(12);
    if (isRunning) drawIcon(canvas, ui::Icon::Play, arrow.centre() + ui::Point{1, 0}, 8, theme.text);
    canvas.text(row, std::to_string(number), {isRunning ? ui::Face::BoldCode : ui::Face::Code, 12},
                isRunning ? theme.text : theme.muted, ui::Align::Right);
  }
  canvas.popClip();
}

}  // namespace loopscope::app
