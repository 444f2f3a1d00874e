#include "ui/layout.h"

#include <doctest/doctest.h>

#include <filesystem>

#include "app/files/program_files.h"
#include "support/running.h"

namespace loopscope::ui {
namespace {

constexpr float kSlack = 0.5F;

bool overlap(Rect first, Rect second) {
  return first.x + kSlack < second.right() && second.x + kSlack < first.right() &&
         first.y + kSlack < second.bottom() && second.y + kSlack < first.bottom();
}

void checkFits(const Usage& usage, float width, float height) {
  INFO(width << " x " << height);
  const Layout layout = arrange({usage, usage.panels}, width, height);
  CHECK_FALSE(layout.placeOf(Panel::Stack).isEmpty());
  for (const Rect& place : layout.places) {
    if (place.isEmpty()) continue;
    CHECK(std::min(place.x, place.y) >= 0);
    CHECK(place.right() * layout.zoom <= width + kSlack);
    CHECK(place.bottom() * layout.zoom <= height + kSlack);
    for (const Rect& other : layout.places)
      CHECK_FALSE((&other != &place && !other.isEmpty() && overlap(place, other)));
  }
}

TEST_CASE("in every lesson, at every size, the panels stay inside and apart") {
  std::size_t lessons = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(LOOPSCOPE_SOURCE_DIR "/examples")) {
    if (entry.path().extension() != ".js" || entry.path().parent_path().extension() == ".files") continue;
    INFO(entry.path().filename().string());
    Program program = app::loadProgram(entry.path());
    program.limits.workPercent = 2;
    const Usage usage = usageOf(hosts::simulate(std::move(program)));
    checkFits(usage, 900, 740);
    checkFits(usage, 420, 380);
    checkFits(usage, 390, leastHeight({usage, usage.panels}, 390));
    ++lessons;
  }
  CHECK(lessons >= 30);
}

TEST_CASE("panels that a program does not use stay away") {
  const PanelSet plain = usageOf(run("console.log(1);")).panels;
  for (const Panel panel : {Panel::Apis, Panel::Microtasks, Panel::Tasks, Panel::Page, Panel::Workers}) {
    CHECK_FALSE(plain.has(panel));
  }
  const PanelSet timer = usageOf(run("setTimeout(() => {}, 10);")).panels;
  CHECK(timer.has(Panel::Apis));
  CHECK(timer.has(Panel::Tasks));
  CHECK_FALSE(timer.has(Panel::Promises));
}

}  // namespace
}  // namespace loopscope::ui
