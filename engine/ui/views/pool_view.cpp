// Node's thread pool, and the line of work that waits for a free thread.
#include <algorithm>
#include <deque>

#include "ui/kit/cards.h"
#include "ui/kit/panel.h"
#include "ui/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

class PoolView final : public View {
  void draw(Scene& scene, Rect area) override {
    const std::vector<trace::JobId>& pool = scene.state().pool;
    std::deque<trace::JobId> line;
    for (const trace::JobId job : waitingIn(scene, scene.mainThread(), Panel::Pool)) {
      if (std::find(pool.begin(), pool.end(), job) == pool.end()) line.push_back(job);
    }
    const std::size_t busy = pool.size() - static_cast<std::size_t>(std::count(pool.begin(), pool.end(), 0U));

    Rect inner = drawPanel(scene, area,
                           {.title = scene.say("ui.pool.title"),
                            .icon = Icon::Chip,
                            .hue = Hue::Network,
                            .badge = scene.say("ui.pool.busy", {{"busy", busy}, {"size", pool.size()}}),
                            .badgeHue = busy == pool.size() ? Hue::Timer : Hue::Neutral});
    Rect waiting = inner.cutBottom(std::min((inner.height - kCardGap) / 2, 52.0F));
    inner.cutBottom(kCardGap);
    drawThreads(scene, inner);

    const std::string caption = scene.say("ui.pool.line");
    scene.canvas.text(waiting.cutLeft(scene.canvas.measure(caption, kLabelFont) + 10), caption, kLabelFont,
                      scene.theme().muted);
    scene.cards.enterPanel(-1);  // So that a card leaves a trail on its way to a thread.
    drawQueue(scene, waiting, line, scene.say("ui.queue.empty"));
  }

  static void drawThreads(Scene& scene, Rect area) {
    const std::vector<trace::JobId>& pool = scene.state().pool;
    const int size = static_cast<int>(pool.size());
    const int mostColumns = std::max(1, static_cast<int>(area.width / 84));
    const int rows = std::max(1, (size + mostColumns - 1) / mostColumns);
    const int columns = (size + rows - 1) / rows;
    if (area.height / static_cast<float>(rows) < 24) {
      // Too many threads to draw each: only their work is shown.
      std::vector<trace::JobId> work = pool;
      std::erase(work, 0U);
      return drawWaiting(scene, area, work);
    }

    for (int i = 0; i < size; ++i) {
      const Rect slot = area.row(i / columns, rows, kCardGap).column(i % columns, columns, kCardGap);
      const trace::JobId job = pool[static_cast<std::size_t>(i)];
      if (job != 0) {
        scene.cards.place(waitingCard(scene, job), slot);
      } else {
        scene.canvas.box(slot, {.border = scene.theme().muted.faded(0.5F), .isDashed = true});
        drawHint(scene, slot, scene.say("ui.pool.thread", {{"number", i + 1}}));
      }
    }
  }
};

}  // namespace

std::unique_ptr<View> makePoolView() {
  return std::make_unique<PoolView>();
}

}  // namespace loopscope::ui
