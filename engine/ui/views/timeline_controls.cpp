#include "ui/views/timeline_controls.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "ui/kit/controls.h"
#include "ui/kit/tip.h"
#include "ui/views/timeline_chart.h"

namespace loopscope::ui {
namespace {

constexpr float kButtonGap = 3;
constexpr float kButtonWidth = (kTimelineControlsWidth - 3 * kButtonGap) / 4;
constexpr float kSwitchWidth = 22;
constexpr float kLeastTextHeight = 14;
constexpr Font kFont{Face::Plain, 11};

struct Key {
  std::string_view plain;
  std::string_view capital;
};

class ControlStrip {
 public:
  ControlStrip(Scene& scene, const TimelineOffers& offers) : scene_(scene), offers_(offers) {}

  TimelineWishes draw(Rect area) {
    if (area.height > kTimelineControlsHeight) {
      Rect top = area.cutTop(kTimelineControlsHeight - 2);
      top.cutRight(kTimelineCornerButton - 6);
      drawSwitch(top);
      area.cutTop(2);
      drawButtons(area.cutTop(kTimelineControlsHeight));
      if (!offers_.isTrueTime) drawCaption(area.cutTop(17));
      drawLegend(area.cutTop(17));
      return wishes_;
    }
    drawButtons(area.cutRight(scrolls() ? kTimelineControlsWidth : 2 * kButtonWidth + kButtonGap));
    drawSwitch(
        area.cutLeft(kSwitchWidth + scene_.canvas.measure(scene_.say("timeline.trueTime"), kFont) + 16));
    if (!offers_.isTrueTime) area.cutLeft(drawCaption(area) + 10);
    drawLegend(area);
    return wishes_;
  }

 private:
  bool scrolls() const { return offers_.rowsAbove + offers_.rowsBelow > 0; }

  bool isUsed(Rect area, Key key, const std::string& tip) {
    scene_.needs.shortcuts.insert(scene_.needs.shortcuts.end(), {key.plain, key.capital});
    const ControlUse use =
        scene_.controls.add(scene_, {ControlKind::Button, Panel::Timeline, count_++}, area);
    if (use.isPointedAt && !scene_.input.isTouch) {
      scene_.tip.show(
          area,
          {{scene_.say("timeline.withKey", {{"action", teach::Translated{tip}}, {"key", key.capital}})}});
    }
    // While a field of the page has the focus, letters are typed into that.
    const auto isKey = [&](const std::string& typed) { return typed == key.plain || typed == key.capital; };
    return use.isUsed || (!scene_.needs.keys && std::ranges::any_of(scene_.input.keys, isKey));
  }

  void drawSwitch(Rect area) {
    const Theme& theme = scene_.theme();
    const bool isOn = offers_.isTrueTime;
    wishes_.switchesScale =
        isUsed(area, {"t", "T"}, scene_.say(isOn ? "timeline.toSteps" : "timeline.toTrueTime"));
    const Rect track = area.cutLeft(kSwitchWidth).centred(kSwitchWidth, 13);
    scene_.canvas.fill(track, isOn ? theme.accent : theme.muted.faded(0.55F), track.height / 2);
    scene_.canvas.disc({isOn ? track.right() - 6.5F : track.x + 6.5F, track.centre().y}, 4.5F, theme.panel);
    area.cutLeft(5);
    scene_.canvas.text(area, scene_.say("timeline.trueTime"), kFont, theme.text);
  }

  // Returns its width.
  float drawCaption(Rect area) const {
    if (area.height < kLeastTextHeight) return 0;
    return scene_.canvas.text(area, scene_.say("timeline.notToScale"), kFont, scene_.theme().muted);
  }

  void drawLegend(Rect area) const {
    const std::string label = scene_.say("timeline.over", {{"limit", teach::briefTime(teach::kLongTaskMs)}});
    const Rect sample = area.cutLeft(20);
    const bool fits = area.height >= kLeastTextHeight && scene_.canvas.measure(label, kFont) <= area.width;
    if (!offers_.hasLongTasks || !fits) return;
    drawLongTaskMark(scene_, {sample.x, sample.centre().y - 1, 16, 10});
    scene_.canvas.text(area, label, kFont, scene_.theme().muted);
  }

  // Returns the colour of its sign.
  Color drawFace(Rect button, bool isOn) const {
    const Theme& theme = scene_.theme();
    scene_.canvas.fill(button, isOn && scene_.input.hovers(button) ? theme.border : theme.sunken, 6);
    return theme.text.faded(isOn ? 1 : 0.3F);
  }

  void drawButtons(Rect row) {
    const auto next = [&] { return row.cutLeft(kButtonWidth + kButtonGap).cutLeft(kButtonWidth); };
    for (const bool zoomsIn : {false, true}) {
      const Rect button = next();
      const Key key = zoomsIn ? Key{"z", "Z"} : Key{"x", "X"};
      if (isUsed(button, key, scene_.say(zoomsIn ? "timeline.zoomIn" : "timeline.zoomOut"))) {
        wishes_.zoom += zoomsIn ? 1 : -1;
      }
      const Color ink = drawFace(button, zoomsIn ? offers_.zoomsIn : offers_.zoomsOut);
      scene_.canvas.fill(button.centred(10, 2), ink);
      if (zoomsIn) scene_.canvas.fill(button.centred(2, 10), ink);
    }
    if (!scrolls()) return;
    for (const bool isDown : {false, true}) {
      const Rect button = next();
      const std::size_t rows = isDown ? offers_.rowsBelow : offers_.rowsAbove;
      const std::string tip =
          scene_.say(isDown ? "timeline.rowsBelow" : "timeline.rowsAbove", {{"count", rows}});
      if (isUsed(button, isDown ? Key{"j", "J"} : Key{"k", "K"}, tip)) wishes_.pages += isDown ? 1 : -1;
      const Point centre = button.centre();
      const float way = isDown ? 2.5F : -2.5F;
      scene_.canvas.line({centre + Point{-4.5F, -way}, centre + Point{0, way}, centre + Point{4.5F, -way}},
                         drawFace(button, rows > 0), 1.8F);
    }
  }

  Scene& scene_;
  const TimelineOffers& offers_;
  TimelineWishes wishes_;
  std::uint64_t count_ = 0;
};

}  // namespace

TimelineWishes drawTimelineControls(Scene& scene, Rect area, const TimelineOffers& offers) {
  return ControlStrip(scene, offers).draw(area);
}

}  // namespace loopscope::ui
