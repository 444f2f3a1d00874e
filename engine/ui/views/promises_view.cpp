// Each promise's state and value, in chains, with what waits on them.
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.h"
#include "teach/timeline/promise_chains.h"
#include "ui/kit/card.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using teach::PromiseState;
using teach::ReactionState;

constexpr float kArrowWidth = 16;
constexpr std::size_t kRowsAtAGlance = 2;
constexpr std::size_t kMostRowsAskedFor = 8;
constexpr std::uint64_t kChainsList = 0;  // The links of a chain are the list of its head.
constexpr float kLeastChipWidth = 92;
constexpr float kMostChipWidth = 150;
constexpr float kChipHeight = 32;
constexpr float kRowGap = 4;
constexpr float kNoteLineHeight = 15;
constexpr Font kNameFont{Face::BoldCode, 11.5F};
constexpr Font kStateFont{Face::Plain, 11};

struct Chip {
  std::string name;
  std::string state;
  Hue hue = Hue::Neutral;
  Icon icon = Icon::Clock;
  trace::JobId job = 0;  // What a click selects.
  bool isSettled = false;
  bool justChanged = false;
};

Chip chipOf(const Scene& scene, const teach::Reaction& reaction) {
  const std::string_view state =
      reaction.state == ReactionState::Done ? "pending" : enums::name(reaction.state);
  const bool isUnderWay = reaction.state == ReactionState::Queued || reaction.state == ReactionState::Running;
  return {.name = scene.player.names().job(reaction.job, scene.words()).title,
          .state = scene.say(text::concat("promises.", state)),
          .hue = isUnderWay ? Hue::Microtask : Hue::Neutral,
          .icon = reaction.state == ReactionState::Running ? Icon::Play
                  : isUnderWay                             ? Icon::Queue
                                                           : Icon::Clock,
          .job = reaction.job};
}

Chip chipOf(const Scene& scene, const teach::Link& link) {
  const trace::Trace& trace = scene.trace();
  Chip chip = chipOf(scene, link.maker);
  if (link.maker.job == 0) {
    const trace::Promise& promise = trace.promises[link.promise];
    chip.name =
        text::trim(text::concat(promise.isOfAsyncFunction != 0 ? "async " : "", trace.text(promise.origin)));
  }
  chip.isSettled = link.state == PromiseState::Fulfilled || link.state == PromiseState::Rejected;
  if (chip.isSettled) {
    chip.state = trace.text(link.value);
    chip.hue = link.state == PromiseState::Fulfilled ? Hue::Render : Hue::Danger;
    chip.icon = link.state == PromiseState::Fulfilled ? Icon::Check : Icon::Cross;
  } else if (link.state == PromiseState::Following) {
    chip.state = scene.say("promises.following");
    chip.hue = Hue::Timer;
    chip.icon = Icon::Promise;
  } else {
    chip.state = link.maker.state == ReactionState::Queued    ? scene.say("promises.pending.queued")
                 : link.maker.state == ReactionState::Running ? scene.say("promises.pending.running")
                                                              : scene.say("promises.pending");
  }
  return chip;
}

