#include "runtime/heap/budget.h"

#include <algorithm>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"

namespace loopscope::runtime {
namespace {

using trace::Ending;

constexpr std::uint64_t kWorkPerPercent = 1'900'000;
constexpr std::uint64_t kWorkPerAllocation = 12;
constexpr std::size_t kBytesPerWork = 32;

constexpr double kEndlessLoopMs = 5000;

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

void Budget::stop(Ending ending, std::string_view message, trace::RangeId range) {
  if (core_->thread.halted()) return;
  core_->recorder.showWhereItStopped();
  machine_->stop(core_->thread, ending, message, range != 0 ? range : core_->frames.lastStatement());
}

void Budget::stopForWork(const char* activity) {
  const std::string& whenStuck = core_->heap->whenStuck();
  if (activity != nullptr) {
    stop(Ending::TooMuchWork, text::concat(activity, " takes too long, so it was stopped."));
  } else if (const RunningLoop* loop = core_->progress.busiestLoop()) {
    // The loop would have gone on, with timers piling up in their queue. The last picture should show that.
    if (core_->thread.id() == 0) core_->thread.spend(kEndlessLoopMs);
    stop(Ending::EndlessLoop,
         text::concat("This loop never ended, so it was stopped. Nothing else can run on its thread until it "
                      "does: ",
                      whenStuck, "."),
         core_->code.rangeOf(core_->code.loopAt(loop->id).head));
  } else if (core_->progress.isInLongMicrotaskChain()) {
    stop(Ending::EndlessMicrotasks,
         text::concat(
             "This chain of microtasks never ended, so it was stopped. Each one queues another, so the "
             "loop never reaches a task: ",
             whenStuck, "."),
         machine_->trace().jobs[core_->thread.running()].site);
  } else {
    stop(Ending::TooMuchWork, "The program does more work than can be simulated, so it was stopped.");
  }
}

void Budget::stopIfAbandoned() {
  const std::function<bool()>& isAbandoned = machine_->limits().isAbandoned;
  if (isAbandoned && isAbandoned())
    machine_->stop(core_->thread, Ending::TooMuchWork, "The run was abandoned.");
}

void Budget::poll() {
  charge(DUK_WORK_PER_POLL);
  stopIfAbandoned();
  // The next statement is a better place to stop, since its variables can be read. But none may come.
  if (usage_->work > allowance_ + allowance_ / 64) stopForWork();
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

void Budget::stopForMemory() {
  stop(Ending::OutOfMemory,
       text::concat("The program needs more than ", machine_->limits().memoryBytes >> 20U,
                    " MB of memory, so it was stopped."));
  duk_abandon();
}

void Budget::chargeOutput(std::string_view text) {
  usage_->outputBytes += text.size();
  if (++usage_->outputLines > kMaxOutputLines) {
    stop(Ending::TooMuchOutput,
         text::concat("The program printed more than ", kMaxOutputLines, " messages, so it was stopped."));
  } else if (usage_->outputBytes > kMaxOutputBytes) {
    stop(Ending::TooMuchOutput,
         text::concat("The program printed more than ", kMaxOutputBytes >> 20U, " MB, so it was stopped."));
  }
}

void Budget::measureRoom() {
  const std::size_t taken = usage_->memoryBytes - reportedBytes_ + bytesOf(machine_->trace());
  room_ = machine_->limits().memoryBytes - std::min(taken, machine_->limits().memoryBytes);
}

void Budget::beginTurn() {
  measureRoom();
}

void Budget::endTurn() {
  usage_->memoryBytes -= reportedBytes_;
  reportedBytes_ = core_->heap->arena().bytesInUse();
  usage_->memoryBytes += reportedBytes_;
  machine_->trace().outcome.workUsed =
      isSpent() ? 1 : static_cast<float>(usage_->work) / static_cast<float>(allowance_ + 1);
}

}  // namespace loopscope::runtime
