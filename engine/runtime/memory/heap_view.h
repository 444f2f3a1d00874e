// One thread's heap at one moment, and the engine's records in it, read without running or changing anything.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "runtime/memory/journal.h"
#include "trace/memory.h"

namespace loopscope::runtime::memory {

using Raw = duk_raw_value;

inline Raw rawOf(Object object) {
  return object == nullptr ? Raw() : Raw{.type = DUK_RAW_OBJECT, .object = object};
}

// An id is a serial, then a thread, and then 0 for an object or else which scope of its function it is.
struct IdParts {
  std::uint32_t serial = 0;
  trace::ThreadId thread = 0;
  std::uint32_t scope = 0;
};
IdParts partsOf(trace::MemoryId id);

class HeapView {
 public:
  HeapView(Core& core, const trace::Event& event);

  Core& core() const { return *core_; }
  duk_context* context() const { return ctx_; }
  const Journal& journal() const;
  const compile::Tables& tables() const;
  const trace::Event& event() const { return event_; }

  duk_raw_shape shapeOf(Object object) const { return duk_raw_shape_of(ctx_, object); }
  std::uint32_t serialOf(const void* block) const;
  trace::MemoryId idOf(Object object) const { return idOf(object, compile::kNone); }
  trace::MemoryId idOf(const void* holder, compile::ScopeId scope) const;
  // It was there before the program began.
  bool isBuiltIn(Object object) const;

  // A data property, own or inherited.
  Raw inherited(Object object, std::string_view key) const;
  std::string nameOf(Object function) const;

  bool isRunning(trace::JobId job) const;
  // It waits, is queued or is running.
  bool isLive(trace::JobId job) const;

 private:
  Core* core_;
  duk_context* ctx_;
  trace::Event event_;
};

// The field of a record that is an object, or null. The record may be null too.
inline Object fieldOf(Object record, std::string_view key) {
  return duk_raw_find(record, key).object;
}

// A Reaction of js/promise/operations.js, or a Table of js/library/table.js, if it is one.
bool isReaction(Object record, const duk_raw_shape& shape);
bool isWeakTable(Object record, const duk_raw_shape& shape);

}  // namespace loopscope::runtime::memory
