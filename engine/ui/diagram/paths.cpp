#include "ui/diagram/paths.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/diagram/loop_activity.h"
#include "ui/kit/card.h"
#include "ui/usage/usage.h"

namespace loopscope::ui {
namespace {

using trace::EventKind;

constexpr float kFromCorner = 12;
constexpr std::size_t kMostEventsOfStep = 200;

template <typename Panels>
std::vector<Panel> shownOf(const Layout& layout, const Panels& panels) {
  std::vector<Panel> shown;
  for (const Panel panel : panels) {
    if (layout.showsInDiagram(panel)) shown.push_back(panel);
  }
  return shown;
}

bool isAmong(Panel panel, const std::vector<Panel>& panels) {
  return std::find(panels.begin(), panels.end(), panel) != panels.end();
}

// One track runs down the gutter. Its upper part leads out from the stack, and its lower part in to the
// loop. The rail at the right brings jobs to the tails of the queues.
class Tracks {
 public:
  explicit Tracks(const Layout& layout)
      : layout_(layout), waiting_(shownOf(layout, kWaitingPlaces)), queues_(shownOf(layout, kQueues)) {}

  const std::vector<Panel>& waiting() const { return waiting_; }
  const std::vector<Panel>& queues() const { return queues_; }

  Way between(Panel from, Panel to) const {
    if (!layout_.showsInDiagram(from) || !layout_.showsInDiagram(to)) return {};
    const Rect start = layout_.placeOf(from);
    const Rect goal = layout_.placeOf(to);
    if (from == Panel::Loop && to == Panel::Stack)
      return {{start.centre().x, start.y}, {start.centre().x, goal.bottom()}};
    if (from == Panel::Stack && isAmong(to, waiting_)) return outOfStack({goal.x, goal.centre().y});
    if (from == Panel::Stack && isAmong(to, queues_) && !waiting_.empty()) {
      const float channel =
          (layout_.placeOf(waiting_.back()).bottom() + layout_.placeOf(queues_.front()).y) / 2;
      return downRail(outOfStack({goal.x, channel}), goal);
    }
    if (isAmong(from, waiting_) && isAmong(to, queues_))
      return downRail({{start.right(), start.centre().y}}, goal);
    if (!isAmong(from, queues_)) return {};
    if (to == Panel::Loop || (to == Panel::Stack && !layout_.shows(Panel::Loop)))
      return outOfQueue(start, goal);
    if (to != Panel::Stack) return {};

    Way way = between(from, Panel::Loop);
    way.push_back({goal.centre().x, way.back().y});
    way.push_back({goal.centre().x, goal.bottom()});
    return way;
  }

 private:
  static float nearestIn(Rect panel, float y) {
    return std::max(std::min(y, panel.bottom() - kFromCorner), panel.y + kFromCorner);
  }

  Way acrossGutter(Point from, Point to) const {
    const float track = (from.x + to.x) / 2;
    if (std::abs(from.y - to.y) < 1) return {from, {to.x, from.y}};
    return {from, {track, from.y}, {track, to.y}, to};
  }

  Way outOfStack(Point to) const {
    const Rect stack = layout_.placeOf(Panel::Stack);
    return acrossGutter({stack.right(), nearestIn(stack, to.y)}, to);
  }

  // All queues lead to one entrance, level with the nearest of them if it can be.
  Way outOfQueue(Rect queue, Rect goal) const {
    float entrance = goal.centre().y;
    float nearest = goal.height / 2 - kFromCorner;
    for (const Panel other : queues_) {
      const float y = layout_.placeOf(other).centre().y;
      if (std::abs(y - goal.centre().y) > nearest) continue;
      nearest = std::abs(y - goal.centre().y);
      entrance = y;
    }
    return acrossGutter({queue.x, queue.centre().y}, {goal.right(), entrance});
  }

  Way downRail(Way way, Rect queue) const {
    const float rail = queue.right() + layout_.rail() - 2;
    way.insert(way.end(),
               {{rail, way.back().y}, {rail, queue.centre().y}, {queue.right(), queue.centre().y}});
    return way;
  }

