#pragma once

// Buffers whose bytes all threads share: what shared.inc adds to Duktape, and what it calls in
// runtime/shared/. They are the only external buffers.

#include <duktape.h>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming)

/// In the order of trace::CellType.
enum duk_cell_type : unsigned char {
  DUK_CELL_INT8,
  DUK_CELL_UINT8,
  DUK_CELL_INT16,
  DUK_CELL_UINT16,
  DUK_CELL_INT32,
  DUK_CELL_UINT32,
  DUK_CELL_FLOAT32,
  DUK_CELL_FLOAT64,
  DUK_CELL_BIGINT64,
  DUK_CELL_BIGUINT64,
};

struct duk_cell {
  const void* address;  ///< Null for none.
  duk_cell_type type;
  bool is_big_endian;
};

/// An ArrayBuffer over those bytes.
void duk_push_shared_buffer(duk_context* ctx, void* bytes, duk_size_t size);
/// The first byte of such a buffer, or of the one under a view. Null for anything else.
const void* duk_get_shared_bytes(duk_context* ctx, duk_idx_t index);
/// None unless the object is a typed array of shared bytes, has that element, and does not clamp.
duk_cell duk_shared_element(void* object, double index);

/// Duktape calls this before it reads a cell, or writes those bits to it. Other threads may run meanwhile.
void duk_runtime_share(duk_context* ctx, duk_cell cell, const std::uint64_t* written);

// NOLINTEND(readability-identifier-naming)
