#include "hosts/node/timer_lists.h"

namespace loopscope::hosts::node {

using trace::JobId;

void TimerLists::append(Timer timer) {
  const auto [list, isNew] = lists_.try_emplace(timer.duration);
  list->second.timers[timer.id] = timer;
  durations_[timer.id] = timer.duration;
  if (isNew) place(timer.duration, timer.due);
}

double TimerLists::lastDueOf(double duration) const {
  const auto list = lists_.find(duration);
  return list == lists_.end() || list->second.timers.empty() ? 0 : list->second.timers.rbegin()->second.due;
}

void TimerLists::remove(JobId id, bool keepsList) {
  const auto entry = durations_.extract(id);
  if (entry.empty()) return;
  List& list = lists_[entry.mapped()];
  list.timers.erase(id);
  if (list.timers.empty() && !keepsList && beingEmptied_ != entry.mapped()) settle(entry.mapped());
}

JobId TimerLists::nextDue(double now) {
  while (true) {
    if (beingEmptied_) {
      const JobId first = firstOf(*beingEmptied_);
      if (first != 0 && (*this)[first].due <= now) return first;
      leaveList();
    }
    if (order_.empty() || order_.begin()->first.first > now) return 0;
    beingEmptied_ = order_.begin()->second;
  }
}

void TimerLists::take(JobId id) {
  if (beingEmptied_ != durations_[id]) leaveList();
  beingEmptied_ = durations_[id];
  remove(id, true);
}

void TimerLists::leaveList() {
  if (beingEmptied_) settle(*std::exchange(beingEmptied_, std::nullopt));
}

void TimerLists::catchUp(double time) {
  while (!order_.empty()) {
    const auto [listPlace, duration] = *order_.begin();
    const JobId first = firstOf(duration);
    if (listPlace.first >= time || (first != 0 && (*this)[first].due <= listPlace.first)) return;
    settle(duration);
  }
}

std::vector<JobId> TimerLists::bringForward(double limit, double ms) {
  std::vector<JobId> moved;
  for (const Head& head : heads(limit)) {
    place(head.timer.duration, head.expiry - ms);
    for (auto& [id, timer] : lists_[head.timer.duration].timers) {
      if (timer.due > limit) break;
      timer.due -= ms;
      moved.push_back(id);
    }
  }
  return moved;
}

std::vector<TimerLists::Head> TimerLists::heads(double limit) const {
  std::vector<Head> found;
  for (const auto& [listPlace, duration] : order_) {
    if (listPlace.first > limit) break;
    if (const JobId first = firstOf(duration); first != 0) found.push_back({(*this)[first], listPlace.first});
  }
  return found;
}

JobId TimerLists::firstOf(double duration) const {
  const auto list = lists_.find(duration);
  return list == lists_.end() || list->second.timers.empty() ? 0 : list->second.timers.begin()->first;
}

void TimerLists::place(double duration, double expiry) {
  List& list = lists_[duration];
  order_.erase(list.place);
  list.place = {expiry, ++placeCount_};
  order_[list.place] = duration;
}

// An empty list goes. Any other expires when its first timer is due.
void TimerLists::settle(double duration) {
  const List& list = lists_[duration];
  if (list.timers.empty()) {
    order_.erase(list.place);
    lists_.erase(duration);
  } else if (const double due = list.timers.begin()->second.due; due != list.place.first) {
    place(duration, due);
  }
}

}  // namespace loopscope::hosts::node
