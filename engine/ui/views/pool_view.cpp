// Node's thread pool, and the line of work that waits for a free thread.
#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/kit/cards.h"
#include "ui/kit/panel.h"
#include "ui/layout/sharing.h"
#include "ui/usage/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr std::size_t kMostThreadsDrawn = 8;  // Of a larger pool, only the work is shown.
constexpr float kCaptionWidth = 50;

// Threads share their rows evenly. They drop their countdowns before they take another row.
int threadColumns(const Offer& offer) {
  const float gap = offer.style.cardGap();
  const float width =
      usualCardWidth(offer.style, std::max(offer.usage.poolWork.widest - kCountdownWidth, 4.0F));
  const int size = std::max(static_cast<int>(offer.usage.poolSize), 1);
  const int most = std::max(static_cast<int>((offer.width + gap) / (width + gap)), 1);
  const int rows = (size + most - 1) / most;
  return (size + rows - 1) / rows;
}

int threadRows(const Offer& offer) {
  return (static_cast<int>(offer.usage.poolSize) + threadColumns(offer) - 1) / threadColumns(offer);
}

std::vector<Need> needsOfParts(const Offer& offer) {
  Need threads = needOfCards(offer.usage.poolWork, offer);
  if (offer.usage.poolSize <= kMostThreadsDrawn) {
    const auto heightWith = [&](float each) {
      return static_cast<float>(threadRows(offer)) * (each + offer.style.cardGap()) - offer.style.cardGap();
    };
    threads.enough = threads.whole = heightWith(offer.style.thinCard());
    threads.roomy = heightWith(offer.style.tallCard());
  }
  return {threads, needOfCards(offer.usage.crowdOf(Panel::Pool), offer.narrower(kCaptionWidth))};
}

class PoolView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Row,
                  [](const Offer& inside) { return stacked(needsOfParts(inside), inside.style.cardGap()); });
  }

  void draw(Scene& scene, Rect area) override {
    std::vector<trace::JobId> work = scene.state().pool;
    std::erase(work, 0U);
    std::vector<trace::JobId> line = waitingIn(scene, scene.mainThread(), Panel::Pool);
    std::erase_if(line,
                  [&](trace::JobId job) { return std::find(work.begin(), work.end(), job) != work.end(); });

    const std::size_t size = scene.state().pool.size();
    Rect inner = drawPanel(scene, area,
                           {.framing = Framing::Row,
                            .badge = scene.say("ui.pool.busy", {{"busy", work.size()}, {"size", size}}),
                            .badgeHue = work.size() == size ? Hue::Timer : Hue::Neutral});
    const Offer offer = scene.offer(inner.width);
    const std::vector<Need> needs = needsOfParts(offer);
    const Rect threads = inner.cutTop(shareHeight(needs, offer.style.cardGap(), inner.height).front());
    inner.cutTop(offer.style.cardGap());
    if (size <= kMostThreadsDrawn && threads.height + 0.5F >= needs.front().whole) {
      drawThreads(scene, threads);
    } else {
      drawWaiting(scene, threads, work, scene.say("ui.apis.empty"), 1);
    }

    scene.canvas.fill(inner, scene.theme().sunken, kCardRadius);
    scene.canvas.text(inner.cutLeft(kCaptionWidth).inset(3, 0), scene.say("ui.pool.line"), {Face::Bold, 11},
                      scene.theme().muted, Align::Centre);
    drawWaiting(scene, inner, line, scene.say("ui.queue.empty"));
  }

  static void drawThreads(Scene& scene, Rect area) {
    const std::vector<trace::JobId>& pool = scene.state().pool;
    const Offer offer = scene.offer(area.width);
    const int columns = threadColumns(offer);
    const float gap = offer.style.cardGap();
    for (int i = 0; i < static_cast<int>(pool.size()); ++i) {
      Rect slot = area.row(i / columns, threadRows(offer), gap).column(i % columns, columns, gap);
      slot = slot.centred(slot.width, std::min(slot.height, offer.style.tallCard()));
      const trace::JobId job = pool[static_cast<std::size_t>(i)];
      if (job != 0) {
        scene.cards.place(waitingCard(scene, job), slot);
      } else {
        scene.canvas.box(slot, {.border = scene.theme().muted.faded(0.5F), .radius = 6, .isDashed = true});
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
