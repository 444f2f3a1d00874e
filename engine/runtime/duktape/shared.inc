/* The calls declared in shared.h and additions.h. This file is compiled after duktape.c, whose internals it needs. */

#include "runtime/duktape/shared.h"

/* By DUK_HBUFOBJ_ELEM_xxx. */
static const duk_cell_type duk__cell_types[] = { DUK_CELL_UINT8,   DUK_CELL_UINT8,    DUK_CELL_INT8,     DUK_CELL_UINT16,
	                                         DUK_CELL_INT16,   DUK_CELL_UINT32,   DUK_CELL_INT32,    DUK_CELL_FLOAT32,
	                                         DUK_CELL_FLOAT64, DUK_CELL_BIGINT64, DUK_CELL_BIGUINT64 };

void duk_push_shared_buffer(duk_context *ctx, void *bytes, duk_size_t size) {
	duk_push_external_buffer(ctx);
	duk_config_buffer(ctx, -1, bytes, size);
	duk_push_buffer_object(ctx, -1, 0, size, DUK_BUFOBJ_ARRAYBUFFER);
	duk_remove_m2(ctx);
}

DUK_LOCAL duk_hbufobj *duk__as_shared(duk_hobject *object) {
	duk_hbufobj *view = (duk_hbufobj *) object;
	return object != NULL && DUK_HOBJECT_IS_BUFOBJ(object) && DUK_HBUFOBJ_IS_SHARED(view) ? view : NULL;
}

const void *duk_get_shared_bytes(duk_context *ctx, duk_idx_t index) {
	duk_hbufobj *view = duk__as_shared(duk_get_hobject(ctx, index));
	return view != NULL ? DUK_HBUFFER_GET_DATA_PTR(ctx->heap, view->buf) : NULL;
}

duk_cell duk_shared_element(void *object, double index) {
	duk_hbufobj *view = duk__as_shared((duk_hobject *) object);
	if (view == NULL || !view->is_typedarray || view->elem_type == DUK_HBUFOBJ_ELEM_UINT8CLAMPED ||
	    !(index >= 0 && index < (view->length >> view->shift)) || index != (duk_uint_t) index) {
		return {};
	}
	return { DUK_HBUFOBJ_GET_SLICE_BASE(NULL, view) + ((duk_size_t) index << view->shift), duk__cell_types[view->elem_type], false };
}

DUK_INTERNAL void duk_share_element(duk_hthread *thr, duk_hbufobj *view, const duk_uint8_t *address, const void *written) {
	const duk_uint8_t *first = DUK_HBUFOBJ_GET_SLICE_BASE(thr->heap, view);
	if (address < first || address >= first + view->length) {
		return; /* `set` reads from a copy if the two overlap. */
	}
	std::uint64_t bits = 0;
	if (written != NULL) {
		duk_memcpy(&bits, written, (duk_size_t) 1 << view->shift);
	}
	/* So that the step has its place in the statement. */
	duk_hthread_sync_currpc(thr);
	duk_runtime_share(thr, { address, duk__cell_types[view->elem_type], false }, written != NULL ? &bits : NULL);
}

/* For a DataView's method. A number that is to be written is the first argument. */
DUK_INTERNAL void duk_share_field(duk_hthread *thr, duk_hbufobj *view, duk_uint_t offset, bool is_swapped, bool is_write) {
	enum { BYTE, SHORT, WORD, FLOAT, DOUBLE, VARIABLE, SIGNED = 1 << 4 }; /* DUK__FLD_xxx, which duktape.c undefines. */
	const duk_small_uint_t magic = (duk_small_uint_t) duk_get_current_magic(thr);
	const duk_small_uint_t field = magic & 0x07U;
	if (!DUK_HBUFOBJ_IS_SHARED(view) || field == VARIABLE || offset + duk__buffer_nbytes_from_fldtype[field] > view->length) {
		return;
	}
	duk_cell cell = { DUK_HBUFOBJ_GET_SLICE_BASE(thr->heap, view) + offset, DUK_CELL_FLOAT64, is_swapped && field != BYTE };
	duk_double_union bits;
	bits.d = is_write ? duk_get_number(thr, 0) : 0;
	if (field == FLOAT) {
		cell.type = DUK_CELL_FLOAT32;
		bits.f[0] = duk_double_to_float_t(bits.d);
	} else if (field != DOUBLE) {
		cell.type = (duk_cell_type) (2 * field + ((magic & SIGNED) != 0 ? 0 : 1));
		bits.ull[0] = is_write ? duk_js_touint32(thr, duk_get_tval(thr, 0)) : 0;
	}
	const std::uint64_t written = bits.ull[0];
	duk_runtime_share(thr, cell, is_write ? &written : NULL);
}
