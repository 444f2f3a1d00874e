#include "ui/views/timeline_chart.h"

#include <algorithm>
#include <string>
#include <vector>

#include "teach/timeline/span_words.h"
#include "ui/kit/card.h"
#include "ui/kit/panel.h"
#include "ui/kit/tip.h"

namespace loopscope::ui {
namespace {

using teach::Span;
using teach::SpanKind;

constexpr float kNarrowest = 4;  // Spans that are narrower and closer than this are drawn as one.
constexpr float kOverhang = 8;
constexpr float kLeastLabelWidth = 26;
constexpr float kLeastNameWidth = 50;  // Less of a name than this says nothing.
constexpr float kRulerPitch = 90;
constexpr float kLongTaskBand = 3;
constexpr Font kSpanFont{Face::Code, 10.5F};
constexpr Font kLengthFont{Face::BoldCode, 10.5F};

bool overlap(Rect first, Rect second) {
  return first.x < second.right() && second.x < first.right();
}

}  // namespace

void drawLongTaskMark(Scene& scene, Rect bar) {
  const Theme& theme = scene.theme();
  const Color ink = theme[Hue::Danger].ink;
  const float side = std::min(bar.height * 0.6F, bar.width);
  const Point corner{bar.right() - 1, bar.y};
  scene.canvas.polygon({corner - Point{side + 2, 0}, corner, corner + Point{0, side + 2}}, theme.panel);
  scene.canvas.polygon({corner - Point{side, 0}, corner, corner + Point{0, side}}, ink);
  scene.canvas.fill({bar.x, bar.y - kLongTaskBand, bar.width - 1, kLongTaskBand - 0.5F}, ink);
}

float TimelineChart::xOf(double position) const {
  const double x = area_.x + area_.width * (position - window_.from) / window_.length;
  return static_cast<float>(std::clamp<double>(x, area_.x - kOverhang, area_.right() + kOverhang));
}

template <typename Draw>
void TimelineChart::forEachVisible(const teach::Row& row, Rect lane, Draw draw) const {
  const auto firstEndingAfter = [&](teach::Row::const_iterator from, float x) {
    // The next one is usually near, so the search widens from here.
    const double position = positionAt(x);
    const auto endsBefore = [&](const Span& span) { return axis_.positionOf(span.end) < position; };
    std::ptrdiff_t reach = 1;
    for (; reach < row.end() - from && endsBefore(from[reach]); reach *= 2) from += reach;
    return std::partition_point(from, from + std::min(reach, row.end() - from), endsBefore);
  };
  float drawnTo = area_.x - kOverhang;
  for (auto span = firstEndingAfter(row.begin(), area_.x); span != row.end();) {
    const float left = std::max(xOf(axis_.positionOf(span->begin)), drawnTo);
    if (left > area_.right() + 1) break;
    const Rect bar{left, lane.y, std::max(xOf(axis_.positionOf(span->end)) - left, kNarrowest), lane.height};
    draw(*span, bar);
    drawnTo = bar.right();
    span = firstEndingAfter(span + 1, drawnTo - kNarrowest / 2);
  }
}

bool TimelineChart::isPointedAt(const Span& span, Rect bar) const {
  return scene_.input.hovers(area_.inset(-kNarrowest, 0)) &&
         scene_.input.hovers(bar.inset(span.begin == span.end ? -kNarrowest : 0, -0.5F));
}

void TimelineChart::drawIdleGaps() {
  forEachVisible(axis_.idleGaps(), area_, [&](const Span& gap, Rect bar) {
    scene_.canvas.fill(bar, scene_.theme().border.faded(0.4F));
    if (!isPointedAt(gap, bar)) return;
    hovered_ = &gap;
    hoveredBar_ = bar;
  });
}

void TimelineChart::drawLane(const TimelineLane& lane, Rect place) {
  if (lane.kind == LaneKind::Jobs && lane.owner == 0) {
    forEachVisible(axis_.idleGaps(), place, [&](const Span& gap, Rect bar) { drawIdleLabel(gap, bar); });
  }
  std::vector<Rect> cancelled;
  const auto draw = [&](const Span& span, Rect bar) {
    const bool isMark = span.kind == SpanKind::LongTask;
    if (isPointedAt(span, bar)) {
      (isMark ? hoveredLongTask_ : hovered_) = &span;
      hoveredBar_ = bar;
    }
    if (span.isCancelled) cancelled.push_back(bar);
    isMark ? drawLongTaskMark(scene_, bar) : drawSpan(span, bar);
  };
  forEachVisible(*lane.spans, place, draw);
  if (lane.marks != nullptr) forEachVisible(*lane.marks, place, draw);
  for (const Rect bar : cancelled) drawCancellation(bar);  // Last, or the next bar would cover them.
}

Hue TimelineChart::hueOfSpan(const Span& span) const {
  if (span.isCancelled) return Hue::Neutral;
  if (span.job() != 0) return hueOf(scene_.trace().jobs[span.job()].queue);
  if (span.kind == SpanKind::Dropped || scene_.trace().frames[span.frame()].isForced()) return Hue::Danger;
  if (span.kind == SpanKind::InputDelay || span.kind == SpanKind::Processing) return Hue::Input;
  if (span.kind != SpanKind::Call) return Hue::Render;
  const trace::Frame& frame = scene_.trace().frames[span.frame()];
  if (frame.kind == trace::FrameKind::Api) return Hue::Neutral;
  if (frame.job != 0) return hueOf(scene_.trace().jobs[frame.job].queue);
  return frame.isAsync != 0 ? Hue::Microtask : Hue::Task;
}

void TimelineChart::drawSpan(const Span& span, Rect bar) {
  Canvas& canvas = scene_.canvas;
  const Theme& theme = scene_.theme();
  const Swatch& swatch = theme[hueOfSpan(span)];
  const bool isWide = bar.width > 2 * kNarrowest;
  const float radius = isWide ? 3 : 0;
  if (isWide) bar.cutRight(1);

  switch (span.kind) {
    case SpanKind::Input:
      canvas.disc({bar.x, bar.centre().y}, bar.height / 2 + 1, swatch.ink);
      return drawIcon(canvas, Icon::Pointer, {bar.x, bar.centre().y}, bar.height * 0.65F, theme.onAccent);
    case SpanKind::Painted: return canvas.fill(bar.inset(0.5F, 1), swatch.ink);
    case SpanKind::Waiting:
      // A thread of a line until it is ready, and a bar once it is in a queue.
      canvas.fill({bar.x, bar.bottom() - 1.5F, bar.width, 1.5F}, swatch.ink.faded(0.7F));
      if (isWide) canvas.fill({bar.x, bar.y + 2, 1.5F, bar.height - 2}, swatch.ink.faded(0.7F));
      drawLabel(span, bar, theme.muted);
      break;
    case SpanKind::Queued:
    case SpanKind::InputDelay:
    case SpanKind::PaintDelay:
    case SpanKind::Dropped:
      canvas.fill(bar, isWide ? swatch.fill : swatch.ink.faded(0.45F), radius);
      if (isWide) canvas.outline(bar, swatch.ink.faded(0.6F), radius);
      drawLabel(span, bar, swatch.ink);
      break;
    case SpanKind::Call:
      canvas.fill(bar, swatch.ink.faded(0.24F), radius);
      drawLabel(span, bar, theme.text);
      break;
    default: canvas.fill(bar, swatch.ink, radius); drawLabel(span, bar, theme.onAccent);
  }
  if (span.job() != 0 && span.job() == scene_.player.selection().job) {
    canvas.outline(bar, theme.text, radius, 2);
  }
}

// Widths may not be to scale, so where there is room for only one of them, a job's length beats its name.
void TimelineChart::drawLabel(const Span& span, Rect bar, Color color) {
  Canvas& canvas = scene_.canvas;
  bar.cutLeft(std::max(area_.x - bar.x, 0.0F));
  bar.cutRight(std::max(bar.right() - area_.right(), span.isCancelled ? bar.height / 2 : 0));
  if (bar.width < kLeastLabelWidth) return;
  bar = bar.inset(3, 0);

  const std::string name = teach::nameOf(scene_.trace(), scene_.player.names(), span, scene_.words()).title;
  const Font font =
      span.job() != 0 || span.kind == SpanKind::Call ? kSpanFont : Font{Face::Plain, kSpanFont.size};
  const double ms = teach::lengthOf(scene_.trace(), span);
  const std::string length = ms > 0 && span.kind != SpanKind::Dropped ? teach::briefTime(ms) : "";
  const float nameWidth = canvas.measure(name, font);
  const float lengthWidth = length.empty() ? 0 : canvas.measure(length, kLengthFont);
  const float gap = length.empty() ? 0 : 11;
  const bool prefersName = span.kind == SpanKind::Call && ms < 1 && nameWidth + gap + lengthWidth > bar.width;
  const bool hasLength = lengthWidth <= bar.width && !prefersName;

  const float nameRoom = std::min(nameWidth, bar.width - (hasLength ? lengthWidth + gap : 0));
  if (nameRoom >= std::min(nameWidth, kLeastNameWidth)) {
    const Rect place = bar.cutLeft(canvas.text(Rect(bar).cutLeft(nameRoom), name, font, color));
    if (span.isCancelled) canvas.fill(place.centred(place.width, 1), color);
    // Or "line 3" would run into "20 ms".
    if (hasLength && !length.empty()) canvas.disc(bar.cutLeft(gap).centre(), 1, color);
  }
  if (hasLength) canvas.text(bar, length, kLengthFont, color);
}

void TimelineChart::drawCancellation(Rect bar) {
  const Point end{bar.right(), bar.centre().y};
  scene_.canvas.disc(end, bar.height / 2 - 0.5F, scene_.theme()[Hue::Danger].ink);
  drawIcon(scene_.canvas, Icon::Cross, end, bar.height * 0.55F, scene_.theme().onAccent);
}

void TimelineChart::drawIdleLabel(const Span& gap, Rect bar) {
  if (bar.width < kLeastLabelWidth) return;
  const Color muted = scene_.theme().muted;
  const std::string length = teach::briefTime(teach::lengthOf(scene_.trace(), gap));
  const float width = scene_.canvas.measure(length, kSpanFont);
  if (width + 4 > bar.width) return;
  const float iconRoom = width + 18 <= bar.width ? 13 : 0;
  Rect place = bar.centred(width + iconRoom, bar.height);
  if (iconRoom > 0) drawIcon(scene_.canvas, Icon::Moon, place.cutLeft(iconRoom).centre(), 9, muted);
  scene_.canvas.text(place, length, kSpanFont, muted);
}

void TimelineChart::drawRuler(Rect ruler, Rect reserved) {
  Canvas& canvas = scene_.canvas;
  const Color muted = scene_.theme().muted;
  const double pitch = window_.length * kRulerPitch / area_.width;
  Rect previous;
  for (const teach::Tick& tick : axis_.ticks(window_.from, window_.from + window_.length, pitch)) {
    const Rect place{xOf(tick.position), ruler.y, canvas.measure(tick.label, kSpanFont) + 10, ruler.height};
    if (overlap(place, previous) || overlap(place, reserved) || place.right() > ruler.right() + 6) continue;
    canvas.fill({place.x, ruler.y + 4, 1, ruler.height - 5}, muted.faded(0.5F));
    canvas.text({place.x + 4, ruler.y, place.width, ruler.height}, tick.label, kSpanFont, muted);
    previous = place;
  }
}

void TimelineChart::showTip() const {
  if (hovered_ == nullptr) return;
  const teach::CardNames& names = scene_.player.names();
  const auto describe = [&](const Span& span) {
    return teach::describe(scene_.trace(), names, span, scene_.words());
  };
  scene_.tip.show({scene_.input.pointer.x + 8, hoveredBar_.y, 1, hoveredBar_.height},
                  {{describe(*hovered_), Face::Bold},
                   {teach::nameOf(scene_.trace(), names, *hovered_, scene_.words()).detail},
                   {hoveredLongTask_ == nullptr ? "" : describe(*hoveredLongTask_)}});
}

}  // namespace loopscope::ui
