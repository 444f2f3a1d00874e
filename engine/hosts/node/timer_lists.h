// How Node keeps its timers: a list for each duration, and the lists in the order of their expiry.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "trace/trace.h"

namespace loopscope::hosts::node {

// Ids rise, so of two timers the one with the lower id was started first.
struct Timer {
  trace::JobId id = 0;
  double duration = 0;
  double due = 0;
};

class TimerLists {
 public:
  void append(Timer timer);
  // When the last timer of that list is due, or 0. One that is appended cannot run before then.
  double lastDueOf(double duration) const;
  // Its list keeps its place, though that may now be too early. An empty list goes, unless it is kept.
  void remove(trace::JobId id, bool keepsList);

  // The timer that a phase which began at `now` runs next, or 0. It empties one list of all that is due
  // before it turns to the next: so a late 10 ms timer can follow an early one, ahead of a 15 ms timer.
  trace::JobId nextDue(double now);
  // Takes out the first timer of a list, which becomes the one that is being emptied.
  void take(trace::JobId id);
  void leaveList();

  // What the loop does when it wakes for lists whose first timers have been cleared, and finds nothing due.
  void catchUp(double time);
  // Brings forward by `ms` all that is due by `limit`, and returns it.
  std::vector<trace::JobId> bringForward(double limit, double ms);

  struct Head {
    Timer timer;
    double expiry = 0;  // Of its list.
  };
  // The first timer of each list that expires by `limit`, in the lists' order.
  std::vector<Head> heads(double limit) const;
  trace::JobId firstOf(double duration) const;
  const Timer& operator[](trace::JobId id) const { return lists_.at(durations_.at(id)).timers.at(id); }

 private:
  using Place = std::pair<double, std::uint64_t>;  // The expiry. Of equal ones, the older goes first.
  struct List {
    std::map<trace::JobId, Timer> timers;
    Place place;
  };

  void place(double duration, double expiry);
  void settle(double duration);

  std::map<double, List> lists_;  // By duration.
  std::map<Place, double> order_;
  std::map<trace::JobId, double> durations_;
  std::optional<double> beingEmptied_;
  std::uint64_t placeCount_ = 0;
};

}  // namespace loopscope::hosts::node
