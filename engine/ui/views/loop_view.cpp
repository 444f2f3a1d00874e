// The event loop as a ring of phases around the virtual clock, and in words what it is doing.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>
#include <span>
#include <vector>

#include "ui/diagram/loop_activity.h"
#include "ui/kit/card.h"
#include "ui/kit/panel.h"
#include "ui/kit/two_names.h"
#include "ui/usage/usage.h"
#include "ui/views/phases.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using trace::Phase;

// Paint stands for all the steps of rendering.
constexpr std::array kBrowserRing{Phase::Task, Phase::Microtasks, Phase::Paint, Phase::Idle};
constexpr std::array kNodeRing{Phase::Timers, Phase::Pending, Phase::Poll, Phase::Check, Phase::Close};
constexpr float kGlowMs = 220;
constexpr float kLargestRing = 150;
constexpr float kSmallestRing = 24;
constexpr float kRingWithClock = 58;
constexpr float kLeastLegendRow = 14;
constexpr float kRoomyLegendRow = 18;
constexpr float kGap = 4;
constexpr float kStatusWidth = 140;
constexpr float kAroundBadge = 24;

Phase browserSegment(Phase phase) {
  if (trace::isFrameStep(phase)) return Phase::Paint;
  return phase == Phase::IdleCallbacks ? Phase::Idle : phase;
}

Point onCircle(Point centre, float radius, float turns) {
  const float angle = turns * 2 * std::numbers::pi_v<float>;
  return centre + Point{std::sin(angle), -std::cos(angle)} * radius;
}

float statusHeight(Style style) {
  return style.isCompact ? 18 : 22;
}

// What waits is in the colour of the barrier, and what is taken in that of its card.
void drawStatus(Scene& scene, Rect area) {
  const trace::Replay& replay = scene.player.replay();
  const LoopActivity activity = loopActivity(replay);
  const Hue hue = activity == LoopActivity::Takes     ? hueOf(scene.trace().jobs[replay.event().job()].queue)
                  : activity == LoopActivity::Waits   ? Hue::Timer
                  : activity == LoopActivity::Renders ? Hue::Render
                                                      : Hue::Neutral;
  const Swatch& swatch = scene.theme()[hue];
  const bool takes = activity == LoopActivity::Takes;
  scene.canvas.fill(area, takes ? swatch.ink : swatch.fill, area.height / 2);
  scene.canvas.text(area.inset(3, 0), scene.say(keyOf(activity, replay)),
                    {Face::Bold, scene.isCompact ? 11.0F : 12.0F},
                    takes ? scene.theme().onAccent : swatch.ink, Align::Centre);
}

// Rendering's part of the ring, with a piece for each step that the run uses.
void drawFrameSteps(Scene& scene, Arc whole, float glow) {
  const std::set<Phase>& steps = scene.usage.frameSteps;
  const float share = (whole.to - whole.from) / static_cast<float>(steps.size());
  Arc piece = whole;
  for (const Phase step : steps) {
    const float light = step == scene.mainThread().loopPhase ? 1 : 0.3F;
    piece.to = piece.from + share * 0.85F;
    scene.canvas.arc(piece, scene.theme()[Hue::Render].ink.faded(0.17F + 0.83F * glow * light));
    piece.from += share;
  }
}

