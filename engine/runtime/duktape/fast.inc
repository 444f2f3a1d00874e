/* The calls declared in fast.h. This file is compiled after duktape.c, whose internals it needs. */

#include "runtime/duktape/fast.h"

namespace fast = loopscope::runtime::fast;

static_assert(sizeof(duk_tval) == sizeof(duk_fast_change::old), "values must not be packed");
static_assert(sizeof(duk_propvalue) == sizeof(duk_tval), "a property must be as large as an element");
#if !defined(DUK_USE_HOBJECT_LAYOUT_2)
#error "generated code knows only one layout"
#endif
static_assert(DUK_FAST_FLOAT64 == DUK_HBUFOBJ_ELEM_FLOAT64, "the element types must match");

#define DUK__DENSE_ARRAY (DUK_HOBJECT_FLAG_EXOTIC_ARRAY | DUK_HOBJECT_FLAG_ARRAY_PART | DUK_HOBJECT_FLAG_EXTENSIBLE)
#define DUK__KIND_OF_OBJECT (DUK_HOBJECT_CLASS_AS_FLAGS((1U << DUK_HOBJECT_FLAG_CLASS_BITS) - 1) | DUK_HOBJECT_EXOTIC_BEHAVIOR_FLAGS)
#define DUK__PLAIN_OBJECT DUK_HOBJECT_CLASS_AS_FLAGS(DUK_HOBJECT_CLASS_OBJECT)
#define DUK__LONGEST_CHAIN 16

const duk_fast_layout DUK_FAST_LAYOUT = {
	offsetof(duk_heaphdr, h_flags), offsetof(duk_hobject, props), offsetof(duk_hobject, e_size),
	offsetof(duk_hobject, e_next), offsetof(duk_hobject, a_size), offsetof(duk_harray, length),
	DUK__DENSE_ARRAY, DUK_HOBJECT_FLAG_BUFOBJ, DUK__KIND_OF_OBJECT, DUK__PLAIN_OBJECT,
	DUK_PROPDESC_FLAG_ACCESSOR, DUK_PROPDESC_FLAG_WRITABLE,
	offsetof(duk_hbufobj, buf), offsetof(duk_hbufobj, offset), offsetof(duk_hbufobj, length), offsetof(duk_hbufobj, elem_type),
	DUK_HBUFFER_FLAG_DYNAMIC | DUK_HBUFFER_FLAG_DEFERRED, sizeof(duk_hbuffer_fixed),
	__builtin_ctz(sizeof(duk_tval)), offsetof(duk_tval, v),
	DUK_TAG_NUMBER, DUK_TAG_FASTINT, DUK_TAG_OBJECT, DUK_TAG_BOOLEAN,
};

/* Values. */

DUK_LOCAL DUK_ALWAYS_INLINE void *duk__fast_pointer(duk_fast_value value) {
	return (void *) (duk_uintptr_t) (fast::bitsOf(value) & ~fast::kTagMask);
}

DUK_LOCAL DUK_ALWAYS_INLINE duk_fast_value duk__fast_box(duk_uint64_t tag, const void *pointer) {
	return fast::fromBits(tag | (duk_uintptr_t) pointer);
}

DUK_LOCAL DUK_ALWAYS_INLINE duk_hobject *duk__fast_object(duk_fast_value value) {
	return fast::isObject(value) ? (duk_hobject *) duk__fast_pointer(value) : NULL;
}

DUK_LOCAL DUK_ALWAYS_INLINE duk_harray *duk__fast_dense_array(duk_fast_value value) {
	duk_hobject *object = duk__fast_object(value);
	return object != NULL && (object->hdr.h_flags & DUK__DENSE_ARRAY) == DUK__DENSE_ARRAY ? (duk_harray *) object : NULL;
}

DUK_LOCAL DUK_ALWAYS_INLINE duk_hbufobj *duk__fast_typed_array(duk_fast_value value) {
	duk_hbufobj *view = (duk_hbufobj *) duk__fast_object(value);
	bool is_typed = view != NULL && DUK_HOBJECT_IS_BUFOBJ(&view->obj) && view->is_typedarray && view->buf != NULL;
	return is_typed && !DUK_HBUFOBJ_HOLDS_BIGINTS(view) ? view : NULL;
}

/* A NaN from a typed array could have any bits. */
DUK_LOCAL DUK_ALWAYS_INLINE duk_fast_value duk__fast_number(double number) {
	return number == number ? number : DUK_DOUBLE_NAN;
}

