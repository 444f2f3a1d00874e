// Files, keys and clicks, in the real window.
#include "desktop/desk.h"

namespace loopscope::app {
namespace {

TEST_CASE_FIXTURE(Desk, "a dropped file runs, the keys move through it, and nothing is drawn at rest") {
  drop("setTimeout(() => console.log('timer'));\nconsole.log('script');");
  CHECK(output() == "script timer");
  press(SDLK_RIGHT);
  press(SDLK_RIGHT);
  press(SDLK_LEFT);
  CHECK(player().step() == 1);
  window.savePicture(folder / "start.png");
  press(SDLK_END);
  CHECK(player().step() == player().lastStep());
  window.savePicture(folder / "end.png");
  CHECK(fs::file_size(folder / "end.png") > 10'000);  // A blank window takes far less.
  CHECK(fs::file_size(folder / "end.png") != fs::file_size(folder / "start.png"));

  const std::size_t frames = window.framesDrawn();
  window.turn();
  CHECK(window.framesDrawn() == frames);
}

TEST_CASE_FIXTURE(Desk,
                  "typing runs the program again, and Ctrl+S saves it with its own line endings and mark") {
  drop("\uFEFFconsole.log('one');\r\n");
  click({200, 250});
  type("console.log('兩');");
  turnUntilItPrints("one 兩");
  press(SDLK_s, KMOD_LCTRL);
  CHECK(readText(file, ByteOrderMark::Keep) == "\uFEFFconsole.log('one');\r\nconsole.log('兩');");
  CHECK_FALSE(screen().workspace().isEdited());
}

TEST_CASE_FIXTURE(Desk, "one click on Save answers the question on quitting") {
  drop("");
  click({200, 250});
  type("1");
  send({.type = SDL_QUIT});
  click(window.screen().widgets.placeOf("choice0").centre());
  CHECK(readText(file) == "1");
  CHECK(window.screen().commands.hasQuit());
}

TEST_CASE_FIXTURE(Desk, "a page runs the main.js that lies beside it") {
  writeText(file, "console.log('real');");
  writeText(folder / "index.html", "<script src=main.js></script>");
  window.screen().commands.open(folder / "index.html");
  turnUntilItPrints("real");
}

TEST_CASE_FIXTURE(Desk, "a change on disk is taken in, unless that would lose edits") {
  const auto rewrite = [&](const std::string& code) {
    const auto before = fs::last_write_time(file);
    writeText(file, code);
    fs::last_write_time(file, before + std::chrono::seconds(2));
  };
  drop("console.log('one');");
  rewrite("console.log('two');");
  turnUntilItPrints("two");

  Document& document = screen().workspace().documents().front();
  document.edit("console.log('mine');");
  rewrite("console.log('theirs');");
  screen().workspace().rereadChangedFiles();
  CHECK(document.hasConflict());
  CHECK(document.text() == "console.log('mine');");
}

TEST_CASE_FIXTURE(Desk, "a click on the page while the stack is busy waits in the input queue") {
  drop(R"(go.onclick = () => console.log('clicked');
setTimeout(() => {
  console.log('busy');
  for (const end = Date.now() + 200; Date.now() < end; );
  console.log('free');
}, 100);)",
       "<button id=go style='width: 100%; height: 500px'>Go</button>");
  player().seek(stepOfLog(player().trace(), "busy"));
  window.settle();
  const ui::Rect stage = window.stageArea();
  click(ui::Point{stage.x, stage.y} + screen().stage.placeOf(ui::Panel::Page).centre());
  turnUntilItPrints("busy free clicked");
  CHECK(player().state().threads[0].queue(trace::Queue::Input).size() == 1);
  CHECK_FALSE(player().state().threads[0].stack.empty());
}

TEST_CASE("a window stores only the settings that were changed in it") {
  const Settings byAnother{.language = "fa"};
  CHECK(withChanges(byAnother, {}, {.speed = 2}) == Settings{.language = "fa", .speed = 2});
}

TEST_CASE("the dividers and the arrangement are stored, each by itself") {
  const Settings settings{.arrangement = "a \"b\"", .shares = {.codeWidth = 0.5, .drawerHeight = 0.25}};
  CHECK(settingsFromJson(toJson(settings)) == settings);
  CHECK(withChanges(settings, {}, {.shares = {.drawerHeight = 0.75}}).shares ==
        PaneShares{.codeWidth = 0.5, .drawerHeight = 0.75});
  CHECK(settingsFromJson(R"({"version": 1, "shares": {"codeWidth": 7, "lessonWidth": "x"}})").shares ==
        PaneShares{});
}

TEST_CASE("version 1 settings are read, and damaged ones give the defaults") {
  const Settings settings =
      settingsFromJson(readText(LOOPSCOPE_SOURCE_DIR "/tests/desktop/fixtures/settings-v1.json"));
  CHECK(settings == Settings{.language = "fa",
                             .speed = 2,
                             .isDark = true,
                             .isProjector = true,
                             .reducedMotion = true,
                             .hasSeenWelcome = true});
  CHECK(settingsFromJson(toJson(settings)) == settings);
  CHECK(settingsFromJson("{\"version\": 1, \"spe") == Settings{});
}

}  // namespace
}  // namespace loopscope::app
