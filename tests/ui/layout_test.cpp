#include "ui/layout/layout.h"

#include <doctest/doctest.h>

#include <array>
#include <filesystem>
#include <map>
#include <set>

#include "app/files/program_files.h"
#include "support/running.h"
#include "ui/kit/panel.h"
#include "ui/layout/sharing.h"
#include "ui/screen.h"

namespace loopscope::ui {
namespace {

constexpr float kSlack = 0.5F;
constexpr std::size_t kStepsLookedAt = 24;

struct Room {
  const char* name;
  Point stage;
  float scale = 1;
};

// The least that tests/web/every-size.mjs lets the page leave for the stage, and a stage under the code.
constexpr std::array kRooms{Room{"1366x657", {530, 485}},
                            Room{"1280x800", {440, 625}},
                            Room{"1024x768, projector", {460, 320}, 1.35F},
                            Room{"690x520", {340, 240}},
                            Room{"690x520, stacked", {682, 240}},
                            Room{"390x664", {380, 265}}};

bool overlap(Rect first, Rect second) {
  return first.x + kSlack < second.right() && second.x + kSlack < first.right() &&
         first.y + kSlack < second.bottom() && second.y + kSlack < first.bottom();
}

bool holds(Rect outer, Rect inner) {
  return inner.x + kSlack >= outer.x && inner.y + kSlack >= outer.y &&
         inner.right() <= outer.right() + kSlack && inner.bottom() <= outer.bottom() + kSlack;
}

void checkPlaces(Screen& screen) {
  const Layout& layout = screen.layout();
  const Rect whole{0, 0, screen.size.x / screen.stage.zoom(), screen.size.y / screen.stage.zoom()};
  for (const Panel panel : enums::kAll<Panel>) {
    if (panel == Panel::Variables || !screen.stage.panels().has(panel)) continue;
    INFO(std::string(enums::name(panel)));
    CHECK((layout.shows(panel) || !screen.control(ControlKind::Tab, panel).isEmpty()));
    if (!layout.shows(panel)) continue;
    CHECK(holds(whole, layout.placeOf(panel)));
    for (const Panel other : enums::kAll<Panel>)
      CHECK_FALSE(
          (other != panel && layout.shows(other) && overlap(layout.placeOf(panel), layout.placeOf(other))));
  }

  const auto at = [&](Panel panel) { return layout.placeOf(panel); };
  CHECK(at(Panel::Stack).bottom() < at(Panel::Loop).y);
  CHECK(at(Panel::Stack).right() < at(Panel::Apis).x);
  CHECK(at(Panel::Apis).bottom() < at(Panel::Microtasks).y);
  CHECK(at(Panel::Microtasks).bottom() < at(Panel::Tasks).y);
  CHECK(at(Panel::Loop).right() < at(Panel::Tasks).x);
}

// What was drawn in the course of a run.
struct Sightings {
  std::set<Panel> folded;
  std::map<Panel, float> mostUsed;  // The height that its cards take when they are thin.

  void note(Screen& screen) {
    const Style style = screen.layout().style;
    for (const Control& fold : screen.controls(ControlKind::Fold)) folded.insert(fold.id.panel);
    for (const Panel panel : enums::kAll<Panel>) {
      std::set<float> rows;
      for (const Cards::Placement& card : screen.cardsIn(panel)) {
        INFO(card.card.name.title);
        CHECK(holds(screen.layout().placeOf(panel), card.area));
        rows.insert(card.area.y);
      }
      mostUsed[panel] =
          std::max(mostUsed[panel], static_cast<float>(rows.size()) * (style.thinCard() + style.cardGap()));
    }
  }
};

// Nothing is folded while a panel of the same column has a row of cards that it never needs.
void checkFolds(Screen& screen, bool mustFitLaptop) {
  Sightings seen;
  const trace::Trace& trace = screen.player.trace();
  std::vector<std::size_t> steps;
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    using enum trace::EventKind;
    if (trace.stepEvent(step).is(Call, Wait, Enqueue, Statement)) steps.push_back(step);
  }
  for (std::size_t i = 0; i < steps.size(); i += steps.size() / kStepsLookedAt + 1) {
    screen.player.seek(steps[i]);
    screen.drawOnce();
    seen.note(screen);
  }