/* No BigInt gets into a register, so what is a string there has none of its arithmetic. */
DUK_LOCAL DUK_ALWAYS_INLINE duk_fast_value duk__fast_load(duk_tval *cell) {
	switch (DUK_TVAL_GET_TAG(cell)) {
	case DUK_TAG_NUMBER: return duk__fast_number(DUK_TVAL_GET_DOUBLE(cell));
	case DUK_TAG_FASTINT: return (double) DUK_TVAL_GET_FASTINT(cell);
	case DUK_TAG_UNDEFINED: return fast::undefined();
	case DUK_TAG_NULL: return fast::fromBits(fast::kNullBits);
	case DUK_TAG_BOOLEAN: return fast::fromBits(DUK_TVAL_GET_BOOLEAN(cell) ? fast::kTrueBits : fast::kFalseBits);
	case DUK_TAG_OBJECT: return duk__fast_box(fast::kObjectTag, DUK_TVAL_GET_OBJECT(cell));
	case DUK_TAG_STRING: return DUK_TVAL_IS_BIGINT(cell) ? fast::failed() : duk__fast_box(fast::kStringTag, DUK_TVAL_GET_STRING(cell));
	default: return fast::failed();
	}
}

duk_fast_value duk_fast_load(const void *cell) {
	return duk__fast_load((duk_tval *) cell);
}

DUK_LOCAL void duk__fast_unbox(duk_tval *cell, duk_fast_value value) {
	duk_uint64_t bits = fast::bitsOf(value);

	if (fast::isNumber(value)) {
		DUK_TVAL_SET_NUMBER_CHKFAST_FAST(cell, value);
	} else if (fast::isObject(value)) {
		DUK_TVAL_SET_OBJECT(cell, (duk_hobject *) duk__fast_pointer(value));
	} else if (fast::isString(value)) {
		DUK_TVAL_SET_STRING(cell, (duk_hstring *) duk__fast_pointer(value));
	} else if (bits == fast::kUndefinedBits) {
		DUK_TVAL_SET_UNDEFINED(cell);
	} else if (bits == fast::kNullBits) {
		DUK_TVAL_SET_NULL(cell);
	} else {
		DUK_TVAL_SET_BOOLEAN(cell, bits == fast::kTrueBits);
	}
}

duk_fast_value duk_fast_value_at(duk_context *ctx, duk_idx_t index) {
	return duk_fast_load(duk_get_tval_or_unused(ctx, index));
}

void duk_fast_push(duk_context *ctx, duk_fast_value value) {
	duk_tval cell;
	duk__fast_unbox(&cell, value);
	duk_push_tval(ctx, &cell);
}

duk_fast_value duk_fast_intern(duk_context *ctx, std::string_view cesu8) {
	duk_require_stack(ctx, 3);
	duk_push_heap_stash(ctx);
	duk_push_lstring(ctx, cesu8.data(), cesu8.size());
	duk_fast_value string = duk_fast_value_at(ctx, -1);
	/* The prefix keeps the key apart from the runtime's own. */
	duk_push_sprintf(ctx, "fast %p", duk__fast_pointer(string));
	duk_swap_top(ctx, -2);
	duk_put_prop(ctx, -3);
	duk_pop(ctx);
	return string;
}

duk_fast_value duk_fast_array_prototype(duk_context *ctx) {
	return duk__fast_box(fast::kObjectTag, ctx->builtins[DUK_BIDX_ARRAY_PROTOTYPE]);
}

/* The journal. */

DUK_LOCAL DUK_ALWAYS_INLINE bool duk__fast_has_room(duk_fast_journal *journal, duk_int_t changes) {
	return journal->limit - journal->next >= changes;
}

template <typename T>
DUK_LOCAL DUK_ALWAYS_INLINE void duk__fast_note(duk_fast_journal *journal, T *where) {
	duk_fast_change *change = journal->next++;
	change->where = where;
	change->size = sizeof(T);
	__builtin_memcpy(change->old, where, sizeof(T));
}

void duk_fast_store(duk_fast_journal *journal, void *where, duk_fast_value value) {
	duk_tval *cell = (duk_tval *) where;

	duk__fast_note(journal, cell);
	if (DUK_TVAL_IS_HEAP_ALLOCATED(cell)) {
		journal->has_references = true;
	}
	duk__fast_unbox(cell, value);
	DUK_TVAL_INCREF(journal->ctx, cell);
}

