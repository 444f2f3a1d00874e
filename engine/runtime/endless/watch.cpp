#include "runtime/endless/watch.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/endless/prover.h"

namespace loopscope::runtime::endless {
namespace {

using trace::Culprit;
using trace::Ending;
using trace::Queue;

// The learner sees this many iterations or links of something endless, and no fold. After an attempt that
// fails, the next comes so many times later.
constexpr std::uint64_t kFirstAttempt = 50;
constexpr std::uint64_t kBackOff = 8;
// A loop whose iterations are heavy is tried sooner.
constexpr std::uint64_t kWorkBeforeAttempt = 3'000'000;

// A proof knows nothing of what waits for the link in which it starts, nor of that link's caller. Those have
// had their turn once the next links are proved too.
constexpr int kLinksToProve = 3;
constexpr std::uint64_t kLinksPerAttempt = 32;

// A spin that counts, or does other work, goes round this often before it stops doing so.
constexpr std::uint64_t kRoundsOfBusySpin = 20'000;

constexpr std::int64_t kStepsPerProof = 8000;
constexpr std::int64_t kStepsPerRun = 500'000;
// So that no call that a proof follows can overflow the stack.
constexpr std::size_t kSpareFrames = 16;

Queue otherOf(Queue queue) {
  return queue == Queue::NextTick ? Queue::Microtask : Queue::NextTick;
}

}  // namespace

Watch::Watch(Core& core) : core_(&core), chainDue_(kFirstAttempt), stepsLeft_(kStepsPerRun) {}

void Watch::atIteration(duk_context* ctx, compile::SiteId id) {
  if (core_->sharing.hasAccessedSince(core_->progress.loops().back().sitesBefore)) trySpin(ctx, id);
  if (isLoopDue()) {
    const std::optional<Proof> proof = prove(ctx, id);
    if (proof && !proof->awaits && proof->watched.empty())
      return conclude(ctx, id, *proof, Ending::EndlessLoop);
  }
  if (isChainDue() && core_->frames.depth() == 1 && core_->progress.loops().back().iterations == 1)
    tryChain(ctx, id);
}

void Watch::atEnter(duk_context* ctx, compile::SiteId id) {
  if (!isChainDue()) return;
  if (core_->frames.depth() == 1 || core_->code.function(core_->code.site(id).function).isAsync)
    tryChain(ctx, id);
}

void Watch::trySpin(duk_context* ctx, compile::SiteId id) {
  const RunningLoop& loop = core_->progress.loops().back();
  std::uint64_t& due = spinsDue_[loop.id];
  if (loop.iterations < due || !core_->sharing.isUpToDate()) return;
  const std::int64_t stepsBefore = stepsLeft_;
  const std::optional<Proof> proof = prove(ctx, id);
  if (!proof || proof->watched.empty() || proof->hasEffects || proof->mayGrow || proof->usesMicrotasks ||
      proof->usesTicks) {
    due = loop.iterations * kBackOff;
  } else if (!proof->isStill && loop.iterations < kRoundsOfBusySpin) {
    // Its first rounds may only be settling in.
    due = loop.hasRepeated() ? kRoundsOfBusySpin : loop.iterations + 1;
  } else {
    core_->budget.charge(static_cast<std::uint64_t>(stepsBefore - std::exchange(stepsLeft_, stepsBefore)));
    core_->sharing.spin(ctx, proof->watched);
  }
}

bool Watch::isLoopDue() {
  const RunningLoop& loop = core_->progress.loops().back();
  if (!loop.hasRepeated()) return false;
  const std::uint64_t work = core_->thread.machine().usage().work - loop.workBefore;
  if (loop.id >= loops_.size()) loops_.resize(loop.id + 1, {kFirstAttempt, kWorkBeforeAttempt});
  Due& due = loops_[loop.id];
  if (loop.iterations < due.iterations && work < due.work) return false;
  due = {std::max(due.iterations, loop.iterations * kBackOff), std::max(due.work, work * kBackOff)};
  return true;
}

bool Watch::isChainDue() {
  const std::uint64_t links = core_->thread.microtasksInARow();
  if (links >= chainDue_ + kLinksPerAttempt || (links < chainDue_ && !provedLinks_.empty())) {
    chainDue_ = std::max(chainDue_, links) * kBackOff;
    provedLinks_.clear();
  }
  return links >= chainDue_;
}

void Watch::tryChain(duk_context* ctx, compile::SiteId id) {
  int& proved = provedLinks_[id];
  if (proved < 0) return;
  const std::optional<Proof> proof = prove(ctx, id);
  const bool isLoop = core_->code.site(id).kind == compile::SiteKind::LoopIteration;
  proved = proof && proof->watched.empty() && (proof->awaits || !isLoop) && isAloneInQueues(*proof)
               ? proved + 1
               : -1;
  if (proved == kLinksToProve) conclude(ctx, id, *proof, Ending::EndlessMicrotasks);
}

// Any other microtask that gets a turn might change what the proof rests on.
bool Watch::isAloneInQueues(const Proof& proof) const {
  const loop::Thread& thread = core_->thread;
  const trace::Job& running = core_->trace().jobs[thread.running()];
  if (running.queue != Queue::Microtask && running.queue != Queue::NextTick) return false;
  const auto isOwnAdoption = [&](trace::JobId id) {
    const trace::Job& job = core_->trace().jobs[id];
    return proof.adopts && job.kind == trace::JobKind::Thenable && job.callback == 0 &&
           job.cause == running.cause;
  };
  const auto isClear = [&](Queue queue) {
    return std::all_of(thread.queue(queue).begin(), thread.queue(queue).end(), isOwnAdoption);
  };
  const bool usesOther = running.queue == Queue::NextTick ? proof.usesMicrotasks : proof.usesTicks;
  return isClear(running.queue) && (!usesOther || isClear(otherOf(running.queue)));
}

std::optional<Proof> Watch::prove(duk_context* ctx, compile::SiteId id) {
  const bool isDeep = core_->frames.callDepth() + kSpareFrames > core_->thread.machine().limits().callDepth;
  if (stepsLeft_ <= 0 || isDeep || proved_ || core_->thread.halted()) return std::nullopt;
  const Budget::Unmetered unmetered(core_->budget, ctx);
  duk_require_stack(ctx, DUK_API_ENTRY_STACK);
  std::int64_t steps = kStepsPerProof;
  Prover prover(ctx, core_->tables(), core_->sharing, steps);
  const compile::Site& site = core_->code.site(id);
  const Frame& frame = core_->frames.top();
  const std::optional<Proof> proof =
      site.kind == compile::SiteKind::Enter ? prover.proveChain(frame, site) : prover.proveLoop(frame, site);
  stepsLeft_ -= kStepsPerProof - steps;
  return proof;
}

void Watch::conclude(duk_context* ctx, compile::SiteId id, const Proof& proof, Ending ending) {
  if (core_->believer && core_->believer->awaitInterruption()) return;
  loop::Thread& thread = core_->thread;
  const bool isInLoop = core_->code.site(id).kind == compile::SiteKind::LoopIteration;
  loop::StopReason reason{
      .ending = ending,
      .range = isInLoop ? core_->code.rangeOf(id) : core_->trace().jobs[thread.running()].site,
      .culprit = Culprit::Chain};
  if (ending == Ending::EndlessLoop) {
    reason.culprit = proof.mayGrow ? Culprit::GrowingLoop : Culprit::Loop;
    reason.message =
        text::concat("This loop never ends", proof.mayGrow ? ", unless memory runs out" : "",
                     ": nothing that it does leads out of it. Nothing else can run on its thread");
  } else {
    reason.message =
        "This chain of microtasks never ends: each one queues another. No task can run on its thread";
  }
  reason.message += text::concat(", so ", core_->heap->whenStuck(), '.');

  if (thread.id() != 0 && proof.hasEffects) {
    proved_ = std::move(reason);
    return;
  }
  core_->recorder.reveal(ctx);
  if (thread.id() == 0) {
    thread.spend(loop::kStuckMs);
    return core_->budget.stop(reason);
  }
  core_->recorder.showWhereItStopped();
  thread.getStuck(std::move(reason));
}

}  // namespace loopscope::runtime::endless
