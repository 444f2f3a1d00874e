#include "runtime/fast/slice.h"

#include <algorithm>
#include <climits>

#include "compile/syntax.h"
#include "runtime/core.h"
#include "runtime/fast/past_slices.h"

namespace loopscope::runtime::fast {
namespace {

// docs/limits.md gives the first. It makes the work last about as long natively here as it does in Duktape.
constexpr std::int64_t kEffortPerWork = 96;
// What is done around the code is ordinary C++, and has no such bargain.
constexpr std::int64_t kOverheadPerWork = 16;
constexpr std::int64_t kEffortToOpen = 64;
constexpr std::int64_t kEffortPerLink = 24;
constexpr std::int64_t kEffortToBuild = 20'000;
constexpr std::int64_t kEffortToBuildInstruction = 1500;
constexpr std::int64_t kEffortToBuildInVain = 5'000'000;

std::int64_t effortToBuild(const Region& region) {
  std::size_t instructions = 0;
  for (const Procedure& procedure : region.procedures) instructions += procedure.code.size();
  return kEffortToBuild + kEffortToBuildInstruction * static_cast<std::int64_t>(instructions);
}

}  // namespace

compile::SiteId Slice::enterSiteOf(Value function) {
  const duk_fast_callee callee = duk_fast_identify(function);
  if (callee.kind != DUK_FAST_LEARNERS || !core_->folding.isOpen()) return compile::kNone;
  SiteIndex& sites = core_->fast.workspace().sites;
  sites.catchUp(core_->tables());
  return sites.enterOf(callee.id);
}

bool Slice::admits(compile::SiteId site) {
  // The first site of a fold hides the variables, which is an event.
  if (!core_->folding.isOpen() || core_->variables.areShown() || core_->budget.isSpent() ||
      !core_->thread.machine().limits().usesFastPath) {
    return false;
  }
  if (core_->code.site(site).kind == compile::SiteKind::Enter && !core_->stack.isCallHidden()) return false;
  workspace_ = &core_->fast.workspace();
  if (site >= workspace_->spots.size()) workspace_->spots.resize(core_->tables().sites.size());
  std::unique_ptr<HotSpot>& spot = workspace_->spots[site];
  if (spot == nullptr) spot = std::make_unique<HotSpot>();
  site_ = site;
  spot_ = spot.get();
  return spot_->admits(core_->frames.depth());
}

// Attempts that never lead anywhere are few, and free: or else a breakpoint would change how far the work
// lasts.
void Slice::pay(std::int64_t effort) {
  spot_->pay(effort);
  if (spot_->hasEarned()) core_->budget.charge(effort / kOverheadPerWork);
}

bool Slice::open(const Entry& entry) {
  state_ = &workspace_->state;
  if (!link(entry)) return false;
  const Region& region = spot_->routine->region();
  // Duktape must be the one to overflow the stack.
  const std::size_t framesLeft = core_->thread.machine().limits().callDepth - core_->frames.callDepth();
  const auto proceduresLeft = static_cast<std::int64_t>(framesLeft / std::max(region.framesPerProcedure, 1U));
  if (proceduresLeft == 0) return false;

  routine_ = spot_->routine.get();
  duk_fast_change* const changes = workspace_->changes.data();
  state_->journal = {changes, changes + kJournalSize, entry.ctx, &core_->randomState,
                     region.readsCharacters ? workspace_->characters.data() : nullptr};
  state_->journalHalf = changes + kJournalSize / 2;
  state_->tally = {};
  state_->iterations = 0;
  if (region.usesHeap) state_->lastLists.fill({});
  state_->depthLeft = std::min<std::int64_t>(proceduresLeft - 1, routine_->mostDepth());
  state_->registers[kStopsLeftOut] = state_->kept[kStopsLeftOut] = 0;
  for (const auto& [at, value] : region.constants) state_->registers[at] = value;
  commit();
  routine_->beginSlice(*state_);
  exit_ = Exit::Returned;
  isRestored_ = isOutdated_ = false;
  return true;
}

// Builds the code, or builds it again if the heap is no longer as it takes it to be.
bool Slice::link(const Entry& entry) {
  if (spot_->routine != nullptr && load(entry)) return true;
  spot_->routine.reset();
  std::optional<Region> region = buildRegion(entry);
  if (!region) {
    pay(kEffortToBuildInVain);
    return false;
  }
  pay(effortToBuild(*region));
  spot_->noteBuilt();
  spot_->routine = std::make_unique<Routine>(std::move(*region));
  return load(entry);
}

std::optional<Region> Slice::buildRegion(const Entry& entry) {
  const compile::Site& site = core_->code.site(site_);
  // An eval's statements also set its result.
  if (syntaxOf(core_->tables(), site) == nullptr ||
      core_->code.function(site.function).kind == compile::FunctionKind::Eval) {
    return std::nullopt;
  }
  const Budget::Unmetered unmetered(core_->budget, entry.ctx);
  workspace_->sites.catchUp(core_->tables());
  std::optional<Region> region = build(*core_, workspace_->sites, site_, entry, spot_->mixed);
  std::vector<Value>& characters = workspace_->characters;
  while (region && region->readsCharacters && characters.size() <= SCHAR_MAX)
    characters.push_back(duk_fast_intern(entry.ctx, std::string(1, static_cast<char>(characters.size()))));
  return region;
}

bool Slice::load(const Entry& entry) {
  const Region& region = spot_->routine->region();
  pay(kEffortToOpen + kEffortPerLink * static_cast<std::int64_t>(region.inputs.size()));
  if (!followAll(region, entry, workspace_->found)) return false;
  bool fits = true;
  for (const Input& input : region.inputs) {
    const Value value = state_->registers[input.to] = workspace_->found[input.link].value;
    if (!input.isNumber || isNumber(value)) continue;
    spot_->mixed.insert(input.name);
    fits = false;
  }
  return fits;
}

Exit Slice::runIterations() {
  const Region& region = routine_->region();
  if (!spot_->hasPaused || region.usesHeap || routine_->remembersCalls())
    return exit_ = routine_->run(*state_);
  PastSlice past(region, *state_);
  if (past.replay()) {
    core_->thread.machine().usage().rememberedWork += state_->tally.effort / kEffortPerWork;
    return exit_ = Exit::Paused;
  }
  exit_ = routine_->run(*state_);
  if (exit_ == Exit::Paused) past.keep();
  return exit_;
}

Value Slice::call(std::span<const Value> arguments) {
  const std::vector<Input>& parameters = routine_->region().parameters;
  for (std::size_t position = 0; position < parameters.size(); ++position) {
    const Input& parameter = parameters[position];
    const Value value = position < arguments.size() ? arguments[position] : undefined();
    if (!isNumber(value) && (parameter.isNumber || isFailed(value))) {
      isOutdated_ = parameter.isNumber && spot_->mixed.insert(parameter.name).second;
      return failed();
    }
    state_->registers[parameter.to] = value;
  }
  exit_ = routine_->run(*state_);
  return exit_ == Exit::Returned ? state_->registers[kResult] : failed();
}

void Slice::restoreHeap() {
  if (std::exchange(isRestored_, true)) return;
  duk_fast_journal& journal = state_->journal;
  if (exit_ == Exit::Failed && journal.limit - journal.next < 2) exit_ = Exit::TooLong;
  duk_fast_undo(&journal, state_->committedChanges);
  for (const Input& input : routine_->region().inputs) {
    if (input.isWritten)
      duk_fast_store(&journal, workspace_->found[input.link].cell.value, state_->kept[input.to]);
  }
}

void Slice::close() {
  restoreHeap();
  duk_fast_release(&state_->journal, workspace_->changes.data());
  std::exchange(routine_, nullptr)->endSlice(state_->tally.effort, exit_);
  judge();
  count();
}

void Slice::judge() {
  spot_->earn(state_->committed.effort);
  spot_->pay(std::max<std::int64_t>(state_->tally.effort - state_->committed.effort, 0));
  if (exit_ == Exit::Paused) spot_->hasPaused = true;
  if (state_->committed.effort == 0 && exit_ == Exit::TooLong) spot_->tryOnlyFrom(core_->frames.depth() + 1);
  // Other values may make better code, and the debt for building it keeps that from happening often.
  if (isOutdated_ || (exit_ == Exit::Cold && isQuiet(*core_, state_->coldSite)) ||
      (exit_ == Exit::Failed && spot_->isInDebt())) {
    spot_->routine.reset();
  }
}

void Slice::count() {
  const Tally& done = state_->committed;
  if (spot_->hasEarned()) core_->budget.charge(std::max(state_->tally.effort, done.effort) / kEffortPerWork);
  core_->folding.noteRepeats(done.statements, done.calls, state_->iterations);
  core_->folding.noteStopsLeftOut(static_cast<std::uint64_t>(state_->kept[kStopsLeftOut]));
  if (state_->iterations > 0) core_->progress.iterate(state_->iterations);
  if (done.statements == 0) return;
  core_->frames.endUnwinding();
  core_->progress.reachSites(done.statements);
  core_->cost.spendTicks(static_cast<double>(done.ticks));
  if (state_->tally.effort > kEffortPerSlice / 8) core_->budget.stopIfAbandoned();
}

}  // namespace loopscope::runtime::fast
