// The open question, in the stage's place. It is answered by pointer or by keyboard.
#include <imgui.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "app/desktop/views/screen.h"
#include "base/enums.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

using teach::QuestionKind;
using tutor::AnswerForm;

constexpr float kWidest = 760;
constexpr float kRoomyFrom = 420;  // Of the height.
constexpr float kOptionPadding = 5;
constexpr float kMarkWidth = 32;
constexpr float kTileHeight = 31;
constexpr std::size_t kLongestOption = 4000;
constexpr std::array kOutputKinds{QuestionKind::Order, QuestionKind::Type, QuestionKind::Choose};

const teach::Question* lessonQuestion(const Screen& screen) {
  const std::optional<std::size_t> index = screen.application.prediction().question();
  return index ? &screen.application.guide().questions()[*index] : nullptr;
}

bool isPicked(const Screen& screen, std::size_t option) {
  return std::ranges::count(screen.application.prediction().picked(), option) > 0;
}

// Options are never cut short, since two may differ only at their ends.
TextBlock textOfOption(Screen& screen, std::size_t index, float width) {
  TextBlock block(screen.widgets, width);
  const teach::Question* question = lessonQuestion(screen);
  const std::string& option = screen.application.prediction().posed()->options[index];
  if (question != nullptr && index < question->choices.size())
    return block.add(question->choices[index].text, &screen.links);
  if (text::trim(option).empty()) return block.add(screen.say("web.exercise.blank"));
  return block.addCode(text::ellipsize(option, kLongestOption));
}

// Returns whether it was clicked.
bool drawCard(Screen& screen, const std::string& id, Rect card, ui::Hue hue, bool isSpent = false) {
  const Touch touched = screen.widgets.touch(id, card);
  const ui::Swatch& swatch = screen.theme()[hue];
  screen.widgets.canvas().box(card, {.fill = isSpent ? ui::Color() : swatch.fill,
                                     .border = swatch.ink.faded(touched.isHovered ? 1
                                                                : isSpent         ? 0.15F
                                                                                  : 0.4F),
                                     .shadow = touched.isHovered && !isSpent ? 6.0F : 0});
  return touched.isClicked;
}

// A tile that has been picked keeps its place in the pool, and so does the keyboard's focus.
void drawTile(Screen& screen, Rect& column, const std::string& id, std::size_t option, bool isInAnswer) {
  const TextBlock text = textOfOption(screen, option, column.width - 2 * kGap);
  const Rect card = column.cutTop(text.height() + 2 * kOptionPadding);
  column.cutTop(ui::kCardGap);
  const bool isSpent = !isInAnswer && isPicked(screen, option);
  const bool isClicked = drawCard(screen, id, card, isInAnswer ? ui::Hue::Task : ui::Hue::Neutral, isSpent);
  Rect inside = card.inset(kGap, kOptionPadding);
  text.draw(inside, screen.theme().text.faded(isSpent ? 0.35F : 1));

  // The second click of a double click would take the tile back, or the one that has moved up.
  const bool isRepeat = ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                        ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
  if (isClicked && !isRepeat)
    screen.widgets.afterFrame([&screen, option] { screen.application.prediction().toggle(option); });
}

// There is one open slot at a time, so that nothing tells how many lines are printed.
void drawTiles(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  const ui::Theme& theme = screen.theme();
  const model::Prediction& prediction = screen.application.prediction();
  const std::size_t count = prediction.posed()->options.size();
  const std::vector<std::size_t>& picked = prediction.picked();
  Rect pool = column.column(widgets.isMirrored() ? 1 : 0, 2, 16);
  Rect answer = column.column(widgets.isMirrored() ? 0 : 1, 2, 16);
  const auto head = [&](Rect& list, const char* key) {
    widgets.canvas().text(list.cutTop(24), screen.say(key), ui::kLabelFont, theme.muted, widgets.start());
  };
  head(pool, teach::isAboutOutput(prediction.posed()->kind) ? "web.exercise.pool" : "quiz.options");
  head(answer, "quiz.yours");

  for (std::size_t option = 0; option < count; ++option)
    drawTile(screen, pool, text::concat("option", option), option, false);
  Rect numbers = widgets.cutStart(answer, 22);
  for (std::size_t place = 0; place < std::min(picked.size() + 1, count); ++place) {
    numbers.y = answer.y;
    widgets.canvas().text(numbers.cutTop(kTileHeight), std::to_string(place + 1), ui::kTitleFont, theme.muted,
                          widgets.start());
    if (place < picked.size()) {
      drawTile(screen, answer, text::concat("answer", place), picked[place], true);
    } else {
      widgets.canvas().box(answer.cutTop(kTileHeight), {.border = theme.muted.faded(0.6F), .isDashed = true});
    }
  }
  column.cutTop(std::max(pool.y, answer.y) - column.y);
}

