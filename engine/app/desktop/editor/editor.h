// The code editor. ImGui's text field does the editing, unseen; the coloured text, the marks and the gutter
// are drawn here, under its caret and selection.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/editor/syntax.h"
#include "app/desktop/kit/widgets.h"
#include "app/desktop/workspace/document.h"

struct ImGuiInputTextCallbackData;

namespace loopscope::app {

// In bytes.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool operator==(const Span&) const = default;
};

struct Marks {
  std::optional<Span> running;
  std::optional<Span> pointed;  // The source of the card under the pointer.
  std::optional<Span> error;
  std::map<std::uint32_t, std::string> threads;  // By line.
  std::set<std::uint32_t> notedLines;
  std::set<std::uint32_t> unreachedLines;  // Their breakpoints never stop the run.
};

// How much text the editor is sized for.
struct CodeExtent {
  std::string widestLine;
  std::size_t lines = 0;
};

class Editor {
 public:
  explicit Editor(Widgets& widgets) : widgets_(&widgets) {}

  // Widens `extent` for another text. A line that no pane could hold is left to scroll.
  void extend(CodeExtent& extent, std::string_view text) const;
  ui::Point sizeOf(const CodeExtent& extent, float typeSize) const;

  void setTypeSize(float size);

  // Each `id` keeps its own scroll position.
  void draw(const std::string& id, Rect area, Document& document, const Marks& marks);
  void focus() { wantsFocus_ = true; }
  void scrollTo(std::size_t offset) { wantedOffset_ = offset; }  // In the next frame.

 private:
  void takeKeys(Document& document);
  void runTextField(Document& document, ui::Point size);
  void amend(ImGuiInputTextCallbackData& field);
  void index(const Document& document);
  void reveal(std::size_t offset) const;

  std::size_t lineOf(std::size_t offset) const;  // From 0.
  Span spanOf(std::size_t line) const;
  float lineHeight() const;
  float widthOf(std::string_view text, float typeSize) const;
  float widthOf(Span span) const;
  Rect placeOf(Span withinLine) const;

  void drawLine(std::size_t line, const Marks& marks) const;
  void drawToken(Span span, Rect place, ui::Color color) const;
  void drawThreadMark(std::size_t line, const std::string& label) const;
  void drawGutter(Rect area, Span lines, Document& document, const Marks& marks) const;

  Widgets* widgets_;
  std::string buffer_;   // What the text field edits.
  std::string indexed_;  // What the next three describe.
  std::vector<std::size_t> lineStarts_;
  std::vector<Token> tokens_;
  float widestLine_ = 0;
  ui::Font font_{ui::Face::Code, 14};
  std::string id_;
  ui::Point origin_;  // Of the text, on the screen.
  std::optional<std::size_t> wantedOffset_;
  std::size_t caret_ = 0;
  std::size_t linesInView_ = 1;
  double lastEditTime_ = 0;
  bool hasFocus_ = false;
  bool wantsFocus_ = false;
};

}  // namespace loopscope::app
