// Turns the objects and scopes of one heap, at one moment, into nodes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "runtime/memory/object_kinds.h"
#include "runtime/memory/reach.h"
#include "runtime/memory/scope_chain.h"

namespace loopscope::runtime::memory {

// A picture has little room, and leaves the host's and the libraries' things closed.
enum class Detail : std::uint8_t { Picture, Opened };

// A slot whose texts are still to be made.
struct RawSlot {
  trace::SlotKind kind = trace::SlotKind::Internal;
  std::string name;
  Raw value;
  Raw key;
  trace::MemoryId scope = 0;       // In place of a value.
  const char* accessor = nullptr;  // The same.
  trace::JobId job = 0;
  bool isShadowed = false;
  bool isHoisted = false;
};

// Counts all of a node's slots, and keeps some.
struct SlotPage {
  std::uint32_t first = 0;
  std::uint32_t most = 0;
  std::uint32_t total = 0;
  std::vector<RawSlot> slots;

  // Null if the next is not on this page.
  RawSlot* next() { return total++ >= first && slots.size() < most ? &slots.emplace_back() : nullptr; }
  void add(RawSlot slot) {
    if (RawSlot* const place = next()) *place = std::move(slot);
  }
};

class Reader {
 public:
  Reader(const HeapView& heap, Detail detail) : heap_(&heap), detail_(detail) {}

  const HeapView& heap() const { return *heap_; }
  const Reach& reach();

  // Scopes. Each of these gives ids for node(), and 0 where there is nothing to show.
  std::vector<trace::MemoryId> addFrame(const Frame& frame);  // Outermost first.
  trace::MemoryId addSuspended(trace::FrameId frame);         // Its innermost.
  trace::MemoryId addClosure(Object function);
  std::vector<trace::MemoryId> addTopScopes();
  // Marks the variables that the frame's inner ones hide.
  void noteShadows(const Frame& frame);
  Raw valueOf(const trace::Variable& variable);

  trace::MemoryId add(Object object);
  Object objectOf(trace::MemoryId id) const;  // Null for a scope.
  // Looks through the whole heap for one that has not been added.
  bool search(trace::MemoryId id);
  trace::MemoryNode node(trace::MemoryId id, std::uint32_t firstSlot, std::uint32_t mostSlots);
  trace::MemorySlot finish(const RawSlot& slot);

 private:
  struct Scope {
    trace::MemoryNode node;  // Without its slots.
    std::vector<RawSlot> variables;
  };

  // reader_scopes.cpp
  trace::MemoryId addChain(const ScopeChain& chain);
  Scope scopeOf(const FoundScope& found, bool isInUse) const;
  const Frame* frameOf(duk_raw_call call) const;
  trace::MemoryId addGlobals();

  // reader_objects.cpp
  void listSlots(Object object, const ObjectKind& kind, SlotPage& page);
  void listElements(Object list, SlotPage& page) const;
  void listEntries(Object table, SlotPage& page);
  void listProperties(Object object, const ObjectKind& kind, SlotPage& page) const;
  void listPrivateFields(Object object, SlotPage& page) const;
  void listPrototype(Object object, const ObjectKind& kind, SlotPage& page) const;
  void listInsides(Object closed, SlotPage& page) const;
  void listCallbacks(Object object, int depth, SlotPage& page) const;
  void listOutcome(Object promise, SlotPage& page);
  RawSlot slotOfReaction(Object reaction);

  // reader.cpp
  trace::MemoryValue valueOf(Raw value);
  std::string textOf(Raw value, int depth);
  std::string summaryOf(Object object, int depth);

  const HeapView* heap_;
  Detail detail_;
  std::optional<Reach> reach_;
  std::unordered_map<trace::MemoryId, Object> objects_;
  std::unordered_map<trace::MemoryId, Scope> scopes_;
  std::unordered_map<void*, std::vector<trace::MemoryId>> frames_;  // By activation.
};

// The bits of a promise's status: see js/promise/operations.js.
struct PromiseState {
  trace::PromiseStatus status = trace::PromiseStatus::Pending;
  trace::PromiseId id = 0;
};
PromiseState stateOf(Object promise);

}  // namespace loopscope::runtime::memory
