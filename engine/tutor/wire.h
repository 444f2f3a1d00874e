// The tutor's requests and replies as JSON. Each struct lists its fields once, in a static `fields`, and is
// both written and read by that list.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/json.h"

namespace loopscope::tutor {
namespace wire {

template <typename T>
concept Record = requires(T& record) {
  T::fields(record, [](std::string_view, auto&) {});
};

template <typename T>
concept Optional = requires(T& optional) {
  optional.has_value();
};

template <typename T>
concept List = requires(T& list) {
  list.emplace_back();
};

template <typename T>
void write(json::Writer& out, const T& item) {
  if constexpr (Record<T>) {
    out.beginObject();
    T::fields(item, [&](std::string_view name, const auto& field) { wire::write(out.key(name), field); });
    out.endObject();
  } else if constexpr (Optional<T>) {
    item ? wire::write(out, *item) : void(out.null());
  } else if constexpr (List<T>) {
    out.beginArray();
    for (const auto& element : item) wire::write(out, element);
    out.endArray();
  } else {
    out.value(item);
  }
}

template <typename T>
void read(json::Value value, T& item) {
  if (!value) return;
  if constexpr (Record<T>) {
    T::fields(item, [&](std::string_view name, auto& field) { wire::read(value[name], field); });
  } else if constexpr (Optional<T>) {
    wire::read(value, item.emplace());
  } else if constexpr (List<T>) {
    for (const json::Value element : value.items()) wire::read(element, item.emplace_back());
  } else if constexpr (std::is_same_v<T, bool>) {
    item = value.boolean();
  } else if constexpr (std::is_enum_v<T>) {
    item = enums::named<T>(value.string()).value_or(item);
  } else if constexpr (std::is_integral_v<T>) {
    item = static_cast<T>(static_cast<std::int64_t>(value.number()));
  } else {
    item = value.string();
  }
}

}  // namespace wire

template <wire::Record T>
std::string toJson(const T& record) {
  json::Writer out;
  wire::write(out, record);
  return out.text();
}

template <wire::Record T>
T fromJson(std::string_view json) {
  T record;
  wire::read(json::Document(json).root(), record);
  return record;
}

}  // namespace loopscope::tutor
