#include <doctest/doctest.h>

#include <set>

#include "support/running.h"
#include "ui/diagram/loop_activity.h"
#include "ui/diagram/paths.h"
#include "ui/screen.h"

namespace loopscope::ui {
namespace {

constexpr const char* kThreeDeep = R"(
function add(a, b) { const sum = a + b, twice = 2 * sum; console.log('here'); return twice; }
function middle(list, factor) { const [first, second] = list; return add(first * factor, second); }
function outer(name) { const list = [1, 2, 3], options = { retries: 3 }; return middle(list, 2); }
const total = outer('x');)";

constexpr const char* kManyTimers = R"(
for (let i = 0; i < 45; i++) setTimeout(function tick() {}, 100 + i);
console.log('set');)";

constexpr const char* kEveryPanel = R"(
setTimeout(function late() { console.log('late'); }, 10);
Promise.resolve().then(function soon() {}).then(function next() {});
console.log('set');)";

void seekLog(Screen& screen, std::string_view text) {
  screen.seek(stepOfLog(screen.player.trace(), text));
}

std::size_t stepThat(const trace::Trace& trace, trace::EventKind kind, trace::Queue queue) {
  std::size_t step = 0;
  while (!trace.stepEvent(step).is(kind) || trace.jobs[trace.stepEvent(step).job()].queue != queue) ++step;
  return step;
}

Cards::Placement cardCalled(const Screen& screen, std::string_view title) {
  for (const Cards::Placement& placement : screen.stage.cards().placements()) {
    if (placement.card.name.title == title) return placement;
  }
  FAIL("no card is called " << std::string(title));
  return {};
}

TEST_CASE("the running function's variables come before those of its callers, and before the functions") {
  for (const Point size : {kLaptopStage, kPhoneStage}) {
    Screen screen(run(kThreeDeep), size);
    seekLog(screen, "here");
    CHECK(cardCalled(screen, "add").card.shownVariables.rows.size() == 4);
  }
}

TEST_CASE("a server's requests are on a laptop's stage, where one can be picked or sent again") {
  Screen screen(
      runInNode(
          "// request: GET /a @ 10\n"
          "require('http').createServer((_, response) => response.end(console.log('here'))).listen(80);"),
      kLaptopStage);
  seekLog(screen, "here");
  screen.click(screen.control(ControlKind::Card, Panel::Requests));
  CHECK(screen.player.selection().request == 1);
  screen.click(screen.control(ControlKind::Button, Panel::Requests));
  const std::vector<loopscope::Input> sent = screen.player.takeInputs();
  REQUIRE(sent.size() == 1);
  CHECK(sent[0].text == "GET /a");
}

TEST_CASE("a queue of three shows all three, even on a phone") {
  Screen screen(
      run("for (const n of [1, 2, 3]) queueMicrotask(() => console.log('job' + n));\nconsole.log('set');"),
      kPhoneStage);
  seekLog(screen, "set");
  CHECK(screen.cardsIn(Panel::Microtasks).size() == 3);
}

TEST_CASE("a fold opens by click, by tap and by key, and Escape closes it") {
  Screen screen(run(kManyTimers), kPhoneStage);
  seekLog(screen, "set");
  const std::size_t folded = screen.cardsIn(Panel::Apis).size();
  const Rect fold = screen.control(ControlKind::Fold, Panel::Apis);
  REQUIRE_FALSE(fold.isEmpty());

  SUBCASE("click") {
    screen.click(fold);
  }
  SUBCASE("tap") {
    screen.click(fold, true);
  }
  SUBCASE("key") {
    for (int presses = 0; presses < 40 && !screen.tip().starts_with("Show the other"); ++presses)
      screen.press("ArrowDown");
    CHECK(screen.press("Enter"));
  }
  CHECK(screen.layout().filling == Panel::Apis);
  CHECK(screen.cardsIn(Panel::Apis).size() > folded);
  CHECK(spell(screen.stage.arrangement()).empty());
  CHECK(screen.press("Escape"));
  CHECK(screen.layout().shows(Panel::Stack));
}

TEST_CASE("an opened fold turns its pages until every card has been seen") {
  Screen screen(run(kManyTimers), kPhoneStage);
  seekLog(screen, "set");
  std::set<trace::JobId> seen;
  for (int page = 0; page < 4; ++page) {
    screen.click(screen.control(ControlKind::Fold, Panel::Apis));
    for (const Cards::Placement& placement : screen.cardsIn(Panel::Apis)) seen.insert(placement.card.job);
  }
  CHECK(seen.size() == 45);
}

TEST_CASE("variables that have no room are counted, and open") {
  Screen screen(run(kThreeDeep), kPhoneStage);
  seekLog(screen, "here");
  screen.click(screen.control(ControlKind::Fold, Panel::Stack), true);
  CHECK(screen.layout().filling == Panel::Stack);
}

TEST_CASE("a panel that has no room is a tab, which shows it") {
  Screen screen(run(kEveryPanel), kPhoneStage);
  for (const Panel panel : {Panel::Promises, Panel::Timeline}) {
    REQUIRE_FALSE(screen.layout().shows(panel));
    screen.click(screen.control(ControlKind::Tab, panel), true);
    CHECK(screen.layout().shows(panel));
  }
  screen.click(screen.control(ControlKind::Tab, Panel::Timeline), true);
  CHECK_FALSE(screen.layout().shows(Panel::Timeline));
  CHECK(screen.layout().shows(Panel::Stack));
}

