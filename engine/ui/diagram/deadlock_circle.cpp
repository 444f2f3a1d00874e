#include "ui/diagram/deadlock_circle.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "teach/words/shared_words.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"

namespace loopscope::ui {
namespace {

constexpr float kNodeHeight = 24;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr int kSegmentsPerArrow = 12;
constexpr Point kLargest{520, 280};
constexpr std::size_t kMostCaptionedLinks = 3;

// Those who wait and what they wait for, by turns, on an ellipse.
class Circle {
 public:
  Circle(Scene& scene, Rect area)
      : scene_(scene),
        name_(scene.trace(), scene.words()),
        area_(area),
        count_(2 * scene.trace().circle.size()) {}

  void draw() {
    for (std::size_t node = 0; node < count_; ++node) drawArrow(node);
    for (std::size_t node = 0; node < count_; ++node) drawNode(node);
  }

 private:
  // The first is at the left.
  Point at(float node) const {
    const float angle = kTurn * (node / static_cast<float>(count_) + 0.5F);
    return area_.centre() +
           Point{std::cos(angle) * area_.width * 0.33F, std::sin(angle) * (area_.height - kNodeHeight) / 2};
  }

  std::string labelOf(std::size_t node) const {
    return (node % 2 == 0 ? name_.waiter("", node / 2) : name_.awaited("", node / 2)).text;
  }

  Rect placeOf(std::size_t node) const {
    const Point centre = at(static_cast<float>(node));
    const float width = std::min(scene_.canvas.measure(labelOf(node), kLabelFont) + 34, area_.width * 0.34F);
    return {centre.x - width / 2, centre.y - kNodeHeight / 2, width, kNodeHeight};
  }

  void drawNode(std::size_t node) {
    const Swatch& swatch = scene_.theme()[node % 2 == 0 ? Hue::Message : Hue::Tick];
    Rect place = placeOf(node);
    scene_.canvas.box(place,
                      {.fill = swatch.fill, .border = swatch.ink, .radius = node % 2 == 0 ? 12.0F : 5.0F});
    drawIcon(scene_.canvas, node % 2 == 0 ? Icon::Chip : Icon::Lock, place.cutLeft(24).centre() + Point{2, 0},
             11, swatch.ink);
    scene_.canvas.text(place.inset(1, 0), labelOf(node), kLabelFont, scene_.theme().text);
  }

  void drawArrow(std::size_t from) {
    const Color ink = scene_.theme()[Hue::Danger].ink;
    const Rect start = placeOf(from).inset(-2);
    const Rect end = placeOf((from + 1) % count_).inset(-2);
    std::vector<Point> points;
    for (int part = 0; part <= 4 * kSegmentsPerArrow; ++part) {
      const Point point = at(static_cast<float>(from) + static_cast<float>(part) / (4 * kSegmentsPerArrow));
      if (!start.contains(point) && !end.contains(point)) points.push_back(point);
    }
    if (points.size() < 2) return;
    scene_.canvas.line(points, ink, 2);
    const Point tip = points.back();
    Point back = points[points.size() - 2] - tip;
    back = back * (8 / std::max(std::hypot(back.x, back.y), 0.01F));
    const Point side{-back.y * 0.55F, back.x * 0.55F};
    scene_.canvas.line({tip + back + side, tip, tip + back - side}, ink, 2);
    if (count_ > 2 * kMostCaptionedLinks) return;

    const char* held =
        scene_.trace().circle[from / 2].cell != 0 ? "shared.circle.setBy" : "shared.circle.heldBy";
    const std::string caption = scene_.say(from % 2 == 0 ? "shared.circle.waits" : held);
    const Point middle = points[points.size() / 2];
    const float width = scene_.canvas.measure(caption, kSmallFont) + 8;
    const Rect place{middle.x - width / 2, middle.y - 8, width, 16};
    scene_.canvas.fill(place, scene_.theme().panel, 4);
    scene_.canvas.text(place, caption, kSmallFont, ink, Align::Centre);
  }

  Scene& scene_;
  teach::SharedWording name_;
  Rect area_;
  std::size_t count_;
};

}  // namespace

void drawDeadlockCircle(Scene& scene, Rect area) {
  if (scene.trace().circle.empty() || scene.player.step() != scene.player.lastStep() || area.isEmpty())
    return;
  const Theme& theme = scene.theme();
  area = area.centred(std::min(area.width, kLargest.x), std::min(area.height, kLargest.y));
  // So that a click does not reach what it covers.
  scene.controls.add(scene, {ControlKind::Detail, Panel::Variables}, area);
  scene.canvas.box(area, {.fill = theme.panel,
                          .border = theme[Hue::Danger].ink,
                          .radius = kPanelRadius,
                          .borderWidth = 2,
                          .shadow = 10});
  const Rect inner = area.inset(8);
  scene.canvas.text(inner, scene.say("shared.deadlock"), {Face::Bold, 15}, theme[Hue::Danger].ink,
                    Align::Centre);
  Circle(scene, inner).draw();
}

}  // namespace loopscope::ui
