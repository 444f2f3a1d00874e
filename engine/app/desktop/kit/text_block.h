// Wrapped text, with code and emphasis inside it: narration, explanations and a lesson's prose.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/kit/picture.h"
#include "app/desktop/kit/widgets.h"
#include "teach/lessons/prose.h"

namespace loopscope::app {

// What the addresses in some prose lead to. One that leads nowhere leaves its words as plain text.
class Links {
 public:
  virtual const Picture* pictureAt(const std::string& address) = 0;
  virtual bool canFollow(const std::string& address) const = 0;
  virtual void follow(const std::string& address) = 0;

 protected:
  ~Links() = default;
};

// It is laid out as it is added, so that its height is known before it is drawn.
class TextBlock {
 public:
  TextBlock(Widgets& widgets, float width, ui::Font font = ui::kBodyFont);

  // Backticks mark code.
  TextBlock& add(std::string_view sentence);
  TextBlock& add(const teach::Prose& prose, Links* links = nullptr);
  TextBlock& addCode(std::string_view code, float indent = 0);

  float height() const { return height_; }

  // Cuts its height off the top of the column. A table that is too wide for that makes it scroll sideways.
  void draw(Rect& column, ui::Color color) const;
  void draw(Rect& column) const { draw(column, widgets_->theme().text); }

 private:
  using Runs = std::span<const teach::TextRun>;

  struct Piece {
    std::string text;
    ui::Font font;
    Rect area;
    ui::Align align = ui::Align::Left;
    bool isBoxed = false;
    std::string link{};
    const Picture* picture = nullptr;
  };

  float lineHeight() const;
  bool runsRightToLeft(std::string_view text) const;
  ui::Font fontOf(const teach::TextRun& run, bool isStrong) const;
  std::string linkOf(const teach::TextRun& run) const;
  const Picture* pictureOf(const teach::TextRun& run) const;

  void addBlock(const teach::Block& block);
  void addRuns(Runs runs, float indent, bool isStrong);
  void addPicture(const teach::TextRun& run, float indent);
  void addWords(Runs runs, float indent, bool isStrong);
  void addRightToLeft(std::string_view text, float indent, ui::Font font);
  void mirrorFrom(std::size_t first);
  void addRun(const teach::TextRun& run, ui::Font font, float indent, float& x);
  void drawPiece(const Piece& piece, Rect place, ui::Color color) const;

  // In text_block_table.cpp.
  void addTable(std::span<const teach::Block> rows);
  std::vector<float> columnWidths(std::span<const teach::Block> rows) const;

  Widgets* widgets_;
  Links* links_ = nullptr;
  std::vector<Piece> pieces_;
  std::vector<Rect> rules_;  // Under the rows of tables.
  ui::Font font_;
  float width_;
  float height_ = 0;
  bool isProseMirrored_ = false;
};

}  // namespace loopscope::app
