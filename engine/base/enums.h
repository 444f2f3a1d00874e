// The names of an enumeration, taken from its definition: Queue::NextTick is "nextTick" in JSON, in keys of
// the string catalogue and in JavaScript. It works for any `enum class` that counts up from 0.
//
// A definition whose comment ends in "@scripts" is also a type of engine/enums.d.ts, which `make format`
// writes and `make lint` checks.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace loopscope::enums {
namespace detail {

// Clang and GCC end the signature with "Queue::NextTick]", or with "(Queue)14]" if no enumerator has the
// value.
template <auto Value>
constexpr auto enumerator() {
  std::string_view signature = __PRETTY_FUNCTION__;
  signature.remove_suffix(1);
  signature.remove_prefix(signature.find_last_of(":) ") + 1);
  return signature.front() > '9' ? signature : std::string_view();
}

template <auto Value>
inline constexpr auto kSpelling = [] {
  constexpr std::string_view kWritten = enumerator<Value>();
  static_assert(kWritten.front() >= 'A' && kWritten.front() <= 'Z');
  std::array<char, kWritten.size()> letters{};
  for (std::size_t index = 0; index < letters.size(); ++index) letters[index] = kWritten[index];
  letters.front() += 'a' - 'A';
  return letters;
}();

template <typename Enum, std::size_t Index = 0>
constexpr std::size_t countFrom() {
  if constexpr (enumerator<static_cast<Enum>(Index)>().empty()) {
    static_assert(Index > 0, "The first enumerator must be 0");
    return Index;
  } else {
    return countFrom<Enum, Index + 1>();
  }
}

template <auto Value>
inline constexpr std::string_view kName(kSpelling<Value>.data(), kSpelling<Value>.size());

template <typename Enum, std::size_t... Index>
constexpr auto namesOf(std::index_sequence<Index...> /*indexes*/) {
  return std::array{kName<static_cast<Enum>(Index)>...};
}

}  // namespace detail

template <typename Enum>
inline constexpr std::size_t kCount = detail::countFrom<Enum>();

template <typename Enum>
inline constexpr auto kNames = detail::namesOf<Enum>(std::make_index_sequence<kCount<Enum>>());

// Every enumerator, in order.
template <typename Enum>
inline constexpr auto kAll = [] {
  std::array<Enum, kCount<Enum>> values{};
  for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<Enum>(index);
  return values;
}();

// For a value that was read from bytes.
template <typename Enum>
constexpr bool isValid(Enum value) {
  return static_cast<std::size_t>(value) < kCount<Enum>;
}

// Empty for a value that is not valid.
template <typename Enum>
constexpr std::string_view name(Enum value) {
  return isValid(value) ? kNames<Enum>[static_cast<std::size_t>(value)] : std::string_view();
}

template <typename Enum>
constexpr std::optional<Enum> named(std::string_view text) {
  for (std::size_t index = 0; index < kCount<Enum>; ++index) {
    if (kNames<Enum>[index] == text) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace loopscope::enums
