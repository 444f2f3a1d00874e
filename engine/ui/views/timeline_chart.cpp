#include "ui/views/timeline_chart.h"

#include <algorithm>

#include "ui/kit/card.h"
#include "ui/kit/panel.h"

namespace loopscope::ui {
namespace {

using teach::Span;
using teach::SpanKind;

constexpr float kNarrowest = 4;  // Spans that are narrower and closer than this are drawn as one.
constexpr float kOverhang = 8;
constexpr float kLeastLabelWidth = 26;
constexpr float kLeastLabelHeight = 10.5F;
constexpr float kRulerPitch = 120;
constexpr Font kSpanFont{Face::Code, 10.5F};

bool overlap(Rect first, Rect second) {
  return first.x < second.right() && second.x < first.right();
}

}  // namespace

float TimelineChart::xOf(double position) const {
  const double x = area_.x + area_.width * (position - window_.from) / window_.length;
  return static_cast<float>(std::clamp<double>(x, area_.x - kOverhang, area_.right() + kOverhang));
}

template <typename Draw>
void TimelineChart::forEachVisible(const teach::Row& row, Rect lane, Draw draw) {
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
    if (scene_.input.hovers(bar.inset(span->begin == span->end ? -kNarrowest : 0, -0.5F))) hovered_ = &*span;
    drawnTo = bar.right();
    span = firstEndingAfter(span + 1, drawnTo - kNarrowest / 2);
  }
}

void TimelineChart::drawLanes(const std::vector<TimelineLane>& lanes) {
  forEachVisible(axis_.idleGaps(), area_, [this](const Span& gap, Rect bar) { drawIdleGap(gap, bar); });
  for (const TimelineLane& lane : lanes) {
    for (const teach::Row* row : lane.rows) {
      forEachVisible(*row, lane.area, [&](const Span& span, Rect bar) { drawSpan(span, bar); });
    }
  }
}

Hue TimelineChart::hueOfSpan(const Span& span) const {
  if (span.job() != 0) return hueOf(scene_.trace().jobs[span.job()].queue);
  if (span.kind == SpanKind::Dropped) return Hue::Danger;
  return span.kind == SpanKind::Call ? frameCard(scene_, span.frame()).hue : Hue::Render;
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

void TimelineChart::drawLabel(const Span& span, Rect bar, Color color) {
  bar.cutLeft(std::max(area_.x - bar.x, 0.0F));
  if (bar.width < kLeastLabelWidth || bar.height < kLeastLabelHeight) return;
  const bool isCode = span.job() != 0 || span.kind == SpanKind::Call;
  scene_.canvas.text(bar.inset(4, 0), teach::labelOf(scene_.trace(), span, scene_.words()),
                     isCode ? kSpanFont : Font{Face::Plain, kSpanFont.size}, color);
}

void TimelineChart::drawIdleGap(const Span& gap, Rect bar) {
  scene_.canvas.fill(bar, scene_.theme().border.faded(0.4F));
  if (bar.width >= kLeastLabelWidth) idleLabels_.emplace_back(bar, timeOf(gap.end) - timeOf(gap.begin));
}

// An idle gap is out of scale, so it is labelled with its length, between the marks of a break.
void TimelineChart::drawRuler(Rect ruler, Rect reserved) {
  Canvas& canvas = scene_.canvas;
  const Color muted = scene_.theme().muted;
  std::vector<Rect> taken{reserved};
  for (const auto& [bar, ms] : idleLabels_) {
    const Rect place{bar.x, ruler.y, bar.width, ruler.height};
    const std::string label = formatTime(ms);
    const float width = canvas.measure(label, kSpanFont) + ruler.height;
    taken.push_back(place);
    if (width > place.width) continue;
    Rect centred = place.centred(width, ruler.height);
    if (overlap(centred, reserved)) continue;
    drawIcon(canvas, Icon::Moon, centred.cutLeft(ruler.height - 2).centre(), 9, muted);
    canvas.text(centred, label, kSpanFont, muted);
  }
  for (float x = ruler.x; x < ruler.right(); x += kRulerPitch) {
    const std::string label = formatTime(axis_.timeAt(positionAt(x)));
    const Rect place{x, ruler.y, canvas.measure(label, kSpanFont) + 6, ruler.height};
    const bool isFree =
        std::none_of(taken.begin(), taken.end(), [&](Rect other) { return overlap(place, other); });
    if (!isFree || place.right() > ruler.right()) continue;
    canvas.fill({x, ruler.y + 4, 1, ruler.height - 5}, muted.faded(0.5F));
    canvas.text({x + 4, ruler.y, place.width, ruler.height}, label, kSpanFont, muted);
  }
}

std::string TimelineChart::describe(const Span& span) const {
  const bool isMoment = span.begin == span.end;
  const auto* key = isMoment                         ? "timeline.tip.moment"
                    : span.kind == SpanKind::Waiting ? "timeline.tip.waiting"
                    : span.kind == SpanKind::Queued  ? "timeline.tip.queued"
                                                     : "timeline.tip";
  return scene_.say(
      key, {{"label", teach::labelOf(scene_.trace(), span, scene_.words())},
            {"time", scene_.words().duration(timeOf(span.end) - (isMoment ? 0 : timeOf(span.begin)))}});
}

}  // namespace loopscope::ui
