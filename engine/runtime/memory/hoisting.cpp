#include "runtime/memory/hoisting.h"

#include <algorithm>

#include "runtime/core.h"

namespace loopscope::runtime::memory {

bool isHoisted(const HeapView& heap, const compile::Binding& binding, Raw value, const Frame* frame) {
  if (frame == nullptr) return false;
  if (binding.kind == compile::BindingKind::Var) return value.type == DUK_RAW_UNDEFINED;
  if (binding.kind != compile::BindingKind::Function || value.object == nullptr) return false;
  const auto function = heap.shapeOf(value.object).function_id;
  if (function < 0) return false;
  const compile::Tables& tables = heap.tables();
  return frame->statement == compile::kNone ||
         tables.sites[frame->statement].range.start <
             tables.functions[static_cast<std::size_t>(function)].range.start;
}

const Frame* topLevelFrame(const HeapView& heap, compile::ScopeId scope) {
  const std::span<const Frame> stack = heap.core().frames.all();
  const auto found = std::ranges::find(stack, heap.tables().scopes[scope].function, &Frame::function);
  return found == stack.end() ? nullptr : &*found;
}

}  // namespace loopscope::runtime::memory