void duk_fast_undo(duk_fast_journal *journal, duk_fast_change *first) {
	while (journal->next != first) {
		duk_fast_change *change = --journal->next;
		duk_tval *cell = (duk_tval *) change->where;
		/* Whatever held the value before the change still does. */
		if (change->size == sizeof(duk_tval) && DUK_TVAL_IS_HEAP_ALLOCATED(cell)) {
			DUK_HEAPHDR_PREDEC_REFCOUNT(DUK_TVAL_GET_HEAPHDR(cell));
		}
		duk_memcpy(change->where, change->old, change->size);
	}
}

void duk_fast_release(duk_fast_journal *journal, duk_fast_change *first) {
	for (duk_fast_change *change = first; journal->has_references && change != journal->next; change++) {
		if (change->size == sizeof(duk_tval)) {
			duk_tval old;
			duk_memcpy(&old, change->old, sizeof old);
			DUK_TVAL_DECREF_NORZ(journal->ctx, &old);
		}
	}
	journal->next = first;
	journal->has_references = journal->holes_are_undefined = false;
}

/* Variables and frames. */

DUK_LOCAL duk_fast_cell duk__fast_find_entry(duk_heap *heap, duk_hobject *object, duk_hstring *name) {
	duk_uint_t attributes = 0;
	duk_tval *value = duk_hobject_find_entry_tval_ptr_and_attrs(heap, object, name, &attributes);
	return { value, value != NULL && (attributes & DUK_PROPDESC_FLAG_WRITABLE) != 0 };
}

DUK_LOCAL duk_fast_cell duk__fast_find_in_scope(duk_hthread *thr, duk_hobject *scope, duk_hstring *name) {
	duk_fast_cell cell = { NULL, false };
	duk__id_lookup_result in_register;

	for (; scope != NULL && cell.value == NULL; scope = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, scope)) {
		if (!DUK_HOBJECT_IS_DECENV(scope)) {
			cell = duk__fast_find_entry(thr->heap, ((duk_hobjenv *) scope)->target, name);
		} else if (duk__getid_open_decl_env_regs(thr, name, (duk_hdecenv *) scope, &in_register)) {
			cell = { in_register.value, true };
		} else {
			cell = duk__fast_find_entry(thr->heap, scope, name);
		}
	}
	return cell;
}

duk_fast_cell duk_fast_find_in_frame(duk_context *ctx, duk_fast_value name) {
	duk_activation *frame = ctx->callstack_curr;
	duk__id_lookup_result in_register;

	if (frame->lex_env != NULL) {
		return duk__fast_find_in_scope(ctx, frame->lex_env, (duk_hstring *) duk__fast_pointer(name));
	}
	if (duk__getid_activation_regs(ctx, (duk_hstring *) duk__fast_pointer(name), frame, &in_register)) {
		return { in_register.value, true };
	}
	return duk_fast_find_in_closure(ctx, duk_fast_running_function(ctx), name);
}

duk_fast_cell duk_fast_find_in_closure(duk_context *ctx, duk_fast_value function, duk_fast_value name) {
	duk_hcompfunc *closure = duk__as_learner_function(duk__fast_object(function));
	duk_hobject *scope = closure != NULL ? DUK_HCOMPFUNC_GET_LEXENV(ctx->heap, closure) : NULL;
	return duk__fast_find_in_scope(ctx, scope, (duk_hstring *) duk__fast_pointer(name));
}

duk_fast_cell duk_fast_find_own(duk_context *ctx, duk_fast_value object, duk_fast_value name) {
	if (!fast::isObject(object)) {
		return { NULL, false };
	}
	return duk__fast_find_entry(ctx->heap, duk__fast_object(object), (duk_hstring *) duk__fast_pointer(name));
}

duk_fast_value duk_fast_running_function(duk_context *ctx) {
	return duk__fast_box(fast::kObjectTag, ctx->callstack_curr->func);
}

duk_fast_value duk_fast_running_this(duk_context *ctx) {
	return duk_fast_load(ctx->valstack_bottom - 1);
}

void duk_fast_return(duk_context *ctx, duk_fast_value value) {
	static duk_instr_t return_first_register[] = { DUK_ENC_OP_BC(DUK_OP_RETREG, 0) };

	duk_fast_push(ctx, value);
	duk_replace(ctx, 0);
	*ctx->ptr_curr_pc = return_first_register;
}

