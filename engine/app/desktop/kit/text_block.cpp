#include "app/desktop/kit/text_block.h"

#include <imgui.h>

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
constexpr float kShapingSlack = 2;

// Keeps a line that starts with a Latin name running from the right.
constexpr std::string_view kRightToLeftMark = "\u200F";

bool hasArabicScript(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = text::nextCodePoint(text, offset);
    if (character >= 0x0600 && character <= 0x06FF) return true;
  }
  return false;
}

// By a character's first byte. Chinese may break anywhere, and the scripts before it only at spaces.
bool isOfSpacedWord(char first) {
  return static_cast<unsigned char>(first) > ' ' && static_cast<unsigned char>(first) < 0xE3;
}

// No line starts with one.
bool startsWithClosingMark(std::string_view words) {
  std::size_t offset = 0;
  return std::u32string_view(U".,:;)!?،؛؟»。，、：；）」！？").find(text::nextCodePoint(words, offset)) !=
         std::u32string_view::npos;
}

bool isInTable(const teach::Block& block) {
  return block.kind == BlockKind::TableHead || block.kind == BlockKind::TableRow;
}

}  // namespace

TextBlock::TextBlock(Widgets& widgets, float width, ui::Font font)
    : widgets_(&widgets), font_(font), width_(std::max(width, 4 * kListIndent)) {}

float TextBlock::lineHeight() const {
  return std::round(font_.size * 1.5F);
}

bool TextBlock::runsRightToLeft(std::string_view text) const {
  return widgets_->isMirrored() && hasArabicScript(text);
}

ui::Font TextBlock::fontOf(const teach::TextRun& run, bool isStrong) const {
  if (run.isCode) return {Face::Code, font_.size - 1};
  return {isStrong || run.isStrong || run.isEmphasis ? Face::Bold : font_.face, font_.size};
}

std::string TextBlock::linkOf(const teach::TextRun& run) const {
  return links_ != nullptr && !run.link.empty() && links_->canFollow(run.link) ? run.link : "";
}

