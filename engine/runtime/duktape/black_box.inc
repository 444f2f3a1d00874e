/* The calls declared in black_box.h. This file is compiled after duktape.c, whose internals it needs. */

#include "runtime/duktape/black_box.h"

template <typename Visit>
DUK_LOCAL void duk__visit_templates(duk_context *ctx, duk_hcompfunc *outer, Visit visit) {
	duk_hobject **end = DUK_HCOMPFUNC_GET_FUNCS_END(ctx->heap, outer);

	for (duk_hobject **inner = DUK_HCOMPFUNC_GET_FUNCS_BASE(ctx->heap, outer); inner < end; inner++) {
		duk_push_hobject(ctx, *inner);
		visit((duk_hcompfunc *) *inner);
		duk_pop(ctx);
		duk__visit_templates(ctx, (duk_hcompfunc *) *inner, visit);
	}
}

/* Bytecode has no room for a header's length, so it travels as the property. */
void duk_dump_library(duk_context *ctx) {
	duk__visit_templates(ctx, duk_require_hcompfunc(ctx, -1), [ctx](duk_hcompfunc *function) {
		duk_push_uint(ctx, function->learner_length);
		duk_xdef_prop_stridx_short(ctx, -2, DUK_STRIDX_LENGTH, DUK_PROPDESC_FLAGS_C);
	});
	duk_dump_function(ctx);
}

void duk_load_library(duk_context *ctx, duk_uint8_t library) {
	duk_load_function(ctx);
	duk__visit_templates(ctx, duk_require_hcompfunc(ctx, -1), [ctx, library](duk_hcompfunc *function) {
		function->library = library;
		function->learner_length = (duk_uint16_t) duk_get_length(ctx, -1);
	});
}

duk_uint8_t duk_library_of(duk_context *ctx, duk_idx_t index) {
	duk_hobject *object = duk_get_hobject(ctx, index);
	return object != NULL && DUK_HOBJECT_IS_COMPFUNC(object) ? ((duk_hcompfunc *) object)->library : 0;
}

bool duk_is_stand_in(duk_context *ctx, duk_idx_t index, duk_idx_t keyIndex) {
	duk_hstring *key = duk_get_hstring(ctx, keyIndex);
	duk_hobject *holder = key != NULL ? duk_get_hobject(ctx, index) : NULL;

	for (; holder != NULL; holder = DUK_HOBJECT_GET_PROTOTYPE(ctx->heap, holder)) {
		duk_int_t entry;
		duk_int_t hash;
		if (!duk_hobject_find_entry(ctx->heap, holder, key, &entry, &hash)) {
			continue;
		}
		duk_hobject *getter = DUK_HOBJECT_E_SLOT_IS_ACCESSOR(ctx->heap, holder, entry) ?
		                      DUK_HOBJECT_E_GET_VALUE_GETTER(ctx->heap, holder, entry) : NULL;
		duk_hobject *answer = getter != NULL && DUK_HOBJECT_IS_NATFUNC(getter) ? DUK_HOBJECT_GET_PROTOTYPE(ctx->heap, getter) : NULL;
		return answer != NULL && DUK_HOBJECT_IS_COMPFUNC(answer);
	}
	return false;
}
