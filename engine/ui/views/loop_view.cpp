// The event loop as a ring of phases, with the virtual clock in the middle.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "ui/kit/panel.h"
#include "ui/views/phases.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using trace::Phase;

// Paint stands for all the steps of rendering.
constexpr std::array kBrowserRing{Phase::Task, Phase::Microtasks, Phase::Paint, Phase::Idle};
constexpr std::array kNodeRing{Phase::Timers, Phase::Pending, Phase::Poll, Phase::Check, Phase::Close};
constexpr float kGlowMs = 220;
constexpr float kLargestRing = 190;
constexpr float kNarrowestBesideLegend = 64;

Phase browserSegment(Phase phase) {
  if (phase >= Phase::AnimationFrames && phase <= Phase::Paint) return Phase::Paint;
  return phase == Phase::IdleCallbacks ? Phase::Idle : phase;
}

Point onCircle(Point centre, float radius, float turns) {
  const float angle = turns * 2 * std::numbers::pi_v<float>;
  return centre + Point{std::sin(angle), -std::cos(angle)} * radius;
}

class LoopView final : public View {
 public:
  void load(const trace::Trace& trace) override {
    isNode_ = trace.setup.host == trace::Host::Node;
    ring_ = isNode_ ? std::span<const Phase>(kNodeRing) : kBrowserRing;
    glows_.clear();
  }

  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const Phase lit = isNode_ ? thread.loopPhase : browserSegment(thread.phase);
    glow(scene, lit);

    // The badge tells what the ring cannot: a step of rendering, or Node's work in between phases.
    const bool ringSaysAll = thread.phase == lit && lit != Phase::Paint && lit != Phase::Task;
    std::string detail = ringSaysAll ? "" : scene.say(lookOf(thread.phase).key);
    if (thread.phase == Phase::Task) detail = isNode_ ? scene.say("ui.queue.script") : "";
    const float legendWidth = legendWidthFor(scene);
    const bool hasLegend = area.width - legendWidth >= kNarrowestBesideLegend + (scene.isCompact ? 18 : 36);
    if (!hasLegend && detail.empty()) detail = nameOf(scene, lit);
    Rect inner = drawPanel(scene, area,
                           {.title = scene.say("ui.loop.title"),
                            .icon = Icon::Loop,
                            .hue = Hue::Task,
                            .badge = detail,
                            .badgeHue = lookOf(thread.phase).hue});

