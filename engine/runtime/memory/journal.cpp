#include "runtime/memory/journal.h"

#include "runtime/core.h"

namespace loopscope::runtime::memory {
namespace {

using trace::JobKind;

bool passesArgumentsOn(JobKind kind) {
  return kind == JobKind::Timeout || kind == JobKind::Interval || kind == JobKind::Immediate ||
         kind == JobKind::NextTick;
}

}  // namespace

Tracked Journal::track(void* object) const {
  return object == nullptr ? Tracked()
                           : Tracked{static_cast<Object>(object), core_->heap->arena().serialOf(object)};
}

Tracked Journal::track(JsValue value) const {
  duk_context* const ctx = value.context();
  return track(duk_is_object(ctx, value.index()) ? duk_get_heapptr(ctx, value.index()) : nullptr);
}

Object Journal::find(Tracked tracked) const {
  const bool isThere =
      tracked.object != nullptr && core_->heap->arena().holds(tracked.object, tracked.serial);
  return isThere ? tracked.object : nullptr;
}

Object Journal::heldBy(trace::VariableId variable) const {
  const auto found = variables_.find(variable);
  return found == variables_.end() ? nullptr : find(found->second);
}

void Journal::noteAllocation() {
  const duk_raw_call call = duk_raw_next_call({core_->heap->context()});
  const Object function = call.frame == nullptr ? nullptr : duk_raw_function(call);
  if (function == nullptr || !duk_raw_shape_of(call.thread, function).is_of_library) return;
  madeByLibrary_.resize(std::size_t{core_->heap->arena().lastSerial()} + 2);
  madeByLibrary_.back() = true;
}

bool Journal::isMadeByLibrary(Object object) const {
  const std::uint32_t serial = track(object).serial;
  return serial < madeByLibrary_.size() && madeByLibrary_[serial];
}

// Duktape recycles its activations, and makes a call's environment late or never. So the call gets a serial
// here, and hands it on to the environment that outlives it.
void Journal::noteEnter(const Frame& frame) {
  Arena& arena = core_->heap->arena();
  arena.setSerial(frame.activation, arena.takeSerial());
  if (core_->code.function(frame.function).kind <= compile::FunctionKind::Module) noteTopLevel(frame);
}

void Journal::noteLeave(const Frame& frame) {
  Arena& arena = core_->heap->arena();
  if (const Object environment = duk_raw_own_environment({frame.coroutine, frame.activation})) {
    arena.setSerial(environment, arena.serialOf(frame.activation));
    const compile::Function& function = core_->code.function(frame.function);
    const compile::ScopeKind kind = core_->tables().scopes[function.scope].kind;
    if (function.kind == compile::FunctionKind::Script && kind != compile::ScopeKind::Global)
      topLevels_.push_back({compile::ScopeKind::Function, function.scope, track(environment)});
  }
  if (const Frame* suspended = suspendedOn(frame.coroutine);
      suspended != nullptr && suspended->activation == frame.activation) {
    coroutines_.erase(suspended->id);
    suspensions_.erase(frame.coroutine);
  }
}

// Each unit's code is inside `with var (lexicals)`, inside its shell: see compile/lower/lower_units.cpp.
void Journal::noteTopLevel(const Frame& frame) {
  duk_context* const ctx = frame.coroutine;
  const Object environment = duk_raw_shape_of(ctx, duk_raw_function({ctx, frame.activation})).inside;
  const duk_raw_shape block = duk_raw_shape_of(ctx, environment);
  if (lexicals_ == nullptr) {
    lexicals_ = block.inside;
    const Object global = duk_raw_global(ctx);
    for (duk_uint_t at = duk_raw_shape_of(ctx, global).property_count; at-- > 0;)
      hostsGlobals_.emplace(duk_raw_property_at(global, at).key);
  }
  const compile::ScopeId scope = core_->code.function(frame.function).scope;
  const compile::ScopeKind kind = core_->tables().scopes[scope].kind;
  if (kind == compile::ScopeKind::Global) topLevels_.push_back({kind, scope});
  if (kind == compile::ScopeKind::Module) topLevels_.push_back({kind, scope, track(block.prototype)});
}

void Journal::noteSuspend(const Frame& frame) {
  suspensions_[frame.coroutine] = {frame, track(frame.coroutine)};
  if (frame.id != 0) coroutines_[frame.id] = frame.coroutine;
}

const Frame* Journal::suspendedOn(duk_context* coroutine) const {
  const auto found = suspensions_.find(coroutine);
  return found != suspensions_.end() && find(found->second.coroutine) != nullptr ? &found->second.frame
                                                                                 : nullptr;
}

const Frame* Journal::suspendedAs(trace::FrameId frame) const {
  const auto found = coroutines_.find(frame);
  const Frame* const suspended = found == coroutines_.end() ? nullptr : suspendedOn(found->second);
  return suspended != nullptr && suspended->id == frame ? suspended : nullptr;
}

void Journal::noteApiCall(duk_context* ctx) {
  apiDepth_ = core_->frames.depth();
  apiValues_.clear();
  for (duk_idx_t index = 1; index < duk_get_top(ctx); ++index)
    apiValues_.push_back(track(JsValue(ctx, index)));
}

JobNote& Journal::nextJob() {
  jobs_.resize(core_->trace().jobs.rows.size() + 1);
  return jobs_.back();
}

void Journal::noteCallback(JsValue callback, const trace::Job& job) {
  JobNote& note = nextJob();
  note.callback = track(callback);
  note.callbackName = job.callback;
  note.target = {};
  note.arguments.clear();
  const Frames& frames = core_->frames;
  if (frames.isEmpty() || frames.depth() != apiDepth_ || frames.all().back().label == nullptr) return;
  // Only the last of a file operation's trips is named for the callback.
  if (job.role == trace::JobRole::PoolStep) note.callback = apiValues_.back();
  if (job.kind == JobKind::Listener) note.target = apiValues_.front();
  if (passesArgumentsOn(job.kind) && apiValues_.size() > 2 && apiValues_[1].object == note.callback.object)
    note.arguments.assign(apiValues_.begin() + 2, apiValues_.end());
}

void Journal::noteAction(std::uint32_t slot, JsValue argument) {
  JobNote& note = nextJob();
  note.record = track(argument);
  note.actionSlot = static_cast<std::int32_t>(slot);
}

void Journal::noteCancel(trace::JobId job) {
  if (job < jobs_.size() && jobs_[job].actionSlot >= 0) cancelledActions_.insert(jobs_[job].actionSlot);
}

const JobNote& Journal::noteOf(trace::JobId job) const {
  static const JobNote kNothing;
  const bool isNoted = job < jobs_.size() && (jobs_[job].callback.object == nullptr ||
                                              jobs_[job].callbackName == core_->trace().jobs[job].callback);
  return isNoted ? jobs_[job] : kNothing;
}

void Journal::noteDescription(JsValue object, std::string_view text) {
  descriptions_[track(object).serial] = text;
}

std::string_view Journal::descriptionOf(Object object) const {
  const auto found = descriptions_.find(track(object).serial);
  return found == descriptions_.end() ? std::string_view() : found->second;
}

}  // namespace loopscope::runtime::memory
