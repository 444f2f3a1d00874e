// What kind of box an object gets, and what is written on it.
#pragma once

#include "runtime/memory/heap_view.h"

namespace loopscope::runtime::memory {

inline constexpr std::string_view kPromiseStatusKey = DUK_HIDDEN_SYMBOL("promiseStatus");
inline constexpr std::string_view kPromiseResultKey = DUK_HIDDEN_SYMBOL("promiseResult");
inline constexpr std::string_view kTableKey = DUK_HIDDEN_SYMBOL("table");
inline constexpr std::string_view kSlotsKey = "\x82Next";  // See duk_push_slots().

struct ObjectKind {
  trace::NodeKind kind = trace::NodeKind::Closed;
  std::string label;
  bool isAnonymous = false;
  bool isOfLibrary = false;
};

ObjectKind kindOf(const HeapView& heap, Object object);

// The Coroutine (js/language/coroutine.js) of a generator of either kind, or null.
Object coroutineOf(Object object);
// The promise that a `resolve` or a `reject` settles, or null.
Object promiseSettledBy(Object function);
// The Traps (js/library/lazy/proxy.entry.js) of a proxy that a program has made, or null.
Object trapsOf(const duk_raw_shape& shape);

}  // namespace loopscope::runtime::memory
