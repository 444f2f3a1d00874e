/* The calls declared in look.h. This file is compiled after duktape.c, whose internals it needs. */

#include "runtime/duktape/look.h"

#define DUK__LOOK_LEVELS  32
#define DUK__LOOK_OBJECTS 200

DUK_LOCAL duk_sight duk__look_along(duk_hthread *thr, duk_hobject *start, duk_hstring *key, duk_tval *value) {
	duk_hobject *object = start;

	for (int level = 0; object != NULL; level++, object = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, object)) {
		duk_int_t entry, bucket;
		duk_tval *element = NULL;
		/* String.prototype is an empty string, so only its length is exotic. */
		duk_bool_t is_ordinary = !DUK_HOBJECT_HAS_EXOTIC_BEHAVIOR(object) || DUK_HOBJECT_HAS_EXOTIC_ARRAY(object) ||
		                         (object == thr->builtins[DUK_BIDX_STRING_PROTOTYPE] && key != DUK_HTHREAD_STRING_LENGTH(thr));

		if (level == DUK__LOOK_LEVELS || !is_ordinary) {
			return { object, false, false };
		}
		if (DUK_HOBJECT_HAS_EXOTIC_ARRAY(object) && key == DUK_HTHREAD_STRING_LENGTH(thr)) {
			DUK_TVAL_SET_DOUBLE(value, ((duk_harray *) object)->length);
			return { object, true, false };
		}
		if (DUK_HSTRING_HAS_ARRIDX(key)) {
			element = duk_hobject_find_array_entry_tval_ptr(thr->heap, object, DUK_HSTRING_GET_ARRIDX_SLOW(key));
		}
		if (element != NULL && !DUK_TVAL_IS_UNUSED(element)) {
			DUK_TVAL_SET_TVAL(value, element);
			return { object, true, object == start };
		}
		if (duk_hobject_find_entry(thr->heap, object, key, &entry, &bucket)) {
			if (DUK_HOBJECT_E_SLOT_IS_ACCESSOR(thr->heap, object, entry)) {
				return { object, false, false };
			}
			DUK_TVAL_SET_TVAL(value, DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(thr->heap, object, entry));
			return { object, true, object == start && DUK_HOBJECT_E_SLOT_IS_WRITABLE(thr->heap, object, entry) };
		}
	}
	return { NULL, true, false };
}

DUK_LOCAL duk_sight duk__look_in_scopes(duk_hthread *thr, duk_hobject *scope, duk_hstring *name, duk_tval *value) {
	for (; scope != NULL; scope = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, scope)) {
		duk__id_lookup_result in_register;
		duk_tval *found;

		if (!DUK_HOBJECT_IS_DECENV(scope)) {
			duk_sight sight = duk__look_along(thr, ((duk_hobjenv *) scope)->target, name, value);
			if (sight.holder != NULL) {
				return sight;
			}
			continue;
		}
		found = duk__getid_open_decl_env_regs(thr, name, (duk_hdecenv *) scope, &in_register) ?
		            in_register.value :
		            duk_hobject_find_entry_tval_ptr(thr->heap, scope, name);
		if (found != NULL) {
			DUK_TVAL_SET_TVAL(value, found);
			return { scope, true, true };
		}
	}
	return { NULL, true, false };
}

duk_sight duk_look_at_variable(duk_context *ctx, duk_context *thread, void *frame, void *closure) {
	duk_activation *activation = (duk_activation *) frame;
	duk_hobject *function = activation != NULL ? activation->func : (duk_hobject *) closure;
	duk_hobject *scope = activation != NULL ? activation->lex_env : NULL;
	duk_hstring *name = duk_known_hstring(ctx, -1);
	/* Until a frame has an environment, no closure shares its registers. */
	duk_hobject *varmap = activation != NULL && scope == NULL ? duk_hobject_get_varmap(ctx, function) : NULL;
	duk_tval *index = varmap != NULL ? duk_hobject_find_entry_tval_ptr(ctx->heap, varmap, name) : NULL;
	duk_sight sight = { frame, true, true };
	duk_tval value;

	DUK_TVAL_SET_UNDEFINED(&value);
	if (index != NULL) {
		DUK_TVAL_SET_TVAL(&value, duk__registers_of(thread, frame) + (duk_size_t) DUK_TVAL_GET_NUMBER(index));
	} else {
		scope = scope != NULL ? scope : DUK_HCOMPFUNC_GET_LEXENV(ctx->heap, (duk_hcompfunc *) function);
		sight = duk__look_in_scopes(ctx, scope, name, &value);
	}
	duk_push_tval(ctx, &value);
	duk_remove_m2(ctx);
	return sight;
}