  const Layout& layout = screen.layout();
  const Usage usage = usageOf(screen.player, *screen.stage.options().words);
  const bool isLaptop = screen.size.y > 400;
  if (mustFitLaptop && isLaptop && !usage.stack.overflows)
    CHECK_MESSAGE(seen.folded.empty(),
                  std::string(enums::name(seen.folded.empty() ? Panel() : *seen.folded.begin())));
  const float row = layout.style.thinCard() + layout.style.cardGap();
  for (const Panel panel : seen.folded) {
    if (!layout.showsInDiagram(panel)) continue;
    INFO("folded: " << std::string(enums::name(panel)));
    for (const Panel other :
         {Panel::Apis, Panel::Awaiting, Panel::NextTicks, Panel::Microtasks, Panel::Loop}) {
      const Rect place = layout.placeOf(other);
      if (!layout.showsInDiagram(other) || place.x != layout.placeOf(panel).x || seen.folded.contains(other))
        continue;
      INFO("beside: " << std::string(enums::name(other)));
      const float chrome =
          chromeOf({usage, layout.style, place.width}, other == Panel::Loop ? Framing::Box : Framing::Row).y;
      const float used = other == Panel::Loop ? 24 + 28 : std::max(seen.mostUsed[other], row);
      CHECK(place.height - chrome - used < row + 8);
    }
  }
}

TEST_CASE("every lesson is one diagram at every size, and nothing is folded beside free room") {
  std::size_t lessons = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(LOOPSCOPE_SOURCE_DIR "/examples")) {
    if (!entry.path().extension().string().ends_with("js") ||
        entry.path().parent_path().extension() == ".files")
      continue;
    INFO(entry.path().filename().string());
    Program program = app::loadProgram(entry.path());
    program.limits.workPercent = 2;
    Screen screen(hosts::simulate(std::move(program)), kLaptopStage);
    for (const Room& room : kRooms) {
      INFO(std::string(room.name));
      screen.size = room.stage;
      screen.stage.options().scale = room.scale;
      screen.seek(0);
      checkPlaces(screen);
      // An exercise is as deep as the learner's code makes it.
      checkFolds(screen, entry.path().parent_path().filename() != "exercises");
    }
    ++lessons;
  }
  CHECK(lessons >= 36);
}

TEST_CASE("every program has the diagram, and other panels only if it uses them") {
  Screen plain(run("console.log(1);"), kLaptopStage);
  checkPlaces(plain);
  for (const Panel panel : {Panel::Awaiting, Panel::Page, Panel::Workers, Panel::Promises, Panel::Timeline})
    CHECK_FALSE(plain.stage.panels().has(panel));
}

TEST_CASE("a panel gets all that it needs before another gets more than it needs") {
  const Need queue{.least = 30, .enough = 90, .whole = 90, .roomy = 120};
  const Need idle{.least = 30, .enough = 30, .whole = 30, .roomy = 60};
  CHECK(shareHeight({queue, idle}, 10, 130) == std::vector<float>{90, 30});
  CHECK(shareHeight({queue, idle}, 10, 100) == std::vector<float>{60, 30});
  CHECK(shareHeight({queue, idle}, 10, 190) == std::vector<float>{120, 60});
}

TEST_CASE("an arrangement reads back as it was spelled, and what is unknown in it is passed over") {
  const std::string spelled = "columns=0.400 below=0.750 filling=stack opened=promises closed=timeline";
  CHECK(spell(parseArrangement(spelled)) == spelled);
  CHECK(spell(parseArrangement("zoom=3 columns=7 filling=weather closed = opened=page")) == "opened=page");
}

}  // namespace
}  // namespace loopscope::ui
