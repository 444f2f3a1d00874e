// The Canvas's text: measuring, shortening, wrapping and drawing.
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "base/text.h"
#include "ui/gl/graphics.h"
#include "ui/kit/canvas.h"

namespace loopscope::ui {
namespace {

constexpr std::string_view kEllipsis = "…";
constexpr std::size_t kLongestLine = 600;   // In bytes. No panel is wide enough for more.
constexpr float kMiddleToBaseline = 0.36F;  // In ems.

// Plain code is drawn letter by letter, so that a ticking number adds nothing to the cache.
bool isPlainCode(std::string_view text, Font font) {
  return font.isCode() && std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
}

std::size_t startOfCharacter(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && (text[offset] & 0xC0) == 0x80) --offset;
  return offset;
}

bool isIdeograph(char32_t character) {
  return character >= 0x2E80 && character <= 0x9FFF;
}

bool isChinesePunctuation(char32_t character) {
  return std::u32string_view(U"，。、：；！？」）").find(character) != std::u32string_view::npos;
}

// The most bytes of `text` that fit.
std::size_t fittingLength(Canvas& canvas, std::string_view text, Font font, float width) {
  std::size_t fits = 0;
  std::size_t tooLong = std::min(text.size(), kLongestLine) + 1;
  while (tooLong - fits > 1) {
    const std::size_t middle = (fits + tooLong) / 2;
    const bool isShortEnough = canvas.measure(text.substr(0, startOfCharacter(text, middle)), font) <= width;
    (isShortEnough ? fits : tooLong) = middle;
  }
  return startOfCharacter(text, fits);
}

}  // namespace

Font Canvas::inPixels(Font font) const {
  return {font.face, std::round(font.size * density() * 2) / 2};
}

float Canvas::measure(std::string_view text, Font font) {
  TextCache& cache = graphics_->text();
  if (!isPlainCode(text, font)) return cache.width(text, inPixels(font)) / density();
  return static_cast<float>(text.size()) * std::round(cache.width("0", inPixels(font))) / density();
}

float Canvas::text(Rect area, std::string_view text, Font font, Color color, Align align) {
  if (text.empty() || area.width <= 0) return 0;
  const bool isWhole = text.size() <= kLongestLine && measure(text, font) <= area.width + 0.5F;
  const float ellipsisWidth = isWhole ? 0 : measure(kEllipsis, font);
  if (ellipsisWidth > area.width) return 0;
  if (!isWhole) text = text.substr(0, fittingLength(*this, text, font, area.width - ellipsisWidth));

  const float width = measure(text, font) + ellipsisWidth;
  const float slack = area.width - width;
  const float indent = align == Align::Left ? 0 : slack / (align == Align::Centre ? 2.0F : 1.0F);
  const Point start{area.x + indent, area.centre().y + font.size * kMiddleToBaseline};

  if (!isPlainCode(text, font)) {
    blit(isWhole ? text : text::concat(text, kEllipsis), font, color, start);
    return width;
  }
  const float advance = measure("0", font);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] > ' ')
      blit(text.substr(i, 1), font, color, start + Point{advance * static_cast<float>(i), 0});
  }
  if (!isWhole) blit(kEllipsis, font, color, start + Point{width - ellipsisWidth, 0});
  return width;
}

std::size_t Canvas::lineBreak(std::string_view paragraph, Font font, float width) {
  if (paragraph.size() <= kLongestLine && measure(paragraph, font) <= width) return paragraph.size();
  const std::size_t length = fittingLength(*this, paragraph, font, width);
  // Chinese has no spaces, and breaks anywhere but before its punctuation.
  std::size_t after = length;
  const char32_t next = length < paragraph.size() ? text::nextCodePoint(paragraph, after) : 0;
  if (isChinesePunctuation(next) && length > 0) return startOfCharacter(paragraph, length - 1);
  const std::size_t space = paragraph.rfind(' ', length);
  return isIdeograph(next) || space == std::string_view::npos ? length : space + 1;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, Font font, float width) {
  std::vector<std::string_view> lines;
  for (std::string_view paragraph : text::split(text, '\n')) {
    do {
      std::size_t length = lineBreak(paragraph, font, width);
      if (length == 0 && !paragraph.empty()) text::nextCodePoint(paragraph, length);
      std::string_view line = paragraph.substr(0, length);
      if (line.ends_with(' ')) line.remove_suffix(1);
      lines.push_back(line);
      paragraph.remove_prefix(length);
    } while (!paragraph.empty());
  }
  return lines;
}

void Canvas::blit(std::string_view text, Font font, Color color, Point start) {
  const TextCache::Run& run = graphics_->text().run(text, inPixels(font), color);
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect source;
  if (!atlas.GetCustomRect(run.atlasRect, &source)) return;

  // The nudge makes letters that lie halfway between pixels all round the same way.
  const Point pen = toPixels(start) + Point{0.01F, 0.01F};
  const ImVec2 corner{std::round(pen.x) - static_cast<float>(run.left),
                      std::round(pen.y) - static_cast<float>(run.baseline)};
  const ImVec2 size{static_cast<float>(source.w), static_cast<float>(source.h)};
  list_->AddImage(atlas.TexRef, corner / pixelRatio_, (corner + size) / pixelRatio_, source.uv0, source.uv1,
                  ImGui::ColorConvertFloat4ToU32({1, 1, 1, color.alpha}));
}

}  // namespace loopscope::ui
