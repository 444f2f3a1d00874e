// The inputs that the program gets, and the fields from which it is sent more.
#include <string>
#include <utility>
#include <vector>

#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kRowHeight = 28;
constexpr ui::Font kFont{ui::Face::Plain, 13.5F};

// Returns whether its button or Enter was pressed.
bool drawField(Screen& screen, Rect row, const char* id, std::string_view hint, std::string& typed) {
  const bool isPressed = screen.widgets.buttonAtEnd(
      text::concat(id, "Send"), row, {.label = screen.say("web.inputs.send"), .tone = Tone::Outlined});
  screen.widgets.cutEnd(row, 6);
  return screen.widgets.textField(id, row, hint, typed) || isPressed;
}

void drawListed(Screen& screen, Rect& column, const std::vector<model::InputRow>& rows) {
  Widgets& widgets = screen.widgets;
  for (const model::InputRow& listed : rows) {
    std::string label = listed.label;
    std::erase(label, '`');
    Rect row = column.cutTop(kRowHeight);
    if (listed.isScripted) {
      const std::string origin = screen.say("web.inputs.scripted");
      const Rect place = widgets.cutEnd(row, widgets.canvas().measure(origin, ui::kSmallFont) + kGap);
      widgets.canvas().text(place, origin, ui::kSmallFont, screen.theme().muted, widgets.end());
    } else if (widgets.buttonAtEnd(text::concat("remove", listed.first), row,
                                   {.icon = ui::Icon::Cross, .tip = screen.say("web.file.remove")})) {
      screen.session().removeInputs(listed.first, listed.count);
    }
    widgets.canvas().text(row, label, kFont, screen.theme().text, widgets.start());
  }
  const std::size_t given = screen.session().program().inputs.size();
  Rect row = column.cutTop(kButtonHeight).cutBottom(kRowHeight);
  const Button removeAll{.label = screen.say("web.inputs.removeAll"), .tone = Tone::Outlined};
  if (given > 1 && widgets.buttonAtStart("removeAll", row, removeAll))
    screen.session().removeInputs(0, given);
}

}  // namespace

void InputsPane::drawPageFields(Screen& screen, Rect& column) {
  model::Player& player = screen.application.player();
  Rect row = column.cutTop(kButtonHeight).cutTop(kRowHeight);
  const bool isHidden = player.state().isTabHidden;
  const Button tab{.label = screen.say(isHidden ? "web.inputs.showTab" : "web.inputs.hideTab"),
                   .tone = Tone::Outlined};
  if (screen.widgets.buttonAtEnd("tab", row, tab))
    player.giveInput(isHidden ? InputKind::Show : InputKind::Hide, {});
  screen.widgets.cutEnd(row, 6);
  if (drawField(screen, row, "key", screen.say("web.inputs.key"), key_) && !key_.empty())
    player.giveInput(InputKind::Key, {}, key_);

  if (drawField(screen, column.cutTop(kButtonHeight).cutTop(kRowHeight), "written",
                screen.say("web.inputs.written"), written_))
    screen.application.giveWrittenInput(written_);
  if (screen.application.isWrittenInputWrong())
    drawSentence(screen, column, screen.say("web.inputs.wrong"), screen.theme()[ui::Hue::Danger].ink);
}

void InputsPane::draw(Screen& screen, Rect& column) {
  model::Player& player = screen.application.player();
  const trace::Setup setup = player.trace().setup;
  if (setup.takesRequests != 0) {
    if (drawField(screen, column.cutTop(kButtonHeight).cutTop(kRowHeight), "request",
                  screen.say("web.inputs.request"), request_))
      player.giveInput(InputKind::Request, {}, request_);
  }
  if (setup.readsStdin != 0) {
    Rect row = column.cutTop(kButtonHeight).cutTop(kRowHeight);
    if (screen.widgets.buttonAtEnd("endOfInput", row,
                                   {.label = screen.say("web.inputs.endStdin"), .tone = Tone::Outlined}))
      player.giveInput(InputKind::EndOfInput, {});
    screen.widgets.cutEnd(row, 6);
    if (drawField(screen, row, "line", screen.say("web.inputs.line"), line_))
      player.giveInput(InputKind::Line, {}, std::exchange(line_, {}));
  }
  if (setup.hasPage != 0 || setup.has(trace::Interest::Messages)) drawPageFields(screen, column);
  const std::vector<model::InputRow> rows = screen.application.listedInputs();
  if (!rows.empty()) return drawListed(screen, column, rows);
  drawSentence(screen, column,
               screen.say(setup.host == trace::Host::Node ? "web.inputs.noneForNode" : "web.inputs.none"),
               screen.theme().muted);
}

}  // namespace loopscope::app
