// What has been given to the program by hand, and the fields from which Node is sent more.
#include <cmath>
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

void drawGiven(Screen& screen, Rect& column, const std::vector<Input>& inputs) {
  Widgets& widgets = screen.widgets;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Input& input = inputs[i];
    const std::string time = text::number(std::round(input.time * 1000) / 1000);
    std::string label = screen.say(text::concat("web.inputs.did.", enums::name(input.kind)),
                                   {{"target", input.selector}, {"text", input.text}, {"time", time}});
    std::erase(label, '`');
    Rect row = column.cutTop(kRowHeight);
    if (widgets.buttonAtEnd(text::concat("remove", i), row,
                            {.icon = ui::Icon::Cross, .tip = screen.say("web.file.remove")})) {
      screen.session().removeInputs(i, 1);
    }
    widgets.canvas().text(row, label, kFont, screen.theme().text, widgets.start());
  }
  Rect row = column.cutTop(kButtonHeight).cutBottom(kRowHeight);
  const Button removeAll{.label = screen.say("web.inputs.removeAll"), .tone = Tone::Outlined};
  if (inputs.size() > 1 && widgets.buttonAtStart("removeAll", row, removeAll))
    screen.session().removeInputs(0, inputs.size());
}

}  // namespace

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
  const std::vector<Input> inputs = screen.session().program().inputs;
  if (!inputs.empty()) return drawGiven(screen, column, inputs);
  drawSentence(screen, column,
               screen.say(setup.host == trace::Host::Node ? "web.inputs.noneForNode" : "web.inputs.none"),
               screen.theme().muted);
}

}  // namespace loopscope::app