  const Layout& layout_;
  std::vector<Panel> waiting_;
  std::vector<Panel> queues_;
};

void drawArrow(Scene& scene, Way way, Color color, bool isLit) {
  if (way.size() < 2) return;
  const Point tip = way.back();
  const Point last = tip - way[way.size() - 2];
  const Point forward = last * (1 / std::max(std::hypot(last.x, last.y), 0.01F));
  const float length = scene.isCompact ? 5.5F : 7.5F;
  const Point base = tip - forward * length;
  const Point side = Point{-forward.y, forward.x} * (length * (isLit ? 0.85F : 0.62F));
  way.back() = base + forward;
  scene.canvas.line(rounded(way, 7), color, isLit ? 3 : 1.5F);
  scene.canvas.polygon({tip, base + side, base - side}, color);
}

// Where a job came from, if it has just been queued without waiting anywhere.
Panel originOf(const Scene& scene, const trace::Event& event) {
  const trace::Job& job = scene.trace().jobs[event.job()];
  if (event.job() < scene.usage.waited.size() && scene.usage.waited[event.job()]) return waitingPlace(job);
  if (job.sender != 0 || job.kind == trace::JobKind::Script) return Panel::Workers;
  return job.cause != 0 ? Panel::Stack : Panel::Apis;
}

void lightPaths(Scene& scene, const Tracks& tracks) {
  const trace::Trace& trace = scene.trace();
  const std::size_t step = scene.player.step();
  const std::size_t end = trace.steps[step] + 1;
  const std::size_t begin = std::max<std::size_t>(step == 0 ? 0 : trace.steps[step - 1] + 1,
                                                  end - std::min(end, kMostEventsOfStep));
  for (std::size_t at = begin; at < end; ++at) {
    const trace::Event& event = trace.events[at];
    const trace::Job& job = trace.jobs[event.job()];
    if (job.thread != 0) continue;
    const auto light = [&](Panel from, Panel to) {
      drawArrow(scene, tracks.between(from, to), scene.theme()[hueOf(job.queue)].ink, true);
    };
    if (event.is(EventKind::Wait) && job.sender == 0) light(Panel::Stack, waitingPlace(job));
    if (event.is(EventKind::Enqueue)) light(originOf(scene, event), queuePlace(job.queue));
    if (event.is(EventKind::Start)) {
      light(queuePlace(job.queue), Panel::Loop);
      light(Panel::Loop, Panel::Stack);
    }
  }
}

// While the stack is busy, a barrier shuts the way up from the loop.
void drawGate(Scene& scene, const Way& way) {
  if (way.empty()) return;
  const Point middle = pointAlong(way, 0.5F);
  const Color ink = scene.theme()[Hue::Timer].ink;
  scene.canvas.line({way.front(), middle}, ink, 1.5F);
  const Rect bar = Rect{middle.x, middle.y, 0, 0}.centred(scene.isCompact ? 30 : 42, scene.isCompact ? 5 : 6);
  scene.canvas.fill(bar, ink, 2);
  for (const int stripe : {1, 3, 5})
    scene.canvas.fill(bar.column(stripe, 7, 0).inset(0, 1), scene.theme().panel);
}

}  // namespace

Way pathBetween(const Layout& layout, Panel from, Panel to) {
  return Tracks(layout).between(from, to);
}

void drawPaths(Scene& scene, const Layout& layout) {
  const Tracks tracks(layout);
  const auto draw = [&](Panel from, Panel to) {
    drawArrow(scene, tracks.between(from, to), scene.theme().path, false);
  };
  for (const Panel place : tracks.waiting()) {
    draw(Panel::Stack, place);
    if (!tracks.queues().empty()) draw(place, tracks.queues().back());
  }
  for (const Panel queue : tracks.queues()) {
    if (!tracks.waiting().empty())
      draw(scene.usage.queuesDirectly ? Panel::Stack : tracks.waiting().back(), queue);
    draw(queue, layout.shows(Panel::Loop) ? Panel::Loop : Panel::Stack);
  }
  if (loopActivity(scene.player.replay()) == LoopActivity::Waits) {
    drawGate(scene, tracks.between(Panel::Loop, Panel::Stack));
  } else {
    draw(Panel::Loop, Panel::Stack);
  }
  lightPaths(scene, tracks);
}

}  // namespace loopscope::ui
