// V8's words for the errors that Duktape throws.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/bigint.h"
#include "runtime/duktape/runtime.h"
#include "runtime/errors/errors.h"
#include "runtime/natives/js_value.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

struct Wording {
  duk_failure why;
  // fillIn() explains the names in braces.
  std::string_view pattern;
  duk_errcode_t type = DUK_ERR_TYPE_ERROR;
};

// For the failures that are reported where they happen, most by duktape/patches/error-reasons.patch.
constexpr auto kWordings = std::to_array<Wording>({
    {DUK_FAIL_READ_NOTHING, "Cannot read properties of {value} (reading '{key}')"},
    {DUK_FAIL_WRITE_NOTHING, "Cannot set properties of {value} (setting '{key}')"},
    {DUK_FAIL_WRITE_PRIMITIVE, "Cannot create property '{key}' on {type} '{value}'"},
    {DUK_FAIL_WRITE_READ_ONLY, "Cannot assign to read only property '{key}' of {type} '{value}'"},
    {DUK_FAIL_WRITE_GETTER, "Cannot set property {key} of {value} which has only a getter"},
    {DUK_FAIL_ADD, "Cannot add property {key}, object is not extensible"},
    {DUK_FAIL_DELETE, "Cannot delete property '{key}' of {value}"},
    {DUK_FAIL_DELETE_NOTHING, "Cannot convert undefined or null to object"},
    {DUK_FAIL_DEFINE, "Cannot define property {key}, object is not extensible"},
    {DUK_FAIL_REDEFINE, "Cannot redefine property: {key}"},
    {DUK_FAIL_TRAP_SET, "'set' on proxy: trap returned falsish for property '{key}'"},
    {DUK_FAIL_TRAP_DELETE, "'deleteProperty' on proxy: trap returned falsish for property '{key}'"},
    {DUK_FAIL_IN, "Cannot use 'in' operator to search for '{key}' in {value}"},
    {DUK_FAIL_INSTANCEOF, "Right-hand side of 'instanceof' is not an object"},
    {DUK_FAIL_UNDECLARED, "{variable} is not defined", DUK_ERR_REFERENCE_ERROR},
    {DUK_FAIL_CALL, "{callee} is not a function"},
    {DUK_FAIL_CONSTRUCT, "{callee} is not a constructor"},
    {DUK_FAIL_FUNCTION_ARGUMENT, "{literal} is not a function"},
    {DUK_FAIL_CONSTRUCTOR_ARGUMENT, "{literal} is not a constructor"},
    {DUK_FAIL_NOT_OBJECT, "{value} called on non-object"},
    {DUK_FAIL_DESCRIPTOR, "Property description must be an object: {value}"},
    {DUK_FAIL_GETTER, "Getter must be a function: {value}"},
    {DUK_FAIL_SETTER, "Setter must be a function: {value}"},
    {DUK_FAIL_MIXED_DESCRIPTOR,
     "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, {value}"},
    {DUK_FAIL_PROTOTYPE, "Object prototype may only be an Object or null: {value}"},
    {DUK_FAIL_PROTOTYPE_CYCLE, "Cyclic __proto__ value"},
    {DUK_FAIL_NOT_EXTENSIBLE, "{value} is not extensible"},
    {DUK_FAIL_CODE_POINT, "Invalid code point {value}", DUK_ERR_RANGE_ERROR},
    {DUK_FAIL_ARRAY_OFFSET, "offset is out of bounds", DUK_ERR_RANGE_ERROR},
    {DUK_FAIL_VIEW_OFFSET, "Offset is outside the bounds of the DataView", DUK_ERR_RANGE_ERROR},
    {DUK_FAIL_BIGINT_MIXED, "Cannot mix BigInt and other types, use explicit conversions"},
    {DUK_FAIL_BIGINT_TYPE, "Cannot convert {value} to a BigInt"},
    {DUK_FAIL_BIGINT_SYNTAX, "Cannot convert {text} to a BigInt", DUK_ERR_SYNTAX_ERROR},
    {DUK_FAIL_BIGINT_FRACTION,
     "The number {value} cannot be converted to a BigInt because it is not an integer", DUK_ERR_RANGE_ERROR},
    {DUK_FAIL_BIGINT_SIZE, "Maximum BigInt size exceeded", DUK_ERR_RANGE_ERROR},
    {DUK_FAIL_BIGINT_ZERO, "Division by zero", DUK_ERR_RANGE_ERROR},
    {DUK_FAIL_BIGINT_EXPONENT, "{negativeExponent}", DUK_ERR_RANGE_ERROR},
    {DUK_FAIL_BIGINT_UNSIGNED, "BigInts have no unsigned right shift, use >> instead"},
    {DUK_FAIL_BIGINT_JSON, "Do not know how to serialize a BigInt"},
});

constexpr bool hasEachFailureInOrder() {
  for (std::size_t index = 0; index < kWordings.size(); ++index) {
    if (kWordings[index].why != index) return false;
  }
  return kWordings.size() == DUK_FAILURE_COUNT;
}
static_assert(hasEachFailureInOrder());

