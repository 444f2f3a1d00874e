// Each worker as a lane with its own stack and queues.
#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "base/text.h"
#include "ui/kit/cards.h"
#include "ui/kit/panel.h"
#include "ui/layout.h"
#include "ui/views/card_list.h"
#include "ui/views/phases.h"
#include "ui/views/stack_cards.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

// A lane has no room for rows of variables.
std::string inOneLine(std::vector<VariableRow> rows) {
  std::stable_partition(rows.begin(), rows.end(), [](const VariableRow& row) { return row.justChanged; });
  std::vector<std::string> parts;
  for (const VariableRow& row : rows) {
    if (!row.isUnset)
      parts.push_back(row.name.empty() ? row.value : text::concat(row.name, " = ", row.value));
  }
  return text::join(parts, ", ");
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
  WorkerLane(Scene& scene, trace::ThreadId id) : scene_(scene), id_(id), thread_(scene.state().threads[id]) {}

  void draw(Rect area, std::size_t sharedWith) {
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
    area = area.inset(scene_.isCompact ? 7 : 12, 0);
    area.cutBottom(scene_.isCompact ? 6 : 9);

    const int queues = 1 + (scene_.usage.workersUseMicrotasks ? 1 : 0) + (scene_.usage.workersWait ? 1 : 0);
    const float gap = scene_.isCompact ? 6 : 12;
    Rect stack = area.cutLeft(area.width * (queues == 1 ? 0.55F : 0.38F));
    area.cutLeft(gap);
    drawName(caption(stack), sharedWith);
    enter(Panel::Stack);
    drawStack(stack);

    int column = 0;
    const auto next = [&](Panel panel, std::string_view key) {
      Rect place = area.column(column++, queues, gap);
      scene_.canvas.text(caption(place), scene_.say(key), {Face::Plain, scene_.isCompact ? 11.0F : 12.0F},
                         theme.muted);
      enter(panel);
      return place;
    };
    if (scene_.usage.workersUseMicrotasks) {
      drawQueue(scene_, next(Panel::Microtasks, "ui.phase.microtasks"),
                thread_.queue(trace::Queue::Microtask));
    }
    drawQueue(scene_, next(Panel::Tasks, "ui.workers.tasks"), tasksOf(scene_.trace(), thread_));
    if (scene_.usage.workersWait) drawWaiting(scene_, next(Panel::Apis, "ui.workers.waiting"), waiting());
  }

 private:
  Rect caption(Rect& column) const { return column.cutTop(scene_.isCompact ? 22 : 28); }

  void enter(Panel panel) const {
    scene_.cards.enterPanel(static_cast<int>(id_ * kPanelCount) + static_cast<int>(panel));
  }

  std::vector<trace::JobId> waiting() const {
    std::vector<trace::JobId> jobs;
    for (const trace::JobId job : thread_.waiting) {
      if (waitingPlace(scene_.trace().jobs[job]) != Panel::Locks) jobs.push_back(job);
    }
    return jobs;
  }

  void drawName(Rect bar, std::size_t sharedWith) {
    drawIcon(scene_.canvas, Icon::Chip, bar.cutLeft(15).centre(), 13, scene_.theme()[Hue::Message].ink);
    bar.cutLeft(6);
    std::string name(scene_.trace().text(scene_.trace().threads[id_].name));
    if (sharedWith > 0) name = scene_.say("ui.workers.shared", {{"name", name}, {"count", sharedWith}});
    bar.cutLeft(
        scene_.canvas.text(bar, name, scene_.isCompact ? kLabelFont : kTitleFont, scene_.theme().text) + 6);
    if (thread_.started && !thread_.ended) {
      drawBadge(scene_, bar, scene_.say(lookOf(thread_.phase).key), lookOf(thread_.phase).hue);
    }
  }

  // The top frame comes first.
  void drawStack(Rect area) {
    const StackCards stack(scene_, thread_);
    if (stack.size() == 0) {
      const char* key = thread_.started ? "ui.stack.empty" : "ui.workers.notStarted";
      return drawHint(scene_, area, scene_.say(thread_.ended ? "ui.workers.ended" : key));
    }
    scene_.cards.setSource(id_, Rect(area).cutLeft(std::min(area.width, 160.0F)));
    placeCards(scene_, area, stack.size(), [&](std::size_t i) {
      Card card = stack.at(stack.size() - 1 - i);
      if (!card.variables.empty()) card.subtitle = inOneLine(std::exchange(card.variables, {}));
      return card;
    });
  }

  Scene& scene_;
  trace::ThreadId id_;
  const trace::ThreadState& thread_;
};

class WorkersView final : public View {
  void draw(Scene& scene, Rect area) override {
    const std::size_t lanes = workerLanes(scene.usage);
    const trace::ThreadId current = scene.player.replay().event().thread;
    if (current >= lanes) inLastLane_ = current;
    if (inLastLane_ < lanes || inLastLane_ > scene.usage.workers)
      inLastLane_ = static_cast<trace::ThreadId>(lanes);

    for (std::size_t lane = 1; lane <= lanes; ++lane) {
      const bool isLast = lane == lanes;
      WorkerLane(scene, isLast ? inLastLane_ : static_cast<trace::ThreadId>(lane))
          .draw(area.row(static_cast<int>(lane) - 1, static_cast<int>(lanes), kCardGap),
                isLast ? scene.usage.workers - lanes : 0);
    }
  }

  trace::ThreadId inLastLane_ = 0;  // The workers that have no lane of their own take turns in it.
};

}  // namespace

std::unique_ptr<View> makeWorkersView() {
  return std::make_unique<WorkersView>();
}

}  // namespace loopscope::ui
