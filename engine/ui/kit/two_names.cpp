#include "ui/kit/two_names.h"

#include <algorithm>

#include "ui/kit/panel_looks.h"

namespace loopscope::ui {
namespace {

constexpr float kBetweenNames = 5;
constexpr float kClearOfEdges = 2;
// The size of the English, as a share of the other's.
constexpr float kShareBeside = 0.9F;
constexpr float kShareBelow = 0.8F;

Font shrunkToFit(Canvas& canvas, std::string_view name, Font font, float width) {
  while (font.size > TwoNames::kLeastSize && canvas.measure(name, font) > width + 0.5F)
    font.size = std::max(font.size - 0.5F, TwoNames::kLeastSize);
  return font;
}

}  // namespace

TwoNames::TwoNames(Scene& scene, std::string_view key, Font font)
    : scene_(&scene),
      own_(scene.say(key)),
      english_(teach::Catalogue::english().text(key)),
      font_(font),
      ownWidth_(scene.canvas.measure(own_, font)) {
  if (!addsToName(own_, english_)) english_.clear();
}

float TwoNames::englishWidth(float size) const {
  return english_.empty() ? 0 : scene_->canvas.measure(english_, {Face::Plain, size});
}

float TwoNames::stackedWidth() const {
  return std::max(ownWidth_, englishWidth(font_.size * kShareBelow));
}

float TwoNames::lineWidth() const {
  return english_.empty() ? ownWidth_ : ownWidth_ + kBetweenNames + englishWidth(font_.size * kShareBeside);
}

std::string TwoNames::joined() const {
  return english_.empty() ? own_ : own_ + " " + english_;
}

void TwoNames::draw(Rect area, Color ownInk, Color englishInk, Align align) const {
  Font own = font_;
  Font english{Face::Plain, font_.size * kShareBeside};
  Rect rest;
  if (const float slack = area.width - lineWidth(); !english_.empty() && slack > -0.5F) {
    rest = area;
    rest.cutLeft(align == Align::Left ? 0 : slack / (align == Align::Centre ? 2.0F : 1.0F));
    rest.width = lineWidth();
    const bool isMirrored = scene_->words().isRightToLeft();
    area = isMirrored ? rest.cutRight(ownWidth_) : rest.cutLeft(ownWidth_);
    align = isMirrored ? Align::Left : Align::Right;
  } else if (!english_.empty() && area.height >= kLeastStackedHeight) {
    rest = area.centred(area.width, std::min(area.height - kClearOfEdges, 2 * font_.size));
    own.size = std::min(own.size, rest.height * 0.52F);
    english.size = own.size * kShareBelow;
    own = shrunkToFit(scene_->canvas, own_, own, area.width);
    english = shrunkToFit(scene_->canvas, english_, english, area.width);
    area = rest.cutTop(rest.height * 0.56F);
  }
  scene_->canvas.text(area, own_, own, ownInk, align);
  scene_->canvas.text(rest, english_, english, englishInk, align);
}

}  // namespace loopscope::ui