// For Duktape's fixed messages, each of which has one meaning.
constexpr auto kRewordings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"callstack limit", kOverflow},
    {"valstack limit", kOverflow},
    {"C stack depth limit", kOverflow},
    {"prototype chain limit", kOverflow},
    {"encode recursion limit", kOverflow},
    {"decode recursion limit", kOverflow},
    {"string too long", "Invalid string length"},
    {"result too long", "Invalid string length"},
    {"buffer too long", "Array buffer allocation failed"},
    {"invalid array length", "Invalid array length"},
    {"invalid length", "Invalid array length"},
    {"coercion to primitive failed", "Cannot convert object to primitive value"},
    {"not object coercible", "Cannot convert undefined or null to object"},
    {"cannot number coerce Symbol", "Cannot convert a Symbol value to a number"},
    {"cannot number coerce BigInt", "Cannot convert a BigInt value to a number"},
    {"cannot string coerce Symbol", "Cannot convert a Symbol value to a string"},
    {"invalid instanceof rval", "Right-hand side of 'instanceof' is not callable"},
    {"instanceof rval has no .prototype",
     "Function has non-object prototype 'undefined' in instanceof check"},
    {"cyclic input", "Converting circular structure to JSON"},
    {"expected Date", "this is not a Date object."},
    {"invalid input", "URI malformed"},
});

std::string mention(duk_context* ctx, duk_idx_t index) {
  if (!duk_is_object(ctx, index)) return primitiveText(ctx, index);
  if (duk_is_array(ctx, index)) return "[object Array]";
  const std::string name = classNameOf(ctx, index);
  return name.empty() ? "[object Object]" : text::concat("#<", name, ">");
}

std::string_view typeOf(duk_context* ctx, duk_idx_t index) {
  if (duk_is_object(ctx, index)) return "object";
  if (duk_is_number(ctx, index)) return "number";
  if (duk_is_boolean(ctx, index)) return "boolean";
  if (duk_is_bigint(ctx, index)) return "bigint";
  return duk_is_symbol(ctx, index) ? "symbol" : "string";
}

// The learner's call, if it is that which has failed and not one inside a built-in.
const compile::Site* failedCall(duk_context* ctx) {
  Core* const core = findCore(ctx);
  if (core == nullptr || core->frames.isEmpty() || core->frames.top().activation != duk_top_frame(ctx))
    return nullptr;
  return &core->code.site(core->frames.siteOf(core->frames.top()));
}

// [ value key ]
std::string fillIn(duk_context* ctx, std::string_view name) {
  if (name == "key") return mention(ctx, -1);
  if (name == "type") return std::string(typeOf(ctx, -2));
  if (name == "text") {
    constexpr duk_size_t kLongestQuoted = 1000;
    const bool isCut = duk_get_length(ctx, -1) > kLongestQuoted;
    duk_substring(ctx, -1, 0, kLongestQuoted);
    return toUtf8(ctx, -1) + (isCut ? "…" : "");
  }
  if (name == "negativeExponent") {
    Heap::of(ctx)->pushRoot(ctx, "dialect");
    return JsValue::top(ctx).field("negativeExponent").as<std::string>();
  }
  if (name == "variable") {
    const std::string storage = toUtf8(ctx, -2);
    return storage.substr(
        0,
        storage.size() - (storage.ends_with(compile::kStorageSuffix) ? compile::kStorageSuffix.size() : 0));
  }
  std::string value = mention(ctx, -2);
  if (name == "value") return value;
  // As the learner wrote it, or else as a literal.
  const compile::Site* const call = name == "callee" ? failedCall(ctx) : nullptr;
  if (call != nullptr && !call->callee.empty()) return call->callee;
  return duk_is_string(ctx, -2) && !duk_is_symbol(ctx, -2) ? text::concat('"', value, '"') : value;
}

std::string messageOf(duk_context* ctx, std::string_view pattern) {
  std::string message;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const std::size_t close = pattern.find('}');
    message.append(pattern.substr(0, open)).append(fillIn(ctx, pattern.substr(open + 1, close - open - 1)));
    pattern.remove_prefix(close + 1);
  }
  return message.append(pattern);
}

}  // namespace

std::string_view reword(std::string_view message) {
  const auto known = std::find_if(kRewordings.begin(), kRewordings.end(),
                                  [&](const auto& pair) { return pair.first == message; });
  return known == kRewordings.end() ? std::string_view() : known->second;
}

}  // namespace loopscope::runtime

void duk_runtime_fail(duk_context* ctx, duk_failure why) {
  using namespace loopscope::runtime;
  duk_require_stack(ctx, DUK_API_ENTRY_STACK);
  // A `new` can fail as either of these: Duktape first tests for a function, and a spread uses
  // Reflect.construct.
  const bool mayBeNew = why == DUK_FAIL_CALL || why == DUK_FAIL_CONSTRUCTOR_ARGUMENT;
  const auto* const call = mayBeNew ? failedCall(ctx) : nullptr;
  const Wording& wording = kWordings[call != nullptr && call->isNew ? DUK_FAIL_CONSTRUCT : why];
  (void)duk_error(ctx, wording.type, "%s", loopscope::text::toCesu8(messageOf(ctx, wording.pattern)).c_str());
  std::abort();
}
