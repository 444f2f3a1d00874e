// What js/library/lazy/shared-memory.entry.js calls. It checks and converts the arguments.

#include <array>
#include <optional>

#include "runtime/core.h"
#include "runtime/duktape/bigint.h"
#include "runtime/natives/bind.h"

namespace loopscope::runtime {
namespace {

using loop::Accessor;
using loop::SharedMemory;
using loop::WaitResult;
using trace::CellType;

duk_cell elementOf(JsValue array, JsValue index) {
  duk_context* const ctx = array.context();
  const bool isPlain = duk_is_object(ctx, array.index()) != 0 && duk_is_number(ctx, index.index()) != 0;
  return isPlain ? duk_shared_element(duk_get_heapptr(ctx, array.index()), duk_get_number(ctx, index.index()))
                 : duk_cell{};
}

// Empty unless the value is of the cell's kind already.
std::optional<std::uint64_t> bitsOf(JsValue value, CellType type) {
  duk_context* const ctx = value.context();
  if (type >= CellType::BigInt64) {
    return duk_is_bigint(ctx, value.index()) ? std::optional(duk_get_bigint_bits(ctx, value.index()))
                                             : std::nullopt;
  }
  if (duk_is_number(ctx, value.index()) == 0) return std::nullopt;
  return duk_to_uint32(ctx, value.index());
}

JsValue openSharedBuffer(duk_context* ctx, Core& core, std::uint32_t buffer) {
  const std::span<std::uint8_t> bytes = core.sharing.memory().bytesOf(buffer);
  duk_push_shared_buffer(ctx, bytes.data(), bytes.size());
  return JsValue::top(ctx);
}

std::uint32_t createSharedBuffer(Core& core, std::uint32_t size) {
  core.budget.reserve(size);
  return core.sharing.memory().create(size);
}

// 0 unless it is a shared buffer, or a view of one.
std::uint32_t sharedBufferOf(Core& core, JsValue value) {
  const void* const bytes = duk_get_shared_bytes(value.context(), value.index());
  return bytes == nullptr ? 0 : core.sharing.memory().cellAt(bytes, CellType::Uint8).buffer;
}

// Undefined unless the arguments need no conversion, and the element is shared and an integer.
std::optional<JsValue> atomic(duk_context* ctx, Core& core, trace::SharedOperation operation, JsValue array,
                              JsValue index, JsValue operand, JsValue expected) {
  const duk_cell element = elementOf(array, index);
  if (element.address == nullptr || element.type == DUK_CELL_FLOAT32 || element.type == DUK_CELL_FLOAT64)
    return {};
  const trace::Cell cell = core.sharing.cellOf(element);
  const std::optional<std::uint64_t> none = 0;
  const auto given = operation == trace::SharedOperation::Load ? none : bitsOf(operand, cell.type);
  const auto wanted =
      operation == trace::SharedOperation::CompareExchange ? bitsOf(expected, cell.type) : none;
  if (!given || !wanted) return {};
  const std::uint64_t before = core.sharing.access(ctx, [&](SharedMemory& memory, Accessor& by) {
    return memory.access(by, operation, cell, *given, *wanted);
  });
  if (cell.type >= CellType::BigInt64) {
    duk_push_bigint(ctx, before, cell.type == CellType::BigInt64);
  } else {
    duk_push_number(ctx, trace::numberOf(before, cell.type));
  }
  return JsValue::top(ctx);
}

WaitResult waitOnCell(duk_context* ctx, Core& core, JsValue array, JsValue index, JsValue expected,
                      double timeoutMs, bool blocks) {
  const trace::Cell cell = core.sharing.cellOf(elementOf(array, index));
  const std::uint64_t bits = bitsOf(expected, cell.type).value_or(0);
  return core.sharing.access(ctx, [&](SharedMemory& memory, Accessor& by) {
    return blocks ? memory.wait(by, cell, bits, timeoutMs) : memory.waitAsync(by, cell, bits, timeoutMs);
  });
}

void awaitNotice(Core& core, JsValue array, JsValue index, trace::JobId job) {
  core.sharing.memory().awaitNotice(core.thread, core.sharing.cellOf(elementOf(array, index)), job);
}

WaitResult endAsyncWait(Core& core, trace::JobId job) {
  return core.sharing.memory().endAsyncWait(job);
}

std::uint32_t notifyCell(duk_context* ctx, Core& core, JsValue array, JsValue index, double most) {
  const trace::Cell cell = core.sharing.cellOf(elementOf(array, index));
  return core.sharing.access(
      ctx, [&](SharedMemory& memory, Accessor& by) { return memory.notify(by, cell, most); });
}

std::uint32_t coreCount(Core& core) {
  return core.trace().setup.cores;
}

constexpr std::array kNatives{
    bind<createSharedBuffer>("createSharedBuffer"),
    bind<openSharedBuffer>("openSharedBuffer"),
    bind<sharedBufferOf>("sharedBufferOf"),
    bind<atomic>("atomic"),
    bind<waitOnCell>("waitOnCell"),
    bind<awaitNotice>("awaitNotice"),
    bind<endAsyncWait>("endAsyncWait"),
    bind<notifyCell>("notifyCell"),
    bind<coreCount>("coreCount"),
};

}  // namespace

std::span<const Native> atomicsNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
