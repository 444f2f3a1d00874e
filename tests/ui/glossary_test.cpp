// The English names on the panels, and the way from each panel to the glossary.
#include "teach/glossary/glossary.h"

#include <doctest/doctest.h>

#include <array>

#include "app/files/program_files.h"
#include "model/languages.h"
#include "support/running.h"
#include "ui/kit/panel_looks.h"
#include "ui/kit/two_names.h"
#include "ui/screen.h"
#include "ui/text/rough_width.h"
#include "ui/text_view/text_view.h"

namespace loopscope::ui {
namespace {

// The least that the page leaves for the stage at 1366x657, 690x520 and 390x664.
constexpr std::array kLeastStages{Point{530, 485}, Point{340, 240}, Point{682, 240}, Point{380, 265}};

trace::Trace runOfExample(const char* name) {
  return hosts::simulate(app::loadProgram(std::filesystem::path(LOOPSCOPE_SOURCE_DIR "/examples") / name));
}

void checkRoomForEnglish(const Screen& screen) {
  for (const Control& title : screen.controls(ControlKind::Fill)) {
    if (title.id.panel == Panel::Timeline || title.id.panel == Panel::Workers) continue;  // They have none.
    const std::string_view key = lookOf(title.id.panel, screen.player.trace().setup.host).titleKey;
    const std::string english = teach::Catalogue::english().text(key);
    INFO(english);
    CHECK(title.area.height >= TwoNames::kLeastStackedHeight);
    CHECK(title.area.width >= roughWidth(english, Face::Plain) * TwoNames::kLeastSize);
  }
}

// The panel that the glossary is asked about in the next frame, which is the only one that says so.
std::optional<Panel> lookedUp(Screen& screen) {
  screen.drawOnce();
  return screen.stage.needs().looksUp;
}

TEST_CASE("every title has room for its English name, at every size") {
  for (const char* name : {"promises/await.js", "rendering/animation.js", "node/node-queues.js",
                           "node/thread-pool.js", "workers/lock.js"}) {
    Screen screen(runOfExample(name), kLaptopStage);
    for (const char* language : {"zh-Hant", "fa"}) {
      screen.stage.options().words = &model::catalogueOf(language);
      for (const Point size : kLeastStages) {
        INFO(std::string(name) << " in " << std::string(language) << " at " << size.x);
        screen.size = size;
        screen.seek(screen.player.trace().steps.size() / 2);
        checkRoomForEnglish(screen);
      }
    }
  }
}

TEST_CASE("the text view has a panel's English name too, where that is another") {
  model::Player player;
  player.load(run("setTimeout(() => {}); console.log(1);"));
  PanelSet panels;
  for (const Panel panel : {Panel::Stack, Panel::Apis}) panels.set(panel);
  const std::vector<TextSection> chinese = TextView(player).sections(panels, model::catalogueOf("zh-Hant"));
  CHECK(chinese.at(0).title == "呼叫堆疊");
  CHECK(chinese.at(0).englishTitle == "Call stack");
  CHECK(chinese.at(0).panel == "stack");
  CHECK(chinese.at(1).englishTitle.empty());  // "Web API"
  CHECK(TextView(player).sections(panels, model::catalogueOf("fa")).at(1).englishTitle == "Web APIs");
  CHECK(TextView(player).sections(panels, teach::Catalogue::english()).at(0).englishTitle.empty());
}

TEST_CASE("every panel has an entry in the glossary") {
  const teach::Glossary glossary(teach::Catalogue::english());
  for (const Panel panel : enums::kAll<Panel>)
    CHECK_MESSAGE(glossary.ofPanel(enums::name(panel)) != nullptr, std::string(enums::name(panel)));
}

TEST_CASE("each panel's mark asks for the glossary, by mouse, by finger and by key") {
  Screen screen(runOfExample("workers/heavy-job.js"), kLaptopStage);
  std::vector<Panel> shown;
  for (const Panel panel : enums::kAll<Panel>) {
    if (!screen.layout().shows(panel)) continue;
    INFO(std::string(enums::name(panel)));
    shown.push_back(panel);
    for (const bool isTouch : {false, true}) {
      const Point mark = screen.control(ControlKind::Glossary, panel).centre();
      screen.point(mark, true, isTouch);
      screen.stage.point(mark * screen.stage.zoom(), false, isTouch);
      CHECK(lookedUp(screen) == panel);
      CHECK_FALSE(lookedUp(screen));
    }
  }

  screen.point({-1, -1});
  std::vector<Panel> reached;
  for (std::size_t left = screen.stage.controls().all().size(); left > 0; --left) {
    screen.press("ArrowDown");
    if (screen.tip() != "Glossary\n") continue;
    screen.stage.press("Enter");
    reached.push_back(lookedUp(screen).value_or(Panel::Variables));
  }
  CHECK(reached == shown);
}

}  // namespace
}  // namespace loopscope::ui
