#include "runtime/memory/heap_view.h"

#include "runtime/core.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime::memory {
namespace {

constexpr unsigned kScopeBits = 14;
constexpr unsigned kThreadBits = 8;
constexpr std::uint32_t kScopeMask = (1U << kScopeBits) - 1;

constexpr int kMostPrototypes = 32;

bool startsWith(Object record, const duk_raw_shape& shape, std::string_view first, std::string_view second) {
  return shape.kind == DUK_RAW_ORDINARY && shape.property_count > 2 &&
         duk_raw_property_at(record, 0).key == first && duk_raw_property_at(record, 1).key == second;
}

}  // namespace

IdParts partsOf(trace::MemoryId id) {
  return {static_cast<std::uint32_t>(id >> (kScopeBits + kThreadBits)),
          static_cast<trace::ThreadId>(id >> kScopeBits), static_cast<std::uint32_t>(id) & kScopeMask};
}

HeapView::HeapView(Core& core, const trace::Event& event)
    : core_(&core), ctx_(core.heap->context()), event_(event) {}

const Journal& HeapView::journal() const {
  return *core_->journal;
}

const compile::Tables& HeapView::tables() const {
  return core_->tables();
}

std::uint32_t HeapView::serialOf(const void* block) const {
  return core_->heap->arena().serialOf(block);
}

trace::MemoryId HeapView::idOf(const void* holder, compile::ScopeId scope) const {
  std::uint32_t which = 0;
  if (scope != compile::kNone) {
    const compile::ScopeId first = tables().functions[tables().scopes[scope].function].scope;
    which = (scope - first) % kScopeMask + 1;
  }
  return (trace::MemoryId{serialOf(holder)} << kThreadBits | core_->thread.id()) << kScopeBits | which;
}

bool HeapView::isBuiltIn(Object object) const {
  return serialOf(object) <= core_->heap->arena().lastSavedSerial();
}

Raw HeapView::inherited(Object object, std::string_view key) const {
  for (int level = 0; object != nullptr && level < kMostPrototypes;
       ++level, object = shapeOf(object).prototype) {
    if (const Raw value = duk_raw_find(object, key); value.type != DUK_RAW_MISSING) return value;
  }
  return {};
}

std::string HeapView::nameOf(Object function) const {
  return stringText(inherited(function, "name").bytes);
}

bool HeapView::isRunning(trace::JobId job) const {
  return job != 0 &&
         (core_->thread.running() == job || (event_.is(trace::EventKind::Start) && event_.job() == job));
}

bool HeapView::isLive(trace::JobId job) const {
  return core_->thread.isWaiting(job) || core_->thread.isQueued(job) || isRunning(job);
}

bool isReaction(Object record, const duk_raw_shape& shape) {
  return startsWith(record, shape, "source", "onFulfilled") &&
         duk_raw_find(record, "areCallbacks").type == DUK_RAW_BOOLEAN;
}

bool isWeakTable(Object record, const duk_raw_shape& shape) {
  return startsWith(record, shape, "owner", "kind") &&
         fieldOf(fieldOf(record, "owner"), DUK_HIDDEN_SYMBOL("table")) == record &&
         duk_raw_find(record, "kind").bytes.starts_with("Weak");
}

}  // namespace loopscope::runtime::memory
