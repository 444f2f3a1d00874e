// The cores, and the ready queue of the threads that wait for one.
#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "teach/words/core_users.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/kit/tip.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kGap = 4;
constexpr float kCaptionWidth = 74;
constexpr float kNarrowestSlot = 62;
constexpr float kWidestSlot = 120;
constexpr float kUsualWidth = 240;

// A slot with no name is a free core.
void drawRow(Scene& scene, Rect row, const char* captionKey, std::vector<std::string> names, Hue hue) {
  const Theme& theme = scene.theme();
  const std::string caption = scene.say(captionKey);
  if (scene.controls.add(scene, {ControlKind::Detail, Panel::Cores, static_cast<std::uint64_t>(hue)}, row)
          .isPointedAt)
    scene.tip.show(row, {{caption, Face::Bold}, {text::join(names, " ")}});
  scene.canvas.text(row.cutLeft(kCaptionWidth), caption, {Face::Bold, 11}, theme.muted);
  if (names.empty()) return drawHint(scene, row, scene.say("ui.queue.empty"));

  const auto room = static_cast<std::size_t>(std::max((row.width + kGap) / (kNarrowestSlot + kGap), 1.0F));
  if (names.size() > room) {
    names[room - 1] = text::concat('+', names.size() - room + 1);
    names.resize(room);
  }
  row = row.cutLeft(static_cast<float>(names.size()) * (kWidestSlot + kGap));
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Rect slot = row.column(static_cast<int>(index), static_cast<int>(names.size()), kGap);
    const bool isFree = names[index].empty();
    scene.canvas.box(slot, {.fill = isFree ? Color() : theme[hue].fill,
                            .border = isFree ? theme.muted.faded(0.5F) : theme[hue].ink,
                            .radius = 6,
                            .isDashed = isFree});
    scene.canvas.text(slot.inset(3, 0), isFree ? scene.say("ui.locks.free") : names[index],
                      {isFree ? Face::Plain : Face::Bold, 11.5F}, isFree ? theme.muted : theme.text,
                      Align::Centre);
  }
}

class CoresView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [](const Offer& inside) {
      const float height = 2 * inside.style.thinCard() + kGap;
      return Need{height, height, height, height, std::max(kUsualWidth - inside.width, 0.0F), 0.05F};
    });
  }

  void draw(Scene& scene, Rect area) override {
    teach::CoreUsers users = teach::coreUsersOf(scene.trace(), scene.state(), scene.words());
    const std::size_t cores = scene.trace().setup.cores;
    Rect inner =
        drawPanel(scene, area,
                  {.badge = scene.say("ui.pool.busy", {{"busy", users.running.size()}, {"size", cores}}),
                   .badgeHue = users.ready.empty() ? Hue::Neutral : Hue::Timer});
    inner = inner.cutTop(2 * scene.style().tallCard());
    users.running.resize(cores);
    drawRow(scene, inner.row(0, 2, kGap), "shared.cores.running", users.running, Hue::Message);
    drawRow(scene, inner.row(1, 2, kGap), "shared.cores.ready", users.ready, Hue::Timer);
  }
};

}  // namespace

std::unique_ptr<View> makeCoresView() {
  return std::make_unique<CoresView>();
}

}  // namespace loopscope::ui
