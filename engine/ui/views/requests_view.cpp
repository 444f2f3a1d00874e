// Each request to the program's servers: how long it has waited in the kernel and been handled, and its
// response.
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

using trace::RequestStage;

constexpr float kTileWidth = 170;
constexpr float kTileHeight = 40;
constexpr float kBarHeight = 4;
constexpr std::size_t kRequestsAtAGlance = 3;
constexpr std::string_view kUsualRequest = "GET /";

Grid gridOf(const Offer& offer) {
  return {offer.width, kTileWidth, kTileHeight, offer.usage.node.requests};
}

Hue hueOf(RequestStage stage) {
  switch (stage) {
    case RequestStage::Waiting: return Hue::Timer;
    case RequestStage::Handled: return Hue::Task;
    case RequestStage::Answered: return Hue::Network;
    default: return Hue::Danger;
  }
}

// All bars have one scale, so that a slow request and the one behind it can be compared.
void drawBar(Scene& scene, Rect bar, teach::RequestTimes times) {
  const auto scale =
      static_cast<float>(bar.width / std::max(scene.usage.node.longestLatency, times.total() + 1e-6));
  scene.canvas.fill(bar, scene.theme().panel, 2);
  scene.canvas.fill(bar.cutLeft(static_cast<float>(times.waitingMs) * scale), scene.theme()[Hue::Timer].ink);
  scene.canvas.fill(bar.cutLeft(static_cast<float>(times.handledMs) * scale), scene.theme()[Hue::Task].ink);
}

void drawRequest(Scene& scene, Rect area, trace::RequestId id) {
  const Theme& theme = scene.theme();
  const trace::Request& request = scene.trace().requests[id];
  const RequestStage stage = scene.state().requests[id];
  const teach::RequestTimes times = teach::timesOf(request, stage, scene.player.clock());
  const std::string label(scene.trace().text(request.label));
  const std::string state = teach::NodeWording(scene.trace(), scene.words()).stage(id, stage);
  const Swatch& swatch = theme[hueOf(stage)];

  const ControlUse use = scene.controls.add(scene, {ControlKind::Card, Panel::Requests, id}, area);
  if (use.isPointedAt) {
    scene.tip.show(
        area, {{label, Face::BoldCode},
               {state},
               {scene.say("node.request.times", {{"waiting", scene.words().duration(times.waitingMs)},
                                                 {"handled", scene.words().duration(times.handledMs)}})}});
  }
  if (use.isUsed) scene.player.select({.request = id});
  const bool standsOut =
      scene.player.replay().event().request() == id || scene.player.selection().request == id;
  scene.canvas.box(area, {.fill = swatch.fill,
                          .border = swatch.ink.faded(standsOut ? 1 : 0.4F),
                          .borderWidth = standsOut ? 2.0F : 1.0F});

  area = area.inset(7, 3);
  drawBar(scene, area.cutBottom(kBarHeight), times);
  Rect first = area.cutTop(area.height / 2);
  const Font timeFont{Face::BoldCode, 11.5F};
  const std::string time = stage == RequestStage::Refused ? "" : formatTime(times.total());
  scene.canvas.text(first.cutRight(scene.canvas.measure(time, timeFont) + 6), time, timeFont, swatch.ink,
                    Align::Right);
  scene.canvas.text(first, label, {Face::BoldCode, 12}, theme.text);
  scene.canvas.text(area, state, {stage == RequestStage::Answered ? Face::Code : Face::Plain, 11},
                    theme.text);
}

// It repeats the request that is picked, or else the latest from outside. The Inputs tab can send any other.
std::string_view requestToSend(const Scene& scene, const std::vector<trace::RequestId>& sent) {
  const trace::Trace& trace = scene.trace();
  trace::TextId script = trace.requests[scene.player.selection().request].script;
  for (auto id = sent.rbegin(); id != sent.rend() && script == 0; ++id) script = trace.requests[*id].script;
  return script == 0 ? kUsualRequest : trace.text(script);
}

void drawSend(Scene& scene, Rect panel, std::string_view script) {
  const Rect button = drawBarButton(scene, panel, scene.say("node.request.send"));
  const ControlUse use = scene.controls.add(scene, {ControlKind::Button, Panel::Requests, 0}, button);
  if (use.isPointedAt && !scene.input.isTouch)
    scene.tip.show(button, {{scene.say("node.request.sendTip", {{"request", script}})}});
  if (use.isUsed) scene.player.giveInput(InputKind::Request, {}, script);
}

class RequestsView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [](const Offer& inside) {
      return gridOf(inside).needOf(inside.usage.node.requests, kRequestsAtAGlance, kTileWidth - inside.width);
    });
  }

  void draw(Scene& scene, Rect area) override {
    const Rect inner = drawPanel(scene, area, {});
    std::vector<trace::RequestId> sent = teach::sentRequests(scene.state());
    drawSend(scene, area, requestToSend(scene, sent));
    if (sent.empty()) return drawHint(scene, inner, scene.say("node.request.none"));
    const Grid grid = gridOf(scene.offer(inner.width));
    const auto isOver = [&](trace::RequestId id) {
      return scene.state().requests[id] > RequestStage::Handled;
    };
    if (!scene.isFilled) putOverLast(sent, grid.roomIn(inner), isOver);
    drawTiles(scene, inner, grid, 0, sent, scene.player.replay().event().request(),
              [&](Rect tile, trace::RequestId id) { drawRequest(scene, tile, id); });
  }
};

}  // namespace

std::unique_ptr<View> makeRequestsView() {
  return std::make_unique<RequestsView>();
}

}  // namespace loopscope::ui
