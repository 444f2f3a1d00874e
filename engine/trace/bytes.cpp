#include "trace/bytes.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <type_traits>

namespace loopscope::trace {
namespace {

using enums::isValid;

// Lists every part once, for both directions. Each part is an array of plain rows.
template <typename AnyTrace, typename Visit>
void forEachArray(AnyTrace& trace, Visit visit) {
  visit(trace.events);
  visit(trace.steps);
  visit(trace.threads);
  visit(trace.choices);
  visit(trace.circle);
  visit(trace.libraryPacks);
  visit(trace.files.rows);
  visit(trace.ranges.rows);
  visit(trace.frames.rows);
  visit(trace.jobs.rows);
  visit(trace.variables.rows);
  visit(trace.promises.rows);
  visit(trace.cells.rows);
  visit(trace.accesses.rows);
  visit(trace.requests.rows);
  visit(trace.streams.rows);
  visit(trace.dispatches.rows);
  visit(trace.pathEntries.rows);
  visit(trace.paints.rows);
  visit(trace.paintedBoxes.rows);
  visit(trace.boxes.rows);
  visit(trace.motions.rows);
  visit(trace.poses.rows);
  visit(trace.interactions.rows);
  visit(trace.texts.rows);
  visit(trace.textBytes);
}

template <typename Row>
void write(std::string& bytes, const Row* rows, std::size_t count) {
  static_assert(std::is_trivially_copyable_v<Row>);
  if (count > 0) bytes.append(reinterpret_cast<const char*>(rows), count * sizeof(Row));
}

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <typename Row>
  void read(Row* rows, std::size_t count) {
    if (!has(count, sizeof(Row)) || count == 0) return;
    std::memcpy(rows, rest_.data(), count * sizeof(Row));
    rest_.remove_prefix(count * sizeof(Row));
  }

  template <typename Array>
  void readArray(Array& array) {
    std::uint32_t count = 0;
    read(&count, 1);
    if (!has(count, sizeof(array[0]))) return;
    array.resize(count);
    read(array.data(), count);
  }

  bool endedExactly() const { return !isShort_ && rest_.empty(); }

 private:
  bool has(std::size_t count, std::size_t rowSize) {
    isShort_ = isShort_ || count > rest_.size() / rowSize;
    return !isShort_;
  }