// A promise is a filled box. A job that only waits on one is a dashed outline.
void drawChip(Scene& scene, Rect area, const Chip& chip, trace::PromiseId promise) {
  const bool isPromise = promise != 0;
  const Theme& theme = scene.theme();
  const Swatch& swatch = theme[chip.hue];
  scene.canvas.box(area, {.fill = isPromise ? swatch.fill : Color{},
                          .border = swatch.ink.faded(chip.justChanged || !isPromise ? 1 : 0.35F),
                          .radius = 7,
                          .borderWidth = chip.justChanged ? 2.0F : 1.0F,
                          .isDashed = !isPromise});
  const ControlId id{chip.job != 0 ? ControlKind::Card : ControlKind::Detail, Panel::Promises,
                     (std::uint64_t{chip.job} << 32U) + promise};
  const ControlUse use = scene.controls.add(scene, id, area);
  if (use.isUsed && chip.job != 0) scene.player.select({.job = chip.job});
  if (use.isPointedAt) {
    scene.tip.show(area,
                   {{chip.name, Face::BoldCode}, {chip.state, chip.isSettled ? Face::Code : Face::Plain}});
    scene.needs.pointedSite =
        chip.job != 0 ? jobCard(scene, chip.job).name.source : scene.trace().promises[promise].site;
  }

  Rect inner = area.inset(6, 2.5F);
  scene.canvas.text(inner.cutTop(inner.height / 2), chip.name, kNameFont, theme.text);
  drawIcon(scene.canvas, chip.icon, inner.cutLeft(10).centre(), 10, swatch.ink);
  inner.cutLeft(4);
  scene.canvas.text(inner, chip.state, chip.isSettled ? kSmallCodeFont : kStateFont, swatch.ink);
}

void drawArrow(Scene& scene, Rect area, bool comesFromAbove = false) {
  const Color ink = scene.theme().muted;
  const Point tip{area.right() - 2, area.centre().y};
  const Point tail{area.x + (comesFromAbove ? 4.0F : 2.0F), tip.y};
  if (comesFromAbove) scene.canvas.line({{tail.x, area.y}, tail}, ink, 1.3F);
  scene.canvas.line({tail, tip}, ink, 1.3F);
  scene.canvas.line({tip + Point{-4, -3.5F}, tip, tip + Point{-4, 3.5F}}, ink, 1.3F);
}

std::size_t chipsIn(float width) {
  return static_cast<std::size_t>(std::max(1.0F, (width + kArrowWidth) / (kLeastChipWidth + kArrowWidth)));
}

std::size_t rowsIn(float height) {
  return static_cast<std::size_t>(std::max(1.0F, (height + kRowGap + 0.5F) / (kChipHeight + kRowGap)));
}

