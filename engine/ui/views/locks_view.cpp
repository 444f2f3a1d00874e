// Each Web Lock, with who holds it and who waits for it.
#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "base/text.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/usage/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kRowGap = 3;
constexpr float kPlateHeight = 32;
constexpr float kUsualWidth = 220;
constexpr float kTallestRow = 76;
constexpr std::size_t kLocksAtAGlance = 3;

float plateWidth(float rowWidth) {
  return std::min(rowWidth * 0.45F, 200.0F);
}

class LocksView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Row, [](const Offer& inside) {
      const Need line = needOfQueue(inside.usage.crowdOf(Panel::Locks),
                                    inside.narrower(plateWidth(inside.width) + kRowGap));
      const auto heightOf = [](std::size_t rows, float each) {
        return static_cast<float>(std::max<std::size_t>(rows, 1)) *
                   (std::clamp(each, kPlateHeight, kTallestRow) + kRowGap) -
               kRowGap;
      };
      const std::size_t names = inside.usage.lockNames;
      return Need{heightOf(1, 0), heightOf(std::min(names, kLocksAtAGlance), line.enough),
                  heightOf(names, line.whole), heightOf(names, line.roomy),
                  std::max(line.lacksWidth, (kUsualWidth - inside.width) / 2)};
    });
  }

  void draw(Scene& scene, Rect area) override {
    std::vector<trace::TextId> names;
    for (const trace::LockState& lock : scene.state().locks) {
      if (std::find(names.begin(), names.end(), lock.name) == names.end()) names.push_back(lock.name);
    }
    Rect inner = drawPanel(scene, area, {.framing = Framing::Row, .badge = countBadge(names.size())});
    if (names.empty()) return drawHint(scene, inner, scene.say("ui.locks.empty"));

    const auto room =
        static_cast<std::size_t>(std::max((inner.height + kRowGap + 0.5F) / (kPlateHeight + kRowGap), 1.0F));
    Fold fold{.first = scene.folds.firstOf(scene, 0, names.size()), .count = names.size()};
    fold.shown = std::min(room, fold.count - fold.first);
    if (fold.hidesAny()) {
      drawFold(scene, inner.cutRight(foldWidth(scene, fold.count)), fold);
      inner.cutRight(kRowGap);
    }
    for (std::size_t i = 0; i < fold.shown; ++i) {
      Rect row = inner.row(static_cast<int>(i), static_cast<int>(fold.shown), kRowGap);
      drawLock(scene, row.cutTop(scene.isFilled ? row.height : kTallestRow), names[fold.first + i]);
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
      holders.push_back(namesThread ? std::string(trace.text(trace.threads[job.thread].name))
                                    : scene.player.names().job(lock.job, scene.words()).title);
      isShared = lock.isShared;
    }

    const Swatch& swatch = scene.theme()[holders.empty() ? Hue::Neutral : Hue::Tick];
    Rect plate = row.cutLeft(plateWidth(row.width));
    row.cutLeft(kRowGap);
    const char* key = holders.empty() ? "ui.locks.free" : isShared ? "ui.locks.sharedBy" : "ui.locks.heldBy";
    const std::string state = scene.say(key, {{"holder", text::join(holders, ", ")}});
    if (scene.controls.add(scene, {ControlKind::Detail, Panel::Locks, name}, plate).isPointedAt)
      scene.tip.show(plate, {{std::string(trace.text(name)), Face::BoldCode}, {state}});
    scene.canvas.box(plate, {.fill = swatch.fill, .border = swatch.ink});
    plate = plate.centred(plate.width - 14, std::min(plate.height - 3, 32.0F));
    Rect first = plate.cutTop(plate.height / 2);
    drawIcon(scene.canvas, Icon::Lock, first.cutLeft(15).cutLeft(11).centre(), 11, swatch.ink);
    scene.canvas.text(first, trace.text(name), {Face::BoldCode, 12}, scene.theme().text);
    scene.canvas.text(plate, state, {Face::Plain, 11}, swatch.ink);
    drawQueue(scene, row, waiters, scene.say("ui.locks.noWaiters"), name);
  }
};

}  // namespace

std::unique_ptr<View> makeLocksView() {
  return std::make_unique<LocksView>();
}

}  // namespace loopscope::ui
