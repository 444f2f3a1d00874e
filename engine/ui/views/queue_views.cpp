// Callbacks that are ready and wait their turn: microtasks, Node's ticks, and tasks by source.
#include <algorithm>
#include <vector>

#include "base/text.h"
#include "ui/kit/panel.h"
#include "ui/layout.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using trace::Phase;
using trace::Queue;

std::string queueTitle(const Scene& scene, Queue queue) {
  return scene.say(text::concat("ui.queue.", enums::name(queue)));
}

class MicrotaskView final : public View {
 public:
  explicit MicrotaskView(Queue queue) : queue_(queue) {}

  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const auto& jobs = thread.queue(queue_);
    const Rect inner = drawPanel(
        scene, area,
        {.title = queueTitle(scene, queue_),
         .icon = iconOf(queue_),
         .hue = hueOf(queue_),
         .badge = countBadge(jobs.size()),
         .badgeHue = hueOf(queue_),
         .isActive = thread.phase == (queue_ == Queue::NextTick ? Phase::NextTicks : Phase::Microtasks)});
    drawQueue(scene, inner, jobs, scene.say("ui.queue.empty"));
  }

 private:
  Queue queue_;
};

// The run's usual sources keep their lanes. Any other that holds a task borrows a lane that is empty.
std::vector<Queue> taskLanesNow(const Scene& scene) {
  const trace::ThreadState& thread = scene.mainThread();
  std::vector<Queue> lanes = scene.usage.taskSources;
  if (lanes.empty()) lanes.push_back(Queue::Script);
  lanes.resize(taskLanes(scene.usage));

  for (std::size_t index = 0; index < trace::kQueueCount; ++index) {
    const auto queue = static_cast<Queue>(index);
    const bool hasLane = std::find(lanes.begin(), lanes.end(), queue) != lanes.end();
    if (!isTaskQueue(queue) || thread.queue(queue).empty() || hasLane) continue;
    const auto idle =
        std::find_if(lanes.rbegin(), lanes.rend(), [&](Queue lane) { return thread.queue(lane).empty(); });
    if (idle == lanes.rend()) {
      lanes.push_back(queue);
    } else {
      *idle = queue;
    }
  }
  return lanes;
}

class TasksView final : public View {
  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const std::vector<Queue> lanes = taskLanesNow(scene);
    std::size_t count = 0;
    for (const Queue lane : lanes) count += thread.queue(lane).size();

    const trace::Event& event = scene.player.replay().event();
    const bool takesTask = event.kind == trace::EventKind::Start && event.thread == 0 &&
                           isTaskQueue(scene.trace().jobs[event.job()].queue);
    const Rect inner = drawPanel(scene, area,
                                 {.title = scene.say("ui.tasks.title"),
                                  .icon = Icon::Queue,
                                  .hue = Hue::Task,
                                  .badge = countBadge(count),
                                  .badgeHue = Hue::Task,
                                  .isActive = takesTask});

    // More busy sources than lanes go side by side.
    const int laneCount = static_cast<int>(lanes.size());
    const int rows = std::clamp(static_cast<int>(inner.height / 26), 1, laneCount);
    const int columns = (laneCount + rows - 1) / rows;
    for (int i = 0; i < laneCount; ++i) {
      drawLane(scene, inner.column(i / rows, columns, kCardGap).row(i % rows, rows, 4),
               lanes[static_cast<std::size_t>(i)]);
    }
  }

  static void drawLane(Scene& scene, Rect lane, Queue queue) {
    const Color ink = scene.theme()[hueOf(queue)].ink;
    const bool hasRoomForName = lane.width >= 190;
    Rect label = lane.cutLeft(hasRoomForName ? (scene.isCompact ? 60.0F : 98.0F) : 18.0F);
    if (!hasRoomForName || !scene.isCompact) {
      drawIcon(scene.canvas, iconOf(queue), label.cutLeft(16).centre(), 13, ink);
      label.cutLeft(7);
    }
    scene.canvas.text(label, queueTitle(scene, queue), {Face::Bold, scene.isCompact ? 11.0F : 12.0F}, ink);
    const auto& jobs = scene.mainThread().queue(queue);
    drawQueue(scene, lane, jobs, hasRoomForName ? scene.say("ui.queue.empty") : queueTitle(scene, queue));
  }
};

}  // namespace

std::unique_ptr<View> makeMicrotaskView(Queue queue) {
  return std::make_unique<MicrotaskView>(queue);
}
std::unique_ptr<View> makeTasksView() {
  return std::make_unique<TasksView>();
}

}  // namespace loopscope::ui
