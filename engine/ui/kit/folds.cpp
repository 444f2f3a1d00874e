#include "ui/kit/folds.h"

#include "base/text.h"
#include "ui/kit/controls.h"
#include "ui/kit/tip.h"

namespace loopscope::ui {
namespace {

constexpr Font kCountFont{Face::BoldCode, 11};

std::string labelOf(const Scene& scene, const Fold& fold) {
  if (!scene.isFilled || fold.shown == 0) return "+" + countBadge(fold.count - fold.shown);
  return text::concat(countBadge(fold.first + 1), '-', countBadge(fold.first + fold.shown), '/',
                      countBadge(fold.count), " >");
}

}  // namespace

std::size_t Folds::firstOf(const Scene& scene, std::uint64_t list, std::size_t count) const {
  const auto found = firsts_.find(list);
  return scene.isFilled && found != firsts_.end() && found->second < count ? found->second : 0;
}

void Folds::open(const Scene& scene, const Fold& fold) {
  latest_ = fold.list;
  if (scene.isFilled) {
    firsts_[fold.list] = fold.first + fold.shown;
  } else {
    panel_ = scene.panel;
  }
}

std::string countBadge(std::size_t count) {
  return count == 0 ? std::string() : teach::Argument::groupDigits(static_cast<std::int64_t>(count));
}

float foldWidth(Scene& scene, std::size_t count) {
  const Fold widest = scene.isFilled ? Fold{0, count - 1, 1, count} : Fold{0, 0, 0, count};
  return scene.canvas.measure(labelOf(scene, widest), kCountFont) + 10;
}

void drawFold(Scene& scene, Rect area, const Fold& fold, const std::string& words, Hue hue) {
  const ControlUse use = scene.controls.add(scene, {ControlKind::Fold, scene.panel, fold.list}, area);
  if (use.isUsed) scene.folds.open(scene, fold);
  if (use.isPointedAt) {
    scene.tip.show(area, {{scene.say(scene.isFilled ? "ui.fold.turn" : "ui.fold.open",
                                     {{"count", fold.count - fold.shown}})}});
  }

  const Theme& theme = scene.theme();
  const Color ink = use.isPointedAt ? theme.accent : theme[hue].ink;
  scene.canvas.box(area, {.fill = theme[hue].fill, .border = ink, .radius = 6, .isDashed = true});
  const bool hasWords =
      !words.empty() && !scene.isFilled && scene.canvas.measure(words, kLabelFont) < area.width;
  scene.canvas.text(area, hasWords ? words : labelOf(scene, fold), hasWords ? kLabelFont : kCountFont, ink,
                    Align::Centre);
}

}  // namespace loopscope::ui
