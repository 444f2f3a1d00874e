#include "runtime/heap/budget.h"

#include <algorithm>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/endless/culprit.h"

namespace loopscope::runtime {
namespace {

using trace::Ending;

constexpr std::uint64_t kWorkPerPercent = 1'900'000;
constexpr std::uint64_t kWorkPerAllocation = 9;
constexpr std::size_t kBytesPerWork = 32;

constexpr std::uint64_t kWorkToReachStatement = 1'000'000;
constexpr std::uint64_t kWorkPerReport = 2'000'000;

constexpr std::uint32_t kMaxOutputLines = 50'000;
constexpr std::size_t kMaxOutputBytes = std::size_t{8} << 20U;

std::size_t bytesOf(const trace::Trace& trace) {
  // A job also has an action and a place in a queue.
  constexpr std::size_t kBytesPerJob = 3 * sizeof(trace::Job);
  return trace.events.size() * sizeof(trace::Event) + trace.jobs.rows.size() * kBytesPerJob +
         trace.frames.rows.size() * sizeof(trace::Frame) + trace.textBytes.size();
}

}  // namespace

Budget::Unmetered::Unmetered(Budget& budget, duk_context* ctx)
    : usage_(budget.usage_), ctx_(ctx), workBefore_(usage_->work), countBefore_(duk_get_work_count(ctx)) {}

Budget::Unmetered::~Unmetered() {
  usage_->work = workBefore_;
  duk_set_work_count(ctx_, countBefore_);
}

std::uint64_t Budget::Unmetered::work() const {
  // Each poll in between has added DUK_WORK_PER_POLL to both the usage and the count.
  const std::int64_t counted = countBefore_.left - duk_get_work_count(ctx_).left;
  const auto charged = static_cast<std::int64_t>(usage_->work - workBefore_);
  return static_cast<std::uint64_t>(std::max<std::int64_t>(0, charged + counted));
}

Budget::Budget(Core& core)
    : core_(&core),
      machine_(&core.thread.machine()),
      usage_(&machine_->usage()),
      allowance_(kWorkPerPercent * machine_->limits().workPercent) {}

void Budget::stop(loop::StopReason reason) {
  if (core_->thread.halted()) return;
  core_->recorder.showWhereItStopped();
  if (reason.range == 0) reason.range = core_->frames.lastStatement();
  machine_->stop(core_->thread, core_->endless.proved().value_or(reason));
}

void Budget::stopForWork(trace::Culprit known) {
  if (core_->thread.halted()) return;
  const std::uint64_t inTurn = usage_->work - workBeforeTurn_;
  const bool isThisJob = known == trace::Culprit::Unknown && inTurn > allowance_ / 4;
  stop(isThisJob ? blameJobForWork(*core_, inTurn) : blameForWork(*core_, known));
}

void Budget::stopIfAbandoned() {
  const loop::Limits& limits = machine_->limits();
  if (limits.isAbandoned && limits.isAbandoned())
    machine_->stop(core_->thread, Ending::TooMuchWork, "The run was abandoned.");
  if (!limits.onProgress || usage_->work < usage_->reportedWork + kWorkPerReport) return;
  usage_->reportedWork = usage_->work;
  limits.onProgress({.time = core_->thread.now(), .workUsed = std::min(shareOfAllowance(usage_->work), 1.0)});
}

double Budget::shareOfAllowance(std::uint64_t work) const {
  return static_cast<double>(work) / static_cast<double>(allowance_ + 1);
}

void Budget::poll() {
  charge(DUK_WORK_PER_POLL);
  stopIfAbandoned();
  // The next statement is a better place to stop, since its variables can be read. But none may come.
  if (usage_->work > allowance_ + kWorkToReachStatement) stopForWork();
  core_->throwIfHalted();
  measureRoom();
  if (room_ == 0) stopForMemory();
}

bool Budget::admits(std::size_t bytes) {
  charge(kWorkPerAllocation + bytes / kBytesPerWork);
  if (bytes / kBytesPerWork > DUK_WORK_PER_POLL) {
    stopIfAbandoned();
    core_->throwIfHalted();
  }
  const Arena& arena = core_->heap->arena();
  if (hasRefused_) {
    // With hardly any room won, the program would spend its time collecting garbage.
    hasRefused_ = false;
    if (bytes > room_ || arena.bytesInUse() + bytes > room_ - room_ / 8) stopForMemory();
    return true;
  }
  // Freed blocks of one size are of no use for another.
  if (arena.bytesReserved() / 2 > machine_->limits().memoryBytes) stopForMemory();
  hasRefused_ = bytes > room_ || arena.bytesInUse() + bytes > room_;
  return !hasRefused_;
}

void Budget::reserve(std::size_t bytes) {
  charge(kWorkPerAllocation + bytes / kBytesPerWork);
  measureRoom();
  if (reportedBytes_ + bytes > room_) stopForMemory();
  usage_->memoryBytes += bytes;
}

void Budget::stopForMemory() {
  stop(blameForExcess(*core_, Ending::OutOfMemory,
                      text::concat("The program needs more than ", machine_->limits().memoryBytes >> 20U,
                                   " MB of memory, so it was stopped.")));
  duk_abandon();
}

void Budget::chargeOutput(std::string_view text) {
  usage_->outputBytes += text.size();
  if (++usage_->outputLines > kMaxOutputLines) {
    stop(blameForExcess(
        *core_, Ending::TooMuchOutput,
        text::concat("The program printed more than ", kMaxOutputLines, " messages, so it was stopped.")));
  } else if (usage_->outputBytes > kMaxOutputBytes) {
    stop(blameForExcess(
        *core_, Ending::TooMuchOutput,
        text::concat("The program printed more than ", kMaxOutputBytes >> 20U, " MB, so it was stopped.")));
  }
}

void Budget::measureRoom() {
  reportBytes();
  const std::size_t taken = usage_->memoryBytes - reportedBytes_ + bytesOf(machine_->trace());
  room_ = machine_->limits().memoryBytes - std::min(taken, machine_->limits().memoryBytes);
}

void Budget::beginTurn() {
  workBeforeTurn_ = usage_->work;
  measureRoom();
}

void Budget::reportBytes() {
  usage_->memoryBytes -= reportedBytes_;
  reportedBytes_ = core_->heap->arena().bytesInUse();
  usage_->memoryBytes += reportedBytes_;
}

void Budget::endTurn() {
  reportBytes();
  machine_->trace().outcome.workUsed =
      isSpent() ? 1 : static_cast<float>(shareOfAllowance(usage_->work - usage_->rememberedWork));
}

}  // namespace loopscope::runtime
