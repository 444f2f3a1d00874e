#include "loop/threads/access_log.h"

#include <utility>

namespace loopscope::loop {
namespace {

using Operation = trace::SharedOperation;

// docs/shared-memory.md gives these figures.
constexpr std::size_t kAccessesListed = 1000;
constexpr std::size_t kCellsFollowed = 256;
constexpr std::uint32_t kLossesShownInFolds = 3;

}  // namespace

bool AccessLog::willList(const Accessor& by) const {
  return machine_->trace().accesses.rows.size() <= kAccessesListed || by.isStep();
}

AccessLog::History* AccessLog::find(const trace::Cell& cell, bool isNeeded) {
  const std::uint64_t place = std::uint64_t{cell.buffer} << 37U | std::uint64_t{cell.offset} << 5U |
                              static_cast<unsigned>(cell.type) << 1U | cell.isBigEndian;
  if (const auto known = byPlace_.find(place); known != byPlace_.end()) return known->second;
  if (!isNeeded && histories_.size() >= kCellsFollowed) return nullptr;
  History& history = histories_.emplace_back();
  history.id = machine_->trace().cells.add(cell);
  return byPlace_[place] = &history;
}

void AccessLog::note(Accessor& by, const trace::Cell& cell, trace::SharedAccess access) {
  if (access.switchPoint != 0 || willList(by)) return list(by, cell, access);
  Thread& thread = by.thread();
  if (machine_->trace().threads.size() > 1) machine_->trace().outcome.hasUnlistedAccesses = 1;
  History* const history = find(cell, false);
  if (history == nullptr) return;
  follow(*history, thread, access);
  if (access.isLoss != 0 && shownLosses_ < kLossesShownInFolds) return record(by, *history, access);

  if (pending_.empty()) thread.beforeNextStep([this] { listPending(); });
  if (!history->write && !history->read) pending_.push_back(history);
  if (access.isWrite != 0) history->read.reset();
  (access.isWrite != 0 ? history->write : history->read) = {access, thread.now()};
}

void AccessLog::list(Accessor& by, const trace::Cell& cell, trace::SharedAccess access) {
  if (by.thread().halted()) return;
  History& history = *find(cell, true);
  follow(history, by.thread(), access);
  record(by, history, access);
}

void AccessLog::record(Accessor& by, History& history, const trace::SharedAccess& access) {
  listPending();
  const bool showsLoss = access.isLoss != 0 && shownLosses_++ < kLossesShownInFolds;
  if (showsLoss || access.blocks()) by.reveal();
  by.thread().recordEvenInFold(
      trace::Event::ofSharedAccess(addRow(history, access)).at(by.site()).asStep(showsLoss || by.isStep()));
}

void AccessLog::listPending() {
  for (History* history : pending_) {
    for (std::optional<Pending>* each : {&history->write, &history->read}) {
      const std::optional<Pending> pending = std::exchange(*each, std::nullopt);
      if (!pending) continue;
      machine_->recorder().record(trace::Event::ofSharedAccess(addRow(*history, pending->access))
                                      .on(pending->access.thread, pending->time)
                                      .asStep(false));
    }
  }
  pending_.clear();
}

trace::AccessId AccessLog::addRow(History& history, const trace::SharedAccess& access) {
  const trace::AccessId row = machine_->trace().accesses.add(access);
  if (access.operation == Operation::Read || access.operation == Operation::Load)
    history.readings[access.thread].row = row;
  return row;
}

// A write loses an update if its job has read the cell, and another thread has written it since. A protocol
// of atomic stores, such as Peterson's, overwrites on purpose, so a store in between clears it of that.
void AccessLog::follow(History& history, const Thread& thread, trace::SharedAccess& access) {
  const trace::ThreadId id = thread.id();
  access.cell = history.id;
  access.thread = id;
  if (id >= history.readings.size()) history.readings.resize(id + 1);
  if (id >= stores_.size()) stores_.resize(id + 1);
  Reading& reading = history.readings[id];
  const Operation operation = access.operation;
  if (operation == Operation::Read || operation == Operation::Load)
    reading = {.job = thread.running(), .writes = history.writes, .stores = stores_[id]};
  if (access.isWrite == 0) return;

  const bool isBlind = operation == Operation::Write || operation == Operation::Store;
  if (isBlind && reading.job != 0 && reading.job == thread.running() && reading.stores == stores_[id]) {
    if (reading.row != 0) machine_->trace().accesses.rows[reading.row].isHeld = 1;
    access.isLoss = reading.writes != history.writes ? 1 : 0;
    access.other = history.writer;
    history.losses += access.isLoss;
  }
  reading = {};
  access.count = history.losses;
  if (operation == Operation::Store) ++stores_[id];

  ++history.writes;
  history.writer = id;
  if (access.before == 0) {
    history.taker = id;
    history.isLocked = operation == Operation::Exchange || operation == Operation::CompareExchange;
  }
  history.isTaken = access.after != 0;
}

std::optional<trace::ThreadId> AccessLog::holderOf(trace::CellId cell, trace::ThreadId waiter) const {
  const History& history = histories_[cell - 1];
  if (history.writes == 0) return std::nullopt;
  if (history.isTaken && history.isLocked) return history.taker;
  // One that has set a flag itself, and waits for an answer, holds nothing.
  return history.writer == waiter ? std::nullopt : std::optional(history.writer);
}

}  // namespace loopscope::loop