duk_fast_callee duk_fast_identify(duk_fast_value value) {
	static const struct {
		duk_c_function function;
		duk_int_t magic; /* Or -1 for any. */
		duk_fast_callee_kind kind;
	} known[] = {
		{ duk_bi_math_object_onearg_shared, 0, DUK_FAST_ABS },
		{ duk_bi_math_object_onearg_shared, 7, DUK_FAST_FLOOR },
		{ duk_bi_math_object_onearg_shared, 11, DUK_FAST_SQRT },
		{ duk_bi_math_object_onearg_shared, -1, DUK_FAST_MATH_OF_ONE },
		{ duk_bi_math_object_twoarg_shared, -1, DUK_FAST_MATH_OF_TWO },
		{ duk_bi_number_check_shared, -1, DUK_FAST_CHECK_NUMBER },
		{ duk_bi_math_object_imul, -1, DUK_FAST_IMUL },
		{ duk_bi_math_object_max, -1, DUK_FAST_MAX },
		{ duk_bi_math_object_min, -1, DUK_FAST_MIN },
		{ duk_bi_math_object_random, -1, DUK_FAST_RANDOM },
		{ duk_bi_array_prototype_push, -1, DUK_FAST_PUSH },
		{ duk_bi_array_prototype_pop, -1, DUK_FAST_POP },
		{ duk_bi_string_prototype_char_code_at, 0, DUK_FAST_CHAR_CODE_AT },
	};
	duk_hobject *object = duk__fast_object(value);
	duk_hcompfunc *learners = duk__as_learner_function(object);

	if (learners != NULL && !learners->is_wrapper) {
		return { DUK_FAST_LEARNERS, learners->learner_id - 1 };
	}
	if (object != NULL && DUK_HOBJECT_IS_NATFUNC(object)) {
		duk_hnatfunc *native = (duk_hnatfunc *) object;
		for (const auto &each : known) {
			if (native->func == each.function && (each.magic < 0 || each.magic == native->magic)) {
				return { each.kind, (duk_uint32_t) native->magic };
			}
		}
	}
	return {};
}

/* Properties. */

/* The global object's properties are variables too, which the fast path keeps in its registers. */
DUK_LOCAL bool duk__fast_is_ordinary(duk_hthread *thr, duk_hobject *object, duk_hstring *key) {
	const duk_uint_t unusual = DUK_HOBJECT_FLAG_EXOTIC_PROXYOBJ | DUK_HOBJECT_FLAG_EXOTIC_ARGUMENTS | DUK_HOBJECT_FLAG_EXOTIC_STRINGOBJ;
	const duk_uint_t with_length = DUK_HOBJECT_FLAG_EXOTIC_ARRAY | DUK_HOBJECT_FLAG_BUFOBJ;
	duk_uint_t refused = key == DUK_HTHREAD_STRING_LENGTH(thr) ? unusual | with_length : unusual;

	return (object->hdr.h_flags & refused) == 0 && object != thr->builtins[DUK_BIDX_GLOBAL] && !DUK_HSTRING_HAS_ARRIDX(key);
}

DUK_LOCAL duk_fast_value duk__fast_get_property(duk_hthread *thr, duk_fast_value value, duk_hstring *key) {
	duk_hobject *object = duk__fast_object(value);
	duk_int_t entry, hash;

	if (fast::isString(value) && !DUK_HSTRING_HAS_SYMBOL((duk_hstring *) duk__fast_pointer(value)) &&
	    key != DUK_HTHREAD_STRING_LENGTH(thr) && !DUK_HSTRING_HAS_ARRIDX(key)) {
		duk_tval *method = duk_hobject_find_entry_tval_ptr(thr->heap, thr->builtins[DUK_BIDX_STRING_PROTOTYPE], key);
		return method != NULL ? duk_fast_load(method) : fast::failed();
	}
	for (duk_int_t level = 0; object != NULL && level < DUK__LONGEST_CHAIN && duk__fast_is_ordinary(thr, object, key); level++) {
		if (duk_hobject_find_entry(thr->heap, object, key, &entry, &hash)) {
			if (DUK_HOBJECT_E_SLOT_IS_ACCESSOR(thr->heap, object, entry)) {
				break;
			}
			return duk_fast_load(DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(thr->heap, object, entry));
		}
		object = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, object);
		if (object == NULL) {
			return fast::undefined();
		}
	}
	return fast::failed();
}

/* No property is added and no method replaced, so a method that was found once stays the same. */
DUK_LOCAL duk_fast_value duk__fast_set_property(duk_fast_journal *journal, duk_hobject *object, duk_hstring *key, duk_fast_value value) {
	if (key == NULL) {
		return fast::failed();
	}
	duk_fast_cell cell = duk__fast_find_entry(journal->ctx->heap, object, key);
	duk_tval *old = (duk_tval *) cell.value;
	if (!cell.is_writable || (DUK_TVAL_IS_OBJECT(old) && DUK_HOBJECT_HAS_CALLABLE(DUK_TVAL_GET_OBJECT(old)))) {
		return fast::failed();
	}
	duk_fast_store(journal, old, value);
	return 0;
}

