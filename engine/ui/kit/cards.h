// A callback is one card for its whole life. Views say where each card belongs at this step; Cards moves it
// there from wherever it was, and draws it over the panels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "ui/kit/card.h"

namespace loopscope::ui {

class Cards {
 public:
  void beginFrame();

  // Cards that are placed until the next call are in this panel: one that changes panels leaves a trail.
  void enterPanel(int panel) { panel_ = panel; }
  void place(Card card, Rect area);

  // New cards that this thread creates fly out from here.
  void setSource(trace::ThreadId thread, Rect area) { sources_[thread] = area; }

  // `step` is the one that the cards were placed for.
  void draw(Scene& scene, std::size_t step);

  // The next frame shows every card in its place at once.
  void reset();

 private:
  struct Motion {
    Card card{};
    Rect from;
    Rect to;
    std::optional<Rect> trailFrom{};
    float travelled = 1;
    float opacity = 1;
    int panel = 0;
    bool isPlaced = false;

    Rect position() const;
  };
  struct Placement {
    Card card;
    Rect area;
    int panel = 0;
  };

  void noteNewJobs(const trace::Trace& trace, std::size_t from, std::size_t to);
  void update(Placement& placement, bool stepped, bool steppedForward);
  Motion arrival(const Placement& placement, bool steppedForward) const;
  void selectClicked(Scene& scene) const;
  void advance(Scene& scene);
  static void drawTrail(Scene& scene, const Motion& motion);

  std::vector<Placement> placements_;
  std::map<std::uint64_t, Motion> motions_;
  std::map<trace::ThreadId, Rect> sources_;
  std::optional<std::size_t> step_;
  trace::JobId firstNewJob_ = 0;
  int panel_ = 0;
};

}  // namespace loopscope::ui
