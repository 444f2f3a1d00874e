// The main thread's call stack, growing upwards from the global variables.
#include <algorithm>
#include <utility>
#include <vector>

#include "ui/kit/cards.h"
#include "ui/kit/panel.h"
#include "ui/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/stack_cards.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kFrameGap = 4;
constexpr float kFoldHeight = 22;

float heightOfRows(std::size_t rows) {
  return rows == 0 ? 0 : static_cast<float>(rows) * kVariableRowHeight + kVariablesPadding;
}

std::size_t rowsThatFit(float height) {
  return static_cast<std::size_t>(std::max(0.0F, (height - kVariablesPadding) / kVariableRowHeight));
}

bool isOverflowing(const Scene& scene) {
  return scene.usage.overflows && scene.mainThread().stack.size() * 100 >= scene.usage.deepestStack * 99;
}

PanelHeader stackHeader(const Scene& scene) {
  PanelHeader header{.title = scene.say("ui.stack.title"), .icon = Icon::Stack, .hue = Hue::Task};
  const trace::Event& event = scene.player.replay().event();
  const std::size_t depth = scene.mainThread().stack.size();
  if (isOverflowing(scene)) {
    header = {
        scene.say("ui.stack.overflow"), Icon::Warning, Hue::Danger, countBadge(depth), Hue::Danger, true};
  } else if (event.thread == 0 && event.kind == trace::EventKind::Block) {
    header.badge = scene.say("ui.stack.blocked");
    header.badgeHue = Hue::Danger;
  } else if (event.thread == 0 && event.kind == trace::EventKind::Fold) {
    header.badge = scene.say("ui.stack.repeats", {{"count", event.count()}});
    header.badgeHue = Hue::Timer;
  } else {
    header.badge = countBadge(depth);
  }
  return header;
}

class StackView final : public View {
 public:
  void load(const trace::Trace& trace) override {
    mostGlobals_ = static_cast<std::size_t>(std::count_if(
        trace.variables.rows.begin() + 1, trace.variables.rows.end(),
        [](const trace::Variable& variable) { return variable.frame == 0 && variable.thread == 0; }));
  }

  void draw(Scene& scene, Rect area) override {
    Rect inner = drawPanel(scene, area, stackHeader(scene));
    drawGlobals(scene, inner);

    const StackCards stack(scene, scene.mainThread());
    if (stack.size() == 0) return drawHint(scene, inner, scene.say("ui.stack.empty"));
    drawFrames(scene, inner, stack);
  }

 private:
  // Their box keeps its size for the whole run, so that the frames above it stay put.
  void drawGlobals(Scene& scene, Rect& area) const {
    constexpr float kCaptionHeight = 18;
    const std::size_t rowCount = std::min(mostGlobals_, rowsThatFit(area.height * 0.42F - kCaptionHeight));
    if (rowCount == 0 || !scene.showsVariables) return;

    Rect box = area.cutBottom(heightOfRows(rowCount) + kCaptionHeight);
    area.cutBottom(kCardGap);
    scene.canvas.fill(box, scene.theme().sunken, kCardRadius);
    box = box.inset(4);
    scene.canvas.text(box.cutTop(kCaptionHeight).inset(5, 0), scene.say("ui.variables.global"),
                      {Face::Bold, 11}, scene.theme().muted);
    const trace::Replay& replay = scene.player.replay();
    std::vector<VariableRow> rows = variableRows(scene, replay.globals(0), replay.globalsLeftOut(0));
    shorten(scene, rows, rowCount);
    drawVariables(scene, box, rows);
  }

  static float headHeight(const Scene& scene, const Card& card, bool isTight) {
    const float oneLine = scene.isCompact || isTight ? 25 : 34;
    return card.subtitle.empty() || isTight ? oneLine : oneLine + 12;
  }

  // When they do not all fit, the top frames and the bottom one stay, and a count stands for the rest.
  static void drawFrames(Scene& scene, Rect area, const StackCards& stack) {
    const std::size_t depth = stack.size();
    const bool isTight = static_cast<float>(depth) * (scene.isCompact ? 41.0F : 50.0F) > area.height;
    const float pitch = headHeight(scene, {}, true) + kFrameGap;
    const std::size_t topRows =
        std::min<std::size_t>(stack.at(depth - 1).variables.size(), area.height > 160 ? 3 : 0);
    const float room = area.height + kFrameGap - heightOfRows(topRows);

    const bool folds = static_cast<float>(depth) * pitch > room && depth > 1;
    const std::size_t shown =
        folds ? static_cast<std::size_t>(std::max(1.0F, (room - kFoldHeight - kFrameGap) / pitch)) : depth;
    const std::size_t belowFold = folds && shown > 1 ? 1 : 0;

    std::vector<Card> cards;
    float spare = area.height + kFrameGap - (folds ? kFoldHeight + kFrameGap : 0);
    for (std::size_t i = 0; i < shown; ++i) {
      Card& card = cards.emplace_back(stack.at(i < belowFold ? i : depth - shown + i));
      card.headHeight = headHeight(scene, card, isTight);
      spare -= card.headHeight + kFrameGap;
    }
    for (auto card = cards.rbegin(); card != cards.rend(); ++card) {
      shorten(scene, card->variables, rowsThatFit(spare));
      spare -= heightOfRows(card->variables.size());
    }

    for (std::size_t i = 0; i < shown; ++i) {
      if (folds && i == belowFold) {
        drawFold(scene, area.cutBottom(kFoldHeight), depth - shown);
        area.cutBottom(kFrameGap);
      }
      const Rect place = area.cutBottom(cards[i].headHeight + heightOfRows(cards[i].variables.size()));
      area.cutBottom(kFrameGap);
      scene.cards.setSource(0, place);
      scene.cards.place(std::move(cards[i]), place);
    }
  }

  static void drawFold(Scene& scene, Rect area, std::size_t count) {
    const Swatch& swatch = scene.theme()[isOverflowing(scene) ? Hue::Danger : Hue::Neutral];
    scene.canvas.box(area, {.fill = swatch.fill, .border = swatch.ink, .radius = 6, .isDashed = true});
    scene.canvas.text(area.inset(4, 0), scene.say("ui.stack.more", {{"count", count}}), kLabelFont,
                      swatch.ink, Align::Centre);
  }

  std::size_t mostGlobals_ = 0;
};

}  // namespace

std::unique_ptr<View> makeStackView() {
  return std::make_unique<StackView>();
}

}  // namespace loopscope::ui
