// Draws the part of a run that the timeline is zoomed to. Its cost follows the width, not the run's length.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "teach/timeline/time_axis.h"
#include "ui/kit/view.h"
#include "ui/views/timeline_lanes.h"

namespace loopscope::ui {

// A stretch of the time axis.
struct TimeWindow {
  double from = 0;
  double length = 1;
};

class TimelineChart {
 public:
  TimelineChart(Scene& scene, const teach::TimeAxis& axis, TimeWindow window, Rect area)
      : scene_(scene), axis_(axis), window_(window), area_(area) {}

  double positionAt(float x) const { return window_.from + window_.length * (x - area_.x) / area_.width; }
  float xOf(double position) const;

  void drawLanes(const std::vector<TimelineLane>& lanes);

  // Leaves out the labels that would touch `reserved`.
  void drawRuler(Rect ruler, Rect reserved);

  // The span under the pointer, as of the last drawing, or null.
  const teach::Span* hovered() const { return hovered_; }
  std::string describe(const teach::Span& span) const;

 private:
  template <typename Draw>
  void forEachVisible(const teach::Row& row, Rect lane, Draw draw);
  Hue hueOfSpan(const teach::Span& span) const;
  void drawSpan(const teach::Span& span, Rect bar);
  void drawLabel(const teach::Span& span, Rect bar, Color color);
  void drawIdleGap(const teach::Span& gap, Rect bar);
  double timeOf(teach::EventIndex event) const { return scene_.trace().events[event].time; }

  Scene& scene_;
  const teach::TimeAxis& axis_;
  TimeWindow window_;
  Rect area_;
  const teach::Span* hovered_ = nullptr;
  std::vector<std::pair<Rect, double>> idleLabels_;  // Each gap's place and its length in milliseconds.
};

}  // namespace loopscope::ui
