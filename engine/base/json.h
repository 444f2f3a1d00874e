// Reading and writing JSON. yyjson does the work, and stays out of this header because it is slow to compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/enums.h"

struct yyjson_doc;
struct yyjson_val;
struct yyjson_mut_doc;
struct yyjson_mut_val;

namespace loopscope::json {

struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A view into a Document, which must outlive it. Asking for what is not there gives a missing value or
/// the fallback, so `root["a"]["b"].number(1)` is always safe.
class Value {
 public:
  Value() = default;
  explicit Value(yyjson_val* value) : value_(value) {}

  /// True unless the value is missing or null.
  explicit operator bool() const;
  bool isBool() const;
  bool isNumber() const;
  bool isString() const;
  bool isArray() const;
  bool isObject() const;

  bool boolean(bool fallback = false) const;
  double number(double fallback = 0) const;
  /// The fallback also stands in for a number that is out of range.
  int integer(int fallback = 0) const;
  std::string_view string(std::string_view fallback = {}) const;

  Value operator[](std::string_view key) const;
  /// Takes time in proportion to `index`: walk a long array with items().
  Value at(size_t index) const;
  /// The number of an array's items or an object's members.
  size_t size() const;
  std::vector<Value> items() const;
  std::vector<std::pair<std::string_view, Value>> members() const;

 private:
  yyjson_val* value_ = nullptr;
};

class Document {
 public:
  /// Copies what it needs from `text`. Throws Error, naming the line, if that is not JSON.
  explicit Document(std::string_view text);
  Value root() const;

 private:
  std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> document_;
};

/// Writes one value, on one line:
///
///   writer.beginObject().field("line", 3).key("stack").beginArray().value("main").endArray().endObject();
///
/// Malformed UTF-8 is replaced, and a number that is not finite is written as null.
class Writer {
 public:
  Writer();

  Writer& beginObject();
  Writer& endObject() { return end(); }
  Writer& beginArray();
  Writer& endArray() { return end(); }
  Writer& key(std::string_view name);

  Writer& null();
  /// Text that is JSON already.
  Writer& raw(std::string_view json);

  /// A boolean, a number, a string, an enumerator's name, or a range of those.
  template <typename T>
  Writer& value(const T& item) {
    if constexpr (std::is_same_v<T, bool>) {
      return raw(item ? "true" : "false");
    } else if constexpr (std::is_arithmetic_v<T>) {
      return number(static_cast<double>(item));
    } else if constexpr (std::is_enum_v<T>) {
      return string(enums::name(item));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      return string(item);
    } else {
      beginArray();
      for (const auto& element : item) value(element);
      return endArray();
    }
  }

  template <typename T>
  Writer& field(std::string_view name, const T& item) {
    return key(name).value(item);
  }

  std::string text() const;

 private:
  Writer& number(double item);
  Writer& string(std::string_view item);
  Writer& add(yyjson_mut_val* item);
  Writer& begin(yyjson_mut_val* container);
  Writer& end();
  yyjson_mut_val* copyString(std::string_view item);

  std::unique_ptr<yyjson_mut_doc, void (*)(yyjson_mut_doc*)> document_;
  std::vector<yyjson_mut_val*> open_;
  yyjson_mut_val* key_ = nullptr;
};

/// `text` as a JSON string, with its quotes.
std::string quote(std::string_view text);

}  // namespace loopscope::json
