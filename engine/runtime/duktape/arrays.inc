/* Array's methods for the usual array, whose items lie side by side. Each tells whether it could do the job, and if
 * not, Duktape does it one property at a time. As in Duktape's own short cuts, a hole does not look at the
 * prototypes. This file is compiled after duktape.c.
 */

/* V8 moves the start of a shorter array instead of its items. */
#define DUK__LONGEST_TRIMMED_ARRAY 16384

/* The array at `index`, if it has at least that many slots. */
DUK_LOCAL duk_harray *duk__dense_array(duk_hthread *thr, duk_idx_t index, duk_uint32_t slots) {
	duk_hobject *object = duk_get_hobject(thr, index);
	bool is_dense = object != NULL && DUK_HOBJECT_HAS_EXOTIC_ARRAY(object) && DUK_HOBJECT_HAS_ARRAY_PART(object) &&
	                slots <= DUK_HOBJECT_GET_ASIZE(object);
	return is_dense ? (duk_harray *) object : NULL;
}

DUK_LOCAL duk_harray *duk__changeable_array(duk_hthread *thr, duk_idx_t index, duk_uint32_t slots) {
	duk_harray *array = duk__dense_array(thr, index, slots);
	return array != NULL && DUK_HOBJECT_HAS_EXTENSIBLE(&array->obj) && DUK_HARRAY_LENGTH_WRITABLE(array) ? array : NULL;
}

DUK_LOCAL duk_tval *duk__items(duk_hthread *thr, duk_harray *array) {
	return DUK_HOBJECT_A_GET_BASE(thr->heap, &array->obj);
}

DUK_LOCAL void duk__reserve_items(duk_hthread *thr, duk_hobject *array, duk_uint32_t count) {
	duk_uint32_t slots = DUK_HOBJECT_GET_ASIZE(array);
	if (count > slots) {
		duk_hobject_realloc_props(thr, array, DUK_HOBJECT_GET_ESIZE(array), std::max(count, slots + slots / 8),
		                          DUK_HOBJECT_GET_HSIZE(array), 0);
	}
}

/* Puts `added` holes in the place of `removed` items. The caller holds those, so dropping them frees nothing. */
DUK_INTERNAL bool duk_splice_dense(duk_hthread *thr, duk_idx_t index, duk_uint32_t length, duk_uint32_t start,
                                   duk_uint32_t removed, duk_uint32_t added) {
	duk_harray *array = duk__changeable_array(thr, index, length);
	if (array == NULL || array->length != length) {
		return false;
	}
	duk_uint32_t moved = length - start - removed;
	duk_uint32_t new_length = length - removed + added;
	if (added != removed) {
		duk_charge(thr, length > DUK__LONGEST_TRIMMED_ARRAY ? DUK_EFFORT_SHIFT_ITEM : DUK_EFFORT_MOVE_ITEM, moved);
	}
	duk__reserve_items(thr, &array->obj, new_length);

	duk_tval *items = duk__items(thr, array);
	for (duk_uint32_t at = start; at < start + removed; at++) {
		DUK_TVAL_DECREF_NORZ(thr, items + at);
	}
	if (added != removed) {
		duk_memmove_unsafe(items + start + added, items + start + removed, moved * sizeof(duk_tval));
	}
	for (duk_uint32_t at = start; at < start + added; at++) {
		DUK_TVAL_SET_UNUSED(items + at);
	}
	for (duk_uint32_t at = new_length; at < length; at++) {
		DUK_TVAL_SET_UNUSED(items + at);
	}
	array->length = new_length;
	return true;
}

/* The target is a new array, with nothing from `at` on. */
DUK_INTERNAL bool duk_copy_dense(duk_hthread *thr, duk_idx_t target, duk_uint32_t at, duk_idx_t source, duk_uint32_t start,
                                 duk_uint32_t count) {
	duk_harray *copy = duk__dense_array(thr, target, at);
	if (copy == NULL || duk__dense_array(thr, source, start + count) == NULL) {
		return false;
	}
	duk_charge(thr, DUK_EFFORT_COPY_ITEM, count);
	duk__reserve_items(thr, &copy->obj, at + count);
	duk_harray *original = duk__dense_array(thr, source, start + count); /* A collection may have compacted it. */
	if (original == NULL) {
		return false;
	}
	duk_tval *to = duk__items(thr, copy) + at;
	for (duk_tval *from = duk__items(thr, original) + start, *end = from + count; from != end; from++, to++) {
		DUK_TVAL_SET_TVAL(to, from);
		DUK_TVAL_INCREF(thr, to);
	}
	copy->length = at + count;
	return true;
}

bool duk_spread_dense(duk_context *ctx, duk_idx_t target, duk_idx_t source) {
	duk_uint32_t at = (duk_uint32_t) duk_get_length(ctx, target);
	if (duk__dense_array(ctx, source, 0) == NULL) {
		return false;
	}
	duk_uint32_t count = (duk_uint32_t) duk_get_length(ctx, source);
	if (!duk_copy_dense(ctx, target, at, source, 0, count)) {
		return false;
	}
	for (duk_tval *item = duk__items(ctx, duk__dense_array(ctx, target, 0)) + at, *end = item + count; item != end; item++) {
		if (DUK_TVAL_IS_UNUSED(item)) {
			DUK_TVAL_SET_UNDEFINED(item);
		}
	}
	return true;
}