const Picture* TextBlock::pictureOf(const teach::TextRun& run) const {
  return links_ != nullptr && !run.image.empty() ? links_->pictureAt(run.image) : nullptr;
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

TextBlock& TextBlock::add(const teach::Prose& prose, Links* links) {
  links_ = links;
  // A paragraph of nothing but code keeps to the side of the others.
  isProseMirrored_ = std::ranges::any_of(prose, [&](const teach::Block& block) {
    return block.kind != BlockKind::Code && runsRightToLeft(block.text());
  });
  for (auto block = prose.begin(); block != prose.end();) {
    if (height_ > 0) height_ += kParagraphGap;
    const auto first = block++;
    if (!isInTable(*first)) {
      addBlock(*first);
      continue;
    }
    while (block != prose.end() && block->kind == BlockKind::TableRow) ++block;
    addTable({first, block});
  }
  isProseMirrored_ = false;
  return *this;
}

TextBlock& TextBlock::addCode(std::string_view code, float indent) {
  for (const std::string_view line : widgets_->canvas().wrap(code, ui::kCodeFont, width_ - indent)) {
    pieces_.push_back({std::string(line), ui::kCodeFont, {indent, height_, width_, lineHeight()}});
    height_ += lineHeight();
  }
  return *this;
}

void TextBlock::addBlock(const teach::Block& block) {
  const std::string whole = block.text();
  if (block.kind == BlockKind::Code) {
    addCode(text::trim(whole), kListIndent);
    return;
  }
  const bool isItem = block.kind == BlockKind::Bullet || block.kind == BlockKind::Numbered;
  if (isItem) {
    const std::string marker = block.kind == BlockKind::Bullet ? "•" : text::concat(block.number, '.');
    const bool isAtRight = isProseMirrored_;
    pieces_.push_back({isAtRight ? text::concat(kRightToLeftMark, marker) : marker,
                       font_,
                       {isAtRight ? width_ - kListIndent : 0, height_, kListIndent, lineHeight()},
                       isAtRight ? ui::Align::Right : ui::Align::Left});
  }
  addRuns(block.runs, isItem ? kListIndent : 0, block.kind == BlockKind::Heading);
}

// A picture stands on a line of its own.
void TextBlock::addRuns(Runs runs, float indent, bool isStrong) {
  for (auto run = runs.begin(); run != runs.end();) {
    const auto picture =
        std::find_if(run, runs.end(), [&](const teach::TextRun& each) { return pictureOf(each) != nullptr; });
    addWords({run, picture}, indent, isStrong);
    if (picture == runs.end()) return;
    addPicture(*picture, indent);
    run = std::find_if(picture, runs.end(),
                       [&](const teach::TextRun& each) { return each.image != picture->image; });
  }
}

void TextBlock::addPicture(const teach::TextRun& run, float indent) {
  const Picture* picture = pictureOf(run);
  const ui::Point size = picture->size() * std::min((width_ - indent) / picture->size().x, 1.0F);
  const Rect area{isProseMirrored_ ? width_ - indent - size.x : indent, height_ + kCodePadding, size.x,
                  std::ceil(size.y)};
  pieces_.push_back({.text = {}, .font = font_, .area = area, .link = linkOf(run), .picture = picture});
  height_ = area.bottom() + kCodePadding;
}

void TextBlock::addWords(Runs runs, float indent, bool isStrong) {
  std::string whole;
  for (const teach::TextRun& run : runs) whole += run.text;
  if (text::trim(whole).empty()) return;
  if (!isProseMirrored_ && runsRightToLeft(whole)) return addRightToLeft(whole, indent, fontOf({}, isStrong));
  const std::size_t first = pieces_.size();
  float x = indent;
  for (const teach::TextRun& run : runs) addRun(run, fontOf(run, isStrong), indent, x);
  height_ += lineHeight();
  if (isProseMirrored_) mirrorFrom(first);
}

// The runs follow each other from the right. The platform orders the words within each, and code stays as it
// is.
void TextBlock::mirrorFrom(std::size_t first) {
  for (Piece& piece : std::span(pieces_).subspan(first)) {
    piece.area.x = width_ - piece.area.right();
    if (piece.isBoxed) continue;
    piece.text = text::concat(kRightToLeftMark, piece.text, kRightToLeftMark);
    piece.align = ui::Align::Right;
    // Shaped from the right it may come out a little wider, and must not be shortened for that.
    piece.area.x -= kShapingSlack;
    piece.area.width += kShapingSlack;
  }
}

// A sentence isolates its own code, and an isolate may span several runs. So a line is one piece.
void TextBlock::addRightToLeft(std::string_view text, float indent, ui::Font font) {
  ui::Canvas canvas = widgets_->canvas();
  for (const std::string_view line : canvas.wrap(text, font, width_ - indent - kShapingSlack)) {
    const std::string marked = text::concat(kRightToLeftMark, line);
    const Rect area = Rect{0, height_, width_ - indent, lineHeight()}.cutRight(canvas.measure(marked, font));
    pieces_.push_back({.text = marked, .font = font, .area = area});
    height_ += lineHeight();
  }
}

void TextBlock::addRun(const teach::TextRun& run, ui::Font font, float indent, float& x) {
  ui::Canvas canvas = widgets_->canvas();
  const float padding = run.isCode ? kCodePadding : 0;
  std::string flowing = run.text;
  if (x == indent && !run.isCode) flowing.erase(0, flowing.find_first_not_of(' '));
  std::replace(flowing.begin(), flowing.end(), '\n', ' ');
  for (std::string_view rest = flowing; !rest.empty();) {
    std::size_t length = canvas.lineBreak(rest, font, width_ - x - 2 * padding);
    const bool splitsWord =
        length < rest.size() && isOfSpacedWord(rest[length]) && (length == 0 || rest[length - 1] != ' ');
    // Between lines that run from the right, the halves of broken code are hard to join.
    const float longestWhole = isProseMirrored_ ? width_ - indent - 2 * padding : width_ / 2;
    const bool fitsNextLine = run.isCode && length < rest.size() && canvas.measure(rest, font) < longestWhole;
    if (x > indent && (splitsWord || fitsNextLine)) length = 0;
    if (length == 0 && (x == indent || startsWithClosingMark(rest))) text::nextCodePoint(rest, length);

    const std::string_view part = rest.substr(0, length);
    const float width = canvas.measure(part, font);
    if (length > 0)
      pieces_.push_back({std::string(part),
                         font,
                         {x + padding, height_, width, lineHeight()},
                         ui::Align::Left,
                         run.isCode,
                         linkOf(run)});
    x += width + 2 * padding;
    rest.remove_prefix(length);
    if (rest.empty()) return;
    if (rest.front() == ' ') rest.remove_prefix(1);
    x = indent;
    height_ += lineHeight();
  }
}

void TextBlock::drawPiece(const Piece& piece, Rect place, ui::Color color) const {
  const ui::Theme& theme = widgets_->theme();
  ui::Canvas canvas = widgets_->canvas();
  if (!piece.link.empty()) {
    std::string id = "link:" + piece.link;
    while (!widgets_->placeOf(id).isEmpty()) id += '+';
    if (widgets_->touch(id, place).isClicked)
      widgets_->afterFrame([links = links_, link = piece.link] { links->follow(link); });
    color = theme.accent;
    canvas.fill({place.x, place.bottom() - 3, place.width, 1}, color);
  }
  if (piece.picture != nullptr) return piece.picture->draw(place);
  if (piece.isBoxed) canvas.fill(place.inset(-kCodePadding, 1.5F), theme.muted.faded(0.13F), 4);
  canvas.text(place, piece.text, piece.font, color, piece.align);
}

void TextBlock::draw(Rect& column, ui::Color color) const {
  const auto placed = [&](Rect area) {
    return Rect{column.x + area.x, column.y + area.y, area.width, area.height};
  };
  for (const Piece& piece : pieces_) drawPiece(piece, placed(piece.area), color);
  for (const Rect& rule : rules_) {
    widgets_->canvas().fill(placed(rule), widgets_->theme().border);
    if (rule.width <= width_) continue;
    ImGui::SetCursorScreenPos({column.x, column.y});
    ImGui::Dummy({rule.width, 0});
  }
  column.cutTop(height_);
}

}  // namespace loopscope::app
