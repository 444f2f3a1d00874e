#include "runtime/duktape_parser.h"

#include <duktape.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/embedded.h"
#include "runtime/natives.h"

namespace loopscope::runtime {
namespace {

using Heap = std::unique_ptr<duk_context, void (*)(duk_context*)>;

/// A heap with `parse` at the bottom of its value stack.
Heap createParserHeap() {
  Heap heap(duk_create_heap_default(), duk_destroy_heap);
  const std::string_view code = embedded::file("parser.js");
  if (duk_peval_lstring(heap.get(), code.data(), code.size()) != 0) {
    throw std::runtime_error(std::string("The parser did not load: ") + duk_safe_to_string(heap.get(), -1));
  }
  return heap;
}

std::string parse(duk_context* ctx, std::string_view source, std::string_view goal) {
  duk_set_top(ctx, 1);
  duk_dup(ctx, 0);
  pushUtf8(ctx, source);
  pushUtf8(ctx, goal);
  if (duk_pcall(ctx, 2) != DUK_EXEC_SUCCESS) {
    throw std::runtime_error(std::string("The parser failed: ") + duk_safe_to_string(ctx, -1));
  }
  return toUtf8(ctx, -1);
}

}  // namespace

compile::Parser duktapeParser() {
  return [heap = std::make_shared<Heap>(nullptr, duk_destroy_heap)](std::string_view source,
                                                                    std::string_view goal) {
    if (!*heap) *heap = createParserHeap();
    return parse(heap->get(), source, goal);
  };
}

}  // namespace loopscope::runtime
