// Wrapped text, with code and emphasis inside it: narration, explanations and a lesson's prose.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/kit/widgets.h"
#include "teach/lessons/prose.h"

namespace loopscope::app {

// It is laid out as it is added, so that its height is known before it is drawn.
class TextBlock {
 public:
  TextBlock(const Widgets& widgets, float width, ui::Font font = ui::kBodyFont);

  // Backticks mark code.
  TextBlock& add(std::string_view sentence);
  TextBlock& add(const teach::Prose& prose);

  float height() const { return height_; }

  // Cuts its height off the top of the column.
  void draw(Rect& column, ui::Color color) const;
  void draw(Rect& column) const { draw(column, widgets_->theme().text); }

 private:
  struct Piece {
    std::string text;
    ui::Font font;
    Rect area;
    ui::Align align = ui::Align::Left;
    bool isBoxed = false;
  };

  float lineHeight() const;
  void addRuns(const std::vector<teach::TextRun>& runs, float indent, bool isStrong);
  void addRightToLeft(std::string_view text, float indent);
  void addRun(const teach::TextRun& run, ui::Font font, float indent, float& x);

  const Widgets* widgets_;
  std::vector<Piece> pieces_;
  ui::Font font_;
  float width_;
  float height_ = 0;
};

}  // namespace loopscope::app