duk_fast_value duk_fast_get_length(duk_fast_journal *journal, duk_fast_value object, duk_fast_value, duk_fast_value) {
	if (duk_harray *array = duk__fast_dense_array(object)) {
		return array->length;
	}
	if (duk_hbufobj *view = duk__fast_typed_array(object)) {
		return view->length >> view->shift;
	}
	if (fast::isString(object)) {
		duk_hstring *string = (duk_hstring *) duk__fast_pointer(object);
		return DUK_HSTRING_HAS_SYMBOL(string) ? fast::failed() : (double) DUK_HSTRING_GET_CHARLEN(string);
	}
	return duk__fast_get_property(journal->ctx, object, DUK_HTHREAD_STRING_LENGTH(journal->ctx));
}

/* Elements. */

DUK_LOCAL DUK_ALWAYS_INLINE bool duk__fast_to_index(duk_fast_value key, duk_uint32_t *index) {
	if (!(key >= 0 && key < 0x7fffffff)) {
		return false;
	}
	*index = (duk_uint32_t) (duk_int32_t) key;
	return (double) (duk_int32_t) *index == key;
}

DUK_LOCAL bool duk__fast_has_elements(duk_hobject *object) {
	for (duk_uint32_t at = 0; at < object->e_next; at++) {
		duk_hstring *key = DUK_HOBJECT_E_GET_KEY(NULL, object, at);
		if (key != NULL && DUK_HSTRING_HAS_ARRIDX(key)) {
			return true;
		}
	}
	return object->a_size != 0;
}

/* Whether arrays and plain objects inherit no element, and no setter for one. */
DUK_LOCAL bool duk__fast_are_holes_undefined(duk_fast_journal *journal) {
	duk_hobject *arrays = journal->ctx->builtins[DUK_BIDX_ARRAY_PROTOTYPE];
	duk_hobject *objects = journal->ctx->builtins[DUK_BIDX_OBJECT_PROTOTYPE];

	if (!journal->holes_are_undefined) {
		journal->holes_are_undefined = DUK_HOBJECT_HAS_EXOTIC_ARRAY(arrays) && ((duk_harray *) arrays)->length == 0 &&
		                               arrays->prototype == objects && objects->prototype == NULL &&
		                               objects->e_next < 64 && !duk__fast_has_elements(objects);
	}
	return journal->holes_are_undefined;
}

DUK_LOCAL bool duk__fast_has_plain_holes(duk_fast_journal *journal, duk_harray *array) {
	return array->obj.prototype == journal->ctx->builtins[DUK_BIDX_ARRAY_PROTOTYPE] && duk__fast_are_holes_undefined(journal);
}

/* Such as the {length: 100} that is given to Array.from(). */
DUK_LOCAL bool duk__fast_is_all_holes(duk_fast_journal *journal, duk_hobject *object) {
	return object != NULL && object->e_next <= 2 && duk__fast_is_ordinary(journal->ctx, object, DUK_HTHREAD_STRING_LENGTH(journal->ctx)) &&
	       object->prototype == journal->ctx->builtins[DUK_BIDX_OBJECT_PROTOTYPE] && !duk__fast_has_elements(object) &&
	       duk__fast_are_holes_undefined(journal);
}

/* A plain object keeps an element under its digits. If those are no string yet, it has no such element. */
DUK_LOCAL duk_hstring *duk__fast_key_for(duk_heap *heap, duk_hobject *object, duk_uint32_t index) {
	duk_uint8_t digits[10];
	duk_uint8_t *first = digits + sizeof digits;

	if (object == NULL || (object->hdr.h_flags & (DUK__KIND_OF_OBJECT | DUK_HOBJECT_FLAG_ARRAY_PART)) != DUK__PLAIN_OBJECT) {
		return NULL;
	}
	do {
		*--first = (duk_uint8_t) ('0' + index % 10);
	} while ((index /= 10) != 0);
	duk_size_t size = (duk_size_t) (digits + sizeof digits - first);
	duk_hstring *key = heap->strtable[duk_hash_string(first, size) & heap->st_mask];
	while (key != NULL && (DUK_HSTRING_GET_BYTELEN(key) != size || duk_memcmp(DUK_HSTRING_GET_DATA(key), first, size) != 0)) {
		key = key->hdr.h_next;
	}
	return key;
}