    if (!hasLegend) {
      const float diameter = std::min(inner.width, inner.height);
      return drawRing(scene, inner.centred(diameter, diameter));
    }
    const float gap = scene.isCompact ? 4 : 12;
    const float diameter = std::min({inner.height, inner.width - legendWidth - gap, kLargestRing});
    const float legendHeight = legendRowHeight(scene) * static_cast<float>(ring_.size());
    if (const float above = std::min({inner.width, inner.height - legendHeight - gap, kLargestRing});
        above > diameter) {
      inner = inner.centred(inner.width, above + gap + legendHeight);
      drawRing(scene, inner.cutTop(above).centred(above, above));
      inner.cutTop(gap);
      return drawLegend(scene, inner.centred(legendWidth, inner.height), lit);
    }
    inner = inner.centred(diameter + gap + legendWidth, inner.height);
    drawRing(scene, inner.cutLeft(diameter).centred(diameter, diameter));
    inner.cutLeft(gap);
    drawLegend(scene, inner, lit);
  }

 private:
  static Font legendFont(const Scene& scene) { return {Face::Bold, scene.isCompact ? 11.0F : 12.5F}; }

  static float legendRowHeight(const Scene& scene) { return scene.isCompact ? 20 : 27; }

  static std::string nameOf(const Scene& scene, Phase segment) {
    return scene.say(segment == Phase::Paint ? "ui.phase.render" : lookOf(segment).key);
  }

  float legendWidthFor(Scene& scene) const {
    float widest = 0;
    for (const Phase phase : ring_)
      widest = std::max(widest, scene.canvas.measure(nameOf(scene, phase), legendFont(scene)));
    return widest + (scene.isCompact ? 23 : 34);
  }

  void glow(Scene& scene, Phase lit) {
    const bool isInstant = glows_.empty() || scene.options.reducedMotion;
    const float change = isInstant ? 1 : scene.elapsedMs / kGlowMs;
    glows_.resize(ring_.size());
    for (std::size_t i = 0; i < ring_.size(); ++i) {
      const bool isLit = ring_[i] == lit;
      glows_[i] = std::clamp(glows_[i] + (isLit ? change : -change), 0.0F, 1.0F);
      scene.needs.anotherFrame |= isLit ? glows_[i] < 1 : glows_[i] > 0;
    }
  }

  void drawRing(Scene& scene, Rect area) const {
    const float thickness = std::clamp(area.width * 0.165F, 10.0F, 26.0F);
    const float radius = area.width / 2 - thickness * 0.6F;
    const float share = 1 / static_cast<float>(ring_.size());
    const float gap = 0.3F / radius;  // In turns: about four pixels.

    for (std::size_t i = 0; i < ring_.size(); ++i) {
      const PhaseLook& look = lookOf(ring_[i]);
      const Swatch& swatch = scene.theme()[look.hue];
      const float middle = static_cast<float>(i) * share;
      const Arc arc{area.centre(), radius, thickness * (1 + 0.16F * glows_[i]), middle - share / 2 + gap,
                    middle + share / 2 - gap};
      scene.canvas.arc(arc, swatch.ink.faded(0.17F + 0.83F * glows_[i]));
      drawIcon(scene.canvas, look.icon, onCircle(area.centre(), radius, middle), thickness * 0.62F,
               glows_[i] > 0.5F ? scene.theme().onAccent : swatch.ink);
    }

    const float hole = 2 * radius - thickness - 4;
    const std::string time = formatTime(scene.player.clock());
    const Font font{Face::BoldCode, std::clamp(hole / 5.6F, 10.0F, 15.0F)};
    if (scene.canvas.measure(time, font) <= hole) {
      scene.canvas.text(area.centred(hole, 20), time, font, scene.theme().text, Align::Centre);
      return;
    }
    // The unit goes under the number.
    Rect lines = area.centred(hole + 6, 22);
    const std::size_t space = time.find(' ');
    scene.canvas.text(lines.cutTop(11), time.substr(0, space), font, scene.theme().text, Align::Centre);
    scene.canvas.text(lines, time.substr(space + 1), font, scene.theme().muted, Align::Centre);
  }

  void drawLegend(Scene& scene, Rect area, Phase lit) const {
    const auto count = static_cast<float>(ring_.size());
    const float rowHeight = std::min(area.height / count, legendRowHeight(scene));
    area = area.centred(area.width, rowHeight * count);
    for (const Phase phase : ring_) {
      const PhaseLook& look = lookOf(phase);
      const Color ink = scene.theme()[look.hue].ink;
      const bool isLit = phase == lit;
      Rect row = area.cutTop(rowHeight);
      if (isLit) scene.canvas.fill(row.inset(0, rowHeight > 20 ? 2 : 0), ink, rowHeight / 2);
      drawIcon(scene.canvas, look.icon, row.cutLeft(scene.isCompact ? 18 : 26).centre() + Point{1, 0},
               scene.isCompact ? 10 : 12, isLit ? scene.theme().onAccent : ink);
      const Font font{isLit ? Face::Bold : Face::Plain, legendFont(scene).size};
      scene.canvas.text(row, nameOf(scene, phase), font,
                        isLit ? scene.theme().onAccent : scene.theme().muted);
    }
  }

  std::span<const Phase> ring_;
  std::vector<float> glows_;  // From 0 to 1, for each segment.
  bool isNode_ = false;
};

}  // namespace

std::unique_ptr<View> makeLoopView() {
  return std::make_unique<LoopView>();
}

}  // namespace loopscope::ui
