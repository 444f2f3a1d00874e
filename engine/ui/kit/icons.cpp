#include "ui/kit/icons.h"

#include <initializer_list>

namespace loopscope::ui {
namespace {

// Draws on a grid that runs from -8 to 8 each way.
class Pen {
 public:
  Pen(Canvas& canvas, Point centre, float size, Color color)
      : canvas_(canvas.transformed(centre, size / 16)), color_(color) {}

  void line(std::initializer_list<Point> points) { canvas_.line(points, color_, kStroke); }
  void solid(std::initializer_list<Point> points) { canvas_.polygon(points, color_); }
  void ring(Point centre, float radius) { canvas_.circle(centre, radius, color_, kStroke); }
  void dot(Point centre, float radius) { canvas_.disc(centre, radius, color_); }
  void frame(Rect area) { canvas_.outline(area, color_, 2, kStroke); }
  void bar(Rect area) { canvas_.fill(area, color_, 1); }

 private:
  static constexpr float kStroke = 1.6F;
  Canvas canvas_;
  Color color_;
};

void drawThing(Pen& pen, Icon icon) {
  switch (icon) {
    case Icon::Script:
      pen.line({{-2.5F, -5}, {-7, 0}, {-2.5F, 5}});
      return pen.line({{2.5F, -5}, {7, 0}, {2.5F, 5}});
    case Icon::Function:
      pen.line({{5, -6}, {3, -6.5F}, {1.3F, -5}, {-1.3F, 5}, {-3, 6.5F}, {-5, 6}});
      return pen.line({{-3.5F, -1}, {4, -1}});
    case Icon::Api:
      pen.line({{0, -7}, {6, -3.5F}, {6, 3.5F}, {0, 7}, {-6, 3.5F}, {-6, -3.5F}, {0, -7}});
      return pen.dot({0, 0}, 2.2F);
    case Icon::Stack:
      for (const float y : {-6.5F, -1.5F, 3.5F}) pen.bar({-6.5F, y, 13, 3});
      return;
    case Icon::Loop:
      pen.line({{5.6F, 2.2F},
                {3.9F, 4.8F},
                {0.8F, 6},
                {-2.6F, 5.4F},
                {-5.2F, 3},
                {-6, -0.4F},
                {-4.8F, -3.7F},
                {-2, -5.7F},
                {1.4F, -5.8F},
                {4.4F, -4}});
      return pen.solid({{7.2F, -7}, {7.2F, -1}, {1.2F, -1}});
    case Icon::Queue:
      for (const float x : {-6.5F, -1.5F, 3.5F}) pen.bar({x, -5.5F, 3, 11});
      return;
    case Icon::Clock: pen.ring({0, 0}, 6.5F); return pen.line({{0, -4}, {0, 0.3F}, {3, 2}});
    case Icon::Memory:
      pen.frame({-7.5F, -7, 6.5F, 6.5F});
      pen.frame({1, 0.5F, 6.5F, 6.5F});
      return pen.line({{-4.2F, -0.5F}, {-4.2F, 3.8F}, {1, 3.8F}});
    case Icon::Promise: pen.ring({-3, 0}, 4.3F); return pen.ring({3, 0}, 4.3F);
    case Icon::Bolt:
      pen.solid({{2.5F, -8}, {0.8F, 1.6F}, {-5.5F, 1.6F}});
      return pen.solid({{-0.8F, -1.6F}, {5.5F, -1.6F}, {-2.5F, 8}});
    case Icon::Pointer:
      pen.solid({{-4.5F, -7.5F}, {6, 2}, {-4.5F, 6}});
      return pen.line({{0, 2}, {2.8F, 7.5F}});
    case Icon::Bell:
      pen.solid(
          {{0, -7}, {3.2F, -5.6F}, {4.4F, -2.6F}, {6.2F, 4}, {-6.2F, 4}, {-4.4F, -2.6F}, {-3.2F, -5.6F}});
      return pen.dot({0, 6}, 1.7F);
    case Icon::Globe:
      pen.ring({0, 0}, 6.5F);
      pen.line({{-6.5F, 0}, {6.5F, 0}});
      return pen.line(
          {{0, -6.5F}, {2.6F, -2.5F}, {2.6F, 2.5F}, {0, 6.5F}, {-2.6F, 2.5F}, {-2.6F, -2.5F}, {0, -6.5F}});
    case Icon::Screen: pen.frame({-7.5F, -6.5F, 15, 10.5F}); return pen.line({{-3.5F, 6.5F}, {3.5F, 6.5F}});
    case Icon::Envelope: pen.frame({-7.5F, -6, 15, 12}); return pen.line({{-6.5F, -4}, {0, 1}, {6.5F, -4}});
    case Icon::Lock:
      pen.line({{-3.3F, -1}, {-3.3F, -4.4F}, {-1.6F, -6.5F}, {1.6F, -6.5F}, {3.3F, -4.4F}, {3.3F, -1}});
      return pen.bar({-6, -1.5F, 12, 8.5F});
    case Icon::Chip: pen.frame({-7, -7, 14, 14}); return pen.bar({-3, -3, 6, 6});
    default:  // Moon: two z's read better than a crescent at this size.
      pen.line({{-7, -1}, {-0.5F, -1}, {-7, 6}, {0, 6}});
      return pen.line({{2, -6}, {6.5F, -6}, {2, -1}, {7, -1}});
  }
}

void drawSign(Pen& pen, Icon icon) {
  switch (icon) {
    case Icon::Check: return pen.line({{-6, 0}, {-2, 4.5F}, {6, -5}});
    case Icon::Cross: pen.line({{-5, -5}, {5, 5}}); return pen.line({{5, -5}, {-5, 5}});
    case Icon::Warning:
      pen.line({{0, 6.5F}, {-7, 6.5F}, {0, -6.5F}, {7, 6.5F}, {0, 6.5F}});
      pen.line({{0, -2}, {0, 2}});
      return pen.dot({0, 4}, 0.9F);
    case Icon::Play: return pen.solid({{-4.5F, -7}, {7, 0}, {-4.5F, 7}});
    case Icon::Pause: pen.bar({-5.5F, -6.5F, 4, 13}); return pen.bar({1.5F, -6.5F, 4, 13});
    case Icon::Forward: return pen.line({{-3, -6}, {3, 0}, {-3, 6}});
    case Icon::Back: return pen.line({{3, -6}, {-3, 0}, {3, 6}});
    case Icon::SkipForward: pen.solid({{-6, -6}, {3, 0}, {-6, 6}}); return pen.bar({3.5F, -6, 2.5F, 12});
    default: pen.solid({{6, -6}, {6, 6}, {-3, 0}}); return pen.bar({-6, -6, 2.5F, 12});
  }
}

void drawTool(Pen& pen, Icon icon) {
  switch (icon) {
    case Icon::Down: return pen.line({{-6, -3}, {0, 3}, {6, -3}});
    case Icon::Plus: pen.line({{-6, 0}, {6, 0}}); return pen.line({{0, -6}, {0, 6}});
    case Icon::Expand:
    case Icon::Shrink:
      for (const float way : {-1.0F, 1.0F}) {
        const Point corner = Point{way, -way} * (icon == Icon::Expand ? 6.5F : 1.5F);
        const float arm = way * (icon == Icon::Expand ? -6.0F : 5.0F);
        pen.line({corner + Point{arm, 0}, corner, corner - Point{0, arm}});
        if (icon == Icon::Shrink) pen.line({corner, corner * 4.5F});
      }
      if (icon == Icon::Expand) pen.line({{-6, 6}, {6, -6}});
      return;
    case Icon::Question:
      pen.line({{-4, -3}, {-3, -5.6F}, {0, -6.8F}, {3, -5.6F}, {3.9F, -3}, {2.6F, -0.8F}, {0, 0.8F}, {0, 3}});
      return pen.dot({0, 6.2F}, 1.3F);
    case Icon::Book:
      for (const float x : {-7.0F, 7.0F})
        pen.line({{0, -4}, {x / 2, -5.5F}, {x, -5.5F}, {x, 4.5F}, {x / 2, 4.5F}, {0, 6}});
      return pen.line({{0, -4}, {0, 6}});
    case Icon::Folder:
      return pen.line(
          {{0, 5.5F}, {-7, 5.5F}, {-7, -5.5F}, {-2.5F, -5.5F}, {-0.5F, -3}, {7, -3}, {7, 5.5F}, {0, 5.5F}});
    case Icon::Sliders:
      for (const float y : {-3.5F, 3.5F}) {
        pen.line({{-7, y}, {7, y}});
        pen.dot({y * 0.8F, y}, 2.6F);
      }
      return;
    case Icon::StepOver:
      pen.line({{-7, 1}, {-5.4F, -3}, {-2, -5.2F}, {2, -5.2F}, {5, -3}});
      pen.solid({{7.8F, -5.6F}, {7.4F, 0.8F}, {1.4F, -1.2F}});
      return pen.dot({0, 4.5F}, 2.3F);
    case Icon::StepOut:
      pen.line({{0, 1.5F}, {0, -4}});
      pen.solid({{0, -8}, {4, -3}, {-4, -3}});
      return pen.dot({0, 5.5F}, 2.3F);
    case Icon::ToBreakpoint:
      pen.solid({{-7.5F, -5.5F}, {0.5F, 0}, {-7.5F, 5.5F}});
      return pen.dot({4.8F, 0}, 3.2F);
    default: pen.solid({{7.5F, -5.5F}, {7.5F, 5.5F}, {-0.5F, 0}}); return pen.dot({-4.8F, 0}, 3.2F);
  }
}

}  // namespace

void drawIcon(Canvas& canvas, Icon icon, Point centre, float size, Color color) {
  Pen pen(canvas, centre, size, color);
  if (icon < Icon::Check) return drawThing(pen, icon);
  if (icon < Icon::Down) return drawSign(pen, icon);
  drawTool(pen, icon);
}

}  // namespace loopscope::ui
