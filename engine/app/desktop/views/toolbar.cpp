// The bar along the top: lessons, practice, files, the host, and settings.
#include <imgui.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/views/keys.h"
#include "app/desktop/views/lesson_menu.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

using ui::Hue;
using ui::Icon;

constexpr float kRoomyFrom = 1140;
constexpr float kAllLabelsFrom = 940;
constexpr float kMainLabelsFrom = 770;

struct FileAction {
  const char* key;
  ImGuiKeyChord chord;
  const char* keys;
  void (*run)(FileCommands&);
};

constexpr ImGuiKeyChord kCtrlShift = ImGuiMod_Ctrl | ImGuiMod_Shift;
constexpr std::array<FileAction, 6> kFileActions{{
    {"web.drafts.new", ImGuiMod_Ctrl | ImGuiKey_N, "Ctrl+N", [](FileCommands& files) { files.startNew(); }},
    {"desktop.open", ImGuiMod_Ctrl | ImGuiKey_O, "Ctrl+O", [](FileCommands& files) { files.open(); }},
    {"desktop.save", ImGuiMod_Ctrl | ImGuiKey_S, "Ctrl+S", [](FileCommands& files) { files.save(); }},
    {"desktop.saveAs", kCtrlShift | ImGuiKey_S, "Ctrl+Shift+S", [](FileCommands& files) { files.saveAs(); }},
    {"desktop.picture", ImGuiMod_Ctrl | ImGuiKey_P, "Ctrl+P",
     [](FileCommands& files) { files.savePicture(); }},
    {"desktop.quit", ImGuiMod_Ctrl | ImGuiKey_Q, "Ctrl+Q", [](FileCommands& files) { files.quit(); }},
}};

bool isPressed(ImGuiKeyChord chord) {
  return ImGui::IsKeyChordPressed(chord) && !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
}

void drawBrand(Screen& screen, Rect& bar, bool isRoomy) {
  constexpr std::array kHues{Hue::Task, Hue::Microtask, Hue::Render};
  ui::Canvas canvas = screen.widgets.canvas();
  const ui::Point centre = screen.widgets.cutStart(bar, 36).centre();
  for (std::size_t i = 0; i < kHues.size(); ++i) {
    const float from = static_cast<float>(i) / kHues.size();
    canvas.arc({centre, 9.5F, 6, from + 0.02F, from + 0.31F}, screen.theme()[kHues[i]].ink);
  }
  if (!isRoomy) return;
  const float width =
      canvas.text(bar, "loopscope", {ui::Face::Bold, 17}, screen.theme().text, screen.widgets.start());
  screen.widgets.cutStart(bar, width + 20);
}

Button menuButton(const Screen& screen, const char* key, Icon icon, bool hasLabel) {
  Button look{.icon = icon, .tone = Tone::Outlined, .opensMenu = true};
  (hasLabel ? look.label : look.tip) = screen.say(key);
  return look;
}

void drawMenus(Screen& screen, LessonMenu& lessonMenu, Rect& bar, float width) {
  Widgets& widgets = screen.widgets;
  const Button lessons = menuButton(screen, "web.lessons", Icon::Book, width >= kMainLabelsFrom);
  const bool opensLessons =
      widgets.buttonAtStart("lessons", bar, lessons) || isPressed(ImGuiMod_Ctrl | ImGuiKey_L);
  lessonMenu.draw(screen, opensLessons);

  const Button practice = menuButton(screen, "practice.title", Icon::Bolt, width >= kMainLabelsFrom);
  widgets.menu("practice", widgets.buttonAtStart("practice", bar, practice), 320,
               [&](Rect& column) { drawPracticeMenu(screen, column); });
  if (isPressed(ImGuiMod_Ctrl | ImGuiKey_R)) screen.puzzles.next();

  const Button file = menuButton(screen, "desktop.file", Icon::Folder, width >= kAllLabelsFrom);
  widgets.menu("file", widgets.buttonAtStart("file", bar, file), 290, [&](Rect& column) {
    for (const FileAction& action : kFileActions) {
      if (widgets.menuItem(action.key, column, screen.say(action.key), action.keys))
        action.run(screen.commands);
    }
  });
  for (const FileAction& action : kFileActions) {
    if (isPressed(action.chord)) action.run(screen.commands);
  }
}

void drawHostSwitch(Screen& screen, Rect& bar) {
  Widgets& widgets = screen.widgets;
  const bool isNode = screen.session().host() == trace::Host::Node;
  const std::array hosts{Segment{"web.host.browser", screen.say("web.host.browser"), !isNode},
                         Segment{"web.host.node", screen.say("web.host.node"), isNode}};
  const float width = 2 * widgets.widthOfTab(hosts[0].label) + 6;
  const Rect track = widgets.cutStart(bar, width).centred(width, kButtonHeight);
  if (const auto clicked = widgets.segments(track, hosts, screen.say("web.host")))
    screen.session().chooseHost(*clicked == 0 ? trace::Host::Browser : trace::Host::Node);
}

