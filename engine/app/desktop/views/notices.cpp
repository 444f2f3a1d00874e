// What needs the learner's attention: a failure, a change on disk, a run that was stopped, a lesson's note.
#include <algorithm>
#include <vector>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/views/screen.h"

namespace loopscope::app {
namespace {

using ui::Hue;

constexpr ui::Font kFont{ui::Face::Plain, 13};
constexpr float kIconRoom = 36;
constexpr float kPadding = 8;
constexpr float kActionsHeight = 34;

struct Notice {
  Hue hue;
  ui::Icon icon = ui::Icon::Warning;
  std::vector<std::string> actions{};  // The buttons' labels.
  float progress = 0;                  // Fills that share of its lower edge.
};

TextBlock blockFor(const Screen& screen, Rect area) {
  return {screen.widgets, area.width - kIconRoom - 3 * kPadding, kFont};
}

// Returns the index of the action that was clicked.
std::optional<std::size_t> drawNotice(Screen& screen, Rect& area, const TextBlock& text,
                                      const Notice& notice) {
  Widgets& widgets = screen.widgets;
  const float wanted = text.height() + 3 * kPadding + (notice.actions.empty() ? 0 : kActionsHeight);
  Rect box = area.cutBottom(std::min(wanted, area.height * 0.7F)).inset(kPadding, 0);
  box.cutBottom(kPadding);
  const ui::Swatch& swatch = screen.theme()[notice.hue];
  ui::Canvas canvas = widgets.canvas();
  canvas.box(box, {.fill = swatch.fill, .border = swatch.ink.faded(0.4F)});
  if (notice.progress > 0) {
    Rect edge = Rect(box).inset(kPadding, 2).cutBottom(3);
    canvas.box(widgets.cutStart(edge, edge.width * notice.progress), {.fill = swatch.ink});
  }
  box = box.inset(0, kPadding);
  drawIcon(canvas, notice.icon, widgets.cutStart(box, kIconRoom).cutTop(20).centre(), 15, swatch.ink);
  widgets.cutEnd(box, kPadding);

  Rect row = box.cutBottom(notice.actions.empty() ? 0 : kActionsHeight).cutBottom(kActionsHeight - 6);
  std::optional<std::size_t> clicked;
  for (std::size_t index = 0; index < notice.actions.size(); ++index) {
    const std::string& label = notice.actions[index];
    if (widgets.buttonAtStart(label, row, {.label = label, .tone = Tone::Outlined})) clicked = index;
  }
  canvas.pushClip(box.inset(-kPadding, 0));
  text.draw(box);
  canvas.popClip();
  return clicked;
}

void drawConflict(Screen& screen, Document& document, Rect& area) {
  const auto clicked = drawNotice(
      screen, area, blockFor(screen, area).add(screen.say("desktop.conflict", {{"name", document.name()}})),
      {.hue = Hue::Timer,
       .actions = {screen.say("desktop.conflict.keep"), screen.say("desktop.conflict.load")}});
  if (clicked) document.resolveConflict(clicked == 1);
}

void drawBanner(Screen& screen, Rect& area) {
  const teach::Catalogue& words = screen.widgets.words();
  const std::optional<model::Banner> banner = model::bannerOf(screen.session(), words, false);
  if (!banner) return;

  Notice notice{.hue = banner->tone == model::BannerTone::Error ? Hue::Danger : Hue::Timer};
  if (banner->tone == model::BannerTone::Progress) notice = {Hue::Neutral, ui::Icon::Clock};
  for (const model::Remedy remedy : banner->remedies) notice.actions.push_back(model::labelOf(remedy, words));
  if (!banner->lineLabel.empty()) notice.actions.push_back(banner->lineLabel);
  std::string text = banner->text;
  if (const auto progress = model::progressOf(screen.session(), words)) {
    text = words.join(text, progress->text);
    notice.progress = static_cast<float>(progress->share);
  }
  const auto clicked = drawNotice(screen, area, blockFor(screen, area).add(text), notice);
  if (!clicked) return;
  if (*clicked < banner->remedies.size()) return model::accept(banner->remedies[*clicked], screen.session());
  screen.session().showOutcome();
}

void drawProblem(Screen& screen, Rect& area) {
  if (screen.files.problem().empty()) return;
  const Notice notice{.hue = Hue::Danger, .actions = {screen.say("web.dismiss")}};
  const std::string problem = screen.application.words().translate(screen.files.problem());
  if (drawNotice(screen, area, blockFor(screen, area).add(problem), notice)) screen.files.dismissProblem();
}

}  // namespace

void drawNotices(Screen& screen, Document& document, Rect& area) {
  drawProblem(screen, area);
  if (document.hasConflict()) drawConflict(screen, document, area);
  if (screen.isPredicting()) return;
  drawBanner(screen, area);
  if (screen.application.guide().isChallengeWon()) {
    drawNotice(screen, area, blockFor(screen, area).add(screen.say("web.lesson.challengeWon")),
               {Hue::Render, ui::Icon::Check});
  } else if (const teach::LineNote* note = screen.application.guide().currentNote()) {
    drawNotice(screen, area, blockFor(screen, area).add(screen.links.linked(note->text), &screen.links),
               {Hue::Task, ui::Icon::Book});
  }
}

}  // namespace loopscope::app