DUK_INTERNAL bool duk_reverse_dense(duk_hthread *thr, duk_idx_t index, duk_uint32_t length) {
	duk_harray *array = duk__changeable_array(thr, index, length);
	if (array != NULL) {
		duk_charge(thr, DUK_EFFORT_FIND_ITEM, length);
		std::reverse(duk__items(thr, array), duk__items(thr, array) + length);
	}
	return array != NULL;
}

/* The first place from `start` on that may hold the value at `wanted`. */
DUK_INTERNAL duk_int_t duk_skip_unequal(duk_hthread *thr, duk_idx_t index, duk_idx_t wanted, duk_int_t start, duk_int_t step) {
	duk_harray *array = duk__dense_array(thr, index, 0);
	if (array == NULL) {
		return start;
	}
	duk_tval *value = DUK_GET_TVAL_POSIDX(thr, wanted);
	duk_tval *items = duk__items(thr, array);
	duk_uint32_t end = std::min<duk_uint32_t>(array->length, DUK_HOBJECT_GET_ASIZE(&array->obj));
	duk_int_t at = start;

	if (DUK_TVAL_IS_NUMBER(value)) {
		double number = DUK_TVAL_GET_NUMBER(value);
		while ((duk_uint32_t) at < end && !(DUK_TVAL_IS_NUMBER(items + at) && DUK_TVAL_GET_NUMBER(items + at) == number)) {
			at += step;
		}
	} else if (DUK_TVAL_IS_HEAP_ALLOCATED(value)) {
		duk_heaphdr *same = DUK_TVAL_GET_HEAPHDR(value);
		while ((duk_uint32_t) at < end && !(DUK_TVAL_IS_HEAP_ALLOCATED(items + at) && DUK_TVAL_GET_HEAPHDR(items + at) == same)) {
			at += step;
		}
	}
	duk_charge(thr, DUK_EFFORT_FIND_ITEM, (at - start) * step);
	return at;
}

/* `key in object`, where that needs no string for the key. False says nothing. */
DUK_INTERNAL bool duk_has_dense_item(duk_tval *object, duk_tval *key) {
	if (!DUK_TVAL_IS_OBJECT(object) || !DUK_TVAL_IS_NUMBER(key)) {
		return false;
	}
	duk_hobject *list = DUK_TVAL_GET_OBJECT(object);
	duk_uint32_t at = DUK_TVAL_IS_FASTINT(key) ? duk__tval_fastint_to_arr_idx(key) : duk__tval_number_to_arr_idx(key);
	if (DUK_HOBJECT_IS_BUFOBJ(list)) {
		duk_hbufobj *view = (duk_hbufobj *) list;
		return view->is_typedarray && at < view->length >> view->shift;
	}
	return at < DUK_HOBJECT_GET_ASIZE(list) && !DUK_TVAL_IS_UNUSED(DUK_HOBJECT_A_GET_VALUE_PTR(NULL, list, at));
}

DUK_LOCAL bool duk__fill_typed(duk_hthread *thr, duk_idx_t index, duk_idx_t value, duk_uint32_t start, duk_uint32_t end) {
	duk_hbufobj *view = (duk_hbufobj *) duk_known_hobject(thr, index);

	duk_dup(thr, value);
	duk_put_prop_index(thr, index, start);
	if (!view->is_typedarray || view->buf == NULL || !DUK_HBUFOBJ_VALID_SLICE(view) || end > view->length >> view->shift) {
		return false;
	}
	if (DUK_HBUFOBJ_IS_SHARED(view)) {
		for (duk_uint32_t at = start + 1; at < end; at++) {
			duk_dup(thr, value);
			duk_put_prop_index(thr, index, at);
		}
		return true;
	}
	duk_size_t size = (duk_size_t) (end - start) << view->shift;
	duk_charge(thr, DUK_EFFORT_COPY_BYTE, (double) size);
	duk_uint8_t *bytes = DUK_HBUFOBJ_GET_SLICE_BASE(thr->heap, view) + ((duk_size_t) start << view->shift);
	for (duk_size_t done = (duk_size_t) 1 << view->shift; done < size; done *= 2) {
		duk_memcpy(bytes + done, bytes, std::min(done, size - done));
	}
	return true;
}

bool duk_fill_dense(duk_context *ctx, duk_idx_t index, duk_idx_t value, duk_uint_t start, duk_uint_t end) {
	if (DUK_HOBJECT_IS_BUFOBJ(duk_require_hobject(ctx, index))) {
		return duk__fill_typed(ctx, index, value, start, end);
	}
	duk_harray *array = duk__changeable_array(ctx, index, start);
	if (array == NULL || end > array->length || end > DUK_HOBJECT_MAX_PROPERTIES / 2) {
		return false;
	}
	duk__reserve_items(ctx, &array->obj, end);
	duk_charge(ctx, DUK_EFFORT_COPY_ITEM, end - start);
	for (duk_tval *item = duk__items(ctx, array) + start, *last = item + (end - start); item != last; item++) {
		DUK_TVAL_SET_TVAL_UPDREF_FAST(ctx, item, DUK_GET_TVAL_POSIDX(ctx, value));
	}
	return true;
}