class LoopView final : public View {
 public:
  void load(const trace::Trace& trace) override {
    isNode_ = trace.setup.host == trace::Host::Node;
    ring_ = isNode_ ? std::span<const Phase>(kNodeRing) : kBrowserRing;
    glows_.clear();
  }

  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [&](const Offer& inside) {
      const auto phases = static_cast<float>(ring_.size());
      const float status = statusHeight(inside.style);
      return Need{
          .least = status,
          .enough = status,
          .whole = status + kGap + kSmallestRing,
          .roomy = status + kGap + phases * kRoomyLegendRow,
          .lacksWidth = std::max(kStatusWidth - (inside.style.isCompact ? 18 : 0) - inside.width, 0.0F),
          .growth = 0.6F};
    });
  }

  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const Phase lit = isNode_ ? thread.loopPhase : browserSegment(thread.phase);
    glow(scene, lit);

    const Point chrome = chromeOf(scene.offer(area.width));
    const float height = area.height - chrome.y - statusHeight(scene.style()) - kGap;
    const float legendWidth = legendWidthFor(scene, area.width - chrome.x - kSmallestRing - kGap);
    const float diameter =
        std::min({height, std::max(area.width - chrome.x - legendWidth - kGap, kSmallestRing),
                  scene.isFilled ? height : kLargestRing});
    const bool hasLegend = height + 0.5F >= kLeastLegendRow * static_cast<float>(ring_.size());
    const bool hasClock = diameter + 0.5F >= kRingWithClock;

    // The ring cannot tell a step of rendering, or Node's work in between phases.
    const bool ringSaysAll = thread.phase == lit && lit != Phase::Paint;
    std::string_view phase = ringSaysAll ? keyOfSegment(lit) : lookOf(thread.phase).key;
    if (thread.phase == Phase::Task && isNode_) phase = "ui.queue.script";
    const std::string badge = badgeOf(scene, phase, area.width - chrome.x);
    const std::string detail = ringSaysAll ? "" : badge;
    const bool hasRing = height + 0.5F >= kSmallestRing;

    const float rowWidth = legendWidthFor(scene, 0) * static_cast<float>(ring_.size());
    if (!hasLegend && area.width - chrome.x >= rowWidth + (hasRing ? 0 : kStatusWidth))
      return drawInRows(scene, area, lit, detail, hasRing);

    // The badge says what the room below it does not.
    PanelHeader header{.badgeHue = lookOf(thread.phase).hue};
    if (!hasRing) header.badge = badge;
    if (hasLegend && hasClock) header.badge = detail;
    if (hasLegend && !hasClock) header = {.badge = formatTime(scene.player.clock())};
    Rect inner = drawPanel(scene, area, header);
    if (!hasRing) return drawStatus(scene, inner.centred(inner.width, statusHeight(scene.style())));
    drawStatus(scene, inner.cutBottom(statusHeight(scene.style())));
    inner.cutBottom(kGap);

    if (hasLegend)
      inner = inner.centred(std::min(diameter + 2 * kGap + legendWidth, inner.width), inner.height);
    drawRing(scene, inner.cutLeft(diameter).centred(diameter, diameter), hasClock);
    inner.cutLeft(std::clamp(inner.width - legendWidth, kGap, 2 * kGap));
    if (hasLegend) return drawLegend(scene, inner, lit);
    drawPhaseAlone(scene, inner, phase, hasClock);
  }

 private:
  static Font legendFont(const Scene& scene) { return {Face::Bold, scene.isCompact ? 11.0F : 12.0F}; }

  // A low, wide panel has its phases side by side, and no ring.
  void drawInRows(Scene& scene, Rect area, Phase lit, const std::string& detail, bool hasTwoRows) const {
    const std::string clock = formatTime(scene.player.clock());
    Rect inner = drawPanel(scene, area, {.badge = detail.empty() ? clock : detail + " · " + clock});
    const float height = statusHeight(scene.style());
    if (!hasTwoRows) inner = inner.centred(inner.width, height);
    drawStatus(scene, hasTwoRows ? inner.cutBottom(height) : inner.cutRight(kStatusWidth - kGap));
    inner.cutBottom(hasTwoRows ? kGap : 0);
    const int count = static_cast<int>(ring_.size());
    const auto columns = static_cast<float>(count);
    inner = inner.centred(legendWidthFor(scene, inner.width / columns) * columns, height);
    for (int i = 0; i < count; ++i)
      drawPhase(scene, inner.column(i, count, 0), ring_[static_cast<std::size_t>(i)], lit);
  }

  static void drawPhaseAlone(Scene& scene, Rect area, std::string_view key, bool ringHasClock) {
    area = area.centred(area.width, std::min(area.height, 30.0F));
    if (!ringHasClock) {
      scene.canvas.text(area.cutBottom(area.height / 2), formatTime(scene.player.clock()),
                        {Face::Code, 10.5F}, scene.theme().muted);
    }
    TwoNames(scene, key, legendFont(scene))
        .draw(area, scene.theme()[lookOf(scene.mainThread().phase).hue].ink, scene.theme().muted);
  }

  static std::string_view keyOfSegment(Phase segment) {
    return segment == Phase::Paint ? "ui.phase.render" : lookOf(segment).key;
  }

  // It has the English name too if the title leaves room for that.
  static std::string badgeOf(Scene& scene, std::string_view key, float barWidth) {
    const std::string both = TwoNames(scene, key, kLabelFont).joined();
    const float title = TwoNames(scene, "ui.loop.title", kLabelFont).stackedWidth();
    return title + scene.canvas.measure(both, kLabelFont) + kAroundBadge <= barWidth ? both : scene.say(key);
  }

  // The English names widen it only as far as `room`.
  float legendWidthFor(Scene& scene, float room) const {
    const float around = scene.isCompact ? 21 : 27;
    float widest = 0;
    for (const Phase phase : ring_) {
      const TwoNames names(scene, keyOfSegment(phase), legendFont(scene));
      widest = std::max({widest, names.ownWidth() + around, std::min(names.lineWidth() + around, room)});
    }
    return widest;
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

  void drawRing(Scene& scene, Rect area, bool hasClock) const {
    const float thickness = std::max(area.width * 0.165F, 5.0F);
    const float radius = area.width / 2 - thickness * 0.6F;
    const float share = 1 / static_cast<float>(ring_.size());
    const float gap = 0.3F / radius;  // In turns: about four pixels.

    for (std::size_t i = 0; i < ring_.size(); ++i) {
      const PhaseLook& look = lookOf(ring_[i]);
      const Swatch& swatch = scene.theme()[look.hue];
      const float middle = static_cast<float>(i) * share;
      const Arc arc{area.centre(), radius, thickness * (1 + 0.16F * glows_[i]), middle - share / 2 + gap,
                    middle + share / 2 - gap};
      if (ring_[i] == Phase::Paint && scene.usage.showsFrameSteps) {
        drawFrameSteps(scene, arc, glows_[i]);
        continue;
      }
      scene.canvas.arc(arc, swatch.ink.faded(0.17F + 0.83F * glows_[i]));
      if (!hasClock) continue;
      drawIcon(scene.canvas, look.icon, onCircle(area.centre(), radius, middle), thickness * 0.62F,
               glows_[i] > 0.5F ? scene.theme().onAccent : swatch.ink);
    }

    if (!hasClock) return;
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
    const float rowHeight = std::min(area.height / count, kRoomyLegendRow + 5);
    area = area.centred(area.width, rowHeight * count);
    for (const Phase phase : ring_) drawPhase(scene, area.cutTop(rowHeight), phase, lit);
  }

  static void drawPhase(Scene& scene, Rect row, Phase phase, Phase lit) {
    const PhaseLook& look = lookOf(phase);
    const Color ink = scene.theme()[look.hue].ink;
    const bool isLit = phase == lit;
    if (isLit) scene.canvas.fill(row.inset(0, row.height > 20 ? 1 : 0), ink, row.height / 2);
    drawIcon(scene.canvas, look.icon, row.cutLeft(scene.isCompact ? 17 : 21).centre() + Point{1, 0},
             scene.isCompact ? 10 : 12, isLit ? scene.theme().onAccent : ink);
    const Font font{isLit ? Face::Bold : Face::Plain, legendFont(scene).size};
    const Color wordInk = isLit ? scene.theme().onAccent : scene.theme().muted;
    TwoNames(scene, keyOfSegment(phase), font).draw(row, wordInk, wordInk);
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
