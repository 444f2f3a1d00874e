// Draws the part of a run that the timeline is zoomed to. Its cost follows the width, not the run's length.
#pragma once

#include "teach/timeline/time_axis.h"
#include "ui/kit/view.h"
#include "ui/views/timeline_lanes.h"

namespace loopscope::ui {

// A stretch of the time axis.
struct TimeWindow {
  double from = 0;
  double length = 1;
};

// A band along a task and its microtasks, and a flag at their end.
void drawLongTaskMark(Scene& scene, Rect bar);

class TimelineChart {
 public:
  TimelineChart(Scene& scene, const teach::TimeAxis& axis, TimeWindow window, Rect area)
      : scene_(scene), axis_(axis), window_(window), area_(area) {}

  double positionAt(float x) const { return window_.from + window_.length * (x - area_.x) / area_.width; }
  float xOf(double position) const;

  void drawIdleGaps();
  void drawLane(const TimelineLane& lane, Rect place);

  // Leaves out the labels that would touch `reserved`.
  void drawRuler(Rect ruler, Rect reserved);

  // The span under the pointer, as of the last drawing, or null.
  const teach::Span* hovered() const { return hovered_; }
  void showTip() const;

 private:
  template <typename Draw>
  void forEachVisible(const teach::Row& row, Rect lane, Draw draw) const;
  bool isPointedAt(const teach::Span& span, Rect bar) const;
  Hue hueOfSpan(const teach::Span& span) const;
  void drawSpan(const teach::Span& span, Rect bar);
  void drawLabel(const teach::Span& span, Rect bar, Color color);
  void drawCancellation(Rect bar);
  void drawIdleLabel(const teach::Span& gap, Rect bar);

  Scene& scene_;
  const teach::TimeAxis& axis_;
  TimeWindow window_;
  Rect area_;
  const teach::Span* hovered_ = nullptr;
  Rect hoveredBar_;
  const teach::Span* hoveredLongTask_ = nullptr;
};

}  // namespace loopscope::ui
