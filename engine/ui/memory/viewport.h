// The part of a large picture that a panel shows. The wheel, a drag and a swipe move it, and a pinch zooms.
#pragma once

#include <optional>

#include "ui/kit/view.h"

namespace loopscope::ui {

class Viewport {
 public:
  // Takes this frame's input. It zooms so that `largest` fits, as far as the text stays readable.
  void update(Scene& scene, Rect window, Point size, Point largest);

  // Moves as little as it takes. Of a part that is too large, the top left shows.
  void reveal(Rect part);

  Canvas canvasOf(const Scene& scene) const;
  Point toPicture(Point onStage) const;
  // What is seen of `part`, on the stage. If nothing is, an empty place that no pointer reaches.
  Rect toStage(Rect part) const;

  void drawScrollBars(Scene& scene) const;

 private:
  Point corner() const;
  void keepInside(Point& offset) const;

  Rect window_;
  Point size_;
  Point offset_;  // These two are in the picture's units.
  Point goal_;
  float zoom_ = 1;
  std::optional<float> chosenZoom_;
  std::optional<Point> grip_;
};

}  // namespace loopscope::ui
