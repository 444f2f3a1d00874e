// Callbacks that are ready and wait their turn: microtasks, Node's ticks, and tasks by source.
#include <algorithm>
#include <vector>

#include "base/text.h"
#include "ui/kit/panel.h"
#include "ui/kit/two_names.h"
#include "ui/layout/sharing.h"
#include "ui/usage/usage.h"
#include "ui/views/card_list.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using trace::Phase;
using trace::Queue;

constexpr float kLaneGap = 3;
constexpr float kNamedLanesFrom = 270;
constexpr float kLaneIconWidth = 18;

class MicrotaskView final : public View {
 public:
  explicit MicrotaskView(Queue queue) : queue_(queue) {}

  Need need(const Offer& offer) const override {
    const Crowd& crowd = offer.usage.crowdOf(queuePlace(queue_));
    return framed(offer, Framing::Row, [&](const Offer& inside) { return needOfQueue(crowd, inside); });
  }

  void draw(Scene& scene, Rect area) override {
    const trace::ThreadState& thread = scene.mainThread();
    const auto& jobs = thread.queue(queue_);
    const Rect inner = drawPanel(
        scene, area,
        {.framing = Framing::Row,
         .badge = countBadge(jobs.size()),
         .badgeHue = hueOf(queue_),
         .isActive = thread.phase == (queue_ == Queue::NextTick ? Phase::NextTicks : Phase::Microtasks)});
    drawQueue(scene, inner, jobs, scene.say("ui.queue.empty"));
  }

 private:
  Queue queue_;
};

// A lane that has no room for its name says it while it is empty. One that is alone needs no label.
float labelWidth(const Offer& offer) {
  if (offer.usage.taskLanes.size() < 2) return 0;
  if (offer.width < kNamedLanesFrom) return kLaneIconWidth;
  return offer.style.isCompact ? 62 : 90;
}

std::vector<Need> needsOf(const std::vector<TaskLane>& lanes, const Offer& offer) {
  std::vector<Need> needs;
  needs.reserve(lanes.size());
  for (const TaskLane& lane : lanes)
    needs.push_back(needOfQueue(lane.crowd, offer.narrower(labelWidth(offer))));
  return needs;
}

std::vector<TaskLane> usualLanes(const Usage& usage) {
  return usage.taskLanes.empty() ? std::vector<TaskLane>{{}} : usage.taskLanes;
}

// The first sources keep their lanes. Any other that holds a task borrows a lane that is empty, or adds one.
std::vector<TaskLane> lanesNow(const Scene& scene, std::size_t room) {
  const trace::ThreadState& thread = scene.mainThread();
  std::vector<TaskLane> lanes = usualLanes(scene.usage);
  lanes.resize(std::clamp<std::size_t>(room, 1, lanes.size()));
  for (const Queue queue : enums::kAll<Queue>) {
    const bool hasLane =
        std::any_of(lanes.begin(), lanes.end(), [&](const TaskLane& lane) { return lane.queue == queue; });
    if (!isTaskQueue(queue) || thread.queue(queue).empty() || hasLane) continue;
    const auto idle = std::find_if(lanes.rbegin(), lanes.rend(),
                                   [&](const TaskLane& lane) { return thread.queue(lane.queue).empty(); });
    (idle == lanes.rend() ? lanes.emplace_back() : *idle).queue = queue;
  }
  return lanes;
}

class TasksView final : public View {
  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Row, [](const Offer& inside) {
      const std::vector<Need> lanes = needsOf(usualLanes(inside.usage), inside);
      Need all = stacked(lanes, kLaneGap);
      all.least = lanes.front().least;
      return all;
    });
  }

  void draw(Scene& scene, Rect area) override {
    std::size_t count = 0;
    for (const Queue queue : enums::kAll<Queue>)
      count += isTaskQueue(queue) ? scene.mainThread().queue(queue).size() : 0;
    const trace::Event& event = scene.player.replay().event();
    const bool takesTask = event.is(trace::EventKind::Start) && event.thread == 0 &&
                           isTaskQueue(scene.trace().jobs[event.job()].queue);
    Rect inner = drawPanel(
        scene, area,
        {.framing = Framing::Row, .badge = countBadge(count), .badgeHue = Hue::Task, .isActive = takesTask});

    const Offer offer = scene.offer(inner.width);
    const auto room = static_cast<std::size_t>(
        std::max((inner.height + kLaneGap + 0.5F) / (needOfQueue({}, offer).least + kLaneGap), 1.0F));
    const std::vector<TaskLane> lanes = lanesNow(scene, room);
    if (lanes.size() > room) return drawSideBySide(scene, inner, lanes, static_cast<int>(room));
    const std::vector<float> heights = shareHeight(needsOf(lanes, offer), kLaneGap, inner.height);
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      drawLane(scene, inner.cutTop(heights[i]), lanes[i].queue);
      inner.cutTop(kLaneGap);
    }
  }

  static void drawSideBySide(Scene& scene, Rect area, const std::vector<TaskLane>& lanes, int rows) {
    const int count = static_cast<int>(lanes.size());
    for (int i = 0; i < count; ++i) {
      drawLane(scene,
               area.column(i / rows, (count + rows - 1) / rows, kLaneGap).row(i % rows, rows, kLaneGap),
               lanes[static_cast<std::size_t>(i)].queue);
    }
  }

  static void drawLane(Scene& scene, Rect lane, Queue queue) {
    const Color ink = scene.theme()[hueOf(queue)].ink;
    const TwoNames names(scene, text::concat("ui.queue.", enums::name(queue)),
                         {Face::Bold, scene.isCompact ? 11.0F : 12.0F});
    Rect label = lane.cutLeft(labelWidth(scene.offer(lane.width)));
    const bool isNamed = label.width > kLaneIconWidth;
    if (!label.isEmpty() && !(isNamed && scene.isCompact))
      drawIcon(scene.canvas, iconOf(queue), label.cutLeft(kLaneIconWidth).centre() - Point{2, 0}, 12, ink);
    names.draw(label, ink, scene.theme().muted);
    const bool saysName = !isNamed && scene.usage.taskLanes.size() > 1;
    const std::string empty = scene.say("ui.queue.empty");
    drawQueue(scene, lane, scene.mainThread().queue(queue), saysName ? names.joined() : empty,
              static_cast<std::uint64_t>(queue));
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
