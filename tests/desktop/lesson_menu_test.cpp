#include "desktop/desk.h"

namespace loopscope::app {
namespace {

TEST_CASE_FIXTURE(Desk, "the menu of lessons searches as one types, and Enter opens the best hit") {
  press(SDLK_l, KMOD_LCTRL);
  CHECK_FALSE(placeOf("timers/timer.js").isEmpty());
  type("zzzz");
  press(SDLK_RETURN);
  CHECK(placeOf("timers/timer.js").isEmpty());
  CHECK(screen().workspace().courseProgram().empty());

  press(SDLK_a, KMOD_LCTRL);
  type("layout thrash");
  CHECK_FALSE(placeOf("hit:layout-thrashing").isEmpty());
  press(SDLK_RETURN);
  CHECK(screen().workspace().courseProgram() == "rendering/layout-thrashing.js");
  CHECK(placeOf("search").isEmpty());

  // It opens again on the whole course, at the open lesson.
  clickOn("lessons");
  const Rect open = placeOf("rendering/layout-thrashing.js");
  CHECK(open.y > placeOf("search").bottom());
  CHECK(open.bottom() < 560);
}

TEST_CASE_FIXTURE(Desk, "the arrow keys lead from the search to the lessons, in the reader's language") {
  screen().settings.language = "fa";
  press(SDLK_l, KMOD_LCTRL);
  press(SDLK_DOWN);
  press(SDLK_RETURN);
  CHECK(screen().workspace().courseProgram() == builtInLessons().at(0).program);

  press(SDLK_l, KMOD_LCTRL);
  press(SDLK_DOWN);
  press(SDLK_DOWN);
  press(SDLK_RETURN);
  CHECK(screen().workspace().courseProgram() == builtInLessons().at(1).program);

  press(SDLK_l, KMOD_LCTRL);
  type("صف وظيفه");
  CHECK_FALSE(placeOf("hit:timer").isEmpty());
  press(SDLK_a, KMOD_LCTRL);
  type("layout thrashing");
  press(SDLK_DOWN);
  press(SDLK_RETURN);
  CHECK(screen().workspace().courseProgram() == "rendering/layout-thrashing.js");
}

}  // namespace
}  // namespace loopscope::app
