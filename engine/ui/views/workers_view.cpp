// Each worker as a lane with its own stack and queues.
#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "base/text.h"
#include "ui/kit/cards.h"
#include "ui/kit/panel.h"
#include "ui/layout/sharing.h"
#include "ui/usage/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/phases.h"
#include "ui/views/stack_cards.h"
#include "ui/views/thread_looks.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kLaneGap = 5;
constexpr std::size_t kLanesAtAGlance = 3;

// How a lane is divided: its stack, and beside it the places that any worker uses.
struct LaneShape {
  explicit LaneShape(const Offer& offer)
      : padding(offer.style.isCompact ? 5 : 8),
        captionHeight(offer.style.isCompact ? 20 : 26),
        places(1 + (offer.usage.workers.microtasks.most > 0 ? 1 : 0) +
               (offer.usage.workers.waiting.most > 0 ? 1 : 0)),
        stackWidth((offer.width - 2 * padding) * (places == 1   ? 0.55F
                                                  : places == 2 ? 0.4F
                                                                : 0.34F)),
        placeWidth((offer.width - 2 * padding - stackWidth) / static_cast<float>(places) - padding) {}

  float padding;
  float captionHeight;
  int places;
  float stackWidth;
  float placeWidth;
};

Need needOfLane(const Offer& offer) {
  const WorkerUsage& workers = offer.usage.workers;
  const LaneShape shape(offer);
  const Offer place{offer.usage, offer.style, shape.placeWidth};
  Need lane = sideBySide({needOfCards(workers.stack, {offer.usage, offer.style, shape.stackWidth}),
                          needOfQueue(workers.microtasks, place), needOfQueue(workers.tasks, place),
                          needOfCards(workers.waiting, place)});
  lane.enough = std::min(lane.enough, 2 * lane.least);
  return lane.taller(shape.captionHeight + shape.padding);
}

// A lane has no room for rows of variables.
std::string inOneLine(std::vector<VariableRow> rows) {
  std::stable_partition(rows.begin(), rows.end(), [](const VariableRow& row) { return row.justChanged; });
  std::vector<std::string> parts;
  for (const VariableRow& row : rows) {
    if (!row.isUnset) parts.push_back(row.spelled());
  }
  return text::join(parts, " · ");
}

// All sources in one line, by the time at which each task was queued.
std::deque<trace::JobId> tasksOf(const trace::Trace& trace, const trace::ThreadState& thread) {
  std::deque<trace::JobId> tasks;
  for (std::size_t index = 0; index < trace::kQueueCount; ++index) {
    if (!isTaskQueue(static_cast<trace::Queue>(index))) continue;
    const auto before = static_cast<std::ptrdiff_t>(tasks.size());
    tasks.insert(tasks.end(), thread.queues[index].begin(), thread.queues[index].end());
    std::inplace_merge(
        tasks.begin(), tasks.begin() + before, tasks.end(),
        [&](trace::JobId a, trace::JobId b) { return trace.jobs[a].rank < trace.jobs[b].rank; });
  }
  return tasks;
}

class WorkerLane {
 public:
  WorkerLane(Scene& scene, trace::ThreadId id, bool isFirst)
      : scene_(scene), id_(id), thread_(scene.state().threads[id]), isFirst_(isFirst) {}

  void draw(Rect area, const Fold& lanes) {
    const LaneShape shape(scene_.offer(area.width));
    const Theme& theme = scene_.theme();
    const bool isActive = scene_.player.replay().event().thread == id_;
    const bool isAlive = thread_.started && !thread_.ended;
    scene_.canvas.box(area, {.fill = isAlive ? theme.panel : theme.background,
                             .border = isActive ? theme[Hue::Message].ink
                                                : (isAlive ? theme.border : theme.muted.faded(0.5F)),
                             .radius = kPanelRadius - 2,
                             .borderWidth = isActive ? 2.0F : 1.0F,
                             .shadow = isAlive ? 3.0F : 0.0F,
                             .isDashed = !isAlive});
    area = area.inset(shape.padding, 0);
    area.cutBottom(shape.padding);
    if (lanes.hidesAny())
      drawFold(scene_,
               Rect(area).cutTop(shape.captionHeight).cutRight(foldWidth(scene_, lanes.count)).inset(0, 2),
               lanes);

    Rect stack = area.cutLeft(shape.stackWidth);
    drawName(stack.cutTop(shape.captionHeight));
    drawStack(stack, enter(Panel::Stack));

    const auto next = [&](std::string_view key) {
      area.cutLeft(shape.padding);
      Rect place = area.cutLeft(shape.placeWidth);
      scene_.canvas.text(place.cutTop(shape.captionHeight), scene_.say(key),
                         {Face::Plain, scene_.isCompact ? 11.0F : 12.0F}, theme.muted);
      return place;
    };
    const WorkerUsage& usage = scene_.usage.workers;
    if (usage.microtasks.most > 0)
      drawQueue(scene_, next("ui.phase.microtasks"), smallJobs(), {}, enter(Panel::Microtasks));
    drawQueue(scene_, next("ui.workers.tasks"), tasksOf(scene_.trace(), thread_), {}, enter(Panel::Tasks));
    if (usage.waiting.most > 0)
      drawWaiting(scene_, next("ui.workers.waiting"), waiting(), {}, enter(Panel::Apis));
  }

