// What keeps Node's process alive. Those that are not referenced are dashed.
#include <algorithm>
#include <string>
#include <vector>

#include "teach/words/node_words.h"
#include "trace/alive.h"
#include "ui/kit/card.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/usage/usage.h"
#include "ui/views/tiles.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kTileWidth = 124;
constexpr float kUsualWidth = 190;
constexpr std::size_t kHandlesAtAGlance = 3;

Grid gridOf(const Offer& offer) {
  return {offer.width, kTileWidth, offer.style.thinCard(), offer.usage.node.mostHandles};
}

// Its card is elsewhere, waiting or queued, so here it is only named.
void drawHandle(Scene& scene, Rect area, trace::JobId id) {
  const Theme& theme = scene.theme();
  const trace::Queue queue = scene.trace().jobs[id].queue;
  const teach::CardName name = scene.player.names().waiting(id, scene.words());
  const bool isReferenced = trace::keepsAlive(scene.trace(), scene.state(), id);
  const Swatch& swatch = theme[isReferenced ? hueOf(queue) : Hue::Neutral];

  const ControlUse use = scene.controls.add(scene, {ControlKind::Card, Panel::Alive, id}, area);
  if (use.isPointedAt) {
    scene.tip.show(area, {{name.title, Face::BoldCode},
                          {teach::NodeWording(scene.trace(), scene.words()).kindOfHandle(id)},
                          {scene.say(isReferenced ? "node.alive.referenced" : "node.alive.unreferenced")}});
    scene.needs.pointedSite = name.source;
  }
  if (use.isUsed) scene.player.select({.job = id});
  scene.canvas.box(area, {.fill = isReferenced ? swatch.fill : Color(),
                          .border = swatch.ink.faded(0.6F),
                          .radius = 6,
                          .isDashed = !isReferenced});
  area = area.inset(5, 0);
  drawIcon(scene.canvas, iconOf(queue), area.cutLeft(16).cutLeft(12).centre(), 11, swatch.ink);
  scene.canvas.text(area, name.title, {isReferenced ? Face::BoldCode : Face::Code, 11.5F},
                    isReferenced ? theme.text : theme.muted);
}

class AliveView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [](const Offer& inside) {
      return gridOf(inside).needOf(inside.usage.node.mostHandles, kHandlesAtAGlance,
                                   kUsualWidth - inside.width);
    });
  }

  void draw(Scene& scene, Rect area) override {
    const trace::State& state = scene.state();
    const std::vector<trace::JobId> jobs = trace::handlesAndRequests(scene.trace(), state);
    const auto count = std::ranges::count_if(
        jobs, [&](trace::JobId id) { return trace::keepsAlive(scene.trace(), state, id); });
    const Rect inner =
        drawPanel(scene, area,
                  {.badge = teach::Argument::groupDigits(count),
                   .badgeHue = count == 0 ? Hue::Danger : Hue::Network,
                   .isActive = scene.player.replay().event().is(trace::EventKind::NothingAlive)});
    if (jobs.empty())
      return drawHint(
          scene, inner,
          teach::NodeWording(scene.trace(), scene.words()).nothingAlive(state, scene.player.names()));
    drawTiles(scene, inner, gridOf(scene.offer(inner.width)), 0, jobs, scene.player.replay().event().job(),
              [&](Rect tile, trace::JobId id) { drawHandle(scene, tile, id); });
  }
};

}  // namespace

std::unique_ptr<View> makeAliveView() {
  return std::make_unique<AliveView>();
}

}  // namespace loopscope::ui
