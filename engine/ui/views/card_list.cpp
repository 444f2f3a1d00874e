#include "ui/views/card_list.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "ui/kit/cards.h"
#include "ui/kit/folds.h"
#include "ui/kit/panel.h"
#include "ui/usage/usage.h"

namespace loopscope::ui {
namespace {

constexpr std::size_t kCardsAtAGlance = 8;
constexpr float kNarrowestCard = 30;
constexpr float kHandsomeWidth = 110;
constexpr float kTrackPadding = 2;
constexpr float kFrontWidth = 14;
constexpr float kFrontFrom = 260;

// How many cards each row takes, for as many rows as they need.
std::vector<std::size_t> breakRows(std::span<const float> widths, float room, float gap) {
  std::vector<std::size_t> rows;
  float left = 0;
  for (const float width : widths) {
    if (rows.empty() || width > left) {
      rows.push_back(0);
      left = room + 0.5F;
    }
    ++rows.back();
    left -= width + gap;
  }
  return rows;
}

float heightOfRows(float rows, float each, Style style) {
  return std::max(rows, 1.0F) * (each + style.cardGap()) - style.cardGap();
}

std::size_t rowsIn(float height, float each, Style style) {
  return static_cast<std::size_t>(
      std::max((height + style.cardGap() + 0.5F) / (each + style.cardGap()), 0.0F));
}

float frontWidth(float trackWidth) {
  return trackWidth >= kFrontFrom ? kFrontWidth : 0;
}

class CardRows {
 public:
  CardRows(Scene& scene, Rect area, const CardList& list)
      : scene_(scene), style_(scene.style()), area_(area), fold_{.list = list.number, .count = list.count} {
    const auto most = static_cast<std::size_t>(std::max(area.width / kNarrowestCard, 1.0F)) * thinRows();
    fold_.first = scene.folds.firstOf(scene, list.number, list.count);
    for (std::size_t i = fold_.first; i < std::min(list.count, fold_.first + most); ++i)
      cards_.push_back(list.at(i));
  }

  void place() {
    for (const CardWidth kind : {CardWidth::Full, CardWidth::Usual}) {
      if (fits(kind, rowsIn(area_.height, style_.tallCard(), style_))) return placeRows(style_.tallCard());
    }
    if (!fits(CardWidth::Usual, thinRows()) && !fits(CardWidth::Bare, thinRows())) foldRest();
    placeRows(std::min(style_.thinCard(), area_.height));
  }

 private:
  std::size_t thinRows() const {
    return std::max<std::size_t>(rowsIn(area_.height, style_.thinCard(), style_), 1);
  }

  bool fits(CardWidth kind, std::size_t mostRows) {
    widths_.clear();
    for (const Card& card : cards_) widths_.push_back(std::min(widthOf(scene_, card, kind), area_.width));
    rows_ = breakRows(widths_, area_.width, style_.cardGap());
    return cards_.size() == fold_.count && rows_.size() <= mostRows;
  }

  // The last row gives cards up until the fold has room, but never its only one.
  void foldRest() {
    rows_.resize(std::min(rows_.size(), thinRows()));
    for (const std::size_t length : rows_) fold_.shown += length;
    chipWidth_ = foldWidth(scene_, fold_.count);
    while (rows_.back() > 1 &&
           slackOf(fold_.shown - rows_.back(), rows_.back()) < chipWidth_ + style_.cardGap()) {
      --rows_.back();
      --fold_.shown;
    }
  }

  float slackOf(std::size_t first, std::size_t length) const {
    float slack = area_.width + style_.cardGap();
    for (std::size_t i = first; i < first + length; ++i) slack -= widths_[i] + style_.cardGap();
    return slack;
  }

  // What a row has left over widens its cards: first to their usual width, and then for their details.
  void widen(std::size_t first, std::size_t length, float slack) {
    for (const CardWidth kind : {CardWidth::Usual, CardWidth::Full}) {
      std::vector<float> lacks;
      float lack = 0;
      for (std::size_t i = first; i < first + length; ++i) {
        const float wanted =
            std::max(widthOf(scene_, cards_[i], kind), kind == CardWidth::Full ? kHandsomeWidth : 0);
        lack += lacks.emplace_back(std::max(wanted - widths_[i], 0.0F));
      }
      const float share = lack > slack ? slack / lack : 1;
      for (std::size_t i = 0; i < length; ++i) widths_[first + i] += lacks[i] * share;
      slack -= lack * share;
    }
  }

