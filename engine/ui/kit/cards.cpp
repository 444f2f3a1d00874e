#include "ui/kit/cards.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/kit/controls.h"

namespace loopscope::ui {
namespace {

constexpr float kTravelMs = 640;
constexpr Point kSizeOnPath{120, 22};
constexpr float kFadeMs = 160;
constexpr float kFastestAnimatedSpeed = 12;

// A card can be in two places at once: a listener stays registered while it runs.
constexpr std::uint64_t kNextCopy = std::uint64_t{1} << 40U;

float ease(float t) {
  return t * t * (3 - 2 * t);
}
float mix(float from, float to, float t) {
  return from + (to - from) * t;
}
Point mix(Point from, Point to, float t) {
  return from + (to - from) * t;
}

bool isNear(Rect a, Rect b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.width - b.width) +
             std::abs(a.height - b.height) <
         0.5F;
}

// The control point of a gentle curve. It bends to the left of the way, so there and back differ.
Point bendBetween(Point from, Point to) {
  const Point way = to - from;
  return mix(from, to, 0.5F) + Point{way.y, -way.x} * 0.14F;
}

// Where a line from the centre towards `target` leaves the box.
Point edgeTowards(Rect area, Point target) {
  const Point way = target - area.centre();
  const float reach = std::max(std::abs(way.x) * 2 / area.width, std::abs(way.y) * 2 / area.height);
  return area.centre() + way * (1 / std::max(reach, 1.0F));
}

}  // namespace

Rect Cards::Motion::position() const {
  const float t = ease(travelled);
  if (!path.empty()) {
    Way way = path;
    way.insert(way.begin(), from.centre());
    way.push_back(to.centre());
    const Point centre = pointAlong(way, t);
    const Rect end = t < 0.5F ? from : to;
    const float shrunk = std::min(std::min(t, 1 - t) * 5, 1.0F);
    return Rect{centre.x, centre.y, 0, 0}.centred(mix(end.width, std::min(end.width, kSizeOnPath.x), shrunk),
                                                  mix(end.height, kSizeOnPath.y, shrunk));
  }
  const Point bend =
      trailFrom ? bendBetween(from.centre(), to.centre()) : mix(from.centre(), to.centre(), 0.5F);
  const Point centre = mix(mix(from.centre(), bend, t), mix(bend, to.centre(), t), t);
  return Rect{centre.x, centre.y, 0, 0}.centred(mix(from.width, to.width, t), mix(from.height, to.height, t));
}

void Cards::Motion::leave(Station origin, Station goal, const Router& router) {
  trailFrom = from;
  if (origin.thread == 0 && goal.thread == 0) path = router(origin.panel, goal.panel);
}

void Cards::beginFrame() {
  placements_.clear();
  sources_.clear();
}

void Cards::reset() {
  motions_.clear();
  step_.reset();
}

void Cards::place(Card card, Rect area) {
  const auto isTaken = [&] {
    return std::any_of(placements_.begin(), placements_.end(),
                       [&](const Placement& other) { return other.card.key == card.key; });
  };
  if (card.isHollow && isTaken()) return;  // Its function has moved on to wait elsewhere.
  while (isTaken()) card.key += kNextCopy;
  placements_.push_back({std::move(card), area, station_});
}

Cards::Motion Cards::arrival(const Placement& placement, bool steppedForward, const Router& router) const {
  Motion motion{.from = placement.area, .to = placement.area, .opacity = step_ ? 0.0F : 1.0F};
  if (!steppedForward) return motion;

  const Card& card = placement.card;
  const auto original = motions_.find(card.key % kNextCopy);
  const auto source = sources_.find(card.sender);
  const bool isOnStack = card.isRunning || card.isHollow || card.job == 0;
  if (original != motions_.end()) {
    motion.from = original->second.to;
    motion.leave(original->second.station, placement.station, router);
  } else if (source != sources_.end() && !isOnStack && card.job >= firstNewJob_) {
    motion.from = source->second;
    motion.leave({Panel::Stack, card.sender}, placement.station, router);
  } else if (isOnStack) {
    motion.from.y -= 14;
  }
  motion.travelled = 0;
  return motion;
}

