// Which variables are there ahead of their declarations.
#pragma once

#include "runtime/memory/heap_view.h"

namespace loopscope::runtime::memory {

// A `var` that has no value yet, or a function that is declared further on. `frame` runs the binding's scope,
// and is null once that has ended.
bool isHoisted(const HeapView& heap, const compile::Binding& binding, Raw value, const Frame* frame);

// The script or module that is on the stack, if `scope` is its own.
const Frame* topLevelFrame(const HeapView& heap, compile::ScopeId scope);

}  // namespace loopscope::runtime::memory
