#include "runtime/memory/reach.h"

#include "runtime/core.h"

namespace loopscope::runtime::memory {

Reach::Reach(const HeapView& heap)
    : heap_(&heap), marks_(std::size_t{heap.core().heap->arena().lastSerial()} + 1) {
  for (const Frame& frame : heap.core().frames.all()) {
    if (!frame.isApi()) frames_[frame.activation] = &frame;
  }
  followActions(fieldOf(static_cast<Object>(heap.core().heap->roots()), "actions"));
  duk_raw_each_root(heap.context(), visitor_);
  for (const Journal::TopLevel& module : heap.journal().topLevels()) {
    if (module.kind == compile::ScopeKind::Module) followScopes(scopesOfModule(heap, module), false);
  }
  while (!unfollowed_.empty()) {
    const Object object = unfollowed_.back();
    unfollowed_.pop_back();
    follow(object);
    if (unfollowed_.empty()) followWeakTables();
  }
}

bool Reach::has(trace::MemoryId id) const {
  const IdParts parts = partsOf(id);
  return parts.scope != 0 ? scopes_.contains(id) : marks_[parts.serial];
}

void Reach::visit(Object object) {
  if (object == nullptr || has(object)) return;
  marks_[heap_->serialOf(object)] = true;
  unfollowed_.push_back(object);
}

void Reach::follow(Object object) {
  const duk_raw_shape shape = heap_->shapeOf(object);
  if (isWeakTable(object, shape)) return weakTables_.push_back(object);
  // The engine remembers the latest reaction after it has run.
  if (isReaction(object, shape)) {
    const auto job = static_cast<trace::JobId>(duk_raw_find(object, "job").number);
    if (job != 0 && !heap_->isLive(job)) return;
  }
  duk_raw_each_link(object, visitor_);
  if (shape.function_id >= 0) {
    followScopes(scopesOfClosure(*heap_, object), false);
  } else if (shape.kind == DUK_RAW_FUNCTION) {
    visit(shape.inside);
  } else if (shape.kind == DUK_RAW_COROUTINE) {
    followCalls(static_cast<duk_context*>(static_cast<void*>(object)));
  }
}

void Reach::followScopes(const ScopeChain& chain, bool isInUse) {
  for (const FoundScope& scope : chain) {
    for (const auto& [binding, value] : scope.variables) {
      if (!isInUse && !outlivesItsScope(*heap_, scope, *binding)) continue;
      scopes_.insert(scope.id);
      visit(value.object);
    }
    if (isInUse) scopes_.insert(scope.id);
  }
}

void Reach::followCalls(duk_context* thread) {
  const Frame* const suspended = heap_->journal().suspendedOn(thread);
  const std::span<const Frame> stack = heap_->core().frames.all();
  const bool isBetweenStatements = heap_->event().is(trace::EventKind::Statement) && !stack.empty();
  void* above = nullptr;
  for (duk_raw_call call = duk_raw_next_call({thread}); call.frame != nullptr;
       above = call.frame, call = duk_raw_next_call(call)) {
    const Object function = duk_raw_function(call);
    visit(function);
    visit(duk_raw_this(call).object);
    const auto running = frames_.find(call.frame);
    const Frame* frame = running != frames_.end() ? running->second : suspended;
    if (frame != nullptr && frame->activation != call.frame) frame = nullptr;

    if (frame != nullptr) followScopes(scopesOfFrame(*heap_, *frame), true);
    if (function != nullptr && heap_->shapeOf(function).function_id < 0) visit(duk_raw_environment_of(call));
    // Between two statements, what the last has left in a register is of no more use.
    if (isBetweenStatements && frame == &stack.back()) {
      followLoops(*frame);
    } else {
      duk_raw_each_register(call, above, visitor_);
    }
  }
}

void Reach::followLoops(const Frame& frame) {
  const compile::Tables& tables = heap_->tables();
  const std::uint32_t place = tables.sites[frame.statement].range.start;
  for (const compile::Loop& loop : tables.loops) {
    const bool isInside = place >= loop.range.start && place < loop.range.end;
    if (isInside && !loop.iterator.empty() && tables.sites[loop.head].function == frame.function)
      visit(duk_raw_register({frame.coroutine, frame.activation}, loop.iterator).object);
  }
}

// See Core::actionOf.
void Reach::followActions(Object actions) {
  marks_[heap_->serialOf(actions)] = true;
  const duk_uint_t count = heap_->shapeOf(actions).element_count;
  for (duk_uint_t at = 0; at < count; ++at) {
    if (!heap_->journal().isCancelledAction(at & ~1U)) visit(duk_raw_element(actions, at).object);
  }
}

// A value lives as long as its key does.
void Reach::followWeakTables() {
  for (const Object table : weakTables_) {
    const Object keys = fieldOf(table, "keys");
    const Object values = fieldOf(table, "values");
    for (duk_uint_t at = heap_->shapeOf(keys).element_count; at-- > 0;) {
      const Object key = duk_raw_element(keys, at).object;
      if (key == nullptr || has(key)) visit(duk_raw_element(values, at).object);
    }
  }
}

}  // namespace loopscope::runtime::memory
