#include "runtime/fast/fast_path.h"

#include "runtime/core.h"
#include "runtime/fast/slice.h"

namespace loopscope::runtime::fast {
namespace {

// After these, Duktape runs an iteration, and the site hook has its usual look at the loop.
constexpr int kSlicesInARow = 32;

}  // namespace

FastPath::FastPath(Core& core) : core_(&core) {}

FastPath::~FastPath() = default;

FastPath::Workspace& FastPath::workspace() {
  // NOLINTNEXTLINE(modernize-make-unique): that would clear the journal, and touch all of its pages.
  if (workspace_ == nullptr) workspace_.reset(new Workspace);
  return *workspace_;
}

void FastPath::runIterations(duk_context* ctx, compile::SiteId site) {
  if (!core_->cost.isHot(site)) return;
  Slice slice(core_);
  for (int count = 0; count < kSlicesInARow && slice.admits(site) && slice.open({.ctx = ctx}); ++count) {
    const Exit exit = slice.runIterations();
    slice.close();
    if (exit != Exit::Paused || core_->thread.halted()) return;
  }
}

bool FastPath::runCall(duk_context* ctx, compile::SiteId site) {
  Slice slice(core_);
  if (!slice.admits(site)) return false;
  // Those past the function's parameters are its other variables, and are not used.
  std::array<Value, kMostArguments> arguments{duk_fast_running_this(ctx)};
  for (std::size_t at = 1; at < arguments.size(); ++at)
    arguments[at] = duk_fast_value_at(ctx, static_cast<duk_idx_t>(at - 1));
  if (!slice.open({ctx, duk_fast_running_function(ctx), arguments})) return false;
  const Value result = slice.call(arguments);
  if (!isFailed(result)) slice.commit();
  slice.restoreHeap();
  if (!isFailed(result)) duk_fast_return(ctx, result);
  slice.close();
  return !isFailed(result);
}

}  // namespace loopscope::runtime::fast