 private:
  // Returns the number of that place's list.
  std::uint64_t enter(Panel panel) const {
    scene_.cards.enter({panel, id_});
    return id_ * kPanelCount + static_cast<std::size_t>(panel);
  }

  // Node's ticks share the place, and run first unless microtasks are under way.
  std::deque<trace::JobId> smallJobs() const {
    std::deque<trace::JobId> jobs = thread_.queue(trace::Queue::Microtask);
    const std::deque<trace::JobId>& ticks = thread_.queue(trace::Queue::NextTick);
    jobs.insert(thread_.phase == trace::Phase::Microtasks ? jobs.end() : jobs.begin(), ticks.begin(),
                ticks.end());
    return jobs;
  }

  std::vector<trace::JobId> waiting() const {
    std::vector<trace::JobId> jobs;
    for (const trace::JobId job : thread_.waiting) {
      const bool isInPool = std::ranges::count(scene_.state().pool, job) > 0;
      if (waitingPlace(scene_.trace().jobs[job]) != Panel::Locks && !isInPool) jobs.push_back(job);
    }
    return jobs;
  }

  void drawName(Rect bar) {
    Rect button = bar;
    drawIcon(scene_.canvas, Icon::Chip, bar.cutLeft(19).cutLeft(15).centre(), 12,
             scene_.theme()[Hue::Message].ink);
    const std::string_view name = scene_.trace().text(scene_.trace().threads[id_].name);
    bar.cutLeft(scene_.canvas.text(bar, name, {Face::Bold, scene_.style().codeSize()}, scene_.theme().text));
    const Rect sign = bar.cutLeft(isFirst_ ? 20 : 4);
    if (isFirst_) drawFillButton(scene_, button.cutLeft(button.width - bar.width), sign);
    const teach::ThreadActivity activity = teach::activityOf(scene_.trace(), scene_.state(), id_);
    if (thread_.blockedBy != 0 || activity == teach::ThreadActivity::Ready) {
      drawBadge(scene_, bar,
                teach::SharedWording(scene_.trace(), scene_.words()).activity(scene_.state(), id_),
                lookOf(activity).hue);
    } else if (thread_.started && !thread_.ended) {
      drawBadge(scene_, bar, scene_.say(lookOf(thread_.phase).key), lookOf(thread_.phase).hue);
    }
  }

  // The top frame comes first.
  void drawStack(Rect area, std::uint64_t number) {
    const StackCards stack(scene_, id_);
    if (stack.size() == 0) {
      const char* key = thread_.started ? "ui.stack.empty" : "ui.workers.notStarted";
      return drawHint(scene_, area, scene_.say(thread_.ended ? "ui.workers.ended" : key));
    }
    scene_.cards.setSource(id_, Rect(area).cutLeft(std::min(area.width, 160.0F)));
    const auto cardAt = [&](std::size_t i) {
      Card card = stack.at(stack.size() - 1 - i);
      if (!card.variables.empty()) card.name.detail = inOneLine(card.variables);
      return card;
    };
    placeCards(scene_, area, {stack.size(), cardAt, number});
  }

  Scene& scene_;
  trace::ThreadId id_;
  const trace::ThreadState& thread_;
  bool isFirst_;
};

class WorkersView final : public View {
  Need need(const Offer& offer) const override {
    const std::size_t count = offer.usage.workers.count;
    const Need lane = needOfLane(offer);
    Need all = stacked(std::vector(count, lane), kLaneGap);
    all.least = lane.least;
    all.enough = stacked(std::vector(std::min(count, kLanesAtAGlance), lane), kLaneGap).enough;
    all.growth = 0.5F;
    return all;
  }

  void draw(Scene& scene, Rect area) override {
    const float pitch = needOfLane(scene.offer(area.width)).least + kLaneGap;
    const auto room = static_cast<std::size_t>(std::max((area.height + kLaneGap + 0.5F) / pitch, 1.0F));
    Fold lanes{.count = scene.usage.workers.count};
    lanes.first = scene.folds.firstOf(scene, 0, lanes.count);
    lanes.shown = std::min(room, lanes.count - lanes.first);

    const trace::ThreadId current = scene.player.replay().event().thread;
    const auto last = static_cast<trace::ThreadId>(lanes.first + lanes.shown);
    if (current >= last) inLastLane_ = current;
    if (inLastLane_ < last || inLastLane_ > lanes.count || scene.isFilled) inLastLane_ = last;

    for (std::size_t lane = 0; lane < lanes.shown; ++lane) {
      const bool isLast = lane + 1 == lanes.shown;
      WorkerLane(scene, isLast ? inLastLane_ : static_cast<trace::ThreadId>(lanes.first + lane + 1),
                 lane == 0)
          .draw(area.row(static_cast<int>(lane), static_cast<int>(lanes.shown), kLaneGap),
                isLast ? lanes : Fold());
    }
  }

  trace::ThreadId inLastLane_ = 0;  // The workers that have no lane of their own take turns in it.
};

}  // namespace

std::unique_ptr<View> makeWorkersView() {
  return std::make_unique<WorkersView>();
}

}  // namespace loopscope::ui
