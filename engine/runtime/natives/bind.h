// Makes a native from the signature of a C++ function, or of a member function.
//
//   std::optional<std::string> readFile(Page& page, const std::string& path);
//   constexpr std::array kNatives{bind<readFile>("readFile"), bind<&Page::invalidate>("invalidatePage")};
//
// The arguments are converted from left to right, and then the result: js_value.h lists the types. A
// `duk_context*`, a mutable reference and a member function's object take no argument: see provide().
//
// A native keeps no state in the heap but JavaScript values, because the heap outlives the run.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <utility>

#include "runtime/natives/js_value.h"
#include "runtime/natives/run_access.h"
#include "runtime/realm.h"

namespace loopscope::runtime {

// Finds what a native asks for by reference. A host specialises it for its own objects:
//
//   template <> inline Page& runtime::provide<Page>(duk_context* ctx) { return *hostOf<Agent>(ctx).page; }
template <typename T>
T& provide(duk_context* ctx) = delete;

// These throw an Error while a heap is being prepared.
template <>
Core& provide<Core>(duk_context* ctx);
template <>
Realm& provide<Realm>(duk_context* ctx);
template <>
loop::Thread& provide<loop::Thread>(duk_context* ctx);
template <>
loop::Machine& provide<loop::Machine>(duk_context* ctx);

namespace binding {

template <typename T>
struct Parameter {
  static constexpr bool kIsArgument = true;
  static auto get(duk_context* ctx, duk_idx_t index) {
    return Convert<std::remove_cvref_t<T>>::read({ctx, index});
  }
};

template <typename T>
requires(!std::is_const_v<T>) struct Parameter<T&> {
  static constexpr bool kIsArgument = false;
  static T& get(duk_context* ctx, duk_idx_t /*index*/) { return provide<T>(ctx); }
};

template <>
struct Parameter<duk_context*> {
  static constexpr bool kIsArgument = false;
  static duk_context* get(duk_context* ctx, duk_idx_t /*index*/) { return ctx; }
};

template <typename Result, typename... Parameters>
struct Signature {
  // How many arguments come before each parameter, and last, how many there are.
  static constexpr auto kIndexes = [] {
    std::array<duk_idx_t, sizeof...(Parameters) + 1> indexes{};
    [[maybe_unused]] std::size_t at = 0;
    ((indexes[at + 1] = indexes[at] + (Parameter<Parameters>::kIsArgument ? 1 : 0), ++at), ...);
    return indexes;
  }();

  // The call is made by a constructor, because only braces fix the order in which arguments are evaluated.
  template <auto Function>
  struct Call {
    template <typename... Values>
    explicit Call([[maybe_unused]] duk_context* ctx, Values&&... values) {
      if constexpr (std::is_void_v<Result>) {
        std::invoke(Function, std::forward<Values>(values)...);
      } else {
        Convert<std::remove_cvref_t<Result>>::push(ctx,
                                                   std::invoke(Function, std::forward<Values>(values)...));
      }
    }
  };

  template <auto Function, std::size_t... At>
  static duk_ret_t call(duk_context* ctx) {
    [[maybe_unused]] const Call<Function> made{ctx, Parameter<Parameters>::get(ctx, kIndexes[At])...};
    return std::is_void_v<Result> ? 0 : 1;
  }

  template <auto Function, std::size_t... At>
  static constexpr Native nativeOf(const char* name, std::index_sequence<At...> /*positions*/) {
    return {name, &call<Function, At...>, kIndexes.back()};
  }
};

template <typename Result, typename... Parameters>
Signature<Result, Parameters...> signatureOf(Result (*)(Parameters...));
template <typename Result, typename Object, typename... Parameters>
Signature<Result, Object&, Parameters...> signatureOf(Result (Object::*)(Parameters...));
template <typename Result, typename Object, typename... Parameters>
Signature<Result, Object&, Parameters...> signatureOf(Result (Object::*)(Parameters...) const);

}  // namespace binding

template <auto Function>
constexpr Native bind(const char* name) {
  using Signature = decltype(binding::signatureOf(Function));
  return Signature::template nativeOf<Function>(name,
                                                std::make_index_sequence<Signature::kIndexes.size() - 1>());
}

}  // namespace loopscope::runtime
