// The main thread's call stack, growing upwards from the global variables.
#include <algorithm>
#include <utility>
#include <vector>

#include "ui/kit/cards.h"
#include "ui/kit/panel.h"
#include "ui/usage/usage.h"
#include "ui/views/stack_cards.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kFrameGap = 3;
constexpr float kCaptionHeight = 17;
constexpr float kWellPadding = 11;
constexpr float kLineNumberWidth = 3.6F;  // In ems.
constexpr float kSlack = 0.5F;
constexpr std::size_t kFramesAtAGlance = 5;
constexpr std::size_t kLinesAtAGlance = 6;

// The variables of frame N are list N.
constexpr std::uint64_t kGlobalsList = 0;
constexpr std::uint64_t kFramesList = std::uint64_t{1} << 32U;

// What the parts of a stack take, at one width.
class StackSizes {
 public:
  explicit StackSizes(const Offer& offer)
      : style_(offer.style),
        columns_(std::clamp<std::size_t>(
            static_cast<std::size_t>(std::max(offer.width - kWellPadding, 0.0F) / variableWidth(offer)), 1,
            kMostVariableColumns)) {}

  std::size_t columns() const { return columns_; }
  std::size_t linesFor(std::size_t variables) const { return VariableBlock::linesFor(variables, columns_); }

  float ofFrames(std::size_t count) const {
    return static_cast<float>(count) * (style_.thinCard() + kFrameGap);
  }
  float ofLines(std::size_t count) const { return static_cast<float>(count) * variableLineHeight(style_); }
  float ofVariables(std::size_t lines) const { return lines == 0 ? 0 : ofLines(lines) + kVariablesPadding; }
  float ofGlobals(std::size_t lines) const { return kCaptionHeight + ofLines(lines) + 2 + kFrameGap; }
  float ofShape(const StackShape& shape) const {
    return ofFrames(std::max<std::size_t>(shape.frames, 1)) + ofLines(shape.lines) +
           static_cast<float>(shape.framesWithVariables) * kVariablesPadding;
  }

  std::size_t framesIn(float height) const {
    return static_cast<std::size_t>(std::max(height + kSlack, 0.0F) / ofFrames(1));
  }
  std::size_t linesIn(float height) const {
    return static_cast<std::size_t>(std::max(height + kSlack, 0.0F) / ofLines(1));
  }

 private:
  Style style_;
  std::size_t columns_;
};

Need needOfStack(const Offer& offer) {
  const StackShape bare{offer.usage.stack.deepest};
  const StackUsage stack = offer.showsVariables ? offer.usage.stack : StackUsage{{bare, bare, bare}};
  const StackSizes sizes(offer);
  const auto globalsUpTo = [&](std::size_t lines) {
    return stack.mostGlobals == 0 ? 0 : sizes.ofGlobals(std::min(sizes.linesFor(stack.mostGlobals), lines));
  };
  const float whole = sizes.ofShape(stack.tallest[sizes.columns() - 1]) + globalsUpTo(stack.mostGlobals);
  const float atAGlance =
      sizes.ofFrames(kFramesAtAGlance) + globalsUpTo(kLinesAtAGlance) +
      sizes.ofVariables(std::min(sizes.linesFor(stack.mostVariables), kLinesAtAGlance) + 2);
  const float widestCard =
      usualCardWidth(offer.style, offer.usage.crowdOf(Panel::Stack).widest + kLineNumberWidth / 2);
  const Need need{
      .least = std::min(sizes.ofFrames(2) + globalsUpTo(0), whole),
      .enough = std::min(atAGlance, whole),
      .whole = whole,
      .roomy = whole + offer.style.tallCard() - offer.style.thinCard(),
      .lacksWidth =
          std::max({widestCard, variableWidth(offer) * 0.9F + kWellPadding, offer.width}) - offer.width,
      .growth = 4};
  return need.taller(-kFrameGap);
}

bool isOverflowing(const Scene& scene) {
  return scene.usage.stack.overflows &&
         scene.mainThread().stack.size() * 100 >= scene.usage.stack.deepest * 99;
}

