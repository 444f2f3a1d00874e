#pragma once

// What the patches call in calls.inc, meter.inc, strings.inc, arrays.inc, objects.inc, bigint.inc and
// json.inc. Only duktape.c includes this, once its own structures are known.

#include <algorithm>
#include <vector>

#include "runtime/duktape/bigint.h"
#include "runtime/duktape/meter.h"

// NOLINTBEGIN

DUK_INTERNAL_DECL void duk_watched_call_returns(duk_hthread* thr);
DUK_INTERNAL_DECL void duk_watched_call_unwinds(duk_hthread* thr);

/// For where a poll must not throw: the next instruction makes it.
DUK_INTERNAL_DECL void duk_owe_work(duk_heap* heap, duk_int_t units);
DUK_INTERNAL_DECL int duk_compare_bytes(duk_hthread* thr, const duk_uint8_t* left, const duk_uint8_t* right,
                                        duk_size_t size);
DUK_INTERNAL_DECL bool duk_matches_at(duk_hthread* thr, const duk_uint8_t* at, const duk_uint8_t* wanted,
                                      duk_size_t size, duk_size_t searched);
/// In a walk up a chain of prototypes, whose `sanity` counts down from 10,000.
#define DUK_COUNT_PROTOTYPE(thr, sanity) ((sanity) % 16 == 1 ? duk_count_work((thr), 16) : (void)0)

#define DUK_LONG_STRING_BYTES 256
DUK_INTERNAL_DECL duk_uint32_t duk_hash_string(const duk_uint8_t* bytes, duk_size_t size);
DUK_INTERNAL_DECL bool duk_has_bytes(duk_heap* heap, duk_hstring* string, const duk_uint8_t* bytes);
DUK_INTERNAL_DECL duk_hstring* duk_alloc_long_string(duk_heap* heap, const duk_uint8_t* bytes,
                                                     duk_uint32_t size);
DUK_INTERNAL_DECL void duk_release_long_string(duk_heap* heap, duk_hstring* string);
DUK_INTERNAL_DECL const char* duk_terminate_string(duk_hthread* thr, duk_hstring* string);
DUK_INTERNAL_DECL duk_hstring* duk_intern_part(duk_hthread* thr, duk_hstring* whole, duk_size_t offset,
                                               duk_size_t size, duk_size_t length);
DUK_INTERNAL_DECL void duk_append(duk_hthread* thr);

DUK_INTERNAL_DECL bool duk_splice_dense(duk_hthread* thr, duk_idx_t index, duk_uint32_t length,
                                        duk_uint32_t start, duk_uint32_t removed, duk_uint32_t added);
DUK_INTERNAL_DECL bool duk_copy_dense(duk_hthread* thr, duk_idx_t target, duk_uint32_t at, duk_idx_t source,
                                      duk_uint32_t start, duk_uint32_t count);
DUK_INTERNAL_DECL bool duk_reverse_dense(duk_hthread* thr, duk_idx_t index, duk_uint32_t length);
DUK_INTERNAL_DECL duk_int_t duk_skip_unequal(duk_hthread* thr, duk_idx_t index, duk_idx_t wanted,
                                             duk_int_t start, duk_int_t step);
DUK_INTERNAL_DECL bool duk_has_dense_item(duk_tval* object, duk_tval* key);

DUK_INTERNAL_DECL bool duk_get_plain(duk_hthread* thr, duk_tval* object, duk_tval* key);
DUK_INTERNAL_DECL bool duk_put_plain(duk_hthread* thr, duk_tval* object, duk_tval* key, duk_tval* value);
DUK_INTERNAL_DECL duk_tval* duk_find_declared(duk_hthread* thr, duk_activation* frame, duk_hstring* name);
DUK_INTERNAL_DECL bool duk_list_plain_keys(duk_hthread* thr, duk_small_uint_t flags);
DUK_INTERNAL_DECL void duk_charge_keys(duk_hthread* thr, duk_hobject* object);
DUK_INTERNAL_DECL void* duk_fill_deferred_buffer(duk_heap* heap, duk_hbuffer* buffer);

#define DUK_HSTRING_HAS_BIGINT(h) DUK_HEAPHDR_CHECK_FLAG_BITS(&(h)->hdr, DUK_HSTRING_FLAG_BIGINT)
#define DUK_TVAL_IS_BIGINT(tv) (DUK_TVAL_IS_STRING(tv) && DUK_HSTRING_HAS_BIGINT(DUK_TVAL_GET_STRING(tv)))
/// Or may convert to one. It is the one test that arithmetic on other values pays for.
#define DUK_MAY_BE_BIGINT(thr, index) DUK_TVAL_IS_HEAP_ALLOCATED(DUK_GET_TVAL_NEGIDX((thr), (index)))
#define DUK_BIDX_OF_MARKED_STRING(h) \
  (DUK_HSTRING_HAS_BIGINT(h) ? DUK_BIDX_BIGINT_PROTOTYPE : DUK_BIDX_SYMBOL_PROTOTYPE)
DUK_INTERNAL_DECL duk_size_t duk_copy_bigint_name(duk_small_uint_t stridx, duk_uint8_t* out);
DUK_INTERNAL_DECL void duk_create_bigint_builtins(duk_hthread* thr);
DUK_INTERNAL_DECL bool duk_lex_bigint(duk_lexer_ctx* lex_ctx, duk_token* token);
DUK_INTERNAL_DECL bool duk_to_numeric(duk_hthread* thr, duk_idx_t index);
// Cold, to keep them apart from the interpreter's code for numbers.
[[gnu::cold]] DUK_INTERNAL_DECL bool duk_bigint_binary(duk_hthread* thr, duk_small_uint_t opcode,
                                                       duk_idx_t result);
[[gnu::cold]] DUK_INTERNAL_DECL bool duk_bigint_add(duk_hthread* thr, duk_idx_t result);
[[gnu::cold]] DUK_INTERNAL_DECL bool duk_bigint_unary(duk_hthread* thr, duk_small_uint_t opcode,
                                                      duk_idx_t result);
[[gnu::cold]] DUK_INTERNAL_DECL bool duk_bigint_update_register(duk_hthread* thr, duk_idx_t index,
                                                                duk_small_uint_t opcode, duk_idx_t result);
[[gnu::cold]] DUK_INTERNAL_DECL bool duk_bigint_update_variable(duk_hthread* thr, duk_hstring* name,
                                                                duk_small_uint_t opcode, bool is_strict,
                                                                duk_idx_t result);
DUK_INTERNAL_DECL double duk_bigint_order(duk_hthread* thr);
DUK_INTERNAL_DECL bool duk_bigint_equals(duk_hthread* thr, duk_tval* left, duk_tval* right);
DUK_INTERNAL_DECL void duk_require_same_content(duk_hthread* thr, duk_small_uint_t target_type,
                                                duk_hbufobj* source);

#define DUK_HBUFOBJ_IS_SHARED(view) ((view)->buf != NULL && DUK_HBUFFER_HAS_EXTERNAL((view)->buf))
DUK_INTERNAL_DECL void duk_share_element(duk_hthread* thr, duk_hbufobj* view, const duk_uint8_t* address,
                                         const void* written);
DUK_INTERNAL_DECL void duk_share_field(duk_hthread* thr, duk_hbufobj* view, duk_uint_t offset,
                                       bool is_swapped, bool is_write);

DUK_INTERNAL_DECL bool duk_read_plain_json_string(duk_json_dec_ctx* js_ctx);
DUK_INTERNAL_DECL bool duk_write_plain_json(duk_json_enc_ctx* js_ctx, duk_hobject* object);

// NOLINTEND
