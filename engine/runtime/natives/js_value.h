// JavaScript values as C++ sees them, and the conversions between the two.
#pragma once

#include <duktape.h>

#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/enums.h"
#include "loop/thread.h"

namespace loopscope::runtime {

// A specialisation has `static T read(JsValue)`, `static void push(duk_context*, const T&)`, or both.
//
//   bool, double             As JavaScript converts to them.
//   integers and ids         Clamped. What is no number reads as 0, the id of nothing.
//   std::string              UTF-8. What is no string reads as "", and a lone surrogate as U+FFFD.
//   an enumeration           Its name (base/enums.h). Any other is a TypeError.
//   std::optional            Empty for undefined and null.
//   std::vector              An array.
//   std::variant             Only as a result.
//   trace::Job               A JobSpec (js/runtime.d.ts), with its site and labels filled in.
//   loop::Action             Calls a function, once, as `runtime.post` would.
//   JsValue, Bytes, Cesu8    See below.
template <typename T>
struct Convert;

// Any value, left as it is on Duktape's stack. It lives until the native returns.
class JsValue {
 public:
  JsValue(duk_context* ctx, duk_idx_t index) : ctx_(ctx), index_(index) {}
  // What Duktape's API has just pushed.
  static JsValue top(duk_context* ctx) { return {ctx, duk_get_top_index(ctx)}; }
  // An object with no prototype.
  static JsValue newRecord(duk_context* ctx) { return {ctx, duk_push_bare_object(ctx)}; }

  // For Duktape's API.
  duk_context* context() const { return ctx_; }
  duk_idx_t index() const { return index_; }
  void push() const { duk_dup(ctx_, index_); }

  bool isString() const { return duk_is_string(ctx_, index_) != 0; }
  bool isFunction() const { return duk_is_function(ctx_, index_) != 0; }

  template <typename T>
  T as() const {
    return Convert<T>::read(*this);
  }
  // An own data property: a plain read would find what the learner has put on Object.prototype. `key` must
  // be a literal.
  JsValue field(const char* key) const;
  JsValue element(std::size_t position) const;
  template <typename T>
  JsValue set(const char* key, const T& value) const {
    Convert<T>::push(ctx_, value);
    duk_put_prop_string(ctx_, index_, key);
    return *this;
  }

 private:
  duk_context* ctx_;
  duk_idx_t index_;
};

// The contents of a buffer or a view. As a result, a Uint8Array.
struct Bytes {
  std::string data;
};

// A string or a symbol as Duktape stores it, with no copy. An argument is followed by a zero byte.
struct Cesu8 {
  std::string_view bytes;
};

// Duktape's strings are CESU-8, and everything else is UTF-8.
std::string toUtf8(duk_context* ctx, duk_idx_t index);
void pushUtf8(duk_context* ctx, std::string_view text);

// Throws a TypeError if the string is none of them.
std::size_t indexOfName(JsValue value, std::span<const std::string_view> names);

template <>
struct Convert<JsValue> {
  static JsValue read(JsValue value) { return value; }
  static void push(duk_context* /*ctx*/, JsValue value) { value.push(); }
};

template <>
struct Convert<bool> {
  static bool read(JsValue value) { return duk_to_boolean(value.context(), value.index()) != 0; }
  static void push(duk_context* ctx, bool flag) { duk_push_boolean(ctx, flag ? 1 : 0); }
};

template <>
struct Convert<double> {
  static double read(JsValue value) { return duk_to_number(value.context(), value.index()); }
  static void push(duk_context* ctx, double number) { duk_push_number(ctx, number); }
};

// At least as wide as an int, or the clamp would not hold. No wider, so that wasm and native agree.
template <std::integral Integer>
requires(sizeof(Integer) == sizeof(duk_int_t)) struct Convert<Integer> {
  static Integer read(JsValue value) {
    if constexpr (std::is_signed_v<Integer>) {
      return duk_get_int(value.context(), value.index());
    } else {
      return duk_get_uint(value.context(), value.index());
    }
  }
  static void push(duk_context* ctx, Integer number) {
    if constexpr (std::is_signed_v<Integer>) {
      duk_push_int(ctx, number);
    } else {
      duk_push_uint(ctx, number);
    }
  }
};

template <>
struct Convert<std::string> {
  static std::string read(JsValue value) { return toUtf8(value.context(), value.index()); }
  static void push(duk_context* ctx, std::string_view text) { pushUtf8(ctx, text); }
};

// Reads as a std::string, which lives as long as the call.
template <>
struct Convert<std::string_view> : Convert<std::string> {};

template <typename Enum>
requires std::is_enum_v<Enum>
struct Convert<Enum> {
  static Enum read(JsValue value) { return static_cast<Enum>(indexOfName(value, enums::kNames<Enum>)); }
  static void push(duk_context* ctx, Enum value) { pushUtf8(ctx, enums::name(value)); }
};

template <typename T>
struct Convert<std::optional<T>> {
  static std::optional<T> read(JsValue value) {
    static_assert(!std::is_same_v<T, std::string_view>, "Nothing would own the text");
    if (duk_is_null_or_undefined(value.context(), value.index())) return std::nullopt;
    return value.as<T>();
  }
  static void push(duk_context* ctx, const std::optional<T>& value) {
    value ? Convert<T>::push(ctx, *value) : duk_push_undefined(ctx);
  }
};

template <typename T>
struct Convert<std::vector<T>> {
  static std::vector<T> read(JsValue array) {
    static_assert(!std::is_same_v<T, std::string_view>, "Nothing would own the text");
    std::vector<T> items;
    const std::size_t length = duk_get_length(array.context(), array.index());
    while (items.size() < length) items.push_back(array.element(items.size()).template as<T>());
    return items;
  }
  static void push(duk_context* ctx, const std::vector<T>& items) {
    const duk_idx_t array = duk_push_array(ctx);
    for (duk_uarridx_t position = 0; position < items.size(); ++position) {
      Convert<T>::push(ctx, items[position]);
      duk_put_prop_index(ctx, array, position);
    }
  }
};

template <>
struct Convert<std::monostate> {
  static void push(duk_context* ctx, std::monostate /*nothing*/) { duk_push_undefined(ctx); }
};

template <typename... Ts>
struct Convert<std::variant<Ts...>> {
  static void push(duk_context* ctx, const std::variant<Ts...>& value) {
    ((std::holds_alternative<Ts>(value) ? Convert<Ts>::push(ctx, *std::get_if<Ts>(&value)) : void()), ...);
  }
};

template <>
struct Convert<Bytes> {
  static Bytes read(JsValue value);
  static void push(duk_context* ctx, const Bytes& bytes);
};

template <>
struct Convert<Cesu8> {
  // Throws a TypeError for any other value.
  static Cesu8 read(JsValue value);
  static void push(duk_context* ctx, Cesu8 text) {
    duk_push_lstring(ctx, text.bytes.data(), text.bytes.size());
  }
};

template <>
struct Convert<trace::Job> {
  static trace::Job read(JsValue spec);
};

template <>
struct Convert<loop::Action> {
  // Empty unless the value is a function.
  static loop::Action read(JsValue function);
};

}  // namespace loopscope::runtime
