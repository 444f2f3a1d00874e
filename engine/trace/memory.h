// What a program holds at one step, as plain data. It is in no trace: runs are repeatable, so the engine runs
// the program again to answer a MemoryQuestion. The ids of frames, jobs, promises and ranges are those of the
// trace that the question was made from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "trace/events.h"

namespace loopscope::trace {

struct Trace;

// Of an object or a scope. It is the same at every step of a run and is never used again. What was made later
// has a higher one, but the numbers are sparse. They stay under 2^53, and 0 is none.
using MemoryId = std::uint64_t;

// For how many steps what has become unreachable stays in the picture.
inline constexpr std::uint32_t kLingerSteps = 4;
// A picture has at most so many nodes, and each at most so many slots. Scopes may have twice as many.
inline constexpr std::size_t kMostMemoryNodes = 120;
inline constexpr std::uint32_t kMostSlots = 20;
// So many slots come at a time of a value that is opened.
inline constexpr std::uint32_t kSlotsPerPage = 100;

enum class ValueKind : std::uint8_t {
  Undefined,
  Null,
  Boolean,
  Number,
  BigInt,
  String,
  Symbol,
  Reference,      // To an object or a scope.
  Uninitialized,  // A `let`, `const` or `class` before its declaration has run. It has no text.
  Accessor,       // It is not called. The text is "[Getter]", "[Setter]" or "[Getter/Setter]".
  Hole,           // In a sparse array. It has no text.
};

struct MemoryValue {
  ValueKind kind = ValueKind::Undefined;
  // One line, as among the variables: `"hi"`, `3`, and for a reference `{a: 1}` or `(1000) [0, 0, …]`.
  std::string text;
  // Of a reference. A picture that is cut may lack that node.
  MemoryId target = 0;

  bool operator==(const MemoryValue&) const = default;
};

enum class SlotKind : std::uint8_t {
  Variable,  // Also a parameter, and `this`.
  Constant,
  Property,  // Also "#secret" and "Symbol(id)".
  Element,   // Of an array, a typed array or a Set, or an argument. Its name is its index.
  Entry,     // Of a Map. It has a key, and its name is the key's text.
  // What JavaScript has no name for. Its name is one of: "value" and "reason" of a promise, "reaction" for a
  // callback that waits on one, "callback" and "argument" of a job or a bound function, "target" of a bound
  // function, a proxy or a listener, "handler" of a proxy, "this" of a bound function, "prototype" where that
  // is an object of the learner's and no class's, and "holds" for whatever else a closed box or a job keeps
  // alive.
  Internal,
};

struct MemorySlot {
  SlotKind kind = SlotKind::Property;
  std::string name;
  MemoryValue value;
  MemoryValue key;          // Of an Entry.
  JobId job = 0;            // Of a "reaction", if it has a card.
  bool isShadowed = false;  // A variable that the running code cannot see, for an inner one of its name.
  bool isHoisted = false;   // A `var` that has no value yet, or a function that is declared further on.

  bool operator==(const MemorySlot&) const = default;
};

enum class NodeKind : std::uint8_t {
  // Scopes. One without variables is left out, unless it is that of a frame on the stack.
  GlobalScope,
  ModuleScope,    // Also a CommonJS file's. Its label is the file's name.
  FunctionScope,  // One call's. Its label is the function's name, and empty for an anonymous one.
  BlockScope,     // Also one iteration's of a loop. It has no label.
  // Objects.
  Object,    // Its label is "Object", or its class's name.
  Array,     // "Array", "Uint8Array", "Arguments". `slotCount` has the length.
  Map,       // Also a WeakMap.
  Set,       // Also a WeakSet.
  Function,  // Its label is its name, or an anonymous one's first words.
  Class,
  Promise,
  Generator,  // Its label is its function's name.
  // An element, a Date, a built-in or a library's function: its label says all. Its only slots are what the
  // learner has put on it or it keeps alive of the learner's.
  Closed,
};

inline bool isScope(NodeKind kind) {
  return kind <= NodeKind::BlockScope;
}

enum class PromiseStatus : std::uint8_t { Pending, Fulfilled, Rejected };

struct MemoryNode {
  MemoryId id = 0;
  NodeKind kind = NodeKind::Object;
  std::string label;
  bool isAnonymous = false;  // Then a function's label is no name.

  std::vector<MemorySlot> slots;
  std::uint32_t firstSlot = 0;  // 0 in a picture.
  std::uint32_t slotCount = 0;  // With those that are left out.

  // Of a scope: the next one outwards. Of a function or a class: the innermost that it has captured. Of a
  // suspended generator: its innermost. It is 0 where that would be the global scope, which all code sees.
  MemoryId scope = 0;
  // Of a scope whose call is on the stack or suspended. Once that has returned this is 0, and the scope has
  // only the variables that some inner function uses, as in V8.
  FrameId frame = 0;
  RangeId range = 0;  // Where a function, or a scope's function, is written, if the trace has that range.

