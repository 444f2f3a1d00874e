// Opening values in the console and on the stage. What they then list is tested in tests/model.
#include "desktop/desk.h"
#include "model/opened_values.h"
#include "ui/kit/value_row.h"

namespace loopscope::app {
namespace {

struct ValuesDesk : Desk {
  ValuesDesk() : Desk(1366, 657) {
    drop(
        "const o = {inner: {n: 1}, list: "
        "[...Array(40).keys()]};\nconsole.log(o);\no.inner.n++;\nsetTimeout(() => {}, 9);");
    press(SDLK_END);
  }

  model::OpenedValues& values() { return screen().application.values(); }
  const std::vector<model::ValueRow>& rows() { return values().variables().at(0).tree->rows; }
  ui::Rect sheet() { return screen().stage.valueSheet().place(); }

  ui::Rect areaOf(ui::ControlId id) {
    const std::vector<ui::Control>& all = screen().stage.controls().all();
    const auto found = std::ranges::find(all, id, &ui::Control::id);
    REQUIRE(found != all.end());
    return found->area;
  }
  ui::Point onStage(ui::Point point) {
    return ui::Point{window.stageArea().x, window.stageArea().y} + point * screen().stage.zoom();
  }
  void use(ui::ControlId id) { click(onStage(areaOf(id).centre())); }
  ui::ControlId variable() {
    return ui::controlOfVariable(ui::Panel::Stack, player().replay().globals(0).at(0).variable);
  }
};

TEST_CASE_FIXTURE(ValuesDesk, "a line of the console opens at its arrow, and so do its rows") {
  click(placeOf("line 0").centre());
  REQUIRE(values().find("line 0") != nullptr);
  click(placeOf(values().find("line 0")->rows.at(0).key).centre());
  CHECK(ui::spelled(values().find("line 0")->rows.at(1)) == "n: 1");
  CHECK(screen().application.pane() == model::Pane::Console);
  click(placeOf("line 0").centre());
  CHECK(values().lines().empty());
}

TEST_CASE_FIXTURE(ValuesDesk, "a variable opens on a sheet that moves nothing, and keeps its clicks") {
  const ui::Rect stack = screen().stage.layout().placeOf(ui::Panel::Stack);
  use(variable());
  use(ui::controlOfValueRow(rows().at(0).key));
  CHECK(ui::spelled(rows().at(1)) == "n: 2");
  CHECK(screen().stage.layout().placeOf(ui::Panel::Stack).height == stack.height);
  CHECK((sheet().y >= stack.bottom() || sheet().x >= stack.right()));

  // It lies over the timeline, where a click would move the player.
  use(ui::controlOfValueRow(rows().at(2).key));
  const ui::Point foot{sheet().centre().x, sheet().bottom() - 40};
  REQUIRE(screen().stage.layout().placeOf(ui::Panel::Timeline).contains(foot));
  click(onStage(foot));
  CHECK(player().step() == player().lastStep());

  const ui::ControlId last{ui::ControlKind::Detail, ui::Panel::Variables,
                           ui::controlOfValueRow(rows().back().key).number};
  CHECK(areaOf(last).isEmpty());
  CHECK(screen().stage.scroll({0, 2000}, false));
  point(onStage(sheet().centre()));
  CHECK_FALSE(areaOf(last).isEmpty());

  use(variable());
  CHECK(sheet().isEmpty());
}

TEST_CASE_FIXTURE(ValuesDesk, "the keys open a variable, follow it to the sheet, and still step") {
  click(onStage(screen().stage.layout().placeOf(ui::Panel::Stack).centre()));
  std::vector<ui::Control> all = screen().stage.controls().all();
  std::ranges::stable_sort(all, {},
                           [](const ui::Control& control) { return control.id.panel; });  // As the keys go.
  for (const ui::Control& control : all) {
    if (control.id.panel <= ui::Panel::Stack && control.id.kind != ui::ControlKind::Divider) press(SDLK_DOWN);
    if (control.id == variable()) break;
  }
  press(SDLK_RETURN);
  press(SDLK_DOWN);
  press(SDLK_RETURN);
  CHECK(ui::spelled(rows().at(1)) == "n: 2");
  while (player().step() > screen().application.session().console().at(0).step) press(SDLK_LEFT);
  CHECK(ui::spelled(rows().at(1)) == "n: 1");
  press(SDLK_ESCAPE);
  CHECK(sheet().isEmpty());
  press(SDLK_RETURN);
  CHECK_FALSE(sheet().isEmpty());
}

}  // namespace
}  // namespace loopscope::app