/* Of what is neither kind of array. */
DUK_LOCAL duk_fast_value duk__fast_get_numbered(duk_fast_journal *journal, duk_fast_value value, duk_uint32_t index, bool may_be_hole) {
	duk_hobject *object = duk__fast_object(value);

	if (fast::isString(value)) {
		duk_fast_value code = duk_fast_char_code_at(journal, value, index, 0);
		return code < 128 && journal->characters != NULL ? journal->characters[(int) code] : fast::failed();
	}
	if (may_be_hole && duk__fast_is_all_holes(journal, object)) {
		return fast::undefined();
	}
	duk_hstring *key = duk__fast_key_for(journal->ctx->heap, object, index);
	void *cell = key != NULL ? duk__fast_find_entry(journal->ctx->heap, object, key).value : NULL;
	return cell != NULL ? duk_fast_load(cell) : fast::failed();
}

DUK_LOCAL DUK_ALWAYS_INLINE duk_uint8_t *duk__fast_bytes_at(duk_hbufobj *view, duk_uint32_t index) {
	if (view == NULL || index >= view->length >> view->shift || !DUK_HBUFOBJ_VALID_SLICE(view) ||
	    (view->buf->hdr.h_flags & (DUK_HBUFFER_FLAG_DEFERRED | DUK_HBUFFER_FLAG_EXTERNAL)) != 0) {
		return NULL;
	}
	return DUK_HBUFOBJ_GET_SLICE_BASE(NULL, view) + ((duk_size_t) index << view->shift);
}

DUK_LOCAL DUK_ALWAYS_INLINE duk_fast_value duk__fast_get_element(duk_fast_journal *journal, duk_fast_value object, duk_uint32_t index, bool may_be_hole) {
	if (duk_harray *array = duk__fast_dense_array(object)) {
		if (index < array->obj.a_size) {
			duk_tval *cell = DUK_HOBJECT_A_GET_VALUE_PTR(NULL, &array->obj, index);
			if (!DUK_TVAL_IS_UNUSED(cell)) {
				return duk__fast_load(cell);
			}
		}
		return may_be_hole && duk__fast_has_plain_holes(journal, array) ? fast::undefined() : fast::failed();
	}
	duk_hbufobj *view = duk__fast_typed_array(object);
	void *bytes = duk__fast_bytes_at(view, index);
	switch (bytes != NULL ? view->elem_type : DUK_FAST_VALUES) {
	case DUK_FAST_UINT8:
	case DUK_FAST_UINT8_CLAMPED: return *(duk_uint8_t *) bytes;
	case DUK_FAST_INT8: return *(duk_int8_t *) bytes;
	case DUK_FAST_UINT16: return *(duk_uint16_t *) bytes;
	case DUK_FAST_INT16: return *(duk_int16_t *) bytes;
	case DUK_FAST_UINT32: return *(duk_uint32_t *) bytes;
	case DUK_FAST_INT32: return *(duk_int32_t *) bytes;
	case DUK_FAST_FLOAT32: return duk__fast_number(*(float *) bytes);
	case DUK_FAST_FLOAT64: return duk__fast_number(*(double *) bytes);
	default: return duk__fast_get_numbered(journal, object, index, may_be_hole);
	}
}

duk_fast_value duk_fast_get_element(duk_fast_journal *journal, duk_fast_value object, duk_fast_value key, duk_fast_value) {
	duk_uint32_t index;

	if (duk__fast_to_index(key, &index)) {
		return duk__fast_get_element(journal, object, index, true);
	}
	return fast::isString(key) ? duk__fast_get_property(journal->ctx, object, (duk_hstring *) duk__fast_pointer(key)) : fast::failed();
}

duk_fast_value duk_fast_get_present(duk_fast_journal *journal, duk_fast_value object, duk_fast_value key, duk_fast_value) {
	duk_uint32_t index;
	return duk__fast_to_index(key, &index) ? duk__fast_get_element(journal, object, index, false) : fast::failed();
}

template <typename T, typename Number>
DUK_LOCAL DUK_ALWAYS_INLINE duk_fast_value duk__fast_write(duk_fast_journal *journal, void *bytes, Number number) {
	duk__fast_note(journal, (T *) bytes);
	*(T *) bytes = (T) number;
	return 0;
}

