/* The calls declared in runtime.h. This file is compiled after duktape.c, whose internals it needs. */

duk_work_count duk_get_work_count(duk_context *ctx) {
	return { ctx->interrupt_counter, ctx->interrupt_init };
}

void duk_set_work_count(duk_context *ctx, duk_work_count count) {
	ctx->interrupt_counter = count.left;
	ctx->interrupt_init = count.start;
}

DUK_LOCAL void duk_fail_access(duk_hthread *thr, duk_failure why, duk_tval *tv_obj, duk_tval *tv_key) {
	duk_push_tval(thr, tv_obj);
	duk_push_tval(thr, tv_key);
	duk_runtime_fail(thr, why);
}

DUK_LOCAL void duk_fail_value(duk_hthread *thr, duk_failure why, duk_idx_t index) {
	duk_dup(thr, index);
	duk_dup_top(thr);
	duk_runtime_fail(thr, why);
}

DUK_LOCAL void duk_fail_not_object(duk_hthread *thr, const char *function) {
	duk_push_string(thr, function);
	duk_fail_value(thr, DUK_FAIL_NOT_OBJECT, -1);
}

/* Duktape lets only its own fatal exception pass. */
struct duk_abandonment : duk_fatal_exception {
	duk_abandonment() : std::runtime_error("abandoned"), duk_fatal_exception("abandoned") {}
};

void duk_abandon() {
	throw duk_abandonment();
}

bool duk_run_abandonable(void (*body)(void *data), void *data) {
	try {
		body(data);
		return true;
	} catch (const duk_abandonment &) {
		return false;
	}
}

void *duk_heap_user_data(duk_context *ctx) {
	return ctx->heap->heap_udata;
}

void *duk_top_frame(duk_context *ctx) {
	return ctx->callstack_curr;
}

duk_context *duk_running_thread(duk_context *ctx) {
	return ctx->heap->curr_thread != NULL ? ctx->heap->curr_thread : ctx;
}

bool duk_is_frame_constructing(void *frame) {
	return frame != NULL && (((duk_activation *) frame)->flags & DUK_ACT_FLAG_CONSTRUCT) != 0;
}

bool duk_is_caller_constructing(duk_context *ctx) {
	return duk_is_frame_constructing(ctx->callstack_curr->parent);
}

duk_int_t duk_running_wrapper_id(duk_context *ctx) {
	for (duk_activation *frame = ctx->callstack_curr; frame != NULL; frame = frame->parent) {
		duk_hcompfunc *function = duk__as_learner_function(frame->func);
		if (function != NULL) {
			return function->is_wrapper ? (duk_int_t) function->learner_id - 1 : -1;
		}
	}
	return -1;
}

void duk_strip_function(duk_context *ctx, duk_idx_t index, bool stays_constructor) {
	static const duk_uint16_t removed[] = { DUK_STRIDX_PROTOTYPE, DUK_STRIDX_CALLER, DUK_STRIDX_LC_ARGUMENTS,
	                                        DUK_STRIDX_LENGTH, DUK_STRIDX_NAME };
	duk_hobject *function = duk_require_hobject(ctx, index);

	if (!stays_constructor) {
		DUK_HOBJECT_CLEAR_CONSTRUCTABLE(function);
	}
	if (DUK_HOBJECT_GET_ENEXT(function) == 0) {
		return;
	}
	for (duk_uint16_t key : removed) {
		duk_hobject_delprop_raw(ctx, function, DUK_HTHREAD_GET_STRING(ctx, key), DUK_DELPROP_FLAG_FORCE);
	}
}

DUK_LOCAL duk_tval *duk__registers_of(duk_hthread *thread, void *frame) {
	return (duk_tval *) (void *) ((duk_uint8_t *) thread->valstack + ((duk_activation *) frame)->bottom_byteoff);
}

DUK_LOCAL duk_tval *duk__find_variable(duk_hthread *thread, duk_activation *frame, duk_hstring *name, bool is_global) {
	duk_heap *heap = thread->heap;
	duk_hobject *scope = frame->lex_env;
	duk__id_lookup_result in_register;
	duk_tval *found = NULL;

	if (scope == NULL) {
		duk_hobject *varmap = is_global ? NULL : duk_hobject_get_varmap(thread, frame->func);
		found = varmap != NULL ? duk_hobject_find_entry_tval_ptr(heap, varmap, name) : NULL;
		if (found != NULL) {
			return duk__registers_of(thread, frame) + (duk_size_t) DUK_TVAL_GET_NUMBER(found);
		}
		scope = DUK_HCOMPFUNC_GET_LEXENV(heap, (duk_hcompfunc *) frame->func);
	}
	for (; scope != NULL && found == NULL; scope = DUK_HOBJECT_GET_PROTOTYPE(heap, scope)) {
		if (!DUK_HOBJECT_IS_DECENV(scope)) {
			found = duk_hobject_find_entry_tval_ptr(heap, ((duk_hobjenv *) scope)->target, name);
		} else if (!is_global) {
			duk_bool_t is_open = duk__getid_open_decl_env_regs(thread, name, (duk_hdecenv *) scope, &in_register);
			found = is_open ? in_register.value : duk_hobject_find_entry_tval_ptr(heap, scope, name);
		}
	}
	return found;
}

