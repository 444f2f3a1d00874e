// Callbacks that are not ready yet: with the host's APIs, on a promise, or for the next frame.
#include "ui/kit/panel.h"
#include "ui/usage/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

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

// The callbacks of the frame being rendered come first, and then those that wait for the next.
class NextFrameView final : public View {
  Need need(const Offer& offer) const override { return needOfPlace(Panel::NextFrame, offer); }

  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const auto& due = thread.queue(trace::Queue::Frame);
    const auto later = waitingIn(scene, thread, Panel::NextFrame);
    const std::size_t count = due.size() + later.size();
    PanelLook look = lookOf(Panel::NextFrame, trace::Host::Browser);
    if (!due.empty()) look.titleKey = "ui.frame.this";
    const Rect inner = drawPanel(scene, area,
                                 {.framing = Framing::Row,
                                  .badge = countBadge(count),
                                  .isActive = thread.phase == trace::Phase::AnimationFrames,
                                  .look = look});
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