  std::string_view rest_;
  bool isShort_ = false;
};

template <typename Row, typename Test>
bool all(const std::vector<Row>& rows, Test test) {
  return std::all_of(rows.begin(), rows.end(), test);
}

// A table also needs its blank row.
template <typename Row, typename Test>
bool all(const Table<Row>& table, Test test) {
  return !table.rows.empty() && all(table.rows, test);
}

bool fits(Slice slice, std::size_t size) {
  return slice.first <= size && slice.count <= size - slice.first;
}

bool hasSoundEnumerators(const Event& event) {
  return isValid(event.kind) && isValid(event.phase()) && isValid(event.foldKind()) &&
         isValid(event.omission()) && isValid(event.level()) && isValid(event.dispatchPhase()) &&
         isValid(event.completion()) && isValid(event.blockCause()) && isValid(event.threadEnding()) &&
         isValid(event.uncaughtKind()) && isValid(event.stopKind()) && isValid(event.noteRole()) &&
         isValid(event.requestStage()) && isValid(event.streamState());
}

bool hasSoundEvents(const Trace& trace) {
  std::size_t stepCount = 0;
  double time = 0;
  for (std::size_t index = 0; index < trace.events.size(); ++index) {
    const Event& event = trace.events[index];
    if (!hasSoundEnumerators(event) || event.isStep > 1 || event.thread >= trace.threads.size() ||
        !std::isfinite(event.time) || event.time < time || event.variable() >= trace.variables.rows.size() ||
        event.request() >= trace.requests.rows.size() || event.stream() >= trace.streams.rows.size() ||
        (event.is(EventKind::SwitchPoint) && event.choice() >= trace.choices.size())) {
      return false;
    }
    time = event.time;
    if (event.isStep == 0) continue;
    if (stepCount == trace.steps.size() || trace.steps[stepCount++] != index) return false;
  }
  return stepCount > 0 && stepCount == trace.steps.size() && trace.events.back().isStep != 0;
}

// Ids need no check, since a Table reads its blank row for a wrong one. Enumerators, thread numbers and
// slices do. A job's cause must be older than the job, or a walk along causes would never end.
bool hasSoundTables(const Trace& trace) {
  const std::size_t threads = trace.threads.size();
  const auto any = [](const auto&) { return true; };
  const auto isSoundJob = [&](const Job& job) {
    const auto id = static_cast<JobId>(&job - trace.jobs.rows.data());
    return isValid(job.kind) && isValid(job.role) && isValid(job.chore) && isValid(job.queue) &&
           job.thread < threads && job.sender < threads && (job.cause == 0 || job.cause < id) &&
           std::isfinite(job.rank);
  };
  const auto isSoundPromise = [&](const Promise& promise) {
    return promise.parent == 0 ||
           promise.parent < static_cast<std::size_t>(&promise - trace.promises.rows.data());
  };
  const auto isSoundAccess = [&](const SharedAccess& access) {
    return isValid(access.operation) && access.cell < trace.cells.rows.size() && access.thread < threads &&
           access.other < threads;
  };
  return isValid(trace.setup.host) && isValid(trace.outcome.ending) && isValid(trace.outcome.culprit) &&
         isValid(trace.outcome.awaits) && enums::isValid(trace.outcome.loadFailure.kind) &&
         threads <= UINT8_MAX && all(trace.jobs, isSoundJob) && all(trace.promises, isSoundPromise) &&
         all(trace.frames, [](const Frame& frame) { return isValid(frame.kind) && isValid(frame.role); }) &&
         all(trace.variables, [](const Variable& row) { return isValid(row.group); }) &&
         all(trace.choices, [](const Choice& choice) { return isValid(choice.kind); }) &&
         all(trace.cells, [](const Cell& cell) { return isValid(cell.type); }) &&
         all(trace.accesses, isSoundAccess) &&
         all(trace.circle, [&](const DeadlockLink& link) { return link.thread < threads; }) &&
         all(trace.texts, [&](Slice slice) { return fits(slice, trace.textBytes.size()); }) &&
         all(trace.paints,
             [&](const Paint& paint) { return fits(paint.boxes, trace.paintedBoxes.rows.size()); }) &&
         all(trace.boxes, [](const PageBox& box) { return isValid(box.kind); }) &&
         all(trace.dispatches,
             [&](const Dispatch& dispatch) { return fits(dispatch.path, trace.pathEntries.rows.size()); }) &&
         all(trace.files, any) && all(trace.ranges, any) && all(trace.pathEntries, any) &&
         all(trace.paintedBoxes, any) && all(trace.motions, any) && all(trace.poses, any) &&
         all(trace.interactions, any) && all(trace.requests, any) && all(trace.streams, any);
}

}  // namespace

std::string toBytes(const Trace& trace) {
  std::size_t size = sizeof(Setup) + sizeof(Outcome);
  forEachArray(trace,
               [&](const auto& array) { size += sizeof(std::uint32_t) + array.size() * sizeof(array[0]); });

  std::string bytes;
  bytes.reserve(size);
  write(bytes, &trace.setup, 1);
  write(bytes, &trace.outcome, 1);
  forEachArray(trace, [&](const auto& array) {
    const auto count = static_cast<std::uint32_t>(array.size());
    write(bytes, &count, 1);
    write(bytes, array.data(), count);
  });
  return bytes;
}

std::optional<Trace> fromBytes(std::string_view bytes) {
  Trace trace;
  Reader reader(bytes);
  reader.read(&trace.setup, 1);
  reader.read(&trace.outcome, 1);
  forEachArray(trace, [&](auto& array) { reader.readArray(array); });
  if (!reader.endedExactly() || !hasSoundTables(trace) || !hasSoundEvents(trace)) return std::nullopt;
  return trace;
}

}  // namespace loopscope::trace