TEST_CASE("any panel fills the stage, and gives it back") {
  Screen screen(run(kEveryPanel), {900, 700});
  for (const Panel panel : enums::kAll<Panel>) {
    if (!screen.layout().shows(panel)) continue;
    INFO(std::string(enums::name(panel)));
    screen.click(screen.control(ControlKind::Fill, panel));
    CHECK(screen.stage.arrangement().filling == panel);
    CHECK(screen.stage.placeOf(panel).width > 880);
    screen.click(screen.control(ControlKind::Tab, Panel::Variables));
    CHECK_FALSE(screen.layout().filling);
  }
}

TEST_CASE("a divider follows a drag and the keys, and a click resets it") {
  Screen screen(run(kEveryPanel), kLaptopStage);
  const auto width = [&] { return screen.layout().placeOf(Panel::Stack).width; };
  const auto grip = [&] { return screen.layout().placeOf(Divider::Columns).grip; };
  const float before = width();
  screen.drag(grip().centre(), grip().centre() + Point{60, 0});
  CHECK(width() == doctest::Approx(before + 60).epsilon(0.01));

  for (int presses = 0; presses < 9 && !screen.tip().starts_with("←"); ++presses) screen.press("ArrowUp");
  const std::string dragged = spell(screen.stage.arrangement());
  CHECK(screen.press("ArrowLeft"));
  CHECK(spell(screen.stage.arrangement()) != dragged);

  screen.click(grip());
  CHECK(width() == doctest::Approx(before));
}

TEST_CASE("pointing at a card shows all of it, and names its source") {
  Screen screen(run(kEveryPanel), kLaptopStage);
  seekLog(screen, "set");
  screen.point(cardCalled(screen, "late").area.centre());
  CHECK(screen.tip().starts_with("late\nsetTimeout 10 ms · line 2\n"));
  CHECK(screen.tip().ends_with("Prints: late\n"));
  CHECK(screen.player.trace().ranges[screen.stage.needs().pointedSite].line == 2);
}

TEST_CASE("a swipe is no click, and is left to the page") {
  Screen screen(run(kEveryPanel), kLaptopStage);
  seekLog(screen, "set");
  const std::size_t step = screen.player.step();
  const Point card = cardCalled(screen, "late").area.centre();
  for (const Point start : {card, screen.layout().placeOf(Panel::Timeline).centre()}) {
    screen.point(start, true, true);
    CHECK_FALSE(screen.stage.scroll({0, 30}, false));
    screen.point({-1, -1});
    screen.drag(start, start + Point{0, -40}, true);
  }
  CHECK(screen.player.step() == step);
  CHECK_FALSE(screen.player.selection());
  screen.drag(card, card + Point{2, 3}, true);
  CHECK(screen.player.selection());
}

TEST_CASE("the page stays under the pointer when a click brings new panels") {
  Program program;
  program.html = "<div><button>Go</button></div>";
  program.code = R"(document.querySelector('button').onclick = async () => {
    for (let i = 0; i < 6; i++) setTimeout(() => requestAnimationFrame(() => {}), 50);
    await new Promise((resolve) => setTimeout(resolve, 10));
  };)";
  for (const Point size : {kLaptopStage, Point{900, 500}, kPhoneStage}) {
    program.inputs.clear();
    Screen screen(hosts::simulate(program), size);
    const Rect before = screen.stage.placeOf(Panel::Page);
    REQUIRE_FALSE(before.isEmpty());
    program.inputs.push_back({InputKind::Click, 100, "button", ""});
    screen.player.load(hosts::simulate(program), true);
    screen.draw();
    const Rect after = screen.stage.placeOf(Panel::Page);
    CHECK(std::vector{after.x, after.y, after.width, after.height} ==
          std::vector{before.x, before.y, before.width, before.height});
    CHECK_FALSE(screen.control(ControlKind::Tab, Panel::Dispatch).isEmpty());
  }
}

TEST_CASE("once the script has returned, the stack is drawn empty and the loop no longer waits") {
  Screen screen(run(kEveryPanel), kLaptopStage);
  seekLog(screen, "set");
  while (!screen.player.state().threads.front().stack.empty()) screen.seek(screen.player.step() + 1);
  CHECK(screen.cardsIn(Panel::Stack).empty());
  CHECK(loopActivity(screen.player.replay()) == LoopActivity::Free);
}

TEST_CASE("the loop waits for the stack, sleeps, and takes a task along the path from its queue") {
  Screen screen(run(kEveryPanel), kLaptopStage);
  const trace::Trace& trace = screen.player.trace();
  const auto activityAt = [&](std::size_t step) {
    screen.seek(step);
    return loopActivity(screen.player.replay());
  };
  CHECK(activityAt(stepOfLog(trace, "set")) == LoopActivity::Waits);
  CHECK(activityAt(stepThat(trace, trace::EventKind::Sleep, trace::Queue::Timer)) == LoopActivity::Sleeps);
  CHECK(activityAt(stepThat(trace, trace::EventKind::Start, trace::Queue::Timer)) == LoopActivity::Takes);
  CHECK(activityAt(screen.player.lastStep()) == LoopActivity::Done);

  const Layout& layout = screen.layout();
  const Way way = pathBetween(layout, Panel::Tasks, Panel::Stack);
  CHECK(way.front().x == layout.placeOf(Panel::Tasks).x);
  CHECK(std::any_of(way.begin(), way.end(),
                    [&](Point point) { return layout.placeOf(Panel::Loop).contains(point); }));
  CHECK(way.back().y == layout.placeOf(Panel::Stack).bottom());
}

}  // namespace
}  // namespace loopscope::ui
