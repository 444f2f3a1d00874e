#include "app/desktop/kit/text_block.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace loopscope::app {
namespace {

using teach::BlockKind;
using ui::Face;

constexpr float kCodePadding = 3;
constexpr float kListIndent = 20;
constexpr float kParagraphGap = 7;

// Keeps a line that starts with a Latin name running from the right.
constexpr std::string_view kRightToLeftMark = "\u200F";

bool hasArabicScript(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = text::nextCodePoint(text, offset);
    if (character >= 0x0600 && character <= 0x06FF) return true;
  }
  return false;
}

}  // namespace

TextBlock::TextBlock(const Widgets& widgets, float width, ui::Font font)
    : widgets_(&widgets), font_(font), width_(std::max(width, 4 * kListIndent)) {}

float TextBlock::lineHeight() const {
  return std::round(font_.size * 1.5F);
}

TextBlock& TextBlock::add(std::string_view sentence) {
  if (sentence.empty()) return *this;
  std::vector<teach::TextRun> runs;
  for (const std::string_view part : text::split(sentence, '`')) {
    runs.push_back({.text = std::string(part), .isCode = runs.size() % 2 == 1});
  }
  addRuns(runs, 0, false);
  return *this;
}

TextBlock& TextBlock::add(const teach::Prose& prose) {
  for (const teach::Block& block : prose) {
    if (height_ > 0) height_ += kParagraphGap;
    const bool isItem = block.kind == BlockKind::Bullet || block.kind == BlockKind::Numbered;
    if (isItem) {
      const std::string marker = block.kind == BlockKind::Bullet ? "•" : text::concat(block.number, '.');
      pieces_.push_back({marker, font_, {0, height_, kListIndent, lineHeight()}});
    }
    if (block.kind != BlockKind::Code) {
      addRuns(block.runs, isItem ? kListIndent : 0, block.kind == BlockKind::Heading);
      continue;
    }
    const std::string code = block.text();
    for (const std::string_view line :
         widgets_->canvas().wrap(text::trim(code), ui::kCodeFont, width_ - kListIndent)) {
      pieces_.push_back({std::string(line), ui::kCodeFont, {kListIndent, height_, width_, lineHeight()}});
      height_ += lineHeight();
    }
  }
  return *this;
}

void TextBlock::addRuns(const std::vector<teach::TextRun>& runs, float indent, bool isStrong) {
  std::string whole;
  for (const teach::TextRun& run : runs) whole += run.text;
  if (widgets_->isMirrored() && hasArabicScript(whole)) return addRightToLeft(whole, indent);

  float x = indent;
  for (const teach::TextRun& run : runs) {
    const bool isBold = isStrong || run.isStrong || run.isEmphasis;
    const ui::Font words{isBold ? Face::Bold : font_.face, font_.size};
    addRun(run, run.isCode ? ui::Font{Face::Code, font_.size - 1} : words, indent, x);
  }
  height_ += lineHeight();
}

// The platform orders the words within each line, so a line is one piece, in one font.
void TextBlock::addRightToLeft(std::string_view text, float indent) {
  for (const std::string_view line : widgets_->canvas().wrap(text, font_, width_ - indent - 2)) {
    pieces_.push_back({text::concat(kRightToLeftMark, line),
                       font_,
                       {indent, height_, width_ - indent, lineHeight()},
                       ui::Align::Right});
    height_ += lineHeight();
  }
}

void TextBlock::addRun(const teach::TextRun& run, ui::Font font, float indent, float& x) {
  ui::Canvas canvas = widgets_->canvas();
  const float padding = run.isCode ? kCodePadding : 0;
  std::string flowing = run.text;
  std::replace(flowing.begin(), flowing.end(), '\n', ' ');
  for (std::string_view rest = flowing; !rest.empty();) {
    std::size_t length = canvas.lineBreak(rest, font, width_ - x - 2 * padding);
    const bool splitsWord =
        length < rest.size() && rest[length] > ' ' && (length == 0 || rest[length - 1] != ' ');
    const bool fitsNextLine = run.isCode && length < rest.size() && canvas.measure(rest, font) < width_ / 2;
    const bool isPunctuation = std::string_view(".,:;)!?").find(rest.front()) != std::string_view::npos;
    if (x > indent && (splitsWord || fitsNextLine)) length = 0;
    if (length == 0 && (x == indent || isPunctuation)) text::nextCodePoint(rest, length);

    const std::string_view part = rest.substr(0, length);
    const float width = canvas.measure(part, font);
    if (length > 0)
      pieces_.push_back({std::string(part),
                         font,
                         {x + padding, height_, width, lineHeight()},
                         ui::Align::Left,
                         run.isCode});
    x += width + 2 * padding;
    rest.remove_prefix(length);
    if (rest.empty()) return;
    if (rest.front() == ' ') rest.remove_prefix(1);
    x = indent;
    height_ += lineHeight();
  }
}

void TextBlock::draw(Rect& column, ui::Color color) const {
  ui::Canvas canvas = widgets_->canvas().transformed({column.x, column.y}, 1);
  for (const Piece& piece : pieces_) {
    if (piece.isBoxed)
      canvas.fill(piece.area.inset(-kCodePadding, 1.5F), widgets_->theme().muted.faded(0.13F), 4);
    canvas.text(piece.area, piece.text, piece.font, color, piece.align);
  }
  column.cutTop(height_);
}

}  // namespace loopscope::app
