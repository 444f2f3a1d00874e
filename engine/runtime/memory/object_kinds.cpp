#include "runtime/memory/object_kinds.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "base/text.h"
#include "runtime/natives/core_natives.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime::memory {
namespace {

using trace::NodeKind;

constexpr std::string_view kValueKey = "\x82Value";
constexpr std::string_view kSourceKey = "\x82Source";
constexpr std::string_view kTagKey = "\x81Symbol.toStringTag\xFF";

std::string padded(long long number, std::size_t digits) {
  std::string text = std::to_string(number);
  return text.insert(0, digits - std::min(digits, text.size()), '0');
}

std::string dateText(double time) {
  constexpr double kEndOfYear9999 = 253'402'300'800'000;
  if (std::isnan(time)) return "Invalid Date";
  if (std::abs(time) >= kEndOfYear9999) return text::concat("Date(", time, ")");
  using std::chrono::milliseconds;
  const std::chrono::sys_time<milliseconds> moment(milliseconds(static_cast<long long>(time)));
  const auto midnight = std::chrono::floor<std::chrono::days>(moment);
  const std::chrono::year_month_day day(midnight);
  const std::chrono::hh_mm_ss clock(moment - midnight);
  return text::concat(padded(static_cast<int>(day.year()), 4), '-',
                      padded(static_cast<unsigned>(day.month()), 2), '-',
                      padded(static_cast<unsigned>(day.day()), 2), 'T', padded(clock.hours().count(), 2), ':',
                      padded(clock.minutes().count(), 2), ':', padded(clock.seconds().count(), 2), '.',
                      padded(clock.subseconds().count(), 3), 'Z');
}

ObjectKind kindOfFunction(const HeapView& heap, Object object, const duk_raw_shape& shape) {
  std::string name = heap.nameOf(object);
  if (shape.function_id < 0) {
    if (name.empty()) name = stringText(duk_raw_find(object, kApiLabelKey).bytes);
    return {NodeKind::Closed, name.empty() ? "ƒ (anonymous)" : text::concat("ƒ ", name, "()"), false,
            shape.is_of_library};
  }
  const compile::Function& function = heap.tables().functions[shape.function_id];
  const bool isClass = function.kind == compile::FunctionKind::Constructor;
  const std::string words = function.firstWords.empty() ? "{}" : function.firstWords;
  return {isClass ? NodeKind::Class : NodeKind::Function, name.empty() ? words : name, name.empty()};
}

// `Math`, `fs` and `React` are plain objects too.
bool isNamespace(const HeapView& heap, Object object, const duk_raw_shape& shape) {
  constexpr duk_uint_t kSample = 24;
  constexpr duk_uint_t kFewest = 5;
  const duk_uint_t count = std::min(shape.property_count, kSample);
  duk_uint_t foreign = 0;
  for (duk_uint_t at = 0; at < count; ++at) {
    const duk_raw_property property = duk_raw_property_at(object, at);
    const Object member = property.getter != nullptr ? property.getter : property.value.object;
    if (member == nullptr) continue;
    const duk_raw_shape function = heap.shapeOf(member);
    if (function.function_id >= 0) return false;
    if (function.kind == DUK_RAW_FUNCTION) ++foreign;
  }
  return foreign >= kFewest && foreign * 2 > count;
}

// A library's plain data, such as a clone, is the learner's. What holds its functions or instances is not.
bool isLibrarysRecord(const HeapView& heap, Object object, const duk_raw_shape& shape) {
  if (!heap.journal().isMadeByLibrary(object)) return false;
  for (duk_uint_t at = 0; at < shape.property_count; ++at) {
    const Object member = duk_raw_property_at(object, at).value.object;
    if (member == nullptr) continue;
    const Object type = heap.inherited(heap.shapeOf(member).prototype, "constructor").object;
    if (heap.shapeOf(member).is_of_library || (type != nullptr && heap.shapeOf(type).is_of_library))
      return true;
  }
  return false;
}

std::string closedLabel(const HeapView& heap, Object object, const duk_raw_shape& shape,
                        std::string className) {
  if (shape.class_name == "Date") return dateText(duk_raw_find(object, kValueKey).number);
  if (const std::string_view described = heap.journal().descriptionOf(object); !described.empty())
    return std::string(described);
  if (shape.class_name == "RegExp")
    return text::concat('/', stringText(duk_raw_find(object, kSourceKey).bytes), '/');
  if (shape.class_name == "Error") {
    const std::string message = stringText(heap.inherited(object, "message").bytes);
    return text::concat(heap.nameOf(object), message.empty() ? "" : ": ", message);
  }
  const std::string tag = stringText(heap.inherited(object, kTagKey).bytes);
  if (className != "Object") return className;
  if (!tag.empty()) return tag;
  for (duk_uint_t at = 0; at < shape.property_count; ++at) {
    const duk_raw_property property = duk_raw_property_at(object, at);
    if (property.is_enumerable && !property.key.starts_with('_'))
      return text::concat('{', stringText(property.key), ", …}");
  }
  return className;
}

}  // namespace

