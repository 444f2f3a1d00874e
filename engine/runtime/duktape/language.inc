/* The calls declared in language.h. This file is compiled inside duktape.c, whose internals it needs. */

#include "runtime/duktape/language.h"

void duk_set_site_hook(duk_context *ctx, duk_site_hook hook) {
	ctx->heap->site_hook = hook;
}

duk_bool_t duk_push_completion(duk_context *ctx) {
	/* A finally block finds the value and the kind of completion in two registers. */
	duk_size_t registers = ctx->callstack_curr->cat->idx_base;
	duk_bool_t is_thrown = DUK_TVAL_GET_NUMBER(ctx->valstack + registers + 1) == DUK_LJ_TYPE_THROW;
	duk_push_tval(ctx, ctx->valstack + registers);
	return is_thrown;
}

DUK_LOCAL duk_hcompfunc *duk__as_learner_function(duk_hobject *object) {
	duk_bool_t is_learners = object != NULL && DUK_HOBJECT_IS_COMPFUNC(object) && ((duk_hcompfunc *) object)->learner_id != 0;
	return is_learners ? (duk_hcompfunc *) object : NULL;
}

duk_int_t duk_function_id(duk_context *ctx, duk_idx_t index) {
	duk_hcompfunc *function = duk__as_learner_function(duk_get_hobject(ctx, index));
	return function != NULL ? (duk_int_t) function->learner_id - 1 : -1;
}

void *duk_learner_frame(duk_context *ctx) {
	for (duk_hthread *thread = ctx; thread != NULL; thread = thread->resumer) {
		for (duk_activation *frame = thread->callstack_curr; frame != NULL; frame = frame->parent) {
			duk_hcompfunc *function = duk__as_learner_function(frame->func);
			if (function != NULL && !function->is_wrapper) {
				return frame;
			}
		}
	}
	return NULL;
}

duk_uint_t duk_frame_function_id(void *frame) {
	return ((duk_hcompfunc *) ((duk_activation *) frame)->func)->learner_id - 1;
}

duk_uint_t duk_frame_line(duk_context *ctx, void *frame) {
	duk_activation *activation = (duk_activation *) frame;
	duk_tval *lines = duk_hobject_find_entry_tval_ptr_stridx(ctx->heap, activation->func, DUK_STRIDX_INT_PC2LINE);
	duk_hthread_sync_currpc(ctx);
	return (duk_uint_t) duk__hobject_pc2line_query_raw(ctx, (duk_hbuffer_fixed *) (void *) DUK_TVAL_GET_BUFFER(lines),
	                                                   duk_hthread_get_act_prev_pc(ctx, activation));
}

void duk_make_wrapper(duk_context *ctx, duk_idx_t index, duk_idx_t bodyIndex) {
	static const duk_uint16_t removed[] = { DUK_STRIDX_PROTOTYPE, DUK_STRIDX_CALLER, DUK_STRIDX_LC_ARGUMENTS,
	                                        DUK_STRIDX_FILE_NAME, DUK_STRIDX_NAME };
	static const duk_uint16_t copied[] = { DUK_STRIDX_LENGTH, DUK_STRIDX_NAME };
	duk_hcompfunc *wrapper = duk_require_hcompfunc(ctx, index);

	wrapper->learner_id = duk_require_hcompfunc(ctx, bodyIndex)->learner_id;
	wrapper->library = duk_require_hcompfunc(ctx, bodyIndex)->library;
	wrapper->is_wrapper = 1;
	DUK_HOBJECT_CLEAR_CONSTRUCTABLE(&wrapper->obj);
	for (duk_uint16_t key : removed) {
		duk_push_hstring_stridx(ctx, key);
		duk_hobject_delprop_raw(ctx, &wrapper->obj, duk_known_hstring(ctx, -1), DUK_DELPROP_FLAG_FORCE);
		duk_pop(ctx);
	}
	for (duk_uint16_t key : copied) {
		duk_get_prop_stridx(ctx, bodyIndex, key);
		duk_xdef_prop_stridx(ctx, index, key, DUK_PROPDESC_FLAGS_C);
	}
}

