// Callbacks that are not ready yet: with the host's APIs, on a promise, or for the next frame.
#include "ui/kit/panel.h"
#include "ui/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

class ApisView final : public View {
  void draw(Scene& scene, Rect area) override {
    const auto jobs = waitingIn(scene, scene.mainThread(), Panel::Apis);
    const bool isNode = scene.trace().setup.host == trace::Host::Node;
    const Rect inner = drawPanel(scene, area,
                                 {.title = scene.say(isNode ? "ui.apis.node" : "ui.apis.browser"),
                                  .icon = Icon::Api,
                                  .hue = Hue::Timer,
                                  .badge = countBadge(jobs.size())});
    drawWaiting(scene, inner, jobs, scene.say("ui.apis.empty"));
  }
};

class AwaitingView final : public View {
  void draw(Scene& scene, Rect area) override {
    const auto jobs = waitingIn(scene, scene.mainThread(), Panel::Awaiting);
    const Rect inner = drawPanel(scene, area,
                                 {.title = scene.say("ui.awaiting.title"),
                                  .icon = Icon::Pause,
                                  .hue = Hue::Microtask,
                                  .badge = countBadge(jobs.size())});
    drawWaiting(scene, inner, jobs, scene.say("ui.awaiting.empty"));
  }
};

// The callbacks of the frame being rendered come first, and then those that wait for the next.
class NextFrameView final : public View {
  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const auto& due = thread.queue(trace::Queue::Frame);
    const auto later = waitingIn(scene, thread, Panel::NextFrame);
    const std::size_t count = due.size() + later.size();
    const Rect inner = drawPanel(scene, area,
                                 {.title = scene.say(due.empty() ? "ui.frame.next" : "ui.frame.this"),
                                  .icon = Icon::Screen,
                                  .hue = Hue::Render,
                                  .badge = countBadge(count),
                                  .isActive = thread.phase == trace::Phase::AnimationFrames});
    if (count == 0) drawHint(scene, inner, scene.say("ui.queue.empty"));
    placeCards(scene, inner, count, [&](std::size_t i) {
      if (i < due.size()) return jobCard(scene, due[i]);
      Card card = jobCard(scene, later[i - due.size()]);
      if (!due.empty()) card.subtitle = scene.say("ui.frame.next");
      return card;
    });
  }
};

}  // namespace

std::unique_ptr<View> makeApisView() {
  return std::make_unique<ApisView>();
}
std::unique_ptr<View> makeAwaitingView() {
  return std::make_unique<AwaitingView>();
}
std::unique_ptr<View> makeNextFrameView() {
  return std::make_unique<NextFrameView>();
}

}  // namespace loopscope::ui
