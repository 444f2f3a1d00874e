// V8's words for the errors that Duktape throws.

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/errors.h"
#include "runtime/natives.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

constexpr std::string_view kOverflow = "Maximum call stack size exceeded";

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
    {"cannot string coerce Symbol", "Cannot convert a Symbol value to a string"},
    {"invalid instanceof rval", "Right-hand side of 'instanceof' is not callable"},
    {"instanceof rval has no .prototype",
     "Function has non-object prototype 'undefined' in instanceof check"},
    {"cyclic input", "Converting circular structure to JSON"},
    {"expected Date", "this is not a Date object."},
    {"invalid input", "URI malformed"},
});

// What stands between the two ends, if the text has them.
std::optional<std::string_view> between(std::string_view text, std::string_view start, std::string_view end) {
  if (text.size() < start.size() + end.size() || !text.starts_with(start) || !text.ends_with(end)) return {};
  return text.substr(start.size(), text.size() - start.size() - end.size());
}

// From Duktape's short text for a value.
std::string mentionOf(std::string_view readable) {
  if (const auto text = between(readable, "'", "'")) return text::concat('"', *text, '"');
  if (const auto kind = between(readable, "[object ", "]")) return text::concat("#<", *kind, ">");
  return std::string(readable == "none" ? "undefined" : readable);
}

// Names the callee as the learner wrote it, if it was the learner's own call that failed.
std::string callMessage(duk_context* ctx, std::string_view readable, bool isNew) {
  Core& core = coreOf(ctx);
  const std::span<const Frame> frames = core.frames.all();
  std::string callee = mentionOf(readable);
  if (!frames.empty() && frames.back().activation == duk_top_frame(ctx)) {
    const compile::Site& site = core.code.site(core.frames.siteOf(frames.back()));
    if (!site.callee.empty()) callee = site.callee;
    isNew = isNew || site.isNew;
  }
  return callee + (isNew ? " is not a constructor" : " is not a function");
}

std::string mention(duk_context* ctx, duk_idx_t index) {
  if (!duk_is_object(ctx, index)) return primitiveText(ctx, index);
  if (duk_is_array(ctx, index)) return "[object Array]";
  const std::string name = classNameOf(ctx, index);
  return name.empty() ? "[object Object]" : text::concat("#<", name, ">");
}

std::string_view typeOfPrimitive(duk_context* ctx, duk_idx_t index) {
  if (duk_is_number(ctx, index)) return "number";
  if (duk_is_boolean(ctx, index)) return "boolean";
  return duk_is_symbol(ctx, index) ? "symbol" : "string";
}

// [ object key ]
std::string accessMessage(duk_context* ctx, duk_access_failure why) {
  const std::string object = mention(ctx, -2);
  const std::string key = mention(ctx, -1);
  switch (why) {
    case DUK_ACCESS_READ_NOTHING:
      return text::concat("Cannot read properties of ", object, " (reading '", key, "')");
    case DUK_ACCESS_WRITE_NOTHING:
      return text::concat("Cannot set properties of ", object, " (setting '", key, "')");
    case DUK_ACCESS_WRITE_PRIMITIVE:
      return text::concat("Cannot create property '", key, "' on ", typeOfPrimitive(ctx, -2), " '", object,
                          "'");
    case DUK_ACCESS_WRITE_READ_ONLY:
      return text::concat("Cannot assign to read only property '", key, "' of ",
                          duk_is_object(ctx, -2) ? "object" : typeOfPrimitive(ctx, -2), " '", object, "'");
    case DUK_ACCESS_WRITE_GETTER:
      return text::concat("Cannot set property ", key, " of ", object, " which has only a getter");
    case DUK_ACCESS_ADD: return text::concat("Cannot add property ", key, ", object is not extensible");
    case DUK_ACCESS_DELETE: return text::concat("Cannot delete property '", key, "' of ", object);
    case DUK_ACCESS_DEFINE: return text::concat("Cannot define property ", key, ", object is not extensible");
    case DUK_ACCESS_TRAP_SET:
    case DUK_ACCESS_TRAP_DELETE:
      return text::concat("'", why == DUK_ACCESS_TRAP_SET ? "set" : "deleteProperty",
                          "' on proxy: trap returned falsish for property '", key, "'");
    case DUK_ACCESS_IN: return text::concat("Cannot use 'in' operator to search for '", key, "' in ", object);
    case DUK_ACCESS_INSTANCEOF: return "Right-hand side of 'instanceof' is not an object";
    case DUK_ACCESS_REDEFINE: break;
  }
  return "Cannot redefine property: " + key;
}

