// Shared memory: each cell with who touched it last, and each thread with what it holds or waits for. A
// thread's row is also the button that lets it go next.
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.h"
#include "model/thread_turns.h"
#include "teach/words/shared_words.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/kit/tip.h"
#include "ui/usage/usage.h"
#include "ui/views/thread_looks.h"
#include "ui/views/tiles.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kCellHeight = 46;
constexpr float kCellWidth = 190;
constexpr float kThreadWidth = 290;  // In one line. A narrower one takes two.
constexpr float kNarrowThreadWidth = 110;
constexpr float kNarrowestWidth = 180;
constexpr float kTwoLines = 38;
constexpr std::size_t kThreadsAtAGlance = 4;
constexpr std::uint64_t kCellList = 0;
constexpr std::uint64_t kThreadList = 1;
constexpr std::uint64_t kResetButton = 256;  // After those of the threads.

Grid cellGrid(const Offer& offer) {
  return {offer.width, kCellWidth, kCellHeight, offer.usage.sharedCells.size()};
}

Grid threadGrid(const Offer& offer) {
  const std::size_t count = offer.usage.sharingThreads.size();
  if (offer.width > 2 * kThreadWidth) return {offer.width, kThreadWidth, offer.style.thinCard() + 2, count};
  // A phone has height for one row, and that must offer the page and two workers.
  return {offer.width, offer.width < kThreadWidth ? kThreadWidth : kNarrowThreadWidth, kTwoLines, count};
}

void drawCell(Scene& scene, Rect area, trace::CellId id) {
  const Theme& theme = scene.theme();
  const teach::SharedWording name(scene.trace(), scene.words());
  const trace::CellState& cell = scene.state().cells[id];
  const trace::SharedAccess& written = scene.trace().accesses[cell.lastWrite];
  const trace::AccessId now = scene.player.replay().event().access();
  const bool isTouched = now != 0 && scene.trace().accesses[now].cell == id;
  const Swatch& swatch = theme[written.count != 0 ? Hue::Danger : Hue::Network];
  const std::string title = name.cell("", id).text;
  const std::string value = name.value(id, scene.trace().accesses[cell.latest].after);
  const std::vector<std::string> facts = name.history(cell);

  const ControlUse use = scene.controls.add(scene, {ControlKind::Card, Panel::Shared, id}, area);
  if (use.isPointedAt)
    scene.tip.show(area, {{text::concat(title, " = ", value), Face::Bold}, {text::join(facts, " · ")}});
  if (use.isUsed && cell.latest != 0)
    scene.player.select({.access = cell.lastLoss != 0 ? cell.lastLoss : cell.latest});
  scene.canvas.box(area, {.fill = isTouched ? theme.highlight : swatch.fill,
                          .border = swatch.ink,
                          .borderWidth = isTouched ? 2.0F : 1.0F});
  area = area.inset(7, 3);
  const Font valueFont{Face::BoldCode, value.size() > 7 ? 13.0F : 17.0F};
  const Font titleFont{Face::Plain, 11};
  const float width =
      std::max(scene.canvas.measure(value, valueFont), scene.canvas.measure(title, titleFont));
  Rect left = area.cutLeft(std::min(width + 1, area.width * 0.5F));
  scene.canvas.text(left.cutTop(14), title, titleFont, theme.muted);
  scene.canvas.text(left, value, valueFont, theme.text);
  area.cutLeft(9);
  area = area.centred(area.width, std::min(area.height, 14 * static_cast<float>(facts.size())));
  for (std::size_t index = 0; index < facts.size(); ++index) {
    const bool isLoss = written.count != 0 && index + 1 == facts.size();
    scene.canvas.text(area.row(static_cast<int>(index), static_cast<int>(facts.size()), 0), facts[index],
                      {isLoss ? Face::Bold : Face::Plain, 11}, isLoss ? swatch.ink : theme.text);
  }
}

