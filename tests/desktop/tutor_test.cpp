// Questions, checks, practice and a lesson's prose, in the real window.
#include <cairo.h>
#include <imgui.h>

#include "desktop/desk.h"

namespace loopscope::app {
namespace {

constexpr const char* kRace = R"(setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('promise'));
function greet() {
  console.log('script');
  console.log('end');
}
greet();)";

struct Pupil : Desk {
  Pupil() : Desk(1180, 520) { ImGui::GetIO().MouseDoubleClickTime = 0; }

  model::Application& application() { return screen().application; }
  model::Prediction& prediction() { return application().prediction(); }
  Document& program() { return screen().workspace().documents().front(); }
  bool shows(std::string_view widget) { return !placeOf(widget).isEmpty(); }
  bool isRight() { return prediction().result() && prediction().result()->grade.isRight; }

  void study(const std::string& code, const std::string& sections) {
    writeText(folder / "main.md", "<!-- loopscope lesson 3 -->\n# Mine\n\nA goal.\n\n" + sections);
    drop(code);
  }

  void pick(std::string_view start) {
    REQUIRE(prediction().posed() != nullptr);
    const std::vector<std::string>& options = prediction().posed()->options;
    const auto found =
        std::ranges::find_if(options, [&](const auto& each) { return each.starts_with(start); });
    clickOn(text::concat("option", found - options.begin()));
  }
};

TEST_CASE_FIXTURE(Pupil, "a typed answer takes the player's keys as text, and its diagnosis leads on") {
  drop(kRace);
  clickOn("predict");
  clickOn("quiz.way.type");
  type("script\nend\ntimer");
  press(SDLK_RETURN);
  type("promise-");
  press(SDLK_BACKSPACE);
  press(SDLK_ESCAPE);
  CHECK(prediction().typed() == "script\nend\ntimer\npromise");
  CHECK(player().speed() == 1);

  press(SDLK_RETURN, KMOD_LCTRL);
  REQUIRE(prediction().result());
  REQUIRE_FALSE(prediction().result()->beliefs.empty());
  const tutor::Diagnosis diagnosis = prediction().result()->beliefs.front();
  screen().settings.shares.drawerHeight = 0.9;
  press(SDLK_HOME);
  clickOn("part:" + diagnosis.belief);
  CHECK(player().step() == diagnosis.step);

  clickOn("learn:" + diagnosis.belief);
  CHECK(screen().workspace().courseProgram() == findBuiltInLesson(diagnosis.lesson)->program);
}

TEST_CASE_FIXTURE(Pupil, "a teacher's questions are answered one after another, by pointer and by keys") {
  study(kRace, R"(## Question: order
## Question: stack at line 5
## Question: choice
Which are microtasks?

- [x] `then`
- [ ] `setTimeout`
- [x] `await`
)");
  clickOn("question1");
  CHECK(application().printedLines().empty());
  CHECK_FALSE(shows("scrubber"));
  for (const char* line : {"script", "timer", "end"}) pick(line);
  clickOn("answer1");
  for (const char* line : {"promise", "timer"}) pick(line);
  clickOn("check");
  CHECK(isRight());

  clickOn("nextQuestion");
  CHECK(player().trace().ranges[application().runningRange()].line == 5);
  CHECK(application().printedLines().size() == 1);
  CHECK_FALSE(shows("stage"));

  clickOn("question3");
  press(SDLK_DOWN);
  press(SDLK_SPACE);
  press(SDLK_RETURN, KMOD_LCTRL);
  CHECK(prediction().result().value().answer == std::vector<std::string>{"setTimeout"});
  clickOn("again");
  pick("then");
  pick("await");
  clickOn("check");
  CHECK(isRight());
  CHECK(application().guide().nextQuestion() == 1);
}

TEST_CASE_FIXTURE(Pupil, "a failed check opens its run, and an edit marks the results as stale") {
  open(Workspace::fromLesson("write-debounce"));
  const std::size_t tabs = screen().workspace().documents().size();
  clickOn("runChecks");
  const model::CheckList& checks = application().checks();
  REQUIRE(checks.shown());
  const std::size_t failed = *checks.shown();
  CHECK(player().step() == checks.report()->checks[failed].step);
  CHECK(screen().workspace().documents().size() == tabs);
  clickOn("leaveCheck");
  CHECK_FALSE(screen().session().showsCheck());
  clickOn(text::concat("check", failed));
  CHECK(shows("leaveCheck"));

  program().edit(program().text() + "\n// Mine.");
  window.settle();
  CHECK(checks.isStale());
  CHECK_FALSE(shows("leaveCheck"));
  CHECK_FALSE(shows(text::concat("check", failed)));
  CHECK(shows("showAnswer"));
  press(SDLK_k, KMOD_LCTRL);
  CHECK_FALSE(checks.isStale());
}

TEST_CASE_FIXTURE(Pupil, "a puzzle replaces no unsaved work, and its address opens it again") {
  drop("");
  program().edit("// Mine.");
  clickOn("practice");
  clickOn("practice.topic.promises");
  clickOn("level2");
  clickOn("practice.start");
  CHECK(program().text() == "// Mine.");
  clickOn("choice0");
  CHECK(readText(file) == "// Mine.");
  CHECK(prediction().isOpen());
  const std::string id = screen().workspace().puzzle();
  const std::string code = program().text();
  CHECK(id.starts_with("promises-2-"));

  drop("");
  clickOn("practice");
  clickOn("practice.open");
  type((id + "x").c_str());
  press(SDLK_RETURN);
  CHECK(shows("cancel"));
  press(SDLK_END);
  press(SDLK_BACKSPACE);
  press(SDLK_RETURN);
  CHECK(program().text() == code);
}

TEST_CASE_FIXTURE(Pupil, "a lesson shows the pictures of its own folder, and links to other lessons") {
  fs::create_directory(folder / "own");
  cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 40, 30);
  for (const char* name : {"own/a b.png", "outside.png"})
    cairo_surface_write_to_png(surface, (folder / name).c_str());
  cairo_surface_destroy(surface);
  fs::create_symlink(folder / "outside.png", folder / "own/linked.png");
  fs::copy_file(folder / "outside.png", folder / "own/cut.png");
  fs::resize_file(folder / "own/cut.png", 40);
  writeText(folder / "own/first.js", "");
  writeText(folder / "own/first.md", R"(<!-- loopscope lesson 3 -->
# First

A goal.

| Picture | Link |
|---|---|
| [![A box](a%20b.png)](first.js) | [Next](../main.md#top) and [none](none.md) |
)");
  study("console.log('second');", "");
  open(Workspace::fromFile(folder / "own/first.js"));

  CHECK(placeOf("link:first.js").width == 40);
  for (const std::string address : {"../outside.png", "linked.png", "cut.png", "first.md", "none.png"})
    CHECK(screen().links.pictureAt(address) == nullptr);
  CHECK(screen().links.pictureAt(folder / "outside.png") == nullptr);
  CHECK_FALSE(shows("link:none.md"));
  CHECK(placeOf("link:../main.md#top").x > placeOf("link:first.js").right());
  clickOn("link:../main.md#top");
  CHECK(output() == "second");
}

}  // namespace
}  // namespace loopscope::app
