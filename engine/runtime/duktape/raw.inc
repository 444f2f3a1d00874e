/* The calls declared in raw.h. This file is compiled after duktape.c, whose internals it needs. */

#include <string>

#include "runtime/duktape/raw.h"

DUK_LOCAL std::string_view duk__raw_bytes(duk_hstring *string) {
	return { (const char *) DUK_HSTRING_GET_DATA(string), DUK_HSTRING_GET_BYTELEN(string) };
}

DUK_LOCAL duk_hobject *duk__raw_object(duk_tval *value) {
	return DUK_TVAL_IS_OBJECT(value) ? DUK_TVAL_GET_OBJECT(value) : NULL;
}

DUK_LOCAL duk_raw_value duk__raw_value(duk_tval *value) {
	if (DUK_TVAL_IS_UNUSED(value)) {
		return {};
	} else if (DUK_TVAL_IS_OBJECT(value)) {
		return { DUK_RAW_OBJECT, 0, {}, DUK_TVAL_GET_OBJECT(value) };
	} else if (DUK_TVAL_IS_STRING(value)) {
		return { DUK_RAW_STRING, 0, duk__raw_bytes(DUK_TVAL_GET_STRING(value)) };
	} else if (DUK_TVAL_IS_NUMBER(value)) {
		return { DUK_RAW_NUMBER, DUK_TVAL_GET_NUMBER(value) };
	} else if (DUK_TVAL_IS_BOOLEAN(value)) {
		return { DUK_RAW_BOOLEAN, (double) DUK_TVAL_GET_BOOLEAN(value) };
	}
	return { DUK_TVAL_IS_NULL(value) ? DUK_RAW_NULL : DUK_RAW_UNDEFINED };
}

DUK_LOCAL duk_hbufobj *duk__raw_typed_array(duk_hobject *object) {
	return DUK_HOBJECT_IS_BUFOBJ(object) && ((duk_hbufobj *) object)->is_typedarray ? (duk_hbufobj *) object : NULL;
}

duk_raw_shape duk_raw_shape_of(duk_context *ctx, duk_hobject *object) {
	duk_raw_shape shape;

	shape.class_name = duk__raw_bytes(DUK_HOBJECT_GET_CLASS_STRING(ctx->heap, object));
	shape.prototype = DUK_HOBJECT_GET_PROTOTYPE(NULL, object);
	shape.property_count = DUK_HOBJECT_GET_ENEXT(object);
	shape.element_count = DUK_HOBJECT_GET_ASIZE(object);
	if (DUK_HOBJECT_IS_PROXY(object)) {
		shape.kind = DUK_RAW_PROXY;
		shape.inside = ((duk_hproxy *) object)->target;
		shape.handler = ((duk_hproxy *) object)->handler;
	} else if (DUK_HOBJECT_IS_BOUNDFUNC(object)) {
		shape.kind = DUK_RAW_BOUND_FUNCTION;
		shape.inside = duk__raw_object(&((duk_hboundfunc *) object)->target);
	} else if (DUK_HOBJECT_IS_COMPFUNC(object)) {
		duk_hcompfunc *function = (duk_hcompfunc *) object;
		shape.kind = DUK_RAW_FUNCTION;
		shape.inside = DUK_HCOMPFUNC_GET_LEXENV(NULL, function);
		shape.function_id = (duk_int_t) function->learner_id - 1;
		shape.is_of_library = function->library != 0;
	} else if (DUK_HOBJECT_IS_NATFUNC(object)) {
		shape.kind = DUK_RAW_FUNCTION;
	} else if (DUK_HOBJECT_IS_THREAD(object)) {
		shape.kind = DUK_RAW_COROUTINE;
	} else if (DUK_HOBJECT_IS_ENV(object)) {
		shape.kind = DUK_RAW_ENVIRONMENT;
		shape.inside = DUK_HOBJECT_IS_DECENV(object) ? object : ((duk_hobjenv *) object)->target;
	} else if (duk_hbufobj *view = duk__raw_typed_array(object)) {
		shape.kind = DUK_RAW_LIST;
		shape.element_count = view->length >> view->shift;
	} else if (DUK_HOBJECT_HAS_EXOTIC_ARRAY(object)) {
		shape.kind = DUK_RAW_LIST;
		shape.element_count = ((duk_harray *) object)->length;
	} else if (DUK_HOBJECT_GET_CLASS_NUMBER(object) == DUK_HOBJECT_CLASS_ARGUMENTS) {
		double length = duk_raw_find(object, "length").number;
		shape.kind = DUK_RAW_LIST;
		shape.element_count = length > 0 && length < DUK_UINT32_MAX ? (duk_uint_t) length : 0;
	}
	return shape;
}

