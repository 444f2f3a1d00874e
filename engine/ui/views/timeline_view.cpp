// The timeline: a flame chart that zooms and scrolls, and the scrubber.
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "teach/timeline/span_words.h"
#include "ui/kit/panel.h"
#include "ui/views/timeline_chart.h"
#include "ui/views/timeline_controls.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using teach::TimeScale;

constexpr double kFewestSteps = 12;  // The closest zoom, on either scale.
constexpr double kFewestMs = 0.005;
constexpr double kButtonZoom = 2.5;
constexpr double kWheelPixelsPerZoom = 250;
constexpr double kEdgeScrollPerMs = 0.001;  // In windows.

constexpr float kLaneHeight = 16;
constexpr float kRoomyLaneHeight = 20;
constexpr std::size_t kLanesAtAGlance = 9;
constexpr std::size_t kMostLanesAskedFor = 24;
constexpr float kRulerHeight = 17;
constexpr float kMarksHeight = 3;  // Above the first lane, for the band of a long task.
constexpr float kOverviewHeight = 3;
constexpr float kPadding = 4;
constexpr float kScrollBarWidth = 9;
constexpr float kUsualWidth = 420;
constexpr float kControlsBesideFrom = 520;
constexpr Font kGutterFont{Face::Plain, 11};
constexpr Font kClockFont{Face::BoldCode, 10.5F};

class TimelineView final : public View {
  void load(const trace::Trace& trace) override {
    tracks_.emplace(trace);
    axis_.emplace(trace, axis_ ? axis_->scale() : TimeScale::Steps);
    window_ = {0, wholeLength()};
    lanes_ = lanesOf(*tracks_, lanesInView_);
    mainLanes_ = countMainLanes(*tracks_);
    hasLongTasks_ =
        std::ranges::any_of(tracks_->threads, [](auto& track) { return !track.longTasks.empty(); });
    scrolled_ = 0;
    shownStep_.reset();
  }

  Need need(const Offer& offer) const override {
    const float controls = offer.width < kControlsBesideFrom ? kTimelineControlsHeight + 2 : 0;
    const auto heightOf = [&](std::size_t lanes, float each = kLaneHeight) {
      const auto count = static_cast<float>(std::max<std::size_t>(lanes, 2));
      return 2 * kPadding + kRulerHeight + kMarksHeight + kOverviewHeight + controls + count * each;
    };
    const std::size_t all = std::min(lanes_.size(), kMostLanesAskedFor);
    return {.least = heightOf(2),
            .enough = heightOf(std::min(mainLanes_, kLanesAtAGlance)),
            .whole = heightOf(all),
            .roomy = heightOf(all, kRoomyLaneHeight),
            .lacksWidth = std::max(kUsualWidth - offer.width, 0.0F),
            .growth = 0.1F};
  }

  void draw(Scene& scene, Rect area) override {
    const Theme& theme = scene.theme();
    scene.canvas.box(area, {.fill = theme.panel,
                            .border = theme.border,
                            .radius = scene.isCompact ? kPanelRadius - 2 : kPanelRadius,
                            .shadow = 3});
    Rect plot = area.inset(scene.isCompact ? 7 : 10, kPadding);
    const bool isWide = area.width >= kControlsBesideFrom;
    const Rect controls =
        isWide ? plot.cutRight(kTimelineControlsWidth) : plot.cutBottom(kTimelineControlsHeight);
    isWide ? plot.cutRight(4) : plot.cutBottom(2);
    Rect overview = plot.cutBottom(kOverviewHeight);
    Rect ruler = plot.cutTop(kRulerHeight);
    plot.cutTop(kMarksHeight);
    fitLanes(plot.height);
    const Rect rows = plot;
    const Rect scrollBar = plot.cutRight(isWide ? kScrollBarWidth : kTimelineCornerButton - 7);
    const Rect gutter = plot.cutLeft(std::min(gutterWidth(scene), plot.width / 4));
    if (plot.isEmpty()) return;
    ruler = {plot.x, ruler.y, plot.width, ruler.height};
    overview = {plot.x, overview.y, plot.width, overview.height};
    const Rect scrubber{plot.x, ruler.y, plot.width, plot.bottom() - ruler.y};

    takeWishes(scene, controls, plot.height);
    takeWheel(scene, rows, scrubber);
    dragRows(scene, scrollBar);
    scrub(scene, scrubber);
    followPlayhead(scene);

    TimelineChart chart(scene, *axis_, window_, plot);
    drawLanes(scene, chart, gutter, plot);
    scene.canvas.pushClip(scrubber.inset(-2, 0));
    chart.drawRuler(ruler, drawPlayhead(scene, chart.xOf(playhead(scene)), ruler, plot));
    scene.canvas.popClip();
    drawOverview(scene, overview);
    drawScrollBar(scene, scrollBar);

    if (chart.hovered() != nullptr) pointAt(scene, *chart.hovered(), plot);
    chart.showTip();
    const Rect corner = Rect(area).cutRight(kTimelineCornerButton).cutTop(kTimelineCornerButton);
    drawFillButton(scene, corner, {corner.x, corner.y + 3, corner.width - 4, corner.height - 3});
  }

