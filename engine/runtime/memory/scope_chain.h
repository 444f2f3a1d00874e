// The scopes of the source, found again in Duktape's registers and environments. Most blocks are only
// registers of their function there, and an environment keeps all of them: see compile/lower/lowering.cpp.
#pragma once

#include <vector>

#include "runtime/memory/heap_view.h"

namespace loopscope::runtime::memory {

struct ScopeVariable {
  const compile::Binding* binding = nullptr;
  Raw value;
};

// One entry into a scope.
struct FoundScope {
  trace::MemoryId id = 0;
  compile::ScopeId scope = compile::kNone;
  std::vector<ScopeVariable> variables;  // With the compiler's own.
  duk_raw_call call;                     // That of its function, unless it has returned.
};

// Each has the innermost first, and stops short of the global scope.
using ScopeChain = std::vector<FoundScope>;

ScopeChain scopesOfFrame(const HeapView& heap, const Frame& frame);
// Those around a function of the learner's.
ScopeChain scopesOfClosure(const HeapView& heap, Object function);
ScopeChain scopesOfModule(const HeapView& heap, const Journal::TopLevel& module);

// Whether V8 would still have it once the code has left its scope.
bool outlivesItsScope(const HeapView& heap, const FoundScope& scope, const compile::Binding& binding);

}  // namespace loopscope::runtime::memory
