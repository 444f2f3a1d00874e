// The panes around the stage, in the real window.
#include <imgui.h>
#include <imgui_internal.h>

#include "app/desktop/arguments.h"
#include "desktop/desk.h"

namespace loopscope::app {
namespace {

struct Laptop : Desk {
  Laptop() : Desk(1366, 657) {}
};

// Of the scrolling areas in view whose name holds `part`.
float widestOverflow(std::string_view part) {
  float widest = -1;
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    const bool scrolls = window->Active && (window->Flags & ImGuiWindowFlags_HorizontalScrollbar) != 0;
    if (scrolls && std::string_view(window->Name).find(part) != std::string_view::npos)
      widest = std::max(widest, window->ScrollMax.x);
  }
  return widest;
}

// Drawing is slow under the sanitizers, so only the lessons with the longest lines are opened.
TEST_CASE_FIXTURE(Laptop, "no line of a lesson is cut on a small laptop, with its text open") {
  const auto longestLineOf = [](const teach::CourseEntry& lesson) {
    std::size_t longest = 0;
    const Workspace workspace = Workspace::fromLesson(lesson.program);
    for (const Document& document : workspace.documents()) {
      for (const std::string_view line : text::split(document.text(), '\n'))
        longest = std::max(longest, line.size());
    }
    return longest;
  };
  std::vector<teach::CourseEntry> lessons = builtInLessons();
  std::ranges::stable_sort(lessons, std::greater(), longestLineOf);
  lessons.resize(3);
  for (const teach::CourseEntry& lesson : lessons) {
    INFO(lesson.program);
    open(Workspace::fromLesson(lesson.program));
    CHECK(window.panes().lesson.height > 400);
    CHECK(window.panes().stage.width >= 420);
    for (std::size_t tab = 0; tab < screen().workspace().documents().size(); ++tab) {
      CHECK(widestOverflow("editor") == 0);
      press(SDLK_TAB, KMOD_LCTRL);
    }
  }
}

TEST_CASE("at any size, and however the dividers stand, the panes keep to the room and apart") {
  for (const Rect room : {Rect{10, 54, 620, 270}, Rect{10, 54, 1346, 491}, Rect{10, 54, 1900, 900}}) {
    for (const LessonText lesson : enums::kAll<LessonText>) {
      for (const double share : {0.0, 0.01, 0.5, 0.99}) {
        const PanePlan plan = planPanes({.room = room,
                                         .codeSize =
                                             [](float size) {
                                               return ui::Point{50 * size, 30 * size};
                                             },
                                         .lesson = lesson,
                                         .lessonHeight = 300,
                                         .shares = {share, share, share, share}});
        INFO(room.width << " " << enums::name(lesson) << " " << share);
        CHECK(plan.code.height >= 60);
        CHECK(plan.code.width >= 230);
        CHECK(plan.stage.width >= 280);
        CHECK(plan.stage.right() == room.right());
        CHECK(plan.drawer.bottom() == room.bottom());
        CHECK(plan.code.bottom() < plan.drawer.y);
        CHECK(plan.code.right() < plan.stage.x);
        CHECK((plan.lesson.bottom() < plan.code.y || plan.lesson.right() < plan.code.x));
      }
    }
  }
}

TEST_CASE_FIXTURE(Desk, "dividers drag, and a double click fits the program again") {
  drop("console.log(1);");
  const PanePlan before = window.panes();
  const ui::Point upright = placeOf("codeDivider").centre();
  drag(upright, upright + ui::Point{100, 0});
  const ui::Point level = placeOf("drawerDivider").centre();
  drag(level, level - ui::Point{0, 50});
  CHECK(window.panes().code.width == before.code.width + 100);
  CHECK(window.panes().drawer.height == before.drawer.height + 50);
  CHECK(screen().settings.shares.codeWidth > 0);

  point(placeOf("codeDivider").centre());
  ImGui::GetIO().MouseDoubleClickTime = 60;  // Frames are slow here.
  for (const auto type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
    send({.button = {.type = type, .button = SDL_BUTTON_LEFT}});
  }
  CHECK(window.panes().code.width == before.code.width);
  CHECK(screen().settings.shares.codeWidth == 0);
}

TEST_CASE_FIXTURE(Desk, "a divider that has the focus moves by the arrows, and Enter resets it") {
  drop("console.log(1);");
  const float before = window.panes().code.width;
  click(placeOf("codeDivider").centre());
  press(SDLK_TAB);
  press(SDLK_RIGHT);
  CHECK(window.panes().code.width == before + 16);
  press(SDLK_RIGHT);
  CHECK(window.panes().code.width == before + 32);
  press(SDLK_RETURN);
  CHECK(window.panes().code.width == before);
}

TEST_CASE_FIXTURE(Desk, "the running file's tab is in view, and the others are in a menu") {
  for (const char* name : {"a-first-long-name.js", "a-second-long-name.js", "the-last-long-name.js"}) {
    writeText(folder / name, text::concat("console.log('", name, "');"));
  }
  drop("// host: node\nfor (const n of ['a-first', 'a-second', 'the-last']) require(`./${n}-long-name.js`);");
  player().seek(stepOfLog(player().trace(), "the-last-long-name.js"));
  window.settle();
  const Rect tab = placeOf("tab:the-last-long-name.js");
  CHECK(tab.width > 140);
  CHECK(tab.right() <= placeOf("tabs").x);
  CHECK(placeOf("tab:main.js").isEmpty());
  click(placeOf("tabs").centre());
  click(placeOf("file:main.js").centre());
  CHECK_FALSE(placeOf("tab:main.js").isEmpty());
}

TEST_CASE_FIXTURE(Desk, "a narrow window has the debugger in a menu, and a wide table scrolls") {
  drop("console.log('x '.repeat(99));\ndebugger;\nconsole.table([{ a: 'x '.repeat(60), b: 1 }]);");
  click(placeOf("debugger").centre());
  click(placeOf("continue").centre());
  CHECK(screen().application.printedLines().size() == 1);
  CHECK(widestOverflow("pane0") == 0);
  press(SDLK_END);
  CHECK(widestOverflow("pane0") > 500);
}

TEST_CASE_FIXTURE(Desk, "a first start offers three ways on") {
  CHECK_FALSE(firstWorkspace({.settings = {.hasSeenWelcome = true}}).isWelcome());
  open(firstWorkspace({}));
  CHECK(trace::output(player().trace()).size() >= 4);
  click(placeOf("welcome.play").centre());
  CHECK((player().isPlaying() || player().step() > 0));

  open(Workspace::welcome());
  click(placeOf("welcome.course").centre());
  CHECK(screen().workspace().courseProgram() == builtInLessons().at(0).program);
  CHECK(placeOf("welcome.play").isEmpty());

  open(Workspace::welcome());
  click(placeOf("welcome.paste").centre());
  type("console.log('mine');");
  turnUntilItPrints("mine");
}

}  // namespace
}  // namespace loopscope::app
