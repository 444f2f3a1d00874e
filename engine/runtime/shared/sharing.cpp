#include "runtime/shared/sharing.h"

#include "runtime/core.h"

namespace loopscope::runtime {
namespace {

// A `fill` makes one for each element.
constexpr std::uint32_t kStepsPerStatement = 8;
// In bytecode instructions.
constexpr std::uint64_t kWorkPerAccess = 4;

static_assert(static_cast<int>(trace::CellType::BigUint64) == DUK_CELL_BIGUINT64);

}  // namespace

trace::Cell Sharing::cellOf(const duk_cell& cell) const {
  trace::Cell found = memory().cellAt(cell.address, static_cast<trace::CellType>(cell.type));
  found.isBigEndian = cell.is_big_endian ? 1 : 0;
  return found;
}

void Sharing::beforeStatement(trace::RangeId site) {
  scheduler_->offerSwitch(core_->thread, loop::Scheduler::SwitchPoint::Statement, site);
}

void Sharing::begin(duk_context* ctx) {
  ctx_ = ctx;
  core_->budget.charge(kWorkPerAccess);
  accesses_ = sitesAtAccess_ == core_->progress.sites() ? accesses_ + 1 : 1;
  sitesAtAccess_ = core_->progress.sites();
  Frames& frames = core_->frames;
  isStep_ = !core_->folding.isOpen() && accesses_ <= kStepsPerStatement && !frames.isEmpty() &&
            (!frames.top().isApi() || frames.top().isBuiltIn());
}

void Sharing::end() {
  changesAtAccess_ = memory().changes();
  core_->throwIfHalted();
}

void Sharing::spin(duk_context* ctx, std::span<const trace::Cell> cells) {
  begin(ctx);
  memory().spin(*this, cells);
  end();
}

loop::Thread& Sharing::thread() const {
  return core_->thread;
}

trace::RangeId Sharing::site() const {
  return core_->frames.position();
}

void Sharing::reveal() {
  core_->recorder.reveal(ctx_);
}

}  // namespace loopscope::runtime

void duk_runtime_share(duk_context* ctx, duk_cell cell, const std::uint64_t* written) {
  using namespace loopscope;
  using enum trace::SharedOperation;
  runtime::Core& core = runtime::coreOf(ctx);
  if (core.previewDepth > 0) return;
  core.sharing.access(ctx, [&](loop::SharedMemory& memory, loop::Accessor& by) {
    return memory.access(by, written != nullptr ? Write : Read, core.sharing.cellOf(cell),
                         written != nullptr ? *written : 0);
  });
}
