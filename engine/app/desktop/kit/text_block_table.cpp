// The TextBlock's tables. As in a browser, a column gets its longest word, and then a share of what is left.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <utility>

#include "app/desktop/kit/text_block.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kColumnGap = 10;
constexpr float kRowPadding = 3;
constexpr float kRunSlack = 8;  // For the box around code, and for rounding.
constexpr float kLongestUnbroken = 130;

}  // namespace

std::vector<float> TextBlock::columnWidths(std::span<const teach::Block> rows) const {
  ui::Canvas canvas = widgets_->canvas();
  std::vector<float> least;
  std::vector<float> whole;
  for (const teach::Block& row : rows) {
    least.resize(std::max<std::size_t>(least.size(), row.runs.empty() ? 0 : row.runs.back().cell + 1));
    whole.resize(least.size());
    std::vector<float> unwrapped(least.size());
    for (const teach::TextRun& run : row.runs) {
      const ui::Font font = fontOf(run, row.kind == teach::BlockKind::TableHead);
      const auto take = [&](float width) {
        least[run.cell] = std::max(least[run.cell], std::min(width + kRunSlack, kLongestUnbroken));
      };
      const Picture* picture = pictureOf(run);
      if (picture != nullptr) take(picture->size().x);
      for (const std::string_view word : text::split(run.text, ' ')) take(canvas.measure(word, font));
      unwrapped[run.cell] +=
          kRunSlack + (picture != nullptr ? picture->size().x : canvas.measure(run.text, font));
      whole[run.cell] = std::max({whole[run.cell], unwrapped[run.cell], least[run.cell]});
    }
  }

  const auto sum = [](const std::vector<float>& widths) { return std::reduce(widths.begin(), widths.end()); };
  const float spare = width_ - kColumnGap * (static_cast<float>(least.size()) - 1) - sum(least);
  const float share = std::clamp(spare / std::max(sum(whole) - sum(least), 1.0F), 0.0F, 1.0F);
  for (std::size_t cell = 0; cell < least.size(); ++cell)
    least[cell] = std::floor(std::lerp(least[cell], whole[cell], share));
  return least;
}

void TextBlock::addTable(std::span<const teach::Block> rows) {
  const std::vector<float> widths = columnWidths(rows);
  const float width =
      std::reduce(widths.begin(), widths.end()) + kColumnGap * (static_cast<float>(widths.size()) - 1);
  const bool isMirrored = isProseMirrored_;
  const float left = isMirrored ? std::max(width_ - width, 0.0F) : 0;

  for (const teach::Block& row : rows) {
    const bool isHead = row.kind == teach::BlockKind::TableHead;
    Rect rest{left, height_ + kRowPadding, width, 0};
    float tallest = lineHeight();
    auto run = row.runs.begin();
    for (unsigned cell = 0; cell < widths.size(); ++cell) {
      const auto cut = isMirrored ? &Rect::cutRight : &Rect::cutLeft;
      const Rect place = (rest.*cut)(widths[cell]);
      (rest.*cut)(kColumnGap);
      TextBlock block(*widgets_, 0, font_);
      block.width_ = place.width;
      block.links_ = links_;
      block.isProseMirrored_ = isMirrored;
      const auto end = std::find_if(run, row.runs.end(), [&](const auto& each) { return each.cell != cell; });
      block.addRuns({std::exchange(run, end), end}, 0, isHead);
      tallest = std::max(tallest, block.height_);

      for (Piece& piece : block.pieces_) {
        piece.area.x += place.x;
        piece.area.y += place.y;
        pieces_.push_back(std::move(piece));
      }
    }
    height_ += tallest + 2 * kRowPadding;
    rules_.push_back({left, height_ - 1, width, isHead ? 2.0F : 1.0F});
  }
}

}  // namespace loopscope::app