  void takeWishes(Scene& scene, Rect controls, float height) {
    const auto count = [&](float pixels) {
      return static_cast<std::size_t>(std::ceil(std::max(pixels - 1, 0.0F) / laneHeight_));
    };
    const TimelineWishes wishes = drawTimelineControls(scene, controls,
                                                       {.isTrueTime = isTrueTime(),
                                                        .hasLongTasks = hasLongTasks_,
                                                        .zoomsIn = window_.length > leastLength(),
                                                        .zoomsOut = window_.length < wholeLength(),
                                                        .rowsAbove = count(scrolled_),
                                                        .rowsBelow = count(mostScrolled_ - scrolled_)});
    if (wishes.switchesScale) switchScale(scene.trace());
    if (wishes.zoom != 0) zoom(std::pow(kButtonZoom, wishes.zoom), playhead(scene));
    const float page = std::max(std::floor(height / laneHeight_), 1.0F) * laneHeight_;
    scrollTo(scrolled_ + static_cast<float>(wishes.pages) * page);
    scene.needs.anotherFrame |= wishes.switchesScale || wishes.zoom != 0 || wishes.pages != 0;
  }

  void takeWheel(Scene& scene, Rect rows, Rect plot) {
    const Input& input = scene.input;
    if (!input.hovers(plot) && !input.hovers(rows)) return;
    scene.needs.wheel = true;
    scene.needs.scrollsDown = mostScrolled_ > 0;
    const bool scrolls = !input.wheelZooms && (mostScrolled_ > 0 || input.isTouch);
    if (!input.wheelZooms && std::abs(input.wheel.x) > std::abs(input.wheel.y)) {
      moveTo(window_.from + window_.length * input.wheel.x / plot.width);
    } else if (scrolls) {
      scrollTo(scrolled_ + input.wheel.y);
    } else if (input.wheel.y != 0) {
      zoom(std::exp(-input.wheel.y / kWheelPixelsPerZoom),
           TimelineChart(scene, *axis_, window_, plot).positionAt(input.pointer.x));
    }
  }

  static void pointAt(Scene& scene, const teach::Span& span, Rect plot) {
    scene.needs.pointedSite = teach::nameOf(scene.trace(), scene.player.names(), span, scene.words()).source;
    const bool isWait = span.kind == teach::SpanKind::Waiting || span.kind == teach::SpanKind::Queued;
    if (isWait && scene.input.clicked(plot)) scene.player.select({.job = span.job()});
  }

  // Along the time axis.

  bool isTrueTime() const { return axis_->scale() == TimeScale::TrueTime; }
  double leastLength() const { return isTrueTime() ? kFewestMs : kFewestSteps; }
  double wholeLength() const { return std::max(axis_->length(), isTrueTime() ? kFewestMs : 1.0); }
  double playhead(const Scene& scene) const {
    return axis_->positionOfClock(scene.player.step(), scene.player.clock());
  }
  void moveTo(double from) { window_.from = std::clamp(from, 0.0, wholeLength() - window_.length); }

  // The position `anchor` stays where it is on the screen.
  void zoom(double factor, double anchor) {
    const double share = std::clamp((anchor - window_.from) / window_.length, 0.0, 1.0);
    window_.length = std::min(std::max(window_.length / factor, leastLength()), wholeLength());
    moveTo(anchor - share * window_.length);
  }

  // The same steps stay in view.
  void switchScale(const trace::Trace& trace) {
    const bool isWhole = window_.length >= wholeLength();
    const teach::EventIndex first = trace.steps[axis_->nearestStep(window_.from)];
    const teach::EventIndex last = trace.steps[axis_->nearestStep(window_.from + window_.length)];
    axis_.emplace(trace, isTrueTime() ? TimeScale::Steps : TimeScale::TrueTime);
    const double length = std::max(axis_->positionOf(last) - axis_->positionOf(first), leastLength());
    window_.length = isWhole ? wholeLength() : std::min(length, wholeLength());
    moveTo(axis_->positionOf(first));
  }

