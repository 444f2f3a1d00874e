// A callback is one card for its whole life. Views say where each card belongs at this step; Cards moves it
// there from wherever it was, and draws it over the panels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "ui/kit/card.h"
#include "ui/kit/way.h"

namespace loopscope::ui {

class Cards {
 public:
  // A panel of the main thread, or that part of a worker's lane.
  struct Station {
    Panel panel = Panel::Stack;
    trace::ThreadId thread = 0;

    bool operator==(const Station&) const = default;
  };
  struct Placement {
    Card card;
    Rect area;
    Station station;
  };
  // The path between two panels. Where there is none, a card flies straight and leaves a trail.
  using Router = std::function<Way(Panel from, Panel to)>;

  void beginFrame();

  // Cards that are placed until the next call are there.
  void enter(Station station) { station_ = station; }
  void place(Card card, Rect area);

  // New cards that this thread creates fly out from here.
  void setSource(trace::ThreadId thread, Rect area) { sources_[thread] = area; }

  // `step` is the one that the cards were placed for.
  void draw(Scene& scene, std::size_t step, const Router& router);
  const std::vector<Placement>& placements() const { return placements_; }

  // The next frame shows every card in its place at once.
  void reset();

 private:
  struct Motion {
    Card card{};
    Rect from;
    Rect to;
    std::optional<Rect> trailFrom{};
    Way path{};
    float travelled = 1;
    float opacity = 1;
    Station station{};
    bool isPlaced = false;

    Rect position() const;
    bool isFlying() const { return trailFrom && travelled < 1; }
    void leave(Station origin, Station goal, const Router& router);
  };

  void noteNewJobs(const trace::Trace& trace, std::size_t from, std::size_t to);
  void update(const Placement& placement, bool stepped, bool steppedForward, const Router& router);
  Motion arrival(const Placement& placement, bool steppedForward, const Router& router) const;
  static void drawPlaced(Scene& scene, const Motion& motion);
  void advance(Scene& scene);
  static void drawTrail(Scene& scene, const Motion& motion);

  std::vector<Placement> placements_;
  std::map<std::uint64_t, Motion> motions_;
  std::map<trace::ThreadId, Rect> sources_;
  std::optional<std::size_t> step_;
  trace::JobId firstNewJob_ = 0;
  Station station_;
};

}  // namespace loopscope::ui
