/* Short cuts for ordinary objects, and buffers that are filled late. This file is compiled after duktape.c. */

/* V8 keeps an object with more keys as a dictionary, which it must sort to list them. */
#define DUK__MOST_KEYS_IN_SHAPE 128

/* The key, if it can only name an entry, with no meaning of its own to an array or a function. */
DUK_LOCAL DUK_ALWAYS_INLINE duk_hstring *duk__plain_key(duk_hthread *thr, duk_tval *object, duk_tval *key) {
	if (!DUK_TVAL_IS_OBJECT(object) || !DUK_TVAL_IS_STRING(key)) {
		return NULL;
	}
	duk_hstring *name = DUK_TVAL_GET_STRING(key);
	return DUK_HSTRING_HAS_ARRIDX(name) || name == DUK_HTHREAD_STRING_CALLER(thr) ? NULL : name;
}

DUK_LOCAL DUK_ALWAYS_INLINE bool duk__is_plain_or_array(duk_hobject *object) {
	return !DUK_HEAPHDR_CHECK_FLAG_BITS(&object->hdr, DUK_HOBJECT_EXOTIC_BEHAVIOR_FLAGS & ~DUK_HOBJECT_FLAG_EXOTIC_ARRAY);
}

/* Pushes a data property of the object or of its nearest prototypes. */
DUK_INTERNAL bool duk_get_plain(duk_hthread *thr, duk_tval *object, duk_tval *key) {
	duk_hstring *name = duk__plain_key(thr, object, key);
	duk_hobject *holder = name != NULL ? DUK_TVAL_GET_OBJECT(object) : NULL;
	duk_int_t entry, bucket;

	for (int level = 0; level < 4 && holder != NULL && duk__is_plain_or_array(holder); level++) {
		if (DUK_HOBJECT_HAS_EXOTIC_ARRAY(holder) && name == DUK_HTHREAD_STRING_LENGTH(thr)) {
			duk_push_uint(thr, ((duk_harray *) holder)->length);
			return true;
		}
		if (duk_hobject_find_entry(thr->heap, holder, name, &entry, &bucket)) {
			if (DUK_HOBJECT_E_SLOT_IS_ACCESSOR(thr->heap, holder, entry)) {
				return false;
			}
			duk_push_tval(thr, DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(thr->heap, holder, entry));
			return true;
		}
		holder = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, holder);
	}
	return false;
}

/* Changes a writable data property that the object has. */
DUK_INTERNAL bool duk_put_plain(duk_hthread *thr, duk_tval *object, duk_tval *key, duk_tval *value) {
	duk_hstring *name = duk__plain_key(thr, object, key);
	duk_hobject *holder = name != NULL ? DUK_TVAL_GET_OBJECT(object) : NULL;
	duk_int_t entry, bucket;

	if (holder == NULL || !duk__is_plain_or_array(holder) || !duk_hobject_find_entry(thr->heap, holder, name, &entry, &bucket) ||
	    (DUK_HOBJECT_E_GET_FLAGS(thr->heap, holder, entry) & (DUK_PROPDESC_FLAG_ACCESSOR | DUK_PROPDESC_FLAG_WRITABLE)) !=
	        DUK_PROPDESC_FLAG_WRITABLE) {
		return false;
	}
	duk_tval *slot = DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(thr->heap, holder, entry);
	DUK_TVAL_SET_TVAL_UPDREF(thr, slot, value);
	return true;
}

/* The variable, if no object's scope comes before it. A frame with no scope of its own has none of that name,
 * or the compiler would have used its register.
 */
DUK_INTERNAL duk_tval *duk_find_declared(duk_hthread *thr, duk_activation *frame, duk_hstring *name) {
	duk_hobject *scope = frame->lex_env != NULL ? frame->lex_env : DUK_HCOMPFUNC_GET_LEXENV(thr->heap, (duk_hcompfunc *) frame->func);
	duk__id_lookup_result in_register;

	for (; scope != NULL && DUK_HOBJECT_IS_DECENV(scope); scope = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, scope)) {
		if (((duk_hdecenv *) scope)->thread != NULL && duk__getid_open_decl_env_regs(thr, name, (duk_hdecenv *) scope, &in_register)) {
			return in_register.value;
		}
		if (duk_tval *found = duk_hobject_find_entry_tval_ptr(thr->heap, scope, name)) {
			return found;
		}
	}
	return NULL;
}

