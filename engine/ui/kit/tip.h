// The box that shows all of what is pointed at.
#pragma once

#include <string>
#include <vector>

#include "ui/kit/canvas.h"

namespace loopscope::ui {

struct TipLine {
  std::string text;
  Face face = Face::Plain;
};

class Tip {
 public:
  // For this frame only. Empty lines are left out.
  void show(Rect about, std::vector<TipLine> lines);

  // It keeps inside `stage`, and off what it is about.
  void draw(Canvas& canvas, Rect stage, bool isRightToLeft) const;

  const std::vector<TipLine>& lines() const { return lines_; }

 private:
  Rect about_;
  std::vector<TipLine> lines_;
};

}  // namespace loopscope::ui
