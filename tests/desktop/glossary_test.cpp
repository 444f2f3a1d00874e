// The glossary's sheet. What a name finds is tested in tests/teach.
#include "desktop/desk.h"

namespace loopscope::app {
namespace {

struct GlossaryDesk : Desk {
  GlossaryDesk() : Desk(1366, 657) { open(Workspace::fromLesson("nested-calls")); }

  GlossarySheet& sheet() { return screen().glossary; }

  void clickMarkOf(ui::Panel panel) {
    const ui::Stage& stage = screen().stage;
    const Rect area = window.stageArea();
    for (const ui::Control& control : stage.controls().all()) {
      if (control.id == ui::ControlId{ui::ControlKind::Glossary, panel})
        return click(ui::Point{area.x, area.y} + control.area.centre() * stage.zoom());
    }
  }
};

TEST_CASE_FIXTURE(GlossaryDesk, "the glossary opens at a panel's entry, and Escape gives the keys back") {
  clickMarkOf(ui::Panel::Tasks);
  REQUIRE(sheet().isOpen());
  CHECK(sheet().shownTerm() == "taskQueue");
  press(SDLK_ESCAPE);
  CHECK_FALSE(sheet().isOpen());

  const auto isAtMark = [&] {
    const std::vector<ui::TipLine>& tip = screen().stage.tip().lines();
    return !tip.empty() && tip.front().text == "Glossary";
  };
  press(SDLK_DOWN);
  for (int presses = 0; presses < 9 && !isAtMark(); ++presses) press(SDLK_DOWN);
  press(SDLK_RETURN);
  CHECK(sheet().isOpen());
  CHECK(sheet().shownTerm() == "apis");
}

TEST_CASE_FIXTURE(GlossaryDesk, "the glossary opens at a bold term, is filtered, and leads to a lesson") {
  clickOn("link:glossary:call stack");
  CHECK(sheet().shownTerm() == "stack");
  press(SDLK_ESCAPE);
  press(SDLK_g, KMOD_CTRL);
  type("macrotask");
  CHECK(sheet().shownTerm() == "task");
  CHECK(placeOf("term:stack").isEmpty());
  clickOn("termLesson");
  CHECK_FALSE(sheet().isOpen());
  CHECK(screen().workspace().courseProgram() == "timers/zero-delay.js");
}

}  // namespace
}  // namespace loopscope::app