PanelHeader stackHeader(const Scene& scene) {
  const trace::Event& event = scene.player.replay().event();
  PanelHeader header{.badge = countBadge(scene.mainThread().stack.size())};
  if (isOverflowing(scene)) {
    header.look = {"ui.stack.overflow", Icon::Warning, Hue::Danger};
    header.badgeHue = Hue::Danger;
    header.isActive = true;
  } else if (event.thread == 0 && event.kind == trace::EventKind::Block) {
    header.badge = scene.say("ui.stack.blocked");
    header.badgeHue = Hue::Danger;
  } else if (event.thread == 0 && event.kind == trace::EventKind::Fold) {
    header.badge = scene.say("ui.stack.repeats", {{"count", event.count()}});
    header.badgeHue = Hue::Timer;
  }
  return header;
}

// The stack at one step. Its room goes to the running frame's variables, then to the frames, then to the
// global variables, and last to those of the frames below.
class StackPicture {
 public:
  StackPicture(Scene& scene, Rect area)
      : scene_(scene),
        sizes_(scene.offer(area.width)),
        stack_(scene, 0),
        area_(area),
        spare_(area.height + kFrameGap) {
    const trace::Replay& replay = scene.player.replay();
    hasGlobals_ = scene.showsVariables && scene.usage.stack.mostGlobals > 0;
    if (hasGlobals_) globals_ = variableRows(scene, replay.globals(0), replay.globalsLeftOut(0));
    spare_ -= hasGlobals_ ? sizes_.ofGlobals(0) : 0;
  }

  void draw() {
    chooseFrames();
    shareLines();
    if (hasGlobals_) drawGlobals();
    if (cards_.empty()) return drawHint(scene_, area_, scene_.say("ui.stack.empty"));
    placeFrames();
  }

 private:
  Card fromTop(std::size_t index) const { return stack_.at(stack_.size() - 1 - index); }
  bool isApi(const Card& card) const {
    return scene_.trace().frames[card.frame].kind == trace::FrameKind::Api;
  }

  // When they do not all fit, the top frames and the bottom one stay, and a fold stands for the rest.
  void chooseFrames() {
    const std::size_t depth = stack_.size();
    if (depth == 0) return;
    const std::size_t above = depth > 1 && isApi(fromTop(0)) ? 1 : 0;
    const float wanted = sizes_.ofVariables(sizes_.linesFor(fromTop(above).variables.size()));
    const std::size_t most = std::max<std::size_t>(sizes_.framesIn(spare_), 1);
    const std::size_t room = std::min(std::max(sizes_.framesIn(spare_ - wanted), above + 2), most);

    frames_ = {kFramesList, 0, depth, depth};
    if (depth > room) {
      frames_.first = scene_.folds.firstOf(scene_, kFramesList, depth);
      frames_.shown = std::min(std::max<std::size_t>(room - 1, 1), depth - frames_.first);
      keepsBottom_ = frames_.shown > above + 1 && !scene_.isFilled;
    }
    for (std::size_t i = 0; i < frames_.shown; ++i)
      cards_.push_back(keepsBottom_ && i + 1 == frames_.shown ? stack_.at(0) : fromTop(frames_.first + i));
    spare_ -= sizes_.ofFrames(frames_.shown + (frames_.hidesAny() ? 1 : 0));
  }

  void giveLines(Card& card) {
    if (card.variables.empty() || card.shownVariables.fold.count > 0) return;
    const std::size_t lines =
        std::min(sizes_.linesFor(card.variables.size()), sizes_.linesIn(spare_ - kVariablesPadding));
    card.shownVariables = fitVariables(scene_, card.variables, sizes_.columns(), lines, card.frame);
    spare_ -= sizes_.ofVariables(card.shownVariables.lines());
  }

  void giveGlobalsLines(std::size_t count) {
    const std::size_t lines = std::min(sizes_.linesFor(count), globalLines_ + sizes_.linesIn(spare_));
    if (!hasGlobals_ || lines <= globalLines_) return;
    spare_ -= sizes_.ofLines(lines - std::exchange(globalLines_, lines));
  }

