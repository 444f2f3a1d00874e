// What a first start says: one sentence, and three ways on.
#include <algorithm>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/views/screen.h"

namespace loopscope::app {
namespace {

constexpr ui::Font kFont{ui::Face::Plain, 14.5F};
constexpr float kPadding = 7;
constexpr float kLeastSentenceWidth = 440;

}  // namespace

void drawWelcome(Screen& screen, Rect& area) {
  if (!screen.workspace().isWelcome()) return;
  Widgets& widgets = screen.widgets;
  const Button play{.label = screen.say("web.welcome.play"),
                    .icon = ui::Icon::Play,
                    .tone = Tone::Primary,
                    .isDisabled = !screen.showsRun()};
  const Button paste{
      .label = screen.say("web.welcome.paste"), .icon = ui::Icon::Script, .tone = Tone::Outlined};
  const Button course{
      .label = screen.say("web.welcome.course"), .icon = ui::Icon::Book, .tone = Tone::Outlined};
  const float buttonsWidth = widgets.widthOf(play) + widgets.widthOf(paste) + widgets.widthOf(course) + 12;

  const float width = area.width - 4 * kPadding;
  const bool isOneRow = width - buttonsWidth >= kLeastSentenceWidth;
  TextBlock sentence(widgets, isOneRow ? width - buttonsWidth - kGap : width, kFont);
  sentence.add(screen.say("web.welcome"));
  const float height =
      isOneRow ? std::max(sentence.height(), kButtonHeight) : sentence.height() + kPadding + kButtonHeight;
  Rect box = area.cutTop(height + 2 * kPadding);
  area.cutTop(kGap);
  const ui::Swatch& swatch = screen.theme()[ui::Hue::Task];
  widgets.canvas().box(box,
                       {.fill = swatch.fill, .border = swatch.ink.faded(0.4F), .radius = ui::kPanelRadius});

  box = box.inset(2 * kPadding, kPadding);
  Rect row = isOneRow ? widgets.cutEnd(box, buttonsWidth) : box.cutBottom(kButtonHeight);
  if (isOneRow) widgets.cutEnd(box, kGap);
  box = box.centred(box.width, sentence.height());
  sentence.draw(box);
  if (widgets.buttonAtStart("welcome.play", row, play)) {
    screen.player().seek(0);
    screen.player().run(model::Command::Play);
  }
  if (widgets.buttonAtStart("welcome.paste", row, paste)) screen.commands.startNew();
  if (widgets.buttonAtStart("welcome.course", row, course))
    screen.commands.openLesson(builtInLessons().at(0).program);
}

}  // namespace loopscope::app