// An exercise's questions, if it has any, open from its text.
void drawTutorButton(Screen& screen, Rect& bar) {
  model::Application& application = screen.application;
  if (application.checks().isOffered()) {
    const bool isRunning = application.checks().isRunning();
    const Button check{.label = screen.say(isRunning ? "coding.stop" : "web.exercise.check"),
                       .icon = isRunning ? Icon::Cross : Icon::Check,
                       .tip = isRunning ? "" : "Ctrl+K",
                       .tone = isRunning ? Tone::Outlined : Tone::Primary};
    if (screen.widgets.buttonAtEnd("runChecks", bar, check))
      isRunning ? application.checks().stop() : application.runChecks();
    if (isPressed(ImGuiMod_Ctrl | ImGuiKey_K)) application.runChecks();
    return;
  }
  const Button predict{.label = screen.say("web.exercise.start"),
                       .icon = Icon::Check,
                       .tone = Tone::Outlined,
                       .isDisabled = !application.prediction().isPossible() || screen.isPredicting()};
  if (screen.widgets.buttonAtEnd("predict", bar, predict)) application.startPrediction();
}

void drawPoolMenu(Screen& screen, Rect& bar) {
  const std::optional<model::PoolMenu> pool = screen.application.poolMenu();
  if (!pool) return;
  Widgets& widgets = screen.widgets;
  const auto nameOf = [&](int size) { return screen.say("web.pool.size", {{"count", size}}); };
  const Button look{.label = nameOf(pool->size),
                    .tip = screen.say(pool->isSetByProgram ? "web.pool.setByProgram" : "web.pool"),
                    .isDisabled = pool->isSetByProgram,
                    .opensMenu = true};
  widgets.menu("pool", widgets.buttonAtStart("pool", bar, look), 220, [&](Rect& column) {
    for (const int size : pool->sizes) {
      if (widgets.menuItem(nameOf(size), column, nameOf(size), "", size == pool->size))
        screen.session().choosePoolSize(size);
    }
  });
}

void drawSettings(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  Settings& settings = screen.settings;
  const auto toggle = [&](const char* key, bool& value, const char* keys) {
    if (widgets.menuItem(key, column, screen.say(key), keys, value)) value = !value;
  };
  toggle("desktop.dark", settings.isDark, "");
  toggle("web.projector", settings.isProjector, "F5");
  toggle("desktop.reducedMotion", settings.reducedMotion, "");
  widgets.menuHeading(column, screen.say("web.language"));
  for (const teach::Language& language : teach::languages()) {
    const std::string tag(language.tag);
    if (widgets.menuItem(tag, column, language.name, "", tag == widgets.words().language()))
      settings.language = tag;
  }
  Rect credit = column.inset(10, 6);
  TextBlock(widgets, credit.width, ui::kSmallFont)
      .add(screen.say("web.language.credit"))
      .draw(credit, screen.theme().muted);
  column.cutTop(credit.y + 4 - column.y);
}

void drawKeyList(Screen& screen, Rect& column) {
  if (screen.widgets.menuItem("glossary", column, screen.say("ui.glossary"), "Ctrl+G"))
    screen.glossary.open();
  const auto line = [&](const std::string& label, std::string_view keys) {
    Rect row = column.cutTop(25).inset(10, 0);
    ui::Canvas canvas = screen.widgets.canvas();
    screen.widgets.cutEnd(
        row, canvas.text(row, keys, ui::kCodeFont, screen.theme().accent, screen.widgets.end()) + kGap);
    canvas.text(row, label, {ui::Face::Plain, 13}, screen.theme().text, screen.widgets.start());
  };
  for (const model::Action action : enums::kAll<model::Action>)
    line(labelOf(screen, action), model::keysOf(action));
  line(screen.say("web.lessons"), "Ctrl+L");
  line(screen.say("desktop.keys.answer"), "Ctrl+Enter");
  line(screen.say("desktop.keys.checks"), "Ctrl+K");
  line(screen.say("practice.next"), "Ctrl+R");
  line(screen.say("desktop.keys.editor"), "Ctrl+E, Esc");
  line(screen.say("web.keys.playFromEditor"), "Ctrl+Enter");
  line(screen.say("web.keys.breakpoint"), "F9");
  line(screen.say("web.keys.timeline"), "Z, X, T, J, K");
}

}  // namespace

void drawToolbar(Screen& screen, LessonMenu& lessonMenu, Rect area) {
  Widgets& widgets = screen.widgets;
  const float width = area.width;
  const bool isRoomy = width >= kRoomyFrom;
  drawBrand(screen, area, isRoomy);
  drawMenus(screen, lessonMenu, area, width);
  widgets.cutStart(area, isRoomy ? kGap : 0);
  drawHostSwitch(screen, area);
  drawPoolMenu(screen, area);

  if (isPressed(ImGuiKey_F5)) screen.settings.isProjector = !screen.settings.isProjector;
  const bool opensSettings =
      widgets.buttonAtEnd("settings", area, {.icon = Icon::Sliders, .tip = screen.say("web.settings")});
  widgets.menu("settings", opensSettings, 320, [&](Rect& column) { drawSettings(screen, column); });
  const bool opensKeys =
      widgets.buttonAtEnd("keys", area, {.icon = Icon::Question, .tip = screen.say("web.keys")});
  widgets.menu("keys", opensKeys || isPressed(ImGuiKey_F1), 440,
               [&](Rect& column) { drawKeyList(screen, column); });

  drawTutorButton(screen, area);

  const Button memory{.label = isRoomy ? screen.say("web.memory") : "",
                      .icon = Icon::Memory,
                      .tip = text::concat(labelOf(screen, model::Action::Memory), " (",
                                          model::keysOf(model::Action::Memory), ")"),
                      .tone = screen.application.showsMemory() ? Tone::Primary : Tone::Outlined,
                      .isDisabled = screen.isPredicting()};
  if (widgets.buttonAtEnd("memory", area, memory)) screen.application.perform(model::Action::Memory);
}

}  // namespace loopscope::app