void drawTick(Screen& screen, Rect place, bool isRound, bool isOn) {
  const ui::Theme& theme = screen.theme();
  ui::Canvas canvas = screen.widgets.canvas();
  canvas.box(place.centred(16, 16), {.fill = isOn ? theme.accent : theme.panel,
                                     .border = isOn ? theme.accent : theme.muted,
                                     .radius = isRound ? 8.0F : 3.0F});
  if (isOn && isRound) canvas.disc(place.centre(), 3, theme.onAccent);
  if (isOn && !isRound) drawIcon(canvas, ui::Icon::Check, place.centre(), 10, theme.onAccent);
}

// Outputs stand side by side as far as they fit, so that their lines can be read across.
int choicesAbreast(const Screen& screen, const tutor::Posed& posed, float width) {
  if (posed.kind != QuestionKind::Choose) return 1;
  float widest = 80;
  for (const std::string& option : posed.options) {
    for (const std::string_view line : text::split(option, '\n'))
      widest = std::max(widest, screen.widgets.canvas().measure(line, ui::kCodeFont));
  }
  const auto fitting = static_cast<int>(width / (widest + kMarkWidth + kGap + ui::kCardGap));
  return std::max(std::min(fitting, static_cast<int>(posed.options.size())), 1);
}

void drawChoices(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  model::Prediction& prediction = screen.application.prediction();
  const tutor::Posed& posed = *prediction.posed();
  const int abreast = choicesAbreast(screen, posed, column.width);
  for (std::size_t option = 0; option < posed.options.size();) {
    float tallest = 0;
    for (int place = 0; place < abreast && option < posed.options.size(); ++place, ++option) {
      Rect card = column.column(widgets.isMirrored() ? abreast - 1 - place : place, abreast, ui::kCardGap);
      const TextBlock text = textOfOption(screen, option, card.width - kMarkWidth - kGap);
      card.height = text.height() + 2 * kOptionPadding;
      tallest = std::max(tallest, card.height);
      const bool isOn = isPicked(screen, option);
      if (drawCard(screen, text::concat("option", option), card, isOn ? ui::Hue::Task : ui::Hue::Neutral))
        prediction.toggle(option);
      drawTick(screen, widgets.cutStart(card, kMarkWidth).cutTop(kTileHeight),
               posed.form == AnswerForm::OneOf, isOn);
      widgets.cutEnd(card, kGap);
      card.cutTop(kOptionPadding);
      text.draw(card);
    }
    column.cutTop(tallest + ui::kCardGap);
  }
}

void drawTyping(Screen& screen, Rect& column, float room) {
  model::Prediction& prediction = screen.application.prediction();
  std::string typed = prediction.typed();
  if (screen.widgets.textArea("typed", column.cutTop(std::clamp(room, 72.0F, 380.0F)), typed))
    prediction.setTyped(std::move(typed));
}

void drawKinds(Screen& screen, Rect row) {
  model::Prediction& prediction = screen.application.prediction();
  std::vector<Segment> kinds;
  for (const QuestionKind kind : kOutputKinds) {
    const std::string key = text::concat("quiz.way.", enums::name(kind));
    kinds.push_back({key, screen.say(key), kind == prediction.chosenKind()});
  }
  if (const auto clicked = screen.widgets.segments(screen.widgets.cutStart(row, 360), kinds))
    screen.widgets.afterFrame([&prediction, clicked] { prediction.chooseKind(kOutputKinds[*clicked]); });
}