void duk_share_scope(duk_context *ctx, duk_idx_t index, duk_idx_t closureIndex) {
	duk_hcompfunc *function = duk_require_hcompfunc(ctx, index);
	duk_hobject *scope = DUK_HCOMPFUNC_GET_LEXENV(ctx->heap, duk_require_hcompfunc(ctx, closureIndex));
	duk_hobject *previous = DUK_HCOMPFUNC_GET_LEXENV(ctx->heap, function);

	DUK_HCOMPFUNC_SET_LEXENV(ctx->heap, function, scope);
	DUK_HOBJECT_INCREF(ctx, scope);
	DUK_HOBJECT_DECREF_ALLOWNULL(ctx, previous);
}

void duk_declare_beside(duk_context *ctx, duk_idx_t closureIndex, duk_idx_t nameIndex) {
	duk_hobject *scope = DUK_HCOMPFUNC_GET_LEXENV(ctx->heap, duk_require_hcompfunc(ctx, closureIndex));
	duk_hstring *name = duk_require_hstring(ctx, nameIndex);

	/* Of the environments on the chain, only a running function's has a map of registers. */
	while (!DUK_HOBJECT_IS_DECENV(scope) || ((duk_hdecenv *) scope)->varmap == NULL) {
		scope = DUK_HOBJECT_GET_PROTOTYPE(ctx->heap, scope);
	}
	if (duk_hobject_find_entry_tval_ptr(ctx->heap, scope, name) == NULL) {
		duk_push_undefined(ctx);
		duk_hobject_define_property_internal(ctx, scope, name, DUK_PROPDESC_FLAGS_WEC);
	}
}

void duk_push_slots(duk_context *ctx, duk_idx_t index, duk_bool_t create) {
	duk_hobject *object = duk_get_hobject(ctx, index);
	duk_tval *slots = object != NULL ? duk_hobject_find_entry_tval_ptr_stridx(ctx->heap, object, DUK_STRIDX_INT_NEXT) : NULL;

	if (slots != NULL) {
		duk_push_tval(ctx, slots);
	} else if (create && object != NULL) {
		duk_push_bare_object(ctx);
		duk_dup_top(ctx);
		duk_hobject_define_property_internal(ctx, object, DUK_HTHREAD_STRING_INT_NEXT(ctx), DUK_PROPDESC_FLAGS_NONE);
	} else {
		duk_push_undefined(ctx);
	}
}

/* Most built-in constructors return an object of their own, and know nothing of new.target. That object is on
 * top of the stack, and gets the prototype that the default instance has.
 */
DUK_INTERNAL void duk_adopt_new_target(duk_hthread *thr) {
	duk_hobject *constructor = thr->callstack_curr->func;
	duk_tval *self = thr->valstack_bottom - 1;
	duk_hobject *instance = DUK_TVAL_IS_OBJECT(self) ? DUK_TVAL_GET_OBJECT(self) : NULL;
	duk_hobject *result = duk_get_hobject(thr, -1);
	duk_bool_t is_of_library = DUK_HOBJECT_IS_COMPFUNC(constructor) && ((duk_hcompfunc *) constructor)->library != 0;

	if (instance == NULL || result == NULL || duk__as_learner_function(constructor) != NULL || is_of_library ||
	    duk_hobject_find_entry_tval_ptr_stridx(thr->heap, instance, DUK_STRIDX_INT_TARGET) == NULL) {
		return;
	}
	if (constructor == thr->builtins[DUK_BIDX_OBJECT_CONSTRUCTOR]) {
		duk_pop(thr); /* It has returned its argument. */
		duk_push_this(thr);
	} else {
		DUK_HOBJECT_SET_PROTOTYPE_UPDREF(thr, result, DUK_HOBJECT_GET_PROTOTYPE(thr->heap, instance));
	}
}
