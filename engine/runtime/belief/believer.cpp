#include "runtime/belief/believer.h"

#include <memory>
#include <utility>

#include "runtime/belief/believe.h"
#include "runtime/core.h"

namespace loopscope::runtime {
namespace {

// One answer is tried under every belief, and a wrong rule can make a short program endless.
constexpr std::uint64_t kBelievedRunsPerAllowance = 10;

}  // namespace

void believe(Realm& realm, const std::string& belief) {
  realm.core().believer = std::make_unique<Believer>(realm.core(), belief);
}

Believer::Believer(Core& core, const std::string& belief) : core_(&core) {
  core.budget.divideAllowance(kBelievedRunsPerAllowance);
  core.enter([&](duk_context* ctx) {
    core.heap->pushRoot(ctx, "believe");
    pushUtf8(ctx, belief);
    duk_push_bare_object(ctx);
    for (const Native& native : beliefNatives()) {
      duk_push_c_function(ctx, native.function, native.argumentCount);
      duk_put_prop_string(ctx, -2, native.name);
    }
    duk_call(ctx, 2);
  });
  drains_ = hasSeam("drainMicrotasks");
  interrupts_ = hasSeam("interrupt");
  if (hasSeam("rewriteTree"))
    core.code.setTreeRewriter([this](std::string tree) { return rewriteTree(std::move(tree)); });
}

void Believer::withSeam(const char* name, const std::function<void(duk_context*)>& use) {
  core_->enter([&](duk_context* ctx) {
    core_->heap->pushRoot(ctx, "seams");
    if (duk_get_prop_string(ctx, -1, name) != 0) use(ctx);
  });
}

bool Believer::hasSeam(const char* name) {
  bool isThere = false;
  withSeam(name, [&](duk_context* /*ctx*/) { isThere = true; });
  return isThere;
}

void Believer::drainMicrotasks() {
  if (!drains_) return core_->thread.drain();
  withSeam("drainMicrotasks", [](duk_context* ctx) { duk_call(ctx, 0); });
}

void Believer::beforeSite(compile::SiteId id) {
  using compile::SiteKind;
  const loop::Thread& thread = core_->thread;
  if (!interrupts_ || thread.head(trace::Queue::Timer) == 0 || thread.now() < nextInterruption_) return;
  const SiteKind kind = core_->code.site(id).kind;
  const bool isStatement = kind != SiteKind::Enter && kind != SiteKind::Leave && kind != SiteKind::LoopExit;
  if (isStatement && core_->previewDepth == 0) interrupt();
}

bool Believer::awaitInterruption() {
  loop::Thread& thread = core_->thread;
  const trace::JobId queued = thread.head(trace::Queue::Timer);
  const trace::JobId timer = queued != 0 ? queued : thread.nextScheduled(trace::Queue::Timer);
  if (!interrupts_ || timer == 0) return false;
  thread.advanceTo(core_->trace().jobs[timer].due);
  interrupt();
  if (thread.isQueued(timer)) {
    thread.advanceTo(nextInterruption_);
    interrupt();
  }
  return !thread.isQueued(timer);
}

void Believer::interrupt() {
  withSeam("interrupt", [this](duk_context* ctx) {
    duk_call(ctx, 0);
    nextInterruption_ = duk_get_number(ctx, -1);
  });
  core_->throwIfHalted();
}

std::string Believer::rewriteTree(std::string tree) {
  withSeam("rewriteTree", [&](duk_context* ctx) {
    const Budget::Unmetered unmetered(core_->budget, ctx);
    const Heap::Untimed untimed(*core_->heap);
    pushUtf8(ctx, tree);
    duk_call(ctx, 1);
    tree = toUtf8(ctx, -1);
  });
  return tree;
}

}  // namespace loopscope::runtime