DUK_INTERNAL void duk_charge_keys(duk_hthread *thr, duk_hobject *object) {
	duk_uint32_t keys = 0;

	duk_charge(thr, DUK_EFFORT_SCAN_SLOT, 4.0 + DUK_HOBJECT_GET_ENEXT(object) + DUK_HOBJECT_GET_ASIZE(object));
	for (duk_uint32_t at = 0; at < DUK_HOBJECT_GET_ENEXT(object); at++) {
		keys += DUK_HOBJECT_E_GET_KEY(thr->heap, object, at) != NULL && DUK_HOBJECT_E_SLOT_IS_ENUMERABLE(thr->heap, object, at);
	}
	duk_charge(thr, keys > DUK__MOST_KEYS_IN_SHAPE ? DUK_EFFORT_LIST_DICTIONARY_KEY : DUK_EFFORT_LIST_KEY, keys);
}

/* The key of an entry, if Object.keys() lists it. */
DUK_LOCAL duk_hstring *duk__listed_key(duk_hthread *thr, duk_hobject *object, duk_uint32_t entry) {
	duk_hstring *key = DUK_HOBJECT_E_GET_KEY(thr->heap, object, entry);
	return key != NULL && !DUK_HSTRING_HAS_SYMBOL(key) && DUK_HOBJECT_E_SLOT_IS_ENUMERABLE(thr->heap, object, entry) ? key : NULL;
}

/* [ object ] -> [ keys ], as Object.keys(), if its entries are all there is and are in order already. */
DUK_INTERNAL bool duk_list_plain_keys(duk_hthread *thr, duk_small_uint_t flags) {
	duk_hobject *object = duk_require_hobject(thr, -1);
	duk_uint32_t count = 0;

	if ((flags & ~DUK_ENUM_NO_PROXY_BEHAVIOR) != DUK_ENUM_OWN_PROPERTIES_ONLY || DUK_HOBJECT_HAS_EXOTIC_BEHAVIOR(object) ||
	    DUK_HOBJECT_HAS_ARRAY_PART(object)) {
		return false;
	}
	for (duk_uint32_t at = 0; at < DUK_HOBJECT_GET_ENEXT(object); at++) {
		duk_hstring *key = duk__listed_key(thr, object, at);
		if (key != NULL && DUK_HSTRING_HAS_ARRIDX(key)) {
			return false;
		}
		count += key != NULL;
	}
	duk_charge_keys(thr, object);
	duk_tval *item = duk_push_harray_with_size_outptr(thr, count);
	for (duk_uint32_t at = 0; at < DUK_HOBJECT_GET_ENEXT(object); at++) {
		if (duk_hstring *key = duk__listed_key(thr, object, at)) {
			DUK_TVAL_SET_STRING(item, key);
			DUK_HSTRING_INCREF(thr, key);
			item++;
		}
	}
	duk_remove_m2(thr);
	return true;
}

void duk_reserve_properties(duk_context *ctx, duk_idx_t index, duk_uint_t count) {
	duk_hobject_resize_entrypart(ctx, duk_require_hobject(ctx, index), count);
}

/* A deferred buffer's allocation goes on past its size, with this and then the request. */
struct duk__deferral {
	duk_buffer_filler fill;
	duk_size_t request_size;
};

void duk_push_deferred_buffer(duk_context *ctx, duk_size_t size, duk_buffer_filler fill, std::string_view request) {
	duk__deferral deferral = { fill, request.size() };
	duk_uint8_t *bytes = (duk_uint8_t *) duk_push_dynamic_buffer(ctx, size + sizeof(deferral) + request.size());
	duk_hbuffer *buffer = duk_known_hbuffer(ctx, -1);

	duk_memcpy(bytes + size, &deferral, sizeof(deferral));
	duk_memcpy_unsafe(bytes + size + sizeof(deferral), request.data(), request.size());
	DUK_HBUFFER_SET_SIZE(buffer, size);
	DUK_HEAPHDR_SET_FLAG_BITS(&buffer->hdr, DUK_HBUFFER_FLAG_DEFERRED);
	duk_push_buffer_object(ctx, -1, 0, size, DUK_BUFOBJ_ARRAYBUFFER);
	duk_remove_m2(ctx);
}

DUK_INTERNAL void *duk_fill_deferred_buffer(duk_heap *heap, duk_hbuffer *buffer) {
	char *bytes = (char *) DUK_HBUFFER_DYNAMIC_GET_DATA_PTR(heap, (duk_hbuffer_dynamic *) buffer);
	duk_size_t size = DUK_HBUFFER_GET_SIZE(buffer);
	duk__deferral deferral;

	duk_memcpy(&deferral, bytes + size, sizeof(deferral));
	DUK_HEAPHDR_CLEAR_FLAG_BITS(&buffer->hdr, DUK_HBUFFER_FLAG_DEFERRED);
	deferral.fill(duk_running_thread(heap->heap_thread), { bytes + size + sizeof(deferral), deferral.request_size }, { bytes, size });
	return bytes;
}