  void shareLines() {
    // A remark that holds for every frame is made once.
    bool hasRemarked = false;
    for (Card& card : cards_) {
      const bool isRemark = card.variables.size() == 1 && card.variables.front().name.empty();
      if (isRemark && std::exchange(hasRemarked, true)) card.variables.clear();
    }

    // What the learner has just unfolded comes before all else.
    if (scene_.folds.isLatest(kGlobalsList)) giveGlobalsLines(globals_.size());
    for (Card& card : cards_) {
      if (scene_.folds.isLatest(card.frame)) giveLines(card);
    }
    const auto running =
        std::find_if(cards_.begin(), cards_.end(), [&](const Card& card) { return !isApi(card); });
    if (running != cards_.end()) giveLines(*running);
    giveGlobalsLines(globals_.size());
    for (Card& card : cards_) giveLines(card);

    // With room to spare the globals' box keeps one size for the whole run, so that the frames stay put.
    giveGlobalsLines(scene_.usage.stack.mostGlobals);
    const Style style = scene_.style();
    for (Card& card : cards_) {
      const bool isTall = !card.name.detail.empty() && spare_ + kSlack >= style.tallCard() - style.thinCard();
      card.headHeight = isTall ? style.tallCard() : style.thinCard();
      spare_ -= card.headHeight - style.thinCard();
    }
  }

  void drawGlobals() {
    Rect box = area_.cutBottom(sizes_.ofGlobals(globalLines_) - kFrameGap);
    area_.cutBottom(kFrameGap);
    scene_.canvas.fill(box, scene_.theme().sunken, kCardRadius - 1);
    box = box.inset(kWellPadding / 2, 1);
    Rect caption = box.cutTop(kCaptionHeight);
    const VariableBlock block = fitVariables(scene_, globals_, sizes_.columns(), globalLines_, kGlobalsList);
    if (block.rows.empty() && block.fold.hidesAny())
      drawFold(scene_, caption.cutRight(foldWidth(scene_, block.fold.count)).inset(0, 1), block.fold);
    scene_.canvas.text(caption, scene_.say("ui.variables.global"), {Face::Bold, 10.5F}, scene_.theme().muted,
                       scene_.words().isRightToLeft() ? Align::Right : Align::Left);
    drawVariables(scene_, box, block);
  }

  void placeFrames() {
    const auto next = [&](float height) {
      const Rect place = area_.cutBottom(height);
      area_.cutBottom(kFrameGap);
      return place;
    };
    for (auto card = cards_.rbegin(); card != cards_.rend(); ++card) {
      if (frames_.hidesAny() && card - cards_.rbegin() == (keepsBottom_ ? 1 : 0)) {
        const float height = std::min(scene_.style().thinCard(), area_.height - card->headHeight - kFrameGap);
        drawFold(scene_, next(std::max(height, kCaptionHeight - 3)), frames_,
                 scene_.say("ui.stack.more", {{"count", frames_.count - frames_.shown}}),
                 isOverflowing(scene_) ? Hue::Danger : Hue::Neutral);
      }
      const Rect place = next(card->headHeight + sizes_.ofVariables(card->shownVariables.lines()));
      scene_.cards.setSource(0, place);
      scene_.cards.place(std::move(*card), place);
    }
  }

  Scene& scene_;
  StackSizes sizes_;
  StackCards stack_;
  Rect area_;
  float spare_;
  std::vector<Card> cards_;  // From the top down.
  Fold frames_;
  std::vector<VariableRow> globals_;
  std::size_t globalLines_ = 0;
  bool hasGlobals_ = false;
  bool keepsBottom_ = false;
};

class StackView final : public View {
  Need need(const Offer& offer) const override { return framed(offer, Framing::Box, needOfStack); }

  void draw(Scene& scene, Rect area) override {
    const Rect inner = drawPanel(scene, area, stackHeader(scene));
    if (!inner.isEmpty()) StackPicture(scene, inner).draw();
  }
};

}  // namespace

std::unique_ptr<View> makeStackView() {
  return std::make_unique<StackView>();
}

}  // namespace loopscope::ui
