#include "ui/diagram/value_sheet.h"

#include <algorithm>
#include <utility>

#include "model/opened_values.h"
#include "ui/kit/icons.h"
#include "ui/kit/tip.h"
#include "ui/kit/value_row.h"

namespace loopscope::ui {
namespace {

constexpr float kSheetHeadHeight = 26;
constexpr float kSheetPadding = 5;
constexpr float kWidestSheet = 460;
constexpr float kLeastSheetWidth = 260;
constexpr float kLeastSheetHeight = 150;
constexpr float kFingerRowHeight = 25;
constexpr float kPointerRowHeight = 18;

constexpr ControlId kResizeControl{ControlKind::Button, Panel::Variables, 0};
constexpr ControlId kCloseControl{ControlKind::Button, Panel::Variables, 1};

// It keeps off the stack, where the variables are, and then off the queues. The sheet hangs from the top of
// this room, so that a row stays under the pointer when it opens.
Rect roomForSheet(const Layout& layout, Rect stage) {
  const Rect stack = layout.placeOf(layout.filling.value_or(Panel::Stack));
  Rect below = stage;
  below.cutTop(stack.bottom() + 4 - stage.y);
  Rect beside = stage;
  beside.cutLeft(stack.right() + 4 - stage.x);
  if (below.height >= kLeastSheetHeight)
    return below.cutLeft(std::clamp(stack.width, kLeastSheetWidth, kWidestSheet));
  if (beside.width >= kLeastSheetWidth) return beside.cutLeft(kWidestSheet);
  if (!layout.filling) return stage.cutBottom(kLeastSheetHeight).cutLeft(kWidestSheet);
  // A stack grows from the foot.
  stage.cutTop(kSheetHeadHeight);
  return stage.cutTop(std::max(stage.height * 0.6F, kLeastSheetHeight)).cutRight(kWidestSheet);
}

}  // namespace

Input ValueSheet::shield(Input input) const {
  const bool isDraggedFromOutside = input.isDown && !place_.contains(input.pressedAt);
  if (input.hovers(place_) && !isDraggedFromOutside) {
    input.pointer = {-1, -1};
    input.wheel = {};
  }
  if (place_.contains(input.pressedAt)) input.pressedAt = {-1, -1};
  return input;
}

void ValueSheet::draw(Scene& scene, const Layout& layout, Rect stage) {
  place_ = {};
  const bool hadKeys = std::exchange(hasKeys_, false);
  const bool showsStacks =
      scene.showsVariables && (layout.shows(Panel::Stack) || layout.shows(Panel::Workers));
  if (scene.values == nullptr || !showsStacks) return;
  const float rowHeight = scene.input.isTouch ? kFingerRowHeight : kPointerRowHeight;
  const std::vector<Line> lines = linesOf(scene, rowHeight);
  if (lines.empty()) return;

  place_ = room_ = isLarge_ ? stage : roomForSheet(layout, stage);
  const float wanted = kSheetHeadHeight + rowHeight * static_cast<float>(lines.size()) + kSheetPadding;
  if (!isLarge_) place_.height = std::min(place_.height, wanted);
  scene.panel = Panel::Variables;
  scene.controls.cover(place_);
  scene.canvas.box(place_, {.fill = scene.theme().panel, .border = scene.theme().accent, .shadow = 10});
  Rect body = place_.inset(kSheetPadding, 0);
  const bool isDismissed = drawHead(scene, body.cutTop(kSheetHeadHeight));
  body.cutBottom(kSheetPadding);
  drawLines(scene, body, lines, rowHeight);

  if (!isDismissed && !(hadKeys && std::ranges::count(scene.input.keys, "Escape") > 0)) return;
  if (hadKeys) scene.controls.giveKeys(controlOfVariable(Panel::Stack, lines.front().variable));
  scene.values->closeVariables();
  scene.needs.anotherFrame = true;
  isLarge_ = false;
}

// It also scrolls to a variable that has just been opened.
std::vector<ValueSheet::Line> ValueSheet::linesOf(Scene& scene, float rowHeight) {
  const bool isSameStep = std::exchange(shownStep_, scene.player.step()) == scene.player.step();
  if (!isSameStep) wantedScroll_.reset();
  const std::vector<std::string> before = std::exchange(shownKeys_, {});
  const trace::Trace& trace = scene.trace();
  std::vector<Line> lines;
  for (const auto& [state, tree] : scene.values->variables()) {
    if (isSameStep && std::ranges::count(before, tree->key) == 0)
      wantedScroll_ = rowHeight * static_cast<float>(lines.size());
    shownKeys_.push_back(tree->key);
    const trace::Variable& variable = trace.variables[state.variable];
    lines.push_back({{.key = tree->key,
                      .name = std::string(trace.text(variable.name)) + " =",
                      .text = std::string(trace.text(state.preview)),
                      .note = state.preview == 0 ? scene.say("ui.variables.unset") : "",
                      .canOpen = true,
                      .isOpen = true,
                      .justChanged = state.justChanged},
                     state.variable});
    for (const model::ValueRow& row : tree->rows) {
      lines.push_back({row, 0, tree->isStale});
      ++lines.back().row.depth;
    }
  }
  return lines;
}

// True if the sheet is to close.
bool ValueSheet::drawHead(Scene& scene, Rect head) {
  const Theme& theme = scene.theme();
  const auto button = [&](ControlId id, Icon icon, std::string_view tipKey) {
    const Rect area = head.cutRight(kSheetHeadHeight + 6);
    const ControlUse use = scene.controls.add(scene, id, area);
    hasKeys_ |= use.hasKeys;
    if (use.isPointedAt && !scene.input.isTouch) scene.tip.show(area, {{scene.say(tipKey)}});
    drawIcon(scene.canvas, icon, area.centre(), 11, use.isPointedAt ? theme.accent : theme.muted);
    return use.isUsed;
  };
  const bool isDismissed = button(kCloseControl, Icon::Cross, "value.close");
  if (button(kResizeControl, isLarge_ ? Icon::Shrink : Icon::Expand,
             isLarge_ ? "value.shrink" : "value.enlarge"))
    isLarge_ = !isLarge_;
  scene.canvas.text(head.inset(4, 0), scene.say("value.title"), {Face::Bold, 11.5F}, theme.muted,
                    scene.words().isRightToLeft() ? Align::Right : Align::Left);
  return isDismissed;
}

void ValueSheet::drawLines(Scene& scene, Rect body, const std::vector<Line>& lines, float rowHeight) {
  const float whole = rowHeight * static_cast<float>(lines.size());
  const float most = std::max(whole - body.height - 0.5F, 0.0F);
  const bool isOver = scene.input.hovers(place_);
  if (isOver && scene.input.wheel.y != 0) wantedScroll_.reset();
  scrolled_ = std::clamp(wantedScroll_.value_or(scrolled_) + (isOver ? scene.input.wheel.y : 0), 0.0F, most);
  scene.needs.wheelUp |= isOver && scrolled_ > 0;
  scene.needs.wheelDown |= isOver && scrolled_ < most;
  if (most > 0) {
    const Rect track = body.cutRight(4);
    const float thumb = std::max(track.height * track.height / whole, 16.0F);
    scene.canvas.fill({track.x + 1, track.y + (track.height - thumb) * scrolled_ / most, 3, thumb},
                      scene.theme().path, 1.5F);
  }

  scene.canvas.pushClip(body);
  const std::string focusedBefore = std::exchange(focusedKey_, {});
  Rect area{body.x, body.y - scrolled_ - rowHeight, body.width, rowHeight};
  for (const auto& [row, variable, isStale] : lines) {
    area.y += rowHeight;
    const float top = std::clamp(area.y, body.y, body.bottom());
    const Rect seen{area.x, top, area.width, std::clamp(area.bottom(), body.y, body.bottom()) - top};
    // The keys reach every row, and so scroll the sheet.
    ControlId id = controlOfValueRow(row.key);
    if (!isUsable(row)) id.kind = ControlKind::Detail;
    const ControlUse use = scene.controls.add(scene, id, seen);
    if (use.hasKeys) focusedKey_ = row.key;
    if (use.hasKeys && row.key != focusedBefore && seen.height < rowHeight - 1) {
      wantedScroll_.reset();
      scrolled_ += area.y < body.y ? area.y - body.y : area.bottom() - body.bottom();
      scene.needs.anotherFrame = true;
    }
    if (use.isUsed) {
      scene.values->use(row.key);
      wantedScroll_ =
          scrolled_ + (row.isOpen ? 0 : scrollToReveal(area, body.y, room_.bottom() - kSheetPadding));
    }
    if (use.isUsed && use.hasKeys && variable != 0)
      scene.controls.giveKeys(controlOfVariable(Panel::Stack, variable));
    if (seen.isEmpty()) continue;

    const bool isLit = use.isPointedAt && isUsable(row) && !scene.input.isTouch;
    if (isLit || variable != 0) scene.canvas.fill(area, scene.theme().sunken, 4);
    const bool isWhole = drawValueRow(scene.canvas, area, row, scene.style().codeSize(), isStale);
    if (use.isPointedAt && !isWhole && !row.canOpen)
      scene.tip.show(seen, {{spelled(row), Face::Code}, {row.note}});
  }
  hasKeys_ |= !focusedKey_.empty();
  scene.canvas.popClip();
}

}  // namespace loopscope::ui