  PromiseId promise = 0;  // Of a promise that has a row in the trace.
  PromiseStatus status = PromiseStatus::Pending;

  // 0 while it is reachable. Else from 1 to kLingerSteps, and its slots are as they last were.
  std::uint32_t unreachableFor = 0;

  std::uint32_t slotsLeftOut() const {
    return slotCount - firstSlot - static_cast<std::uint32_t>(slots.size());
  }
  bool operator==(const MemoryNode&) const = default;
};

// A call of the learner's that is on the stack.
struct MemoryFrame {
  FrameId frame = 0;
  // Its own scopes: the function's, and then the blocks that it is in. A script's top level has only blocks.
  std::vector<MemoryId> scopes;

  bool operator==(const MemoryFrame&) const = default;
};

// A job that waits, is queued or is running, and so keeps things alive: a timer, a listener, a reaction, an
// `await`.
struct MemoryHolder {
  JobId job = 0;
  FrameId frame = 0;              // The suspended function that it resumes, if any...
  MemoryId scope = 0;             // ...and that call's innermost scope.
  std::vector<MemorySlot> slots;  // All are Internal.
  bool isRunning = false;         // The loop has taken it, and it has not finished.

  bool operator==(const MemoryHolder&) const = default;
};

// The picture of one step, on the thread whose step it is.
struct Memory {
  std::uint32_t step = 0;
  ThreadId thread = 0;
  // False where there is no heap to read: before a thread has begun, and once it has ended or was stopped.
  bool isKnown = false;

  // The roots.
  std::vector<MemoryId> topScopes;    // The global scope, if it has variables, and then the modules'.
  std::vector<MemoryFrame> frames;    // Outermost first.
  std::vector<MemoryHolder> holders;  // By job.

  // In order of id. One that is reachable, though no root leads to it, is held by the host, a library or an
  // expression that is under way. It too stays only for kLingerSteps.
  std::vector<MemoryNode> nodes;

  std::uint32_t framesLeftOut = 0;  // The outermost, under deep recursion.
  std::uint32_t holdersLeftOut = 0;
  std::uint32_t nodesLeftOut = 0;  // At least so many: those that a slot or a scope here points to.

  const MemoryNode* find(MemoryId id) const;  // Null if it is left out.
  bool operator==(const Memory&) const = default;
};

// A value to open, as it was just after one event. Each gives a MemoryNode with one page of its slots.
struct ValuePlace {
  std::uint32_t event = 0;  // Indexes Trace::events. For a step, it is `trace.steps[step]`.
  VariableId variable = 0;
  MemoryId object = 0;
  std::uint32_t firstSlot = 0;

  // Gives the object that the variable holds. For a primitive, the node has no id and no slots.
  static ValuePlace ofVariable(std::uint32_t event, VariableId variable) { return {event, variable}; }
  // `event` is a Log. Gives an Array without an id, whose elements are the call's arguments, or what was
  // thrown. It is empty for what was written as text.
  static ValuePlace ofLog(std::uint32_t event) { return {event}; }
  // The target of one of this place's slots, at the same event.
  ValuePlace inside(MemoryId target) const { return {event, 0, target}; }
  // A later page of the same value.
  ValuePlace from(std::uint32_t slot) const { return {event, variable, object, slot}; }

  bool operator==(const ValuePlace&) const = default;
};

// Finds an event while its run is still going on, when events are not yet in their final order.
struct EventMark {
  double time = 0;
  ThreadId thread = 0;
  EventKind kind = EventKind::Statement;
  JobId job = 0;
  std::uint32_t nth = 0;  // Among those that are alike in all of the above.
};
EventMark markOf(const Trace& trace, std::uint32_t event);

// One run answers all of it.
struct MemoryQuestion {
  struct Value {
    ValuePlace place;
    EventMark mark;
  };

  std::uint32_t firstStep = 0;  // Of `steps`.
  // Consecutive. The first `leadIn` get no picture, and only tell what has become unreachable since.
  std::vector<EventMark> steps;
  std::uint32_t leadIn = 0;
  std::vector<Value> values;

  // As many of them as the trace has.
  void askForSteps(const Trace& trace, std::size_t first, std::size_t count);
  void askForValue(const Trace& trace, const ValuePlace& place);
};

struct OpenedValue {
  ValuePlace place;
  bool isKnown = false;  // False if there is no such value, or no heap to read.
  MemoryNode node;
};

struct MemoryAnswer {
  std::vector<Memory> pictures;
  // Those that were asked for, and then some that are inside them, which are likely to be opened next.
  std::vector<OpenedValue> values;
};

}  // namespace loopscope::trace