duk_raw_property duk_raw_property_at(duk_hobject *object, duk_uint_t position) {
	duk_hstring *key = DUK_HOBJECT_E_GET_KEY(NULL, object, position);
	duk_raw_property property;

	if (key == NULL) {
		return property;
	}
	property.key = duk__raw_bytes(key);
	property.is_enumerable = DUK_HOBJECT_E_SLOT_IS_ENUMERABLE(NULL, object, position) && !DUK_HSTRING_HAS_HIDDEN(key);
	if (DUK_HOBJECT_E_SLOT_IS_ACCESSOR(NULL, object, position)) {
		property.getter = DUK_HOBJECT_E_GET_VALUE_GETTER(NULL, object, position);
		property.setter = DUK_HOBJECT_E_GET_VALUE_SETTER(NULL, object, position);
	} else {
		property.value = duk__raw_value(DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(NULL, object, position));
	}
	return property;
}

/* A lookup by hash would have to intern the key. */
duk_raw_value duk_raw_find(duk_hobject *object, std::string_view key) {
	for (duk_uint_t at = 0; object != NULL && at < DUK_HOBJECT_GET_ENEXT(object); at++) {
		duk_hstring *each = DUK_HOBJECT_E_GET_KEY(NULL, object, at);
		if (each != NULL && duk__raw_bytes(each) == key) {
			return duk_raw_property_at(object, at).value;
		}
	}
	return {};
}

template <typename Number>
DUK_LOCAL duk_raw_value duk__raw_number(const duk_uint8_t *bytes) {
	Number number;
	duk_memcpy(&number, bytes, sizeof(number));
	return { DUK_RAW_NUMBER, (double) number };
}

duk_raw_value duk_raw_element(duk_hobject *object, duk_uint_t position) {
	duk_hbufobj *view = duk__raw_typed_array(object);
	const duk_uint8_t *bytes;

	if (view == NULL) {
		if (DUK_HOBJECT_HAS_ARRAY_PART(object)) {
			return position < DUK_HOBJECT_GET_ASIZE(object) ? duk__raw_value(DUK_HOBJECT_A_GET_VALUE_PTR(NULL, object, position)) : duk_raw_value();
		}
		return duk_raw_find(object, std::to_string(position));
	}
	if (view->buf == NULL || !DUK_HBUFOBJ_VALID_SLICE(view) || position >= view->length >> view->shift ||
	    DUK_HEAPHDR_CHECK_FLAG_BITS((duk_heaphdr *) view->buf, DUK_HBUFFER_FLAG_DEFERRED)) {
		return {};
	}
	bytes = DUK_HBUFOBJ_GET_SLICE_BASE(NULL, view) + ((duk_size_t) position << view->shift);
	switch (view->elem_type) {
	case DUK_HBUFOBJ_ELEM_INT8: return duk__raw_number<duk_int8_t>(bytes);
	case DUK_HBUFOBJ_ELEM_UINT16: return duk__raw_number<duk_uint16_t>(bytes);
	case DUK_HBUFOBJ_ELEM_INT16: return duk__raw_number<duk_int16_t>(bytes);
	case DUK_HBUFOBJ_ELEM_UINT32: return duk__raw_number<duk_uint32_t>(bytes);
	case DUK_HBUFOBJ_ELEM_INT32: return duk__raw_number<duk_int32_t>(bytes);
	case DUK_HBUFOBJ_ELEM_FLOAT32: return duk__raw_number<float>(bytes);
	case DUK_HBUFOBJ_ELEM_FLOAT64: return duk__raw_number<double>(bytes);
	case DUK_HBUFOBJ_ELEM_BIGINT64: return { DUK_RAW_INT64, 0, { (const char *) bytes, 8 } };
	case DUK_HBUFOBJ_ELEM_BIGUINT64: return { DUK_RAW_UINT64, 0, { (const char *) bytes, 8 } };
	default: return duk__raw_number<duk_uint8_t>(bytes);
	}
}

duk_raw_value duk_raw_bound(duk_hobject *function, duk_uint_t position) {
	duk_hboundfunc *bound = (duk_hboundfunc *) function;

	if (position > (duk_uint_t) bound->nargs) {
		return {};
	}
	return duk__raw_value(position == 0 ? &bound->this_binding : bound->args + position - 1);
}

std::string_view duk_raw_first_name(duk_hobject *function) {
	duk_hcompfunc *code = (duk_hcompfunc *) function;
	bool has_constants = DUK_HOBJECT_IS_COMPFUNC(function) && DUK_HCOMPFUNC_GET_CONSTS_COUNT(NULL, code) > 0;
	return has_constants ? duk__raw_value(DUK_HCOMPFUNC_GET_CONSTS_BASE(NULL, code)).bytes : std::string_view();
}

