// The timeline's keys and wheel. Where a click on it takes the player tells what it shows.
#include "desktop/desk.h"

namespace loopscope::app {
namespace {

struct TimelineDesk : Desk {
  TimelineDesk() : Desk(1200, 500) {
    screen().stage.options().panels.emplace().set(ui::Panel::Timeline);
    drop(R"(for (let i = 0; i < 12; i++) Math.abs(i);
setTimeout(() => console.log('half'), 500);
setTimeout(() => {}, 1000);)");
  }

  ui::Point middle() {
    const ui::Rect stage = window.stageArea();
    return ui::Point{stage.x, stage.y} + screen().stage.placeOf(ui::Panel::Timeline).centre();
  }

  std::size_t stepInTheMiddle() {
    click(middle());
    const std::size_t step = player().step();
    player().seek(0);
    point(middle());
    return step;
  }

  double timeOf(std::size_t step) { return player().trace().events[player().trace().steps[step]].time; }

  void key(std::string_view name) {
    CHECK(screen().stage.press(name));
    point(middle());
  }
};

TEST_CASE_FIXTURE(TimelineDesk, "T switches the timeline to true time and back") {
  const std::size_t step = stepInTheMiddle();
  CHECK(timeOf(step) < 1);
  key("t");
  CHECK(timeOf(stepInTheMiddle()) == doctest::Approx(500).epsilon(0.01));
  key("t");
  CHECK(stepInTheMiddle() == step);
}

TEST_CASE_FIXTURE(TimelineDesk, "keys and a pinch zoom the timeline") {
  const std::size_t whole = stepInTheMiddle();
  key("z");
  const std::size_t closer = stepInTheMiddle();
  CHECK(closer < whole * 2 / 3);
  key("x");
  CHECK(stepInTheMiddle() == whole);

  point(middle() - ui::Point{150, 0});
  CHECK(screen().stage.scroll({0, -300}, true));
  point(middle() - ui::Point{150, 1});
  click(middle());
  CHECK(player().step() < whole - 3);
}

}  // namespace
}  // namespace loopscope::app