void drawThread(Scene& scene, Rect area, trace::ThreadId id, bool canGo) {
  const Theme& theme = scene.theme();
  const ThreadLook look = lookOf(teach::activityOf(scene.trace(), scene.state(), id));
  const bool holds = !scene.state().threads[id].held.empty();
  const bool isCurrent = scene.player.replay().event().thread == id;
  const teach::Argument thread = teach::Wording(scene.trace(), scene.words()).thread("thread", id);
  const std::string activity = teach::SharedWording(scene.trace(), scene.words()).activity(scene.state(), id);

  const ControlUse use = scene.controls.add(scene,
                                            {canGo ? ControlKind::Button : ControlKind::Detail, Panel::Shared,
                                             canGo ? id : kResetButton << 16U | id},
                                            area);
  if (use.isPointedAt && !(canGo && scene.input.isTouch))
    scene.tip.show(area,
                   {{canGo ? scene.say("shared.goNextTip", {thread}) : thread.text, Face::Bold}, {activity}});
  if (use.isUsed && canGo) scene.player.chooseThread(id);
  scene.canvas.box(area, {.fill = theme[look.hue].fill,
                          .border = isCurrent ? theme[look.hue].ink : theme.border,
                          .borderWidth = isCurrent ? 2.0F : 1.0F});
  area = area.inset(3, 3);
  const Rect secondLine = area.height < kTwoLines - 6 ? Rect() : area.cutBottom(14).inset(3, 0);
  const std::string label = scene.say("shared.goNext");
  const Rect button = area.cutRight(scene.canvas.measure(label, kLabelFont) + 14);
  if (canGo) {
    scene.canvas.box(button, {.fill = theme.accent, .radius = 6});
    scene.canvas.text(button, label, kLabelFont, theme.onAccent, Align::Centre);
  }
  drawIcon(scene.canvas, look.icon, area.cutLeft(18).centre(), 11, theme[look.hue].ink);
  area.cutLeft(
      scene.canvas.text(area, scene.trace().text(scene.trace().threads[id].name), kLabelFont, theme.text) +
      6);
  scene.canvas.text(secondLine.isEmpty() ? area : secondLine, activity,
                    {holds ? Face::Bold : Face::Plain, 11.5F}, holds ? theme[Hue::Timer].ink : theme.text);
}

void drawReset(Scene& scene, Rect panel) {
  const Rect button = drawBarButton(scene, panel, scene.say("shared.usualOrder"));
  if (scene.controls.add(scene, {ControlKind::Button, Panel::Shared, kResetButton}, button).isUsed)
    scene.player.chooseThread(std::nullopt);
}

class SharedView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [](const Offer& inside) {
      const std::size_t cells = inside.usage.sharedCells.size();
      const std::size_t threads = inside.usage.sharingThreads.size();
      const auto heightOf = [&](std::size_t someCells, std::size_t someThreads) {
        return cellGrid(inside).heightOf(someCells) + kTileGap + threadGrid(inside).heightOf(someThreads);
      };
      const float whole = heightOf(cells, threads);
      return Need{heightOf(1, 1),
                  heightOf(std::min<std::size_t>(cells, 2), std::min(threads, kThreadsAtAGlance)),
                  whole,
                  whole,
                  std::max(kNarrowestWidth - inside.width, 0.0F),
                  0.1F};
    });
  }

  void draw(Scene& scene, Rect area) override {
    Rect inner = drawPanel(scene, area, {});
    if (model::hasChosenThreads(scene.trace())) drawReset(scene, area);
    const Usage& usage = scene.usage;
    if (usage.sharedCells.empty()) return drawHint(scene, inner, scene.say("shared.empty"));

    const Offer offer = scene.offer(inner.width);
    const Grid cells = cellGrid(offer);
    const Grid threads = threadGrid(offer);
    const float forThreads =
        std::min(threads.heightOf(usage.sharingThreads.size()), inner.height - kCellHeight - kTileGap);
    const Rect top = inner.cutTop(
        std::min(cells.heightOf(usage.sharedCells.size()), inner.height - forThreads - kTileGap));
    inner.cutTop(kTileGap);
    const trace::Event& event = scene.player.replay().event();
    drawTiles(scene, top, cells, kCellList, usage.sharedCells, scene.trace().accesses[event.access()].cell,
              [&](Rect tile, trace::CellId id) { drawCell(scene, tile, id); });
    const std::vector<trace::ThreadId> free = model::threadsThatCanGo(scene.player.replay());
    drawTiles(scene, inner, threads, kThreadList, usage.sharingThreads, event.thread,
              [&](Rect tile, trace::ThreadId id) {
                drawThread(scene, tile, id, std::ranges::count(free, id) != 0);
              });
  }
};

}  // namespace

std::unique_ptr<View> makeSharedView() {
  return std::make_unique<SharedView>();
}

}  // namespace loopscope::ui