void Cards::update(const Placement& placement, bool stepped, bool steppedForward, const Router& router) {
  auto found = motions_.find(placement.card.key);
  if (found == motions_.end()) {
    found = motions_.emplace(placement.card.key, arrival(placement, steppedForward, router)).first;
  } else if (Motion& motion = found->second; !isNear(motion.to, placement.area)) {
    motion.from = stepped ? motion.position() : placement.area;  // A resize moves cards at once.
    motion.trailFrom.reset();
    motion.path.clear();
    if (steppedForward && motion.station != placement.station)
      motion.leave(motion.station, placement.station, router);
    motion.to = placement.area;
    motion.travelled = stepped ? 0 : 1;
  } else if (stepped && motion.travelled >= 1) {
    motion.trailFrom.reset();
  }

  Motion& motion = found->second;
  motion.card = placement.card;
  motion.station = placement.station;
  motion.isPlaced = true;
}

void Cards::advance(Scene& scene) {
  const float pace = scene.player.isPlaying() ? std::max(1.0F, static_cast<float>(scene.player.speed())) : 1;
  const bool isInstant = scene.options.reducedMotion || pace > kFastestAnimatedSpeed;
  const float elapsed = isInstant ? kTravelMs : scene.elapsedMs * pace;

  for (auto& [key, motion] : motions_) {
    motion.travelled =
        std::min(1.0F, motion.travelled + elapsed / (motion.trailFrom ? kTravelMs : kTravelMs / 2));
    motion.opacity =
        std::clamp(motion.opacity + (motion.isPlaced ? elapsed : -elapsed) / kFadeMs, 0.0F, 1.0F);
    const bool isSettled =
        motion.isPlaced ? motion.travelled >= 1 && motion.opacity >= 1 : motion.opacity <= 0;
    scene.needs.anotherFrame |= !isSettled;
  }
  std::erase_if(motions_,
                [](const auto& entry) { return !entry.second.isPlaced && entry.second.opacity <= 0; });
}

void Cards::drawTrail(Scene& scene, const Motion& motion) {
  if (!motion.isPlaced || !motion.trailFrom || !motion.path.empty() || motion.travelled <= 0) return;
  const Point start = motion.trailFrom->centre();
  const Point bend = bendBetween(start, motion.to.centre());
  const Rect target = motion.to.inset(-3);
  if (target.contains(bend)) return;
  scene.canvas.flow(start, bend, edgeTowards(target, bend), scene.theme()[motion.card.hue].ink,
                    ease(motion.travelled));
}

// Jobs from this id on did not exist at that step. Others that come into view were only folded away.
void Cards::noteNewJobs(const trace::Trace& trace, std::size_t from, std::size_t to) {
  firstNewJob_ = static_cast<trace::JobId>(trace.jobs.rows.size());
  for (std::size_t i = trace.steps[from] + 1; i <= trace.steps[to]; ++i) {
    const trace::Event& event = trace.events[i];
    if (event.kind == trace::EventKind::Wait || event.kind == trace::EventKind::Enqueue) {
      if (trace.jobs[event.job()].created >= trace.stepEvent(from).time)
        firstNewJob_ = std::min(firstNewJob_, event.job());
    }
  }
}

void Cards::drawPlaced(Scene& scene, const Motion& motion) {
  const Card& card = motion.card;
  scene.panel = motion.station.thread == 0 ? motion.station.panel : Panel::Workers;
  const ControlUse use = scene.controls.add(scene, {ControlKind::Card, scene.panel, card.key}, motion.to);
  if (use.isUsed)
    scene.player.select(scene.player.selection() == card.selection() ? model::Selection() : card.selection());
  if (use.isPointedAt) {
    scene.tip.show(motion.to, describe(scene, card));
    scene.needs.pointedSite = card.name.source;
  }
  drawCard(scene, card, motion.position(),
           {motion.opacity, motion.isFlying() || use.isPointedAt, !motion.isFlying()});
}

void Cards::draw(Scene& scene, std::size_t step, const Router& router) {
  const bool steppedForward = step_ && step == *step_ + 1;
  if (steppedForward) noteNewJobs(scene.trace(), step - 1, step);
  for (auto& [key, motion] : motions_) motion.isPlaced = false;
  for (const Placement& placement : placements_) update(placement, step_ != step, steppedForward, router);
  step_ = step;
  advance(scene);

  for (const auto& [key, motion] : motions_) {
    drawTrail(scene, motion);
    if (!motion.isPlaced) drawCard(scene, motion.card, motion.position(), {motion.opacity, false, false});
  }
  // Those that fly are drawn last, over the others.
  for (const bool flying : {false, true}) {
    for (const Placement& placement : placements_) {
      const Motion& motion = motions_[placement.card.key];
      if (motion.isFlying() == flying) drawPlaced(scene, motion);
    }
  }
}

}  // namespace loopscope::ui
