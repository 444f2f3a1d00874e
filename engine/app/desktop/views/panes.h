// Where each pane goes. The code gets what its longest line needs, and the stage all the rest.
//
//   in a tall window        in a low, wide one, with the lesson's text open
//   lesson  | stage         lesson | code    | stage
//   code    |                      | console |
//   console |
//
// Nothing here depends on the run, so no input moves the simulated page from under the pointer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "app/desktop/kit/widgets.h"
#include "app/desktop/settings.h"

namespace loopscope::app {

inline constexpr float kLessonHeaderHeight = 42;

enum class LessonText : std::uint8_t { NoLesson, Closed, OpenIfRoom, Open };

struct PaneDemand {
  Rect room;
  std::function<ui::Point(float typeSize)> codeSize;  // Of the pane that would show all of it.
  LessonText lesson = LessonText::NoLesson;
  float lessonHeight = 0;    // Of its text.
  bool hasWideText = false;  // With a table or a picture.
  bool hasDrawer = true;
  bool showsTool =
      false;  // In the console's place: Why?, a verdict, the orders, the inputs or an open value.
  bool showsResult = false;  // The tool is an answer's result, which has the most to say.
  PaneShares shares{};
};

// The gap beside a pane, by which the learner sizes that pane.
struct Divider {
  enum class Side : std::uint8_t { Right, Below, Above };

  const char* id = "";
  double PaneShares::*share = nullptr;
  Rect pane;
  Side side = Side::Right;
  float whole = 1;  // What its share is a share of.

  Rect strip() const;
  double shareAt(ui::Point pointer) const;
};

struct PanePlan {
  Rect lesson;
  Rect code;
  Rect drawer;
  Rect stage;
  float typeSize = 0;
  std::vector<Divider> dividers;
};

PanePlan planPanes(const PaneDemand& demand);

// It drags, the arrows move it while it has the focus, and a double click or Enter gives the choice back.
void drawDivider(Widgets& widgets, const Divider& divider, PaneShares& shares);

}  // namespace loopscope::app