  void placeRows(float height) {
    // A single row sits in the middle of a place that is only a little taller.
    Rect rest = rows_.size() == 1 && area_.height < 2 * height ? area_.centred(area_.width, height) : area_;
    std::size_t index = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      Rect line = rest.cutTop(height);
      rest.cutTop(style_.cardGap());
      if (chipWidth_ > 0 && row + 1 == rows_.size()) {
        drawFold(scene_, line.cutRight(chipWidth_), fold_);
        line.cutRight(style_.cardGap());
      }
      widen(index, rows_[row], std::max(slackOf(index, rows_[row]) - area_.width + line.width, 0.0F));
      for (const std::size_t end = index + rows_[row]; index < end; ++index) {
        scene_.cards.place(std::move(cards_[index]), line.cutLeft(widths_[index]));
        line.cutLeft(style_.cardGap());
      }
    }
  }

  Scene& scene_;
  Style style_;
  Rect area_;
  Fold fold_;
  std::vector<Card> cards_;
  std::vector<float> widths_;
  std::vector<std::size_t> rows_;
  float chipWidth_ = 0;
};

}  // namespace

Need needOfCards(const Crowd& crowd, const Offer& offer) {
  const Style style = offer.style;
  std::vector<float> widths;
  widths.reserve(crowd.widths.size());
  for (const float ems : crowd.widths) widths.push_back(usualCardWidth(style, ems));
  const auto rowsOfFirst = [&](std::size_t count) {
    return static_cast<float>(
        breakRows(std::span(widths).first(std::min(count, widths.size())), offer.width, style.cardGap())
            .size());
  };
  const float measured = static_cast<float>(std::max<std::size_t>(widths.size(), 1));
  const float rows = std::ceil(rowsOfFirst(widths.size()) * static_cast<float>(crowd.most) / measured);
  const float whole = heightOfRows(rows, style.thinCard(), style);
  return {.least = style.thinCard(),
          .enough = heightOfRows(rowsOfFirst(kCardsAtAGlance), style.thinCard(), style),
          .whole = whole,
          .roomy = crowd.most == 0 || rows > 3 ? whole : heightOfRows(rows, style.tallCard(), style),
          .lacksWidth = std::max(usualCardWidth(style, crowd.widest) - offer.width, 0.0F),
          .growth = crowd.most == 0 ? 0.5F : 1};
}

void placeCards(Scene& scene, Rect area, const CardList& list) {
  if (list.count > 0 && !area.isEmpty()) CardRows(scene, area, list).place();
}

Need needOfQueue(const Crowd& crowd, const Offer& offer) {
  return needOfCards(crowd, offer.narrower(2 * kTrackPadding + frontWidth(offer.width)))
      .taller(2 * kTrackPadding);
}

void drawQueue(Scene& scene, Rect area, const std::deque<trace::JobId>& jobs, const std::string& hint,
               std::uint64_t number) {
  scene.canvas.fill(area, scene.theme().sunken, kCardRadius);
  if (jobs.empty()) drawHint(scene, area, hint);

  Rect track = area.inset(kTrackPadding);
  if (const Rect front = track.cutLeft(frontWidth(area.width)); !front.isEmpty()) {
    const float tall = scene.style().tallCard();
    const float y = front.height < 2 * scene.style().thinCard() ? front.centre().y : front.y + tall / 2;
    drawIcon(scene.canvas, Icon::Back, {front.centre().x - 1, y}, 10, scene.theme().muted);
  }
  placeCards(scene, track, {jobs.size(), [&](std::size_t i) { return jobCard(scene, jobs[i]); }, number});
}

void drawWaiting(Scene& scene, Rect area, const std::vector<trace::JobId>& jobs, const std::string& hint,
                 std::uint64_t number) {
  if (jobs.empty()) drawHint(scene, area, hint);
  placeCards(scene, area, {jobs.size(), [&](std::size_t i) { return waitingCard(scene, jobs[i]); }, number});
}

std::vector<trace::JobId> waitingIn(const Scene& scene, const trace::ThreadState& thread, Panel place) {
  std::vector<trace::JobId> jobs;
  for (const trace::JobId id : thread.waiting) {
    if (waitingPlace(scene.trace().jobs[id]) == place) jobs.push_back(id);
  }
  return jobs;
}

}  // namespace loopscope::ui