DUK_LOCAL duk_fast_value duk__fast_set_in_view(duk_fast_journal *journal, duk_hbufobj *view, duk_uint32_t index, duk_fast_value value) {
	void *bytes = duk__fast_bytes_at(view, index);

	switch (bytes != NULL && fast::isNumber(value) ? view->elem_type : DUK_FAST_VALUES) {
	case DUK_FAST_UINT8_CLAMPED: return duk__fast_write<duk_uint8_t>(journal, bytes, value > 0 ? value < 255 ? __builtin_rint(value) : 255 : 0);
	case DUK_FAST_UINT8:
	case DUK_FAST_INT8: return duk__fast_write<duk_uint8_t>(journal, bytes, fast::toInt32(value));
	case DUK_FAST_UINT16:
	case DUK_FAST_INT16: return duk__fast_write<duk_uint16_t>(journal, bytes, fast::toInt32(value));
	case DUK_FAST_UINT32:
	case DUK_FAST_INT32: return duk__fast_write<duk_uint32_t>(journal, bytes, fast::toInt32(value));
	case DUK_FAST_FLOAT32: return duk__fast_write<float>(journal, bytes, duk_double_to_float_t(value));
	case DUK_FAST_FLOAT64: return duk__fast_write<double>(journal, bytes, value);
	default: return fast::failed();
	}
}

duk_fast_value duk_fast_set_element(duk_fast_journal *journal, duk_fast_value object, duk_fast_value key, duk_fast_value value) {
	duk_harray *array = duk__fast_dense_array(object);
	duk_hobject *holder = duk__fast_object(object);
	duk_uint32_t index;

	if (!duk__fast_has_room(journal, 2)) {
		return fast::failed();
	}
	if (!duk__fast_to_index(key, &index)) {
		duk_hstring *name = (duk_hstring *) duk__fast_pointer(key);
		bool is_ordinary = fast::isString(key) && holder != NULL && duk__fast_is_ordinary(journal->ctx, holder, name);
		return duk__fast_set_property(journal, holder, is_ordinary ? name : NULL, value);
	}
	if (array == NULL) {
		duk_hbufobj *view = duk__fast_typed_array(object);
		return view != NULL ? duk__fast_set_in_view(journal, view, index, value)
		                    : duk__fast_set_property(journal, holder, duk__fast_key_for(journal->ctx->heap, holder, index), value);
	}
	if (index >= array->obj.a_size) {
		return fast::failed();
	}
	duk_tval *cell = DUK_HOBJECT_A_GET_VALUE_PTR(NULL, &array->obj, index);
	if (DUK_TVAL_IS_UNUSED(cell)) {
		if (array->length_nonwritable || !duk__fast_has_plain_holes(journal, array)) {
			return fast::failed();
		}
		if (index >= array->length) {
			duk__fast_write<duk_uint32_t>(journal, &array->length, index + 1);
		}
	}
	duk_fast_store(journal, cell, value);
	return 0;
}

duk_fast_value duk_fast_append(duk_fast_journal *journal, duk_fast_value object, duk_fast_value value, duk_fast_value) {
	duk_harray *array = duk__fast_dense_array(object);
	return array == NULL || fast::isFailed(duk_fast_set_element(journal, object, array->length, value)) ? fast::failed() : array->length;
}

duk_fast_value duk_fast_pop(duk_fast_journal *journal, duk_fast_value object, duk_fast_value, duk_fast_value) {
	duk_harray *array = duk__fast_dense_array(object);

	if (array == NULL || array->length_nonwritable || array->length == 0 || !duk__fast_has_room(journal, 2)) {
		return fast::failed();
	}
	duk_fast_value last = duk_fast_get_present(journal, object, array->length - 1, 0);
	if (!fast::isFailed(last)) {
		duk__fast_write<duk_uint32_t>(journal, &array->length, array->length - 1);
		duk_tval *cell = DUK_HOBJECT_A_GET_VALUE_PTR(NULL, &array->obj, array->length);
		duk_fast_store(journal, cell, fast::undefined());
		DUK_TVAL_SET_UNUSED(cell);
	}
	return last;
}

void duk_fast_reserve(duk_context *ctx, duk_fast_value object, std::uint32_t count) {
	duk_harray *array = duk__fast_dense_array(object);

	if (array != NULL && array->obj.a_size < count) {
		duk__grow_props_for_array_item(ctx, &array->obj, count - 1);
	}
}

duk_fast_elements duk_fast_elements_of(duk_fast_value object) {
	duk_hbufobj *view = duk__fast_typed_array(object);
	return view != NULL ? (duk_fast_elements) view->elem_type : DUK_FAST_VALUES;
}

