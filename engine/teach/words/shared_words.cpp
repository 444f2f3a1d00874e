#include "teach/words/shared_words.h"

#include <algorithm>

#include "base/text.h"

namespace loopscope::teach {
namespace {

using Operation = trace::SharedOperation;

std::string_view keyOf(const trace::SharedAccess& access) {
  switch (access.operation) {
    case Operation::Read:
    case Operation::Load: return access.isHeld != 0 ? "readHeld" : "read";
    case Operation::Write:
    case Operation::Store:
      if (access.isLoss == 0) return "write";
      // Two increments of a counter look just like two settings of a flag, which lose nothing.
      return access.before == access.after ? "sameWrite" : "loss";
    case Operation::Wait:
    case Operation::WaitAsync:
      if (access.waits != 0) return enums::name(access.operation);
      return access.count != 0 ? "noTime" : "notEqual";
    case Operation::Notify: return access.count == 0 ? "notifyNobody" : "notify";
    case Operation::Spin: return "spin";
    case Operation::Wake: return access.count != 0 ? "spinEnds" : "wake";
    case Operation::TimeOut: return "timeOut";
    default: break;
  }
  if (access.isWrite == 0) return "notExpected";
  return access.before == access.after ? "unchanged" : "update";
}

}  // namespace

ThreadActivity activityOf(const trace::Trace& trace, const trace::State& state, trace::ThreadId thread) {
  const trace::ThreadState& own = state.threads[thread];
  if (!own.started) return ThreadActivity::NotStarted;
  if (own.ended) return ThreadActivity::Ended;
  if (std::ranges::count(state.ready, trace::CoreWaiter{thread, 0}) != 0) return ThreadActivity::Ready;
  if (own.blockedBy == 0) return own.running.empty() ? ThreadActivity::Idle : ThreadActivity::Running;
  return trace.accesses[own.blockedBy].operation == Operation::Spin ? ThreadActivity::Spinning
                                                                    : ThreadActivity::Asleep;
}

Argument SharedWording::cell(std::string_view placeholder, trace::CellId id) const {
  const trace::Cell& row = trace_->cells[id];
  const bool hasSeveral = std::any_of(trace_->cells.rows.begin() + 1, trace_->cells.rows.end(),
                                      [&](const trace::Cell& other) { return other.buffer != row.buffer; });
  return {placeholder, words_->phrase(hasSeveral ? "shared.cellOfBuffer" : "shared.cell",
                                      {{"index", row.offset / sizeOf(row.type)}, {"buffer", row.buffer}})};
}

std::string SharedWording::value(trace::CellId id, std::uint64_t bits) const {
  const trace::CellType type = trace_->cells[id].type;
  if (type == trace::CellType::BigInt64) return std::to_string(static_cast<std::int64_t>(bits)) + 'n';
  if (type == trace::CellType::BigUint64) return std::to_string(bits) + 'n';
  return text::concat(trace::numberOf(bits, type));
}

std::string SharedWording::about(trace::AccessId id, std::string_view key, Arguments more) const {
  const trace::SharedAccess& access = trace_->accesses[id];
  std::vector<Argument> arguments{name_.thread("thread", access.thread),
                                  name_.thread("other", access.other),
                                  cell("cell", access.cell),
                                  {"before", value(access.cell, access.before)},
                                  {"value", value(access.cell, access.after)},
                                  {"api", text::concat("Atomics.", enums::name(access.operation))},
                                  {"count", access.count}};
  arguments.insert(arguments.end(), more);
  return words_->text(key, arguments);
}

std::string SharedWording::narrate(trace::AccessId id) const {
  return about(id, text::concat("say.shared.", keyOf(trace_->accesses[id])));
}

std::string SharedWording::activity(const trace::State& state, trace::ThreadId thread) const {
  const trace::ThreadState& own = state.threads[thread];
  const ThreadActivity what = activityOf(*trace_, state, thread);
  if (what == ThreadActivity::Running && !own.held.empty())
    return about(own.held.back(), "shared.is.holding");
  if (what == ThreadActivity::Running && !own.stack.empty() && own.stack.back().position != 0)
    return words_->text("shared.is.at", {{"line", trace_->ranges[own.stack.back().position].line}});
  return about(own.blockedBy, text::concat("shared.is.", enums::name(what)));
}

std::vector<std::string> SharedWording::history(const trace::CellState& cell) const {
  std::vector<std::string> facts;
  if (cell.lastWrite != 0) facts.push_back(about(cell.lastWrite, "shared.writtenBy"));
  if (cell.lastRead != 0) facts.push_back(about(cell.lastRead, "shared.readBy"));
  if (trace_->accesses[cell.lastWrite].count != 0) facts.push_back(about(cell.lastWrite, "shared.losses"));
  return facts;
}

Argument SharedWording::waiter(std::string_view placeholder, std::size_t link) const {
  const trace::DeadlockLink& row = trace_->circle[link % trace_->circle.size()];
  const bool sharesThread = std::ranges::count(trace_->circle, row.thread, &trace::DeadlockLink::thread) > 1;
  const bool isCallback = row.holder != 0 && (sharesThread || trace_->threads.size() == 1);
  return isCallback ? name_.job(placeholder, row.holder) : name_.thread(placeholder, row.thread);
}

Argument SharedWording::awaited(std::string_view placeholder, std::size_t link) const {
  const trace::DeadlockLink& row = trace_->circle[link];
  if (row.cell != 0) return cell(placeholder, row.cell);
  return {placeholder, words_->phrase("shared.lock", {name_.text("name", row.lockName)})};
}

std::string SharedWording::describeLink(std::size_t link) const {
  const bool isLock = trace_->circle[link].cell == 0;
  const bool isAlone = trace_->circle.size() == 1;
  return words_->text(text::concat("shared.link.", isLock ? "lock" : "cell", isAlone ? "Self" : ""),
                      {waiter("waiter", link), awaited("awaited", link), waiter("holder", link + 1)});
}

std::string SharedWording::describeDeadlock() const {
  std::string told = words_->text("say.end.deadlock");
  for (std::size_t link = 0; link < trace_->circle.size(); ++link)
    told = words_->join(std::move(told), describeLink(link));
  return told;
}

}  // namespace loopscope::teach
