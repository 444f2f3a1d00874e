// The simulated page as it was last painted. The learner uses it as a page.
#include <algorithm>
#include <string>

#include "teach/words/page_words.h"
#include "ui/kit/panel.h"
#include "ui/kit/tip.h"
#include "ui/page/looks.h"
#include "ui/page/page_hand.h"
#include "ui/page/page_window.h"
#include "ui/page/painting.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr Color kFrost{0xBFD9F2, 0.35F};
constexpr float kFootHeight = 16;
constexpr float kFootWidthForTwo = 290;
constexpr float kReadableScale = 0.6F;
constexpr float kUsualWidth = 224;
constexpr double kTwoFramesMs = 34;

// A long wait between two steps is a freeze too, though its dropped frames are not counted yet.
bool isFrozen(const Scene& scene) {
  const double sinceStep = scene.player.clock() - scene.player.replay().event().time;
  return !scene.mainThread().running.empty() && !scene.state().isTabHidden &&
         (scene.state().framesDroppedSincePaint > 0 || sinceStep > kTwoFramesMs);
}

void markUnpainted(const Scene& scene, Canvas& canvas, const PageWindow& window) {
  const Color ink = kLightTheme[Hue::Timer].ink;
  for (const trace::PlacedBox& placed : window.boxes) {
    const Rect area = rectOf(placed.visibleArea());
    const bool isHolderOfPieces = placed.box->area.width == 0 && placed.box->area.height == 0;
    if (isHolderOfPieces || !placed.isInSight() ||
        std::ranges::count(scene.state().unpainted, placed.box->id) == 0)
      continue;
    canvas.box(area.inset(-3), {.border = ink, .radius = 4, .borderWidth = 2, .isDashed = true});
  }
}

void drawAnswer(Scene& scene, Rect area, const trace::Interaction& interaction) {
  const auto say = [&](std::string_view key) {
    return teach::describeInteraction(scene.trace(), interaction, key, scene.words());
  };
  const Hue hue = interaction.total() > teach::kSlowInteractionMs ? Hue::Danger : Hue::Render;
  scene.canvas.text(area, say("ui.page.answer"), {Face::Plain, 11}, scene.theme()[hue].ink, Align::Centre);
  if (scene.input.hovers(area)) scene.tip.show(area, {{say("why.interaction")}});
}

void drawFoot(Scene& scene, Rect area) {
  const trace::State& state = scene.state();
  if (state.unpaintedChanges > 0) {
    drawBadge(scene, area, scene.say("ui.page.pending", {{"count", state.unpaintedChanges}}), Hue::Timer,
              Align::Centre);
  } else if (state.lastInteraction != 0) {
    drawAnswer(scene, area, scene.trace().interactions[state.lastInteraction]);
  } else if (state.painted != 0 && !state.isTabHidden) {
    drawHint(scene, area, scene.say("ui.page.hint"));
  }
}

// What the picture cannot show for itself.
void drawCaveat(Scene& scene, Rect area, const trace::Paint& paint) {
  if (scene.state().isTabHidden) {
    scene.canvas.fill(area, scene.theme().sunken.faded(0.85F), 3);
    return drawHint(scene, area, scene.say("ui.page.hidden"));
  }
  if (paint.notLaidOut == 0) return;
  const teach::Argument what = scene.words().message("what", scene.trace().text(paint.notLaidOut));
  drawBadge(scene, area.inset(2).cutBottom(kFootHeight), scene.say("ui.page.notLaidOut", {what}), Hue::Danger,
            Align::Right);
}

class PageView final : public View {
  void load(const trace::Trace& trace) override { extent_ = extentOf(trace); }

  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Row, [&](const Offer& inside) {
      const float scale = scaleFor(extent_, {inside.width, extent_.y});
      const float height = std::max(extent_.y * scale, 44.0F);
      const float readable = std::max(extent_.y * std::min(scale, kReadableScale), 44.0F);
      const Need paper{
          .least = std::max(readable / 2, 40.0F),
          .enough = readable,
          .whole = height,
          .roomy = height + 20,
          .lacksWidth = std::max(std::max(extent_.x * kReadableScale, kUsualWidth) - inside.width, 0.0F),
          .growth = 2};
      return paper.taller(kFootHeight);
    });
  }

  void draw(Scene& scene, Rect area) override {
    const trace::State& state = scene.state();
    const bool isStuck = isFrozen(scene);
    std::string badge = hand_.hasKeys() ? scene.say("ui.page.typing") : "";
    if (state.framesDropped > 0 && (isStuck || badge.empty()))
      badge = scene.say("ui.page.dropped", {{"count", state.framesDropped}});
    const Hue badgeHue = isStuck ? Hue::Danger : Hue::Neutral;
    Rect inner =
        drawPanel(scene, area,
                  {.framing = Framing::Row,
                   .badge = scene.hasSideTitles ? "" : badge,
                   .badgeHue = badgeHue,
                   .isActive = isStuck || scene.mainThread().phase == trace::Phase::Paint,
                   .look = isStuck ? PanelLook{"ui.page.frozen", Icon::Screen, Hue::Danger} : PanelLook()});
    Rect foot = inner.cutBottom(kFootHeight);
    foot.y += 2;
    const bool holdsBoth = foot.width >= kFootWidthForTwo;
    const bool showsBadge = scene.hasSideTitles && (holdsBoth || (isStuck && !badge.empty()));
    if (showsBadge) foot.cutLeft(drawBadge(scene, foot, badge, badgeHue).width);
    if (holdsBoth || !showsBadge) drawFoot(scene, foot);

    scene.canvas.fill(inner, scene.theme().sunken, 3);
    if (inner.isEmpty()) return;
    if (state.painted == 0) drawHint(scene, inner, scene.say("ui.page.blank"));
    scene.canvas.pushClip(inner);
    drawPage(scene, inner, isStuck);
    scene.canvas.popClip();
    scene.canvas.outline(inner, hand_.hasKeys() ? scene.theme().accent : scene.theme().border, 3);
  }

  void drawPage(Scene& scene, Rect area, bool isStuck) {
    const trace::Trace& trace = scene.trace();
    const trace::PaintId paint = scene.player.painted();
    PageWindow window{.area = area,
                      .scale = scaleFor(extent_, {area.width, area.height}),
                      .boxes = trace::placeBoxes(trace, trace::boxesOf(trace, paint), scene.player.clock())};
    const Point wheel = pan(scene, window);

    Canvas canvas = scene.canvas.transformed(window.origin(), window.scale);
    paintPage(canvas, trace, window.boxes);
    markUnpainted(scene, canvas, window);
    if (isStuck) scene.canvas.fill(area, kFrost, 3);
    drawCaveat(scene, area, trace.paints[paint]);
    hand_.take(scene, window, wheel);
  }

  // A panel that is too low for the window moves over it first. Returns the wheel if it has no use for it.
  Point pan(Scene& scene, PageWindow& window) {
    const float most = std::max(extent_.y - window.area.height / window.scale - 1, 0.0F);
    const bool isOver = scene.input.hovers(window.area);
    const float before = std::min(pan_, most);
    window.pan = pan_ = std::clamp(before + (isOver ? scene.input.wheel.y : 0), 0.0F, most);
    scene.needs.wheelUp |= isOver && pan_ > 0;
    scene.needs.wheelDown |= isOver && pan_ < most;
    return pan_ == before ? scene.input.wheel : Point();
  }

  PageHand hand_;
  Point extent_;
  float pan_ = 0;
};

}  // namespace

std::unique_ptr<View> makePageView() {
  return std::make_unique<PageView>();
}

}  // namespace loopscope::ui