std::uint32_t duk_fast_place_of(duk_context *ctx, duk_fast_value value, duk_fast_value name) {
	duk_hobject *object = duk__fast_object(value);
	duk_hstring *key = (duk_hstring *) duk__fast_pointer(name);
	duk_int_t entry, hash;

	bool is_plain = object != NULL && (object->hdr.h_flags & DUK__KIND_OF_OBJECT) == DUK__PLAIN_OBJECT && !DUK_HSTRING_HAS_ARRIDX(key);
	return is_plain && duk_hobject_find_entry(ctx->heap, object, key, &entry, &hash) ? entry + 1 : 0;
}

duk_fast_value duk_fast_plain_array(duk_fast_journal *journal, duk_fast_value object, duk_fast_value, duk_fast_value) {
	duk_harray *array = duk__fast_dense_array(object);
	bool is_plain = array != NULL && array->obj.e_next == 0 && array->obj.prototype == journal->ctx->builtins[DUK_BIDX_ARRAY_PROTOTYPE];
	return is_plain ? 0 : fast::failed();
}

/* The rest. */

duk_fast_value duk_fast_char_code_at(duk_fast_journal *, duk_fast_value value, duk_fast_value position, duk_fast_value) {
	duk_hstring *string = (duk_hstring *) duk__fast_pointer(value);
	duk_uint32_t index;

	if (!fast::isString(value) || DUK_HSTRING_HAS_SYMBOL(string) || !duk__fast_to_index(position, &index) ||
	    index >= DUK_HSTRING_GET_BYTELEN(string) || DUK_HSTRING_GET_CHARLEN(string) != DUK_HSTRING_GET_BYTELEN(string)) {
		return fast::failed();
	}
	return DUK_HSTRING_GET_DATA(string)[index];
}

duk_fast_value duk_fast_truth(duk_fast_journal *, duk_fast_value value, duk_fast_value, duk_fast_value) {
	if (fast::isString(value)) {
		return !DUK_HSTRING_IS_EMPTY((duk_hstring *) duk__fast_pointer(value));
	}
	return fast::isNumber(value) ? DUK_FABS(value) > 0 : fast::bitsOf(value) >= fast::kTrueBits;
}

duk_fast_value duk_fast_math_of_one(duk_fast_journal *, duk_fast_value x, duk_fast_value, duk_fast_value id) {
	return duk__one_arg_funcs[(int) id](x);
}

duk_fast_value duk_fast_math_of_two(duk_fast_journal *, duk_fast_value x, duk_fast_value y, duk_fast_value id) {
	return duk__two_arg_funcs[(int) id](x, y);
}

duk_fast_value duk_fast_check_number(duk_fast_journal *, duk_fast_value x, duk_fast_value, duk_fast_value id) {
	static constexpr duk_bool_t (*checks[])(duk_double_t) = { duk_double_is_finite, duk_double_is_integer, duk_double_is_nan, duk_double_is_safe_integer };
	return fast::fromBits(fast::isNumber(x) && checks[(int) id](x) ? fast::kTrueBits : fast::kFalseBits);
}

duk_fast_value duk_fast_type_of(duk_fast_journal *journal, duk_fast_value value, duk_fast_value, duk_fast_value) {
	duk_tval cell;
	duk__fast_unbox(&cell, value);
	return duk__fast_box(fast::kStringTag, DUK_HTHREAD_GET_STRING(journal->ctx, duk_js_typeof_stridx(&cell)));
}

duk_fast_value duk_fast_power(duk_fast_journal *, duk_fast_value x, duk_fast_value y, duk_fast_value) {
	return duk_js_arith_pow(x, y);
}

duk_fast_value duk_fast_max(duk_fast_journal *, duk_fast_value x, duk_fast_value y, duk_fast_value) {
	return x == x && y == y ? duk__fmax_fixed(x, y) : DUK_DOUBLE_NAN;
}

duk_fast_value duk_fast_min(duk_fast_journal *, duk_fast_value x, duk_fast_value y, duk_fast_value) {
	return x == x && y == y ? duk__fmin_fixed(x, y) : DUK_DOUBLE_NAN;
}

duk_fast_value duk_fast_random(duk_fast_journal *journal, duk_fast_value, duk_fast_value, duk_fast_value) {
	if (!duk__fast_has_room(journal, 1)) {
		return fast::failed();
	}
	duk__fast_note(journal, journal->random_state);
	return duk_runtime_random(journal->ctx->heap->heap_udata);
}