void drawWording(Screen& screen, Rect& column, bool isRoomy) {
  const model::Prediction& prediction = screen.application.prediction();
  const tutor::Posed* posed = prediction.posed();
  const ui::Theme& theme = screen.theme();
  const std::size_t total = screen.application.guide().questions().size();
  if (const std::optional<std::size_t> index = prediction.question(); index && total > 1) {
    drawSentence(screen, column, screen.say("quiz.number", {{"number", *index + 1}, {"total", total}}),
                 theme.muted, ui::kLabelFont);
  }
  if (posed == nullptr) return drawSentence(screen, column, screen.say("quiz.preparing"), theme.muted);

  drawSentence(screen, column, posed->prompt, theme.text, {ui::Face::Bold, isRoomy ? 19.0F : 15.0F});
  if (const teach::Question* question = lessonQuestion(screen))
    drawProse(screen, column, question->text, {ui::Face::Plain, isRoomy ? 15.0F : 13.5F});
  if (posed->refusal.empty()) return drawSentence(screen, column, posed->hint, theme.muted);
  drawSentence(screen, column, posed->refusal, theme[ui::Hue::Timer].ink);
}

void drawActions(Screen& screen, Rect row) {
  Widgets& widgets = screen.widgets;
  model::Prediction& prediction = screen.application.prediction();
  const Button check{.label = screen.say("web.exercise.check"),
                     .tip = "Ctrl+Enter",
                     .tone = Tone::Primary,
                     .isDisabled = !prediction.canCheck()};
  if (prediction.hasFailed()) {
    if (widgets.buttonAtEnd("retry", row, {.label = screen.say("quiz.retry"), .tone = Tone::Primary}))
      widgets.afterFrame([&prediction] { prediction.setWanted(true); });
  } else if (widgets.buttonAtEnd("check", row, check)) {
    prediction.check(widgets.words());
  }
  const bool isRefused = prediction.posed() != nullptr && !prediction.posed()->refusal.empty();
  const Button skip{.label = screen.say(isRefused ? "quiz.close" : "web.exercise.skip"),
                    .tone = Tone::Outlined};
  if (widgets.buttonAtEnd("skip", row, skip))
    widgets.afterFrame([&prediction] { prediction.setWanted(false); });
  if (prediction.isChecking())
    widgets.canvas().text(row, screen.say("quiz.marking"), ui::kBodyFont, screen.theme().muted,
                          widgets.start());
}

}  // namespace

void QuestionPane::draw(Screen& screen, Rect area) {
  Widgets& widgets = screen.widgets;
  const model::Prediction& prediction = screen.application.prediction();
  const tutor::Posed* posed = prediction.posed();
  const bool isRoomy = area.height >= kRoomyFrom;
  widgets.panel(area);
  area = area.centred(std::min(area.width - 4, kWidest), area.height - (isRoomy ? 24.0F : 12.0F));
  const Rect actions = area.cutBottom(kButtonHeight + 4).cutBottom(kButtonHeight).inset(12, 0);
  if (!prediction.question()) drawKinds(screen, area.cutTop(kButtonHeight + 4).cutTop(30).inset(12, 0));

  // An edit poses the question again, which must not take the keyboard from the editor.
  const Asked asked{screen.files.opening(), prediction.question(), prediction.chosenKind()};
  const bool canAnswer = posed != nullptr && posed->refusal.empty();
  const bool isNew = canAnswer && std::exchange(focused_, asked) != asked;
  const std::string id = text::concat("question", asked.opening, '.', asked.question.value_or(0));
  widgets.scroll(id.c_str(), area, [&](Rect& column) {
    const float top = column.y;
    drawWording(screen, column, isRoomy);
    if (!canAnswer) return;
    if (isNew && !ImGui::GetIO().WantTextInput && !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup))
      widgets.focusNext();
    switch (posed->form) {
      case AnswerForm::Tiles: return drawTiles(screen, column);
      case AnswerForm::Text: return drawTyping(screen, column, area.height - (column.y - top) - 14);
      case AnswerForm::OneOf:
      case AnswerForm::SomeOf: return drawChoices(screen, column);
    }
  });
  drawActions(screen, actions);
}

}  // namespace loopscope::app
