// Callbacks that are not ready yet: with the host's APIs, on a promise, or for the next frame.
#include <algorithm>
#include <set>

#include "ui/kit/panel.h"
#include "ui/kit/two_names.h"
#include "ui/usage/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/phases.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kStepsHeight = 14;

Need needOfPlace(Panel place, const Offer& offer) {
  return framed(offer, Framing::Row,
                [&](const Offer& inside) { return needOfCards(offer.usage.crowdOf(place), inside); });
}

class WaitingView final : public View {
 public:
  explicit WaitingView(Panel place) : place_(place) {}

  Need need(const Offer& offer) const override { return needOfPlace(place_, offer); }

  void draw(Scene& scene, Rect area) override {
    const auto jobs = waitingIn(scene, scene.mainThread(), place_);
    const Rect inner = drawPanel(scene, area, {.framing = Framing::Row, .badge = countBadge(jobs.size())});
    drawWaiting(scene, inner, jobs, scene.say(place_ == Panel::Apis ? "ui.apis.empty" : "ui.awaiting.empty"));
  }

 private:
  Panel place_;
};

// The steps of a frame that the run uses, in their order. Where they do not fit, the present one keeps its
// name, and it always has room for the English one.
void drawStepsOfFrame(Scene& scene, Rect area) {
  constexpr float kPadding = 7;
  constexpr float kLeastForWord = 30;
  constexpr Font kFont{Face::Plain, 10.5F};
  const std::set<trace::Phase>& steps = scene.usage.frameSteps;
  const auto widthOf = [&](trace::Phase step) {
    const TwoNames names(scene, lookOf(step).key, kFont);
    return (step == scene.mainThread().loopPhase ? names.lineWidth() : names.ownWidth()) + kPadding;
  };
  float whole = 0;
  for (const trace::Phase step : steps) whole += widthOf(step);
  const Swatch& swatch = scene.theme()[Hue::Render];
  const bool fits = whole <= area.width;
  const float present =
      trace::isFrameStep(scene.mainThread().loopPhase) ? widthOf(scene.mainThread().loopPhase) : 0;
  const float share =
      std::max(area.width - present, 0.0F) / (static_cast<float>(steps.size()) - (present > 0 ? 1 : 0));
  const float stretch = area.width / whole;
  for (const trace::Phase step : steps) {
    const bool isLit = step == scene.mainThread().loopPhase;
    const float width = fits ? widthOf(step) * stretch : isLit ? present : share;
    const Rect place = area.cutLeft(width).inset(1, 0);
    scene.canvas.fill(place, isLit ? swatch.ink : swatch.fill, 3);
    if (!fits && !isLit && width < kLeastForWord) continue;
    const Color ink = isLit ? scene.theme().onAccent : swatch.ink;
    TwoNames(scene, lookOf(step).key, kFont).draw(place, ink, ink, Align::Centre);
  }
}

// The callbacks of the frame being rendered come first, and then those that wait for the next.
class NextFrameView final : public View {
  Need need(const Offer& offer) const override {
    return needOfPlace(Panel::NextFrame, offer).taller(offer.usage.showsFrameSteps ? kStepsHeight + 2 : 0);
  }

  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const auto& due = thread.queue(trace::Queue::Frame);
    const auto later = waitingIn(scene, thread, Panel::NextFrame);
    const std::size_t count = due.size() + later.size();
    PanelLook look = lookOf(Panel::NextFrame, trace::Host::Browser);
    const bool showsThisFramesSteps = scene.usage.showsFrameSteps && trace::isFrameStep(thread.loopPhase);
    if (!due.empty() || (showsThisFramesSteps && later.empty())) look.titleKey = "ui.frame.this";
    Rect inner =
        drawPanel(scene, area,
                  {.framing = Framing::Row,
                   .badge = countBadge(count),
                   .isActive = scene.usage.showsFrameSteps ? trace::isFrameStep(thread.phase)
                                                           : thread.phase == trace::Phase::AnimationFrames,
                   .look = look});
    if (scene.usage.showsFrameSteps)
      drawStepsOfFrame(scene, inner.cutBottom(kStepsHeight + 2).cutBottom(kStepsHeight));
    if (count == 0) drawHint(scene, inner, scene.say("ui.queue.empty"));
    const auto cardAt = [&](std::size_t i) {
      if (i < due.size()) return jobCard(scene, due[i]);
      Card card = jobCard(scene, later[i - due.size()]);
      if (!due.empty()) card.name.detail = scene.say("ui.frame.next");
      return card;
    };
    placeCards(scene, inner, {count, cardAt});
  }
};

}  // namespace

std::unique_ptr<View> makeWaitingView(Panel place) {
  return std::make_unique<WaitingView>(place);
}
std::unique_ptr<View> makeNextFrameView() {
  return std::make_unique<NextFrameView>();
}

}  // namespace loopscope::ui
