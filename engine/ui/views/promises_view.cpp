// Each promise's state and value, in chains, with what waits on them.
#include <algorithm>
#include <optional>

#include "base/text.h"
#include "teach/timeline/promise_chains.h"
#include "ui/kit/panel.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using teach::PromiseState;
using teach::ReactionState;

constexpr float kArrowWidth = 16;
constexpr float kCountWidth = 26;
constexpr float kLeastChipWidth = 88;
constexpr float kMostChipWidth = 150;
constexpr float kChipHeight = 34;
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

std::string nameOfJob(const trace::Trace& trace, trace::JobId id) {
  const trace::Job& job = trace.jobs[id];
  return job.callback == 0 ? std::string(trace.text(job.api)) : trace.label(id);
}

Chip chipOf(const Scene& scene, const teach::Reaction& reaction) {
  const std::string_view state =
      reaction.state == ReactionState::Done ? "pending" : enums::name(reaction.state);
  const bool isUnderWay = reaction.state == ReactionState::Queued || reaction.state == ReactionState::Running;
  return {.name = nameOfJob(scene.trace(), reaction.job),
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
void drawChip(Scene& scene, Rect area, const Chip& chip, bool isPromise) {
  const Theme& theme = scene.theme();
  const Swatch& swatch = theme[chip.hue];
  scene.canvas.box(area, {.fill = isPromise ? swatch.fill : Color{},
                          .border = swatch.ink.faded(chip.justChanged || !isPromise ? 1 : 0.35F),
                          .radius = 7,
                          .borderWidth = chip.justChanged ? 2.0F : 1.0F,
                          .isDashed = !isPromise});
  if (chip.job != 0 && scene.input.hovers(area)) scene.needs.cursor = Cursor::Hand;
  if (chip.job != 0 && scene.input.clicked(area)) scene.player.select({.job = chip.job});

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

void drawCount(Scene& scene, Rect area, std::size_t count) {
  scene.canvas.text(area, count < 100 ? text::concat('+', count) : "…", kSmallCodeFont, scene.theme().muted,
                    Align::Centre);
}

class PromisesView final : public View {
  void load(const trace::Trace& trace) override { chains_.emplace(trace); }

  void draw(Scene& scene, Rect area) override {
    const std::size_t step = scene.player.step();
    const std::size_t pending = chains_->pendingAt(step);
    Rect inner =
        drawPanel(scene, area,
                  {.title = scene.say("promises.title"),
                   .icon = Icon::Promise,
                   .hue = Hue::Microtask,
                   .badge = pending == 0 ? "" : scene.say("promises.pendingCount", {{"count", pending}})});
    drawNote(scene, inner);
    const auto rows =
        static_cast<std::size_t>(std::max(1.0F, (inner.height + kRowGap) / (kChipHeight + kRowGap)));
    const std::vector<teach::Chain> chains = chains_->at(step, rows, chipsIn(inner.width - 2 * kCountWidth));
    if (chains.empty()) drawHint(scene, inner, scene.say("promises.none"));
    for (const teach::Chain& chain : chains) {
      drawChain(scene, inner.cutTop(kChipHeight), chain);
      inner.cutTop(kRowGap);
    }
  }

  static std::size_t chipsIn(float width) {
    return static_cast<std::size_t>(std::max(1.0F, (width + kArrowWidth) / (kLeastChipWidth + kArrowWidth)));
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
      drawCount(scene, row.cutLeft(kCountWidth), chain.linksBefore);
    } else if (chain.branchesFrom != 0) {
      drawArrow(scene, row.cutLeft(kArrowWidth), true);
    }
    const std::size_t links = chain.links.size();
    const std::size_t chips =
        std::max(links, std::min(links + chain.awaiters.size(), chipsIn(row.width - kCountWidth)));
    const std::size_t leftOut = chain.linksAfter + links + chain.awaiters.size() - chips;
    const float room = row.width - (leftOut > 0 ? kCountWidth : 0) + kArrowWidth;
    const float width = std::min(room / static_cast<float>(chips) - kArrowWidth, kMostChipWidth);

    const trace::PromiseId changed = chains_->changedAt(scene.player.step());
    for (std::size_t i = 0; i < chips; ++i) {
      if (i > 0) {
        const Rect between = row.cutLeft(kArrowWidth);
        if (i <= links) drawArrow(scene, between);
      }
      Chip chip = i < links ? chipOf(scene, chain.links[i]) : chipOf(scene, chain.awaiters[i - links]);
      chip.justChanged = i < links && chain.links[i].promise == changed;
      drawChip(scene, row.cutLeft(width), chip, i < links);
    }
    if (leftOut > 0) drawCount(scene, row.cutLeft(kCountWidth), leftOut);
  }

  std::optional<teach::PromiseChains> chains_;
};

}  // namespace

std::unique_ptr<View> makePromisesView() {
  return std::make_unique<PromisesView>();
}

}  // namespace loopscope::ui