void duk_raw_each_link(duk_hobject *object, const std::function<void(duk_hobject *)> &visit) {
	auto link = [&](duk_hobject *target) {
		if (target != NULL) {
			visit(target);
		}
	};

	link(DUK_HOBJECT_GET_PROTOTYPE(NULL, object));
	for (duk_uint_t at = 0; at < DUK_HOBJECT_GET_ASIZE(object); at++) {
		link(duk__raw_object(DUK_HOBJECT_A_GET_VALUE_PTR(NULL, object, at)));
	}
	for (duk_uint_t at = 0; at < DUK_HOBJECT_GET_ENEXT(object); at++) {
		if (DUK_HOBJECT_E_GET_KEY(NULL, object, at) == NULL) {
			continue;
		}
		if (DUK_HOBJECT_E_SLOT_IS_ACCESSOR(NULL, object, at)) {
			link(DUK_HOBJECT_E_GET_VALUE_GETTER(NULL, object, at));
			link(DUK_HOBJECT_E_GET_VALUE_SETTER(NULL, object, at));
		} else {
			link(duk__raw_object(DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(NULL, object, at)));
		}
	}
	if (DUK_HOBJECT_IS_PROXY(object)) {
		link(((duk_hproxy *) object)->target);
		link(((duk_hproxy *) object)->handler);
	} else if (DUK_HOBJECT_IS_BOUNDFUNC(object)) {
		link(duk__raw_object(&((duk_hboundfunc *) object)->target));
		for (duk_idx_t at = 0; at <= ((duk_hboundfunc *) object)->nargs; at++) {
			link(duk_raw_bound(object, (duk_uint_t) at).object);
		}
	} else if (DUK_HOBJECT_IS_OBJENV(object)) {
		link(((duk_hobjenv *) object)->target);
	} else if (DUK_HOBJECT_IS_BUFOBJ(object)) {
		link(((duk_hbufobj *) object)->buf_prop);
	}
}

duk_hobject *duk_raw_next_object(duk_context *ctx, duk_hobject *previous) {
	duk_heaphdr *next = previous == NULL ? ctx->heap->heap_allocated : DUK_HEAPHDR_GET_NEXT(NULL, &previous->hdr);

	while (next != NULL && !DUK_HEAPHDR_IS_OBJECT(next)) {
		next = DUK_HEAPHDR_GET_NEXT(NULL, next);
	}
	return (duk_hobject *) next;
}

void duk_raw_each_root(duk_context *ctx, const std::function<void(duk_hobject *)> &visit) {
	visit(ctx->heap->heap_object);
	visit(&ctx->heap->heap_thread->obj);
	for (duk_hthread *thread = ctx->heap->curr_thread; thread != NULL; thread = thread->resumer) {
		visit(&thread->obj);
	}
	for (duk_hobject *builtin : ctx->heap->heap_thread->builtins) {
		if (builtin != NULL) {
			visit(builtin);
		}
	}
}

duk_hobject *duk_raw_global(duk_context *ctx) {
	return ctx->builtins[DUK_BIDX_GLOBAL];
}

duk_raw_call duk_raw_next_call(duk_raw_call call) {
	return { call.thread, call.frame == NULL ? call.thread->callstack_curr : ((duk_activation *) call.frame)->parent };
}

duk_hobject *duk_raw_environment_of(duk_raw_call call) {
	duk_activation *frame = (duk_activation *) call.frame;

	if (frame->lex_env != NULL || frame->func == NULL || !DUK_HOBJECT_IS_COMPFUNC(frame->func)) {
		return frame->lex_env;
	}
	return DUK_HCOMPFUNC_GET_LEXENV(NULL, (duk_hcompfunc *) frame->func);
}

duk_hobject *duk_raw_own_environment(duk_raw_call call) {
	return ((duk_activation *) call.frame)->var_env;
}

duk_raw_call duk_raw_call_of(duk_hobject *environment) {
	duk_hthread *thread = DUK_HOBJECT_IS_DECENV(environment) ? ((duk_hdecenv *) environment)->thread : NULL;

	for (duk_activation *frame = thread != NULL ? thread->callstack_curr : NULL; frame != NULL; frame = frame->parent) {
		if (frame->var_env == environment) {
			return { thread, frame };
		}
	}
	return {};
}

duk_raw_value duk_raw_register(duk_raw_call call, std::string_view name) {
	duk_hobject *varmap = duk_hobject_get_varmap(call.thread, ((duk_activation *) call.frame)->func);
	duk_raw_value index = duk_raw_find(varmap, name);

	if (index.type != DUK_RAW_NUMBER) {
		return {};
	}
	return duk__raw_value(duk__registers_of(call.thread, call.frame) + (duk_size_t) index.number);
}

duk_raw_value duk_raw_this(duk_raw_call call) {
	return duk__raw_value(duk__registers_of(call.thread, call.frame) - 1);
}

duk_hobject *duk_raw_function(duk_raw_call call) {
	return ((duk_activation *) call.frame)->func;
}

void duk_raw_each_register(duk_raw_call call, void *above, const std::function<void(duk_hobject *)> &visit) {
	duk_tval *end = above != NULL ? duk__registers_of(call.thread, above) : call.thread->valstack_top;

	for (duk_tval *value = duk__registers_of(call.thread, call.frame); value < end; value++) {
		if (DUK_TVAL_IS_OBJECT(value)) {
			visit(DUK_TVAL_GET_OBJECT(value));
		}
	}
}