  void scrub(Scene& scene, Rect plot) {
    const Input& input = scene.input;
    Rect grip = plot;
    grip.x -= 4;
    grip.width += 4;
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

  // Down the lanes.

  void fitLanes(float height) {
    const auto inView = static_cast<std::size_t>(std::max(height + 0.5F, 0.0F) / kLaneHeight);
    if (std::exchange(lanesInView_, inView) != inView) lanes_ = lanesOf(*tracks_, inView);
    const auto count = static_cast<float>(lanes_.size());
    laneHeight_ = std::clamp(height / count, kLaneHeight, kRoomyLaneHeight);
    mostScrolled_ = lanes_.size() > inView ? laneHeight_ * count - height : 0;
    scrollTo(scrolled_);
  }

  void scrollTo(float offset) { scrolled_ = std::clamp(offset, 0.0F, mostScrolled_); }

  void dragRows(Scene& scene, Rect bar) {
    if (mostScrolled_ <= 0 || !scene.input.drags(bar)) return;
    const float y = scene.input.isDown ? scene.input.pointer.y : scene.input.pressedAt.y;
    const float thumb = thumbHeight(bar);
    scrollTo(mostScrolled_ * (y - bar.y - thumb / 2) / std::max(bar.height - thumb, 1.0F));
  }

  float thumbHeight(Rect bar) const {
    return std::max(bar.height * bar.height / (bar.height + mostScrolled_), 10.0F);
  }

  float gutterWidth(Scene& scene) const {
    float widest = 0;
    const auto measure = [&](LaneKind kind, std::size_t owner) {
      widest =
          std::max(widest, scene.canvas.measure(TimelineLane{kind, owner}.label(scene.words()), kGutterFont));
    };
    for (const LaneKind kind : {LaneKind::Jobs, LaneKind::Calls, LaneKind::Waiting}) {
      measure(kind, 0);
      measure(kind, tracks_->threads.size() - 1);
    }
    if (!tracks_->motions.empty()) measure(LaneKind::Compositor, 0);
    if (!tracks_->interactions.empty()) measure(LaneKind::Interactions, 0);
    if (!tracks_->forced.empty()) measure(LaneKind::Forced, 0);
    if (!tracks_->pool.empty()) measure(LaneKind::Pool, tracks_->pool.size() - 1);
    return widest + 8;
  }

  // Drawing.

  void drawLanes(Scene& scene, TimelineChart& chart, Rect gutter, Rect plot) const {
    Canvas& canvas = scene.canvas;
    const auto first = static_cast<std::size_t>(scrolled_ / laneHeight_);
    const auto end =
        std::min(static_cast<std::size_t>((scrolled_ + plot.height) / laneHeight_) + 1, lanes_.size());
    const auto placeOf = [&](std::size_t index, Rect column) {
      return Rect{column.x, column.y + static_cast<float>(index) * laneHeight_ - scrolled_, column.width,
                  laneHeight_ - 2};
    };
    canvas.pushClip(gutter);
    // The lanes of one kind are named once, on the first that is mostly in view.
    const auto firstNamed = static_cast<std::size_t>(std::round(scrolled_ / laneHeight_));
    for (std::size_t index = firstNamed; index < end; ++index) {
      const TimelineLane& lane = lanes_[index];
      if (index > firstNamed && lane.isLike(lanes_[index - 1])) continue;
      const bool isThread = lane.kind == LaneKind::Jobs || lane.kind == LaneKind::Pool;
      canvas.text(placeOf(index, gutter), lane.label(scene.words()), kGutterFont,
                  isThread ? scene.theme().text : scene.theme().muted);
    }
    canvas.popClip();

    canvas.pushClip({plot.x - 2, plot.y - kMarksHeight, plot.width + 6, plot.height + kMarksHeight});
    chart.drawIdleGaps();
    for (std::size_t index = first; index < end; ++index) chart.drawLane(lanes_[index], placeOf(index, plot));
    canvas.popClip();
  }

  // Returns the place of its clock.
  static Rect drawPlayhead(Scene& scene, float x, Rect ruler, Rect plot) {
    Canvas& canvas = scene.canvas;
    const Theme& theme = scene.theme();
    // Still to come.
    canvas.fill({x, ruler.bottom(), plot.right() + 2 - x, plot.bottom() - ruler.bottom()},
                theme.panel.faded(0.3F));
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

  void drawScrollBar(Scene& scene, Rect bar) const {
    if (mostScrolled_ <= 0) return;
    const Rect track{bar.x + 4, bar.y, 4, bar.height};
    const float thumb = thumbHeight(bar);
    scene.canvas.fill(track, scene.theme().border, 2);
    scene.canvas.fill(
        {track.x, track.y + (track.height - thumb) * scrolled_ / mostScrolled_, track.width, thumb},
        scene.theme().muted, 2);
  }

  std::optional<teach::Tracks> tracks_;
  std::optional<teach::TimeAxis> axis_;
  TimeWindow window_;
  std::optional<std::size_t> shownStep_;
  std::vector<TimelineLane> lanes_;
  std::size_t mainLanes_ = 0;
  std::size_t lanesInView_ = 0;
  float laneHeight_ = kLaneHeight;
  float scrolled_ = 0;
  float mostScrolled_ = 0;
  bool hasLongTasks_ = false;
};

}  // namespace

std::unique_ptr<View> makeTimelineView() {
  return std::make_unique<TimelineView>();
}

}  // namespace loopscope::ui
