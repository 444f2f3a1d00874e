// The timeline: a flame chart that zooms, and the scrubber.
#include <algorithm>
#include <cmath>
#include <optional>

#include "ui/kit/panel.h"
#include "ui/views/timeline_chart.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr double kFewestSteps = 12;  // The closest zoom.
constexpr double kButtonZoom = 2.5;
constexpr double kWheelPixelsPerZoom = 250;
constexpr double kEdgeScrollPerMs = 0.001;  // In windows.
constexpr float kButtonWidth = 24;
constexpr Font kGutterFont{Face::Plain, 11};
constexpr Font kClockFont{Face::BoldCode, 10.5F};

class TimelineView final : public View {
  void load(const trace::Trace& trace) override {
    tracks_.emplace(trace);
    axis_.emplace(trace);
    window_ = {0, wholeLength()};
    shownStep_.reset();
  }

  void draw(Scene& scene, Rect area) override {
    const Theme& theme = scene.theme();
    scene.canvas.box(area, {.fill = theme.panel,
                            .border = theme.border,
                            .radius = scene.isCompact ? kPanelRadius - 2 : kPanelRadius,
                            .shadow = 3});
    Rect plot = scene.isCompact ? area.inset(7, 3) : area.inset(12, 6);
    const Rect buttons = plot.cutRight(kButtonWidth);
    plot.cutRight(6);
    const bool needsNames = !scene.isCompact || tracks_->threads.size() > 1;
    const Rect gutter = plot.cutLeft(needsNames ? 54 : 2);
    const Rect scrubber = plot;
    const Rect ruler = plot.cutTop(scene.isCompact ? 14 : 17);
    const Rect overview = plot.cutBottom(3);
    if (plot.isEmpty()) return;

    zoomAndPan(scene, scrubber);
    const std::string hint = drawButtons(scene, buttons);
    scrub(scene, scrubber);
    followPlayhead(scene);

    const std::vector<TimelineLane> lanes = arrangeLanes(*tracks_, plot, scene.words());
    for (const TimelineLane& lane : lanes) {
      scene.canvas.text({gutter.x, lane.area.y, gutter.width - 4, lane.area.height}, lane.label, kGutterFont,
                        theme.muted);
    }
    TimelineChart chart(scene, *axis_, window_, plot);
    scene.canvas.pushClip(scrubber.inset(-2, 0));
    chart.drawLanes(lanes);
    chart.drawRuler(ruler, drawPlayhead(scene, chart.xOf(playhead(scene)), ruler, plot));
    scene.canvas.popClip();
    drawOverview(scene, overview);

    const teach::Span* hovered = chart.hovered();
    const bool isWait = hovered != nullptr && (hovered->kind == teach::SpanKind::Waiting ||
                                               hovered->kind == teach::SpanKind::Queued);
    if (isWait && scene.input.clicked(plot)) scene.player.select({.job = hovered->job()});
    if (!scene.input.isDown) drawTip(scene, ruler, hovered != nullptr ? chart.describe(*hovered) : hint);
  }

  double wholeLength() const { return std::max(axis_->length(), 1.0); }
  double playhead(const Scene& scene) const {
    return axis_->positionOfClock(scene.player.step(), scene.player.clock());
  }
  void moveTo(double from) { window_.from = std::clamp(from, 0.0, wholeLength() - window_.length); }

  // The position `anchor` stays where it is on the screen.
  void zoom(double factor, double anchor) {
    const double share = std::clamp((anchor - window_.from) / window_.length, 0.0, 1.0);
    window_.length = std::min(std::max(window_.length / factor, kFewestSteps), wholeLength());
    moveTo(anchor - share * window_.length);
  }

  void zoomAndPan(Scene& scene, Rect plot) {
    const Input& input = scene.input;
    if (!input.hovers(plot)) return;
    scene.needs.wheel = true;
    if (std::abs(input.wheel.x) > std::abs(input.wheel.y)) {
      moveTo(window_.from + window_.length * input.wheel.x / plot.width);
    } else if (input.wheel.y != 0) {
      zoom(std::exp(-input.wheel.y / kWheelPixelsPerZoom),
           TimelineChart(scene, *axis_, window_, plot).positionAt(input.pointer.x));
    }
  }

  void scrub(Scene& scene, Rect plot) {
    const Input& input = scene.input;
    const Rect grip = plot.inset(-4, 0);
    if (input.hovers(grip) || input.drags(grip)) scene.needs.cursor = Cursor::Sideways;
    if (!input.drags(grip)) return;
    const float x = input.isDown ? input.pointer.x : input.pressedAt.x;
    if (x < plot.x || x > plot.right()) {
      const double before = window_.from;
      moveTo(before +
             (x < plot.x ? -1 : 1) * window_.length * kEdgeScrollPerMs * std::max(scene.elapsedMs, 1.0F));
      scene.needs.anotherFrame |= window_.from != before;
    }
    const TimelineChart chart(scene, *axis_, window_, plot);
    scene.player.seek(axis_->nearestStep(chart.positionAt(std::clamp(x, plot.x, plot.right()))));
    shownStep_ = scene.player.step();
  }