class PromisesView final : public View {
  void load(const trace::Trace& trace) override {
    chains_.emplace(trace);
    longestChain_ = chains_->longestChain();
    rankedStep_.reset();
  }

  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [&](const Offer& inside) {
      const auto heightOf = [&](std::size_t most) {
        return static_cast<float>(std::clamp<std::size_t>(chains_->chainCount(), 1, most)) *
                   (kChipHeight + kRowGap) -
               kRowGap;
      };
      const float wanted = static_cast<float>(std::clamp<std::size_t>(longestChain_ + 1, 2, 3)) *
                           (kLeastChipWidth + kArrowWidth);
      return Need{heightOf(1), heightOf(kRowsAtAGlance), heightOf(kMostRowsAskedFor),
                  heightOf(kMostRowsAskedFor) + kNoteLineHeight, std::max(wanted - inside.width, 0.0F) / 3};
    });
  }

  void draw(Scene& scene, Rect area) override {
    const std::size_t step = scene.player.step();
    if (std::exchange(rankedStep_, step) != step) ranked_ = chains_->ranked(step);
    const std::size_t pending = chains_->pendingAt(step);
    Rect inner = drawPanel(
        scene, area, {.badge = pending == 0 ? "" : scene.say("promises.pendingCount", {{"count", pending}})});
    if (ranked_.empty()) return drawHint(scene, inner, scene.say("promises.none"));
    drawNote(scene, inner);

    Fold fold{kChainsList, scene.folds.firstOf(scene, kChainsList, ranked_.size()), 0, ranked_.size()};
    fold.shown = std::min(rowsIn(inner.height), fold.count - fold.first);
    if (fold.hidesAny()) {
      const float height = static_cast<float>(fold.shown) * (kChipHeight + kRowGap) - kRowGap;
      drawFold(scene, inner.cutRight(foldWidth(scene, fold.count)).cutTop(height), fold);
      inner.cutRight(kRowGap);
    }

    // The chains that are shown keep their order of age.
    std::vector<teach::Chain> chains;
    for (std::size_t i = 0; i < fold.shown; ++i)
      chains.push_back(chainOf(scene, ranked_[fold.first + i], inner.width));
    std::sort(chains.begin(), chains.end(),
              [](const teach::Chain& a, const teach::Chain& b) { return a.head < b.head; });
    for (const teach::Chain& chain : chains) {
      drawChain(scene, inner.cutTop(kChipHeight), chain);
      inner.cutTop(kRowGap);
    }
  }

  teach::Chain chainOf(Scene& scene, trace::PromiseId id, float width) const {
    const std::size_t step = scene.player.step();
    teach::Chain whole = chains_->around(id, step, chipsIn(width - kArrowWidth));
    const std::size_t length = whole.linksBefore + whole.links.size() + whole.linksAfter;
    if (whole.links.size() == length) return whole;
    const std::size_t room = chipsIn(width - kArrowWidth - foldWidth(scene, length + whole.awaiters.size()));
    if (!scene.isFilled) return chains_->around(id, step, room);
    return chains_->around(id, step, room, scene.folds.firstOf(scene, whole.head, length));
  }

  // Takes its room from the foot of `inner`.
  static void drawNote(Scene& scene, Rect& inner) {
    const std::string note = teach::explainHiddenJob(scene.player.replay(), scene.words());
    if (note.empty()) return;
    const std::vector<std::string_view> lines = scene.canvas.wrap(note, kStateFont, inner.width);
    const float height = kNoteLineHeight * static_cast<float>(lines.size());
    if (height + kChipHeight > inner.height) return;
    Rect place = inner.cutBottom(height);
    for (const std::string_view line : lines) {
      scene.canvas.text(place.cutTop(kNoteLineHeight), line, kStateFont, scene.theme()[Hue::Microtask].ink,
                        scene.words().isRightToLeft() ? Align::Right : Align::Left);
    }
  }

  void drawChain(Scene& scene, Rect row, const teach::Chain& chain) const {
    if (chain.linksBefore > 0) {
      scene.canvas.text(row.cutLeft(kArrowWidth), "…", kSmallCodeFont, scene.theme().muted, Align::Centre);
    } else if (chain.branchesFrom != 0) {
      drawArrow(scene, row.cutLeft(kArrowWidth), true);
    }
    const std::size_t links = chain.links.size();
    const std::size_t all = links + chain.awaiters.size();
    const std::size_t chips = std::max(links, std::min(all, chipsIn(row.width)));
    const Fold fold{chain.head, chain.linksBefore, chips, chain.linksBefore + all + chain.linksAfter};
    const float room =
        row.width - (fold.hidesAny() ? foldWidth(scene, fold.count) + kRowGap : 0) + kArrowWidth;
    const float width = std::min(room / static_cast<float>(chips) - kArrowWidth, kMostChipWidth);

    const trace::PromiseId changed = chains_->changedAt(scene.player.step());
    for (std::size_t i = 0; i < chips; ++i) {
      if (i > 0) {
        const Rect between = row.cutLeft(kArrowWidth);
        if (i <= links) drawArrow(scene, between);
      }
      Chip chip = i < links ? chipOf(scene, chain.links[i]) : chipOf(scene, chain.awaiters[i - links]);
      chip.justChanged = i < links && chain.links[i].promise == changed;
      drawChip(scene, row.cutLeft(width), chip, i < links ? chain.links[i].promise : 0);
    }
    row.cutLeft(kRowGap);
    if (fold.hidesAny()) drawFold(scene, row.inset(0, 5).cutLeft(foldWidth(scene, fold.count)), fold);
  }

  std::optional<teach::PromiseChains> chains_;
  std::size_t longestChain_ = 0;
  std::vector<trace::PromiseId> ranked_;
  std::optional<std::size_t> rankedStep_;
};

}  // namespace

std::unique_ptr<View> makePromisesView() {
  return std::make_unique<PromisesView>();
}

}  // namespace loopscope::ui