// Duktape has one message for the bad arguments of many built-ins, so the one that is running decides.
std::string argumentMessage(duk_context* ctx, std::string_view message) {
  duk_push_current_function(ctx);
  const std::string name = duk_is_c_function(ctx, -1) ? peekText(ctx, -1, "name") : "";
  duk_pop(ctx);
  if (message == "invalid descriptor") {
    const bool isNode = coreOf(ctx).trace().setup.host == trace::Host::Node;
    return text::concat(
        "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute",
        isNode ? ", #<Object>" : "");
  }
  if (message.starts_with("object required, found ")) {
    if (name == "create") return "Object prototype may only be an Object or null: " + mention(ctx, 0);
    if (name == "ownKeys") return "Reflect.ownKeys called on non-object";
    if (name != "defineProperty" && name != "defineProperties") return "";
    if (!duk_is_object(ctx, 0)) return text::concat("Object.", name, " called on non-object");
    if (name == "defineProperty") return "Property description must be an object: " + mention(ctx, 2);
  }
  if (message != "invalid args") return "";
  if (name == "setPrototypeOf") {
    return duk_is_extensible(ctx, 0) ? "Cyclic __proto__ value" : mention(ctx, 0) + " is not extensible";
  }
  for (duk_idx_t index = 0; name == "fromCodePoint" && duk_is_number(ctx, index); ++index) {
    const double point = duk_get_number(ctx, index);
    if (point != duk_get_uint(ctx, index) || point > 0x10FFFF)
      return "Invalid code point " + mention(ctx, index);
  }
  if (name == "set") return "offset is out of bounds";
  return name.starts_with("get") || name.starts_with("set") ? "Offset is outside the bounds of the DataView"
                                                            : "";
}

}  // namespace

std::string reword(duk_context* ctx, std::string_view message) {
  const auto known = std::find_if(kRewordings.begin(), kRewordings.end(),
                                  [&](const auto& pair) { return pair.first == message; });
  if (known != kRewordings.end()) return std::string(known->second);
  if (const auto name = between(message, "identifier '", "' undefined")) {
    return text::concat(between(*name, "", compile::kStorageSuffix).value_or(*name), " is not defined");
  }
  if (const auto value = between(message, "", " not callable")) return callMessage(ctx, *value, false);
  if (const auto value = between(message, "", " not constructable")) return callMessage(ctx, *value, true);
  if (std::string worded = argumentMessage(ctx, message); !worded.empty()) return worded;
  if (message.starts_with("cannot delete property ")) return "Cannot convert undefined or null to object";

  const std::string_view withoutIndex = message.substr(0, message.rfind(" (stack index"));
  if (const auto value = between(withoutIndex, "function required, found ", "")) {
    return mentionOf(*value) + " is not a function";
  }
  if (const auto value = between(withoutIndex, "constructable required, found ", "")) {
    return mentionOf(*value) + " is not a constructor";
  }
  return withoutIndex == message ? "" : std::string(withoutIndex);
}

}  // namespace loopscope::runtime

void duk_runtime_access_failed(duk_context* ctx, duk_access_failure why) {
  duk_require_stack(ctx, DUK_API_ENTRY_STACK);
  const std::string message = loopscope::text::toCesu8(loopscope::runtime::accessMessage(ctx, why));
  (void)duk_type_error(ctx, "%s", message.c_str());
}