Object coroutineOf(Object object) {
  const Object slots = fieldOf(object, kSlotsKey);
  const Object generator = fieldOf(slots, "generator");
  return fieldOf(generator != nullptr ? generator : fieldOf(slots, "asyncGenerator"), "coroutine");
}

Object promiseSettledBy(Object function) {
  const Object promise = fieldOf(fieldOf(function, DUK_HIDDEN_SYMBOL("self")), "promise");
  return duk_raw_find(promise, kPromiseStatusKey).type == DUK_RAW_MISSING ? nullptr : promise;
}

Object trapsOf(const duk_raw_shape& shape) {
  return shape.kind == DUK_RAW_PROXY && fieldOf(shape.handler, "handler") != nullptr ? shape.handler
                                                                                     : nullptr;
}

ObjectKind kindOf(const HeapView& heap, Object object) {
  const duk_raw_shape shape = heap.shapeOf(object);
  if (shape.kind == DUK_RAW_FUNCTION || shape.kind == DUK_RAW_BOUND_FUNCTION)
    return kindOfFunction(heap, object, shape);
  if (shape.kind == DUK_RAW_PROXY)
    return {.label = trapsOf(shape) != nullptr ? "Proxy" : kindOf(heap, shape.inside).label};
  if (const Object body = fieldOf(coroutineOf(object), "body"); body != nullptr) {
    ObjectKind function = kindOf(heap, body);
    if (function.kind != NodeKind::Function) return {.label = "Generator", .isOfLibrary = true};
    function.kind = NodeKind::Generator;
    return function;
  }

  const Object type = heap.inherited(shape.prototype, "constructor").object;
  const duk_raw_shape typeShape = type == nullptr ? duk_raw_shape() : heap.shapeOf(type);
  std::string name = typeShape.kind == DUK_RAW_FUNCTION ? heap.nameOf(type) : "";
  if (name.empty()) name = "Object";
  if (shape.kind == DUK_RAW_LIST)
    return {NodeKind::Array, shape.class_name == "Arguments" ? "Arguments" : name};
  if (duk_raw_find(object, kPromiseStatusKey).type != DUK_RAW_MISSING) return {NodeKind::Promise, name};
  if (const Object table = fieldOf(object, kTableKey))
    return {duk_raw_find(table, "kind").bytes.ends_with("Map") ? NodeKind::Map : NodeKind::Set, name};
  if (typeShape.function_id >= 0) return {NodeKind::Object, name};

  const bool isPlain = name == "Object" && !typeShape.is_of_library && shape.class_name == "Object" &&
                       !heap.isBuiltIn(object) && heap.inherited(object, kDescriberKey).object == nullptr &&
                       heap.inherited(object, kTagKey).type == DUK_RAW_MISSING &&
                       !isNamespace(heap, object, shape) && !isLibrarysRecord(heap, object, shape);
  if (isPlain) return {NodeKind::Object, name};
  return {NodeKind::Closed, closedLabel(heap, object, shape, name), false,
          typeShape.is_of_library || name == "Object"};
}

}  // namespace loopscope::runtime::memory