  // Only a move of the player brings the playhead back, so that one can look elsewhere while it is paused.
  void followPlayhead(const Scene& scene) {
    const bool hasMoved = shownStep_ != scene.player.step() || scene.player.isPlaying();
    shownStep_ = scene.player.step();
    const double offset = playhead(scene) - window_.from;
    if (hasMoved && (offset < 0 || offset > window_.length)) {
      moveTo(playhead(scene) - window_.length * (offset < 0 ? 0.8 : 0.2));
    }
  }

  // Returns the name of the one under the pointer.
  std::string drawButtons(Scene& scene, Rect area) {
    const Theme& theme = scene.theme();
    area = area.centred(area.width, std::min(area.height, 2 * kButtonWidth + 4));
    std::string hint;
    for (const bool zoomsIn : {true, false}) {
      const Rect button = area.row(zoomsIn ? 0 : 1, 2, 4);
      if (scene.input.clicked(button)) zoom(zoomsIn ? kButtonZoom : 1 / kButtonZoom, playhead(scene));
      const bool isOn = zoomsIn ? window_.length > kFewestSteps : window_.length < wholeLength();
      const bool isHot = isOn && scene.input.hovers(button);
      if (isHot) {
        scene.needs.cursor = Cursor::Hand;
        hint = scene.say(zoomsIn ? "timeline.zoomIn" : "timeline.zoomOut");
      }
      scene.canvas.fill(button, isHot ? theme.border : theme.sunken, 6);
      const Color ink = theme.text.faded(isOn ? 1 : 0.3F);
      scene.canvas.fill(button.centred(10, 2), ink);
      if (zoomsIn) scene.canvas.fill(button.centred(2, 10), ink);
    }
    return hint;
  }

  // Returns the place of its clock.
  static Rect drawPlayhead(Scene& scene, float x, Rect ruler, Rect plot) {
    Canvas& canvas = scene.canvas;
    const Theme& theme = scene.theme();
    canvas.fill({x, plot.y, plot.right() + 2 - x, plot.height}, theme.panel.faded(0.42F));  // Still to come.
    if (x < plot.x - 1 || x > plot.right() + 1) return {};

    const std::string time = formatTime(scene.player.clock());
    const float width = canvas.measure(time, kClockFont) + 12;
    const Rect pill{std::max(ruler.x - 1, std::min(x - width / 2, ruler.right() + 1 - width)), ruler.y, width,
                    ruler.height - 2};
    canvas.fill({x - 1, pill.centre().y, 2, plot.bottom() - pill.centre().y}, theme.text);
    canvas.fill(pill, theme.text, 4);
    canvas.text(pill, time, kClockFont, theme.panel, Align::Centre);
    return pill;
  }

  // Which part of the run is in view, once that is not all of it.
  void drawOverview(Scene& scene, Rect track) const {
    if (window_.length >= wholeLength()) return;
    const float width = std::max(track.width * static_cast<float>(window_.length / wholeLength()), 8.0F);
    const auto share = static_cast<float>(window_.from / (wholeLength() - window_.length));
    scene.canvas.fill(track, scene.theme().border, 1.5F);
    scene.canvas.fill({track.x + (track.width - width) * share, track.y, width, track.height},
                      scene.theme().accent, 1.5F);
  }

  static void drawTip(Scene& scene, Rect ruler, const std::string& text) {
    if (text.empty()) return;
    const Theme& theme = scene.theme();
    const float width = std::min(scene.canvas.measure(text, kSmallFont) + 16, ruler.width);
    const float x = std::max(ruler.x, std::min(scene.input.pointer.x - width / 2, ruler.right() - width));
    const Rect tip{x, ruler.y - 4, width, ruler.height + 3};
    scene.canvas.box(tip, {.fill = theme.panel, .border = theme.muted, .radius = 5, .shadow = 3});
    scene.canvas.text(tip.inset(7, 0), text, kSmallFont, theme.text, Align::Centre);
  }

  std::optional<teach::Tracks> tracks_;
  std::optional<teach::TimeAxis> axis_;
  TimeWindow window_;
  std::optional<std::size_t> shownStep_;
};

}  // namespace

std::unique_ptr<View> makeTimelineView() {
  return std::make_unique<TimelineView>();
}

}  // namespace loopscope::ui
