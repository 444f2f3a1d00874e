// What needs the learner's attention: a failure, a change on disk, a run that was stopped, a lesson's note.
#include <algorithm>
#include <vector>

#include "app/desktop/text_block.h"
#include "app/desktop/views/screen.h"
#include "teach/narration.h"

namespace loopscope::app {
namespace {

using ui::Hue;

constexpr ui::Font kFont{ui::Face::Plain, 13};
constexpr float kIconRoom = 36;
constexpr float kPadding = 8;
constexpr float kActionsHeight = 34;
constexpr int kRefused = 2;  // See trace::exitStatus.

struct Notice {
  Hue hue;
  ui::Icon icon = ui::Icon::Warning;
  std::vector<std::string> actions{};  // Keys of the catalogue.
};

TextBlock blockFor(const Screen& screen, Rect area) {
  return {screen.widgets, area.width - kIconRoom - 3 * kPadding, kFont};
}

// Returns the action that was clicked.
std::string drawNotice(Screen& screen, Rect& area, const TextBlock& text, const Notice& notice) {
  Widgets& widgets = screen.widgets;
  const float wanted = text.height() + 3 * kPadding + (notice.actions.empty() ? 0 : kActionsHeight);
  Rect box = area.cutBottom(std::min(wanted, area.height * 0.7F)).inset(kPadding, 0);
  box.cutBottom(kPadding);
  const ui::Swatch& swatch = screen.theme()[notice.hue];
  ui::Canvas canvas = widgets.canvas();
  canvas.box(box, {.fill = swatch.fill, .border = swatch.ink.faded(0.4F)});
  box = box.inset(0, kPadding);
  drawIcon(canvas, notice.icon, widgets.cutStart(box, kIconRoom).cutTop(20).centre(), 15, swatch.ink);
  widgets.cutEnd(box, kPadding);

  Rect row = box.cutBottom(notice.actions.empty() ? 0 : kActionsHeight).cutBottom(kActionsHeight - 6);
  std::string clicked;
  for (const std::string& key : notice.actions) {
    if (widgets.buttonAtStart(key, row, {.label = screen.say(key), .tone = Tone::Outlined})) clicked = key;
  }
  canvas.pushClip(box.inset(-kPadding, 0));
  text.draw(box);
  canvas.popClip();
  return clicked;
}

void drawConflict(Screen& screen, Document& document, Rect& area) {
  const std::string clicked = drawNotice(
      screen, area, blockFor(screen, area).add(screen.say("desktop.conflict", {{"name", document.name()}})),
      {.hue = Hue::Timer, .actions = {"desktop.conflict.keep", "desktop.conflict.load"}});
  if (!clicked.empty()) document.resolveConflict(clicked == "desktop.conflict.load");
}

void drawOutcome(Screen& screen, Rect& area) {
  const trace::Outcome& outcome = screen.trace().outcome;
  const int status = trace::exitStatus(outcome);
  if (status < kRefused && outcome.wantsNode == 0) return;

  Notice notice{.hue = status == kRefused ? Hue::Danger : Hue::Timer};
  if (outcome.wantsNode != 0) notice.actions.emplace_back("web.host.switchToNode");
  if (outcome.ending == trace::Ending::Paused) notice.actions.emplace_back("web.runFurther");
  const std::string reason = status < kRefused
                                 ? screen.say("web.host.wantsNode")
                                 : teach::describeOutcome(screen.trace(), screen.widgets.words());
  const std::string clicked = drawNotice(screen, area, blockFor(screen, area).add(reason), notice);
  if (clicked == "web.host.switchToNode") screen.session.setHost(trace::Host::Node);
  if (clicked == "web.runFurther") screen.session.runFurther();
}

void drawProblem(Screen& screen, Rect& area) {
  if (screen.session.problem().empty()) return;
  const Notice notice{.hue = Hue::Danger, .actions = {"web.dismiss"}};
  if (!drawNotice(screen, area, blockFor(screen, area).add(screen.session.problem()), notice).empty()) {
    screen.session.dismissProblem();
  }
}

}  // namespace

void drawNotices(Screen& screen, Document& document, Rect& area) {
  drawProblem(screen, area);
  if (document.hasConflict()) drawConflict(screen, document, area);
  if (screen.isPredicting()) return;
  drawOutcome(screen, area);

  // The notes go by line numbers, which an edit makes wrong.
  const Workspace& workspace = screen.session.workspace();
  if (!workspace.lesson() || workspace.isEdited() || !screen.session.isCurrent()) return;
  if (const teach::LineNote* note = teach::noteAt(*workspace.lesson(), screen.session.player().replay())) {
    drawNotice(screen, area, blockFor(screen, area).add(note->text), {Hue::Task, ui::Icon::Book});
  }
}

}  // namespace loopscope::app