duk_sight duk_look_at_property(duk_context *ctx, void *object) {
	duk_tval value;
	duk_sight sight;

	DUK_TVAL_SET_UNDEFINED(&value);
	sight = duk__look_along(ctx, (duk_hobject *) object, duk_known_hstring(ctx, -1), &value);
	duk_push_tval(ctx, &value);
	duk_remove_m2(ctx);
	return sight;
}

void *duk_function_of_frame(void *frame) {
	return ((duk_activation *) frame)->func;
}

void *duk_learner_body(duk_context *ctx, void *object) {
	duk_hcompfunc *function = duk__as_learner_function((duk_hobject *) object);
	duk_hobject *scope;

	if (function == NULL || !function->is_wrapper) {
		return function;
	}
	/* The wrapper has closed over the body. */
	scope = DUK_HCOMPFUNC_GET_LEXENV(ctx->heap, function);
	for (duk_uint_t at = 0; at < DUK_HOBJECT_GET_ENEXT(scope); at++) {
		duk_tval *value = DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(ctx->heap, scope, at);
		duk_bool_t is_object = DUK_HOBJECT_E_GET_KEY(ctx->heap, scope, at) != NULL && DUK_TVAL_IS_OBJECT(value);
		duk_hcompfunc *body = duk__as_learner_function(is_object ? DUK_TVAL_GET_OBJECT(value) : NULL);
		if (body != NULL && !body->is_wrapper && body->learner_id == function->learner_id) {
			return body;
		}
	}
	return NULL;
}

bool duk_is_plain_array(void *object) {
	duk_hobject *array = (duk_hobject *) object;
	return DUK_HOBJECT_HAS_EXOTIC_ARRAY(array) && DUK_HOBJECT_HAS_ARRAY_PART(array) && DUK_HOBJECT_HAS_EXTENSIBLE(array) &&
	       DUK_HOBJECT_GET_ENEXT(array) == 0 && DUK_HARRAY_LENGTH_WRITABLE((duk_harray *) array);
}

DUK_LOCAL bool duk__is_plain_data(duk_hthread *thr, duk_hobject *object, int *objects_left) {
	duk_hobject *prototype = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, object);
	duk_bool_t is_array = DUK_HOBJECT_HAS_EXOTIC_ARRAY(object);
	auto is_plain = [&](duk_tval *value) {
		return !DUK_TVAL_IS_OBJECT(value) || duk__is_plain_data(thr, DUK_TVAL_GET_OBJECT(value), objects_left);
	};

	if (--*objects_left < 0 || (!is_array && DUK_HOBJECT_HAS_EXOTIC_BEHAVIOR(object)) || DUK_HOBJECT_IS_CALLABLE(object) ||
	    prototype != thr->builtins[is_array ? DUK_BIDX_ARRAY_PROTOTYPE : DUK_BIDX_OBJECT_PROTOTYPE] ||
	    DUK_HOBJECT_GET_ASIZE(object) + DUK_HOBJECT_GET_ENEXT(object) > DUK__LOOK_OBJECTS) {
		return false;
	}
	for (duk_uint_t at = 0; at < DUK_HOBJECT_GET_ASIZE(object); at++) {
		if (!is_plain(DUK_HOBJECT_A_GET_VALUE_PTR(thr->heap, object, at))) {
			return false;
		}
	}
	for (duk_uint_t at = 0; at < DUK_HOBJECT_GET_ENEXT(object); at++) {
		if (DUK_HOBJECT_E_GET_KEY(thr->heap, object, at) != NULL &&
		    (DUK_HOBJECT_E_SLOT_IS_ACCESSOR(thr->heap, object, at) ||
		     !is_plain(DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(thr->heap, object, at)))) {
			return false;
		}
	}
	return true;
}

bool duk_is_plain_data(duk_context *ctx, void *object) {
	int objects_left = DUK__LOOK_OBJECTS;
	return duk__is_plain_data(ctx, (duk_hobject *) object, &objects_left);
}
