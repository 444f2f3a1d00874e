// Each Web Lock, with who holds it and who waits for it.
#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "base/text.h"
#include "ui/kit/panel.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

class LocksView final : public View {
  void draw(Scene& scene, Rect area) override {
    std::vector<trace::TextId> names;
    for (const trace::LockState& lock : scene.state().locks) {
      if (std::find(names.begin(), names.end(), lock.name) == names.end()) names.push_back(lock.name);
    }
    const Rect inner = drawPanel(scene, area,
                                 {.title = scene.say("ui.locks.title"),
                                  .icon = Icon::Lock,
                                  .hue = Hue::Tick,
                                  .badge = countBadge(names.size())});
    if (names.empty()) return drawHint(scene, inner, scene.say("ui.locks.empty"));

    const int rows = std::clamp(static_cast<int>(inner.height / 34), 1, static_cast<int>(names.size()));
    for (int i = 0; i < rows; ++i) {
      Rect row = inner.row(i, rows, 4);
      drawLock(scene, row.cutTop(54), names[static_cast<std::size_t>(i)]);
    }
  }

  // The holder's own card is elsewhere, queued or running, so here it is only named.
  static void drawLock(Scene& scene, Rect row, trace::TextId name) {
    const trace::Trace& trace = scene.trace();
    std::vector<std::string> holders;
    std::deque<trace::JobId> waiters;
    bool isShared = false;
    for (const trace::LockState& lock : scene.state().locks) {
      if (lock.name != name) continue;
      if (!lock.isHeld) {
        waiters.push_back(lock.job);
        continue;
      }
      const trace::Job& job = trace.jobs[lock.job];
      const bool namesThread = trace.threads.size() > 1 && job.thread < trace.threads.size();
      holders.emplace_back(trace.text(namesThread ? trace.threads[job.thread].name : job.callback));
      isShared = lock.isShared;
    }

    const Swatch& swatch = scene.theme()[holders.empty() ? Hue::Neutral : Hue::Tick];
    Rect plate = row.cutLeft(std::min(row.width * 0.45F, 230.0F));
    row.cutLeft(kCardGap);
    scene.canvas.box(plate, {.fill = swatch.fill, .border = swatch.ink});
    plate = plate.centred(plate.width - 14, std::min(plate.height - 4, 34.0F));
    drawIcon(scene.canvas, Icon::Lock, plate.cutLeft(14).centre(), 14, swatch.ink);
    plate.cutLeft(6);
    scene.canvas.text(plate.cutTop(plate.height / 2), trace.text(name), {Face::BoldCode, 12},
                      scene.theme().text);
    const char* key = isShared ? "ui.locks.sharedBy" : "ui.locks.heldBy";
    scene.canvas.text(
        plate, scene.say(holders.empty() ? "ui.locks.free" : key, {{"holder", text::join(holders, ", ")}}),
        {Face::Plain, 11}, swatch.ink);
    drawQueue(scene, row, waiters, scene.say("ui.locks.noWaiters"));
  }
};

}  // namespace

std::unique_ptr<View> makeLocksView() {
  return std::make_unique<LocksView>();
}

}  // namespace loopscope::ui