DUK_LOCAL bool duk__push_if_found(duk_hthread *thr, duk_tval *value) {
	if (value == NULL || DUK_TVAL_IS_UNUSED(value)) {
		return false;
	}
	duk_push_tval(thr, value);
	return true;
}

bool duk_peek_variable(duk_context *ctx, duk_context *thread, void *frame, bool is_global) {
	duk_tval *value = duk__find_variable(thread, (duk_activation *) frame, duk_known_hstring(ctx, -1), is_global);
	duk_pop(ctx);
	return duk__push_if_found(ctx, value);
}

void duk_peek_this(duk_context *ctx, duk_context *thread, void *frame) {
	duk_push_tval(ctx, duk__registers_of(thread, frame) - 1);
}

bool duk_peek_property(duk_context *ctx, duk_idx_t index, const char *key, bool is_inherited) {
	duk_hobject *object = duk_get_hobject(ctx, index);
	duk_tval *value = NULL;
	duk_int_t levels = is_inherited ? 32 : 1;

	duk_push_literal_raw(ctx, key, DUK_STRLEN(key));
	for (; object != NULL && value == NULL && levels-- > 0; object = DUK_HOBJECT_GET_PROTOTYPE(ctx->heap, object)) {
		value = duk_hobject_find_entry_tval_ptr(ctx->heap, object, duk_known_hstring(ctx, -1));
	}
	duk_pop(ctx);
	return duk__push_if_found(ctx, value);
}

bool duk_peek_element(duk_context *ctx, duk_idx_t index, duk_uint_t position) {
	duk_hobject *object = duk_known_hobject(ctx, index);
	duk_tval *value;

	if (DUK_HOBJECT_IS_BUFOBJ(object)) {
		return duk_get_prop_index(ctx, index, position) != 0;
	}
	if (DUK_HOBJECT_HAS_ARRAY_PART(object)) {
		return duk__push_if_found(ctx, duk_hobject_find_array_entry_tval_ptr(ctx->heap, object, position));
	}
	duk_push_uint(ctx, position);
	value = duk_hobject_find_entry_tval_ptr(ctx->heap, object, duk_to_hstring_m1(ctx));
	duk_pop(ctx);
	return duk__push_if_found(ctx, value);
}

double duk_peek_length(duk_context *ctx, duk_idx_t index) {
	duk_hobject *object = duk_known_hobject(ctx, index);

	if (DUK_HOBJECT_GET_CLASS_NUMBER(object) == DUK_HOBJECT_CLASS_ARRAY && DUK_HOBJECT_HAS_EXOTIC_ARRAY(object)) {
		return ((duk_harray *) object)->length;
	}
	if (DUK_HOBJECT_IS_BUFOBJ(object) && ((duk_hbufobj *) object)->is_typedarray) {
		return ((duk_hbufobj *) object)->length >> ((duk_hbufobj *) object)->shift;
	}
	if (DUK_HOBJECT_GET_CLASS_NUMBER(object) == DUK_HOBJECT_CLASS_ARGUMENTS) {
		duk_tval *length = duk_hobject_find_entry_tval_ptr_stridx(ctx->heap, object, DUK_STRIDX_LENGTH);
		return length != NULL && DUK_TVAL_IS_NUMBER(length) ? DUK_TVAL_GET_NUMBER(length) : -1;
	}
	return -1;
}

bool duk_peek_entry(duk_context *ctx, duk_idx_t index, duk_uint_t *cursor, bool *is_accessor) {
	duk_hobject *object = duk_known_hobject(ctx, index);

	while (*cursor < DUK_HOBJECT_GET_ENEXT(object)) {
		duk_uint_t at = (*cursor)++;
		duk_hstring *key = DUK_HOBJECT_E_GET_KEY(ctx->heap, object, at);
		if (key == NULL || DUK_HSTRING_HAS_HIDDEN(key) || !DUK_HOBJECT_E_SLOT_IS_ENUMERABLE(ctx->heap, object, at)) {
			continue;
		}
		duk_push_hstring(ctx, key);
		*is_accessor = DUK_HOBJECT_E_SLOT_IS_ACCESSOR(ctx->heap, object, at);
		if (*is_accessor) {
			duk_push_undefined(ctx);
		} else {
			duk_push_tval(ctx, DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(ctx->heap, object, at));
		}
		return true;
	}
	return false;
}

bool duk_is_extensible(duk_context *ctx, duk_idx_t index) {
	duk_hobject *object = duk_get_hobject(ctx, index);
	return object != NULL && DUK_HOBJECT_HAS_EXTENSIBLE(object);
}

const char *duk_peek_class(duk_context *ctx, duk_idx_t index) {
	duk_hobject *object = duk_known_hobject(ctx, index);
	return DUK_HOBJECT_IS_PROXY(object) ? "Proxy" : (const char *) DUK_HSTRING_GET_DATA(DUK_HOBJECT_GET_CLASS_STRING(ctx->heap, object));
}

void duk_peek_unbound(duk_context *ctx, duk_idx_t index) {
	duk_dup(ctx, index);
	duk_resolve_nonbound_function(ctx);
}
