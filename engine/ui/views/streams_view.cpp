// Each stream's buffer against its high-water mark.
#include <algorithm>
#include <string>
#include <vector>

#include "teach/words/node_words.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/kit/tip.h"
#include "ui/usage/usage.h"
#include "ui/views/tiles.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using trace::StreamState;

constexpr float kTileWidth = 190;
constexpr float kTileHeight = 44;
constexpr float kGaugeHeight = 7;
constexpr float kMarkAt = 0.7F;  // Of the gauge. The mark is no limit, so there is room beyond it.
constexpr std::size_t kStreamsAtAGlance = 4;

Grid gridOf(const Offer& offer) {
  return {offer.width, kTileWidth, kTileHeight, offer.usage.node.streams};
}

bool isOver(StreamState state) {
  return state == StreamState::Ended || state == StreamState::Destroyed;
}

Hue hueOf(StreamState state) {
  if (state == StreamState::Full) return Hue::Danger;
  if (state == StreamState::Paused) return Hue::Timer;
  return isOver(state) ? Hue::Neutral : Hue::Network;
}

void drawGauge(Scene& scene, Rect gauge, const trace::StreamLevel& level, Color ink) {
  const float share =
      kMarkAt * static_cast<float>(level.length) / static_cast<float>(std::max(level.mark, 1U));
  const float mark = gauge.x + gauge.width * kMarkAt;
  scene.canvas.fill(gauge, scene.theme().panel, 2);
  if (level.length > 0) scene.canvas.fill(Rect(gauge).cutLeft(std::max(gauge.width * share, 2.0F)), ink, 2);
  scene.canvas.line({{mark, gauge.y - 2}, {mark, gauge.bottom() + 2}}, scene.theme().text, 1.5F);
}

void drawStream(Scene& scene, Rect area, trace::StreamId id) {
  const Theme& theme = scene.theme();
  const teach::NodeWording name(scene.trace(), scene.words());
  const trace::StreamLevel& level = scene.state().streams[id];
  const std::string title = name.stream(id);
  const std::string amount = name.level(id, level).text;
  const std::string state = name.state(id, level);
  const Swatch& swatch = theme[hueOf(level.state)];

  if (scene.controls.add(scene, {ControlKind::Detail, Panel::Streams, id}, area).isPointedAt) {
    scene.tip.show(area, {{title, Face::Bold}, {amount}, {state}, {scene.say("node.stream.markTip")}});
    scene.needs.pointedSite = scene.trace().streams[id].site;
  }
  const bool standsOut = scene.player.replay().event().stream() == id;
  scene.canvas.box(area, {.fill = swatch.fill,
                          .border = swatch.ink.faded(standsOut ? 1 : 0.4F),
                          .borderWidth = standsOut ? 2.0F : 1.0F});

  area = area.inset(7, 2);
  area.cutBottom(2);
  drawGauge(scene, area.cutBottom(kGaugeHeight), level, swatch.ink);
  scene.canvas.text(area.cutTop(area.height / 2), title, {Face::Bold, 11.5F}, theme.text);
  area.cutLeft(scene.canvas.text(area, amount, {Face::Plain, 11}, theme.text) + 6);
  scene.canvas.text(area, state, {Face::Bold, 11}, swatch.ink, Align::Right);
}

class StreamsView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [](const Offer& inside) {
      return gridOf(inside).needOf(inside.usage.node.streams, kStreamsAtAGlance, kTileWidth - inside.width);
    });
  }

  void draw(Scene& scene, Rect area) override {
    std::vector<trace::StreamId> made = teach::madeStreams(scene.state());
    const Rect inner = drawPanel(scene, area, {});
    if (made.empty()) return drawHint(scene, inner, scene.say("node.stream.none"));
    const Grid grid = gridOf(scene.offer(inner.width));
    if (!scene.isFilled)
      putOverLast(made, grid.roomIn(inner),
                  [&](trace::StreamId id) { return isOver(scene.state().streams[id].state); });
    drawTiles(scene, inner, grid, 0, made, scene.player.replay().event().stream(),
              [&](Rect tile, trace::StreamId id) { drawStream(scene, tile, id); });
  }
};

}  // namespace

std::unique_ptr<View> makeStreamsView() {
  return std::make_unique<StreamsView>();
}

}  // namespace loopscope::ui
