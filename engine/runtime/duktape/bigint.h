#pragma once

// What Duktape, once patched, and runtime/bigint/ call in each other. The names follow Duktape's.
//
// A BigInt is an interned string that begins with a marker, as a symbol is, so equal values are one value.
// Both duk_is_string() and duk_is_symbol() are true of it: code that keeps symbols away from text does so for
// it too.

#include <duktape.h>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming)

inline constexpr unsigned char DUK_BIGINT_MARKER = 0x83;
/// The marker, the sign and padding. The digits follow, and zero has none.
inline constexpr duk_size_t DUK_BIGINT_HEADER_BYTES = 4;

bool duk_is_bigint(duk_context* ctx, duk_idx_t index);
/// Puts the value of an `Object(1n)` in its place, and leaves anything else.
void duk_unbox_bigint(duk_context* ctx, duk_idx_t index);

// Duktape calls these. Operands are primitives.

enum duk_bigint_operator : unsigned char {
  DUK_BIGINT_ADD,
  DUK_BIGINT_SUBTRACT,
  DUK_BIGINT_MULTIPLY,
  DUK_BIGINT_DIVIDE,
  DUK_BIGINT_REMAINDER,
  DUK_BIGINT_POWER,
  DUK_BIGINT_AND,
  DUK_BIGINT_OR,
  DUK_BIGINT_XOR,
  DUK_BIGINT_SHIFT_LEFT,
  DUK_BIGINT_SHIFT_RIGHT_UNSIGNED,
  DUK_BIGINT_SHIFT_RIGHT,
};
/// [ bigint bigint ] -> [ result ]
void duk_bigint_operate(duk_context* ctx, duk_bigint_operator which);
/// Of a BigInt and another, a number or a string: -1, 0 or 1, or NaN if they have no order.
double duk_bigint_compare(duk_context* ctx, duk_idx_t bigint, duk_idx_t other);

/// The standard's ToBigInt, in place. This one also takes an object.
void duk_to_bigint(duk_context* ctx, duk_idx_t index);
void duk_push_bigint(duk_context* ctx, std::uint64_t bits, bool isSigned);
/// The lowest 64 bits, in two's complement.
std::uint64_t duk_get_bigint_bits(duk_context* ctx, duk_idx_t index);
double duk_get_bigint_as_number(duk_context* ctx, duk_idx_t index);
void duk_push_bigint_text(duk_context* ctx, duk_idx_t index, int radix);

// NOLINTEND(readability-identifier-naming)
