#include "runtime/natives/js_value.h"

#include <algorithm>

#include "base/text.h"
#include "runtime/duktape/meter.h"
#include "runtime/duktape/runtime.h"

namespace loopscope::runtime {

JsValue JsValue::field(const char* key) const {
  duk_require_stack(ctx_, DUK_API_ENTRY_STACK);
  if (!duk_peek_property(ctx_, index_, key, false)) duk_push_undefined(ctx_);
  return top(ctx_);
}

JsValue JsValue::element(std::size_t position) const {
  duk_require_stack(ctx_, DUK_API_ENTRY_STACK);
  duk_get_prop_index(ctx_, index_, static_cast<duk_uarridx_t>(position));
  return top(ctx_);
}

std::string toUtf8(duk_context* ctx, duk_idx_t index) {
  duk_size_t size = 0;
  const char* bytes = duk_is_symbol(ctx, index) ? nullptr : duk_get_lstring(ctx, index, &size);
  duk_charge(ctx, DUK_EFFORT_WALK_BYTE, static_cast<double>(size));
  return bytes == nullptr ? std::string() : text::fromCesu8({bytes, size});
}

void pushUtf8(duk_context* ctx, std::string_view text) {
  duk_charge(ctx, DUK_EFFORT_WALK_BYTE, static_cast<double>(text.size()));
  Convert<Cesu8>::push(ctx, {text::toCesu8(text)});
}

std::size_t indexOfName(JsValue value, std::span<const std::string_view> names) {
  duk_context* const ctx = value.context();
  const char* const name = duk_require_string(ctx, value.index());
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) (void)duk_type_error(ctx, "The trace has no \"%s\"", name);
  return static_cast<std::size_t>(found - names.begin());
}

Bytes Convert<Bytes>::read(JsValue value) {
  duk_size_t size = 0;
  const auto* bytes = static_cast<const char*>(duk_get_buffer_data(value.context(), value.index(), &size));
  duk_charge(value.context(), DUK_EFFORT_COMPARE_BYTE, static_cast<double>(size));
  return {size == 0 ? std::string() : std::string(bytes, size)};
}

void Convert<Bytes>::push(duk_context* ctx, const Bytes& bytes) {
  const std::size_t size = bytes.data.size();
  std::copy_n(bytes.data.begin(), size, static_cast<char*>(duk_push_fixed_buffer(ctx, size)));
  duk_push_buffer_object(ctx, -1, 0, size, DUK_BUFOBJ_UINT8ARRAY);
  duk_remove(ctx, -2);
}

Cesu8 Convert<Cesu8>::read(JsValue value) {
  duk_size_t size = 0;
  const char* const bytes = duk_require_lstring(value.context(), value.index(), &size);
  return {{bytes, size}};
}

}  // namespace loopscope::runtime
