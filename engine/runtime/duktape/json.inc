/* Short cuts for JSON. This file is compiled after duktape.c. */

/* After the opening quote. The text ends with a zero. */
DUK_INTERNAL bool duk_read_plain_json_string(duk_json_dec_ctx *js_ctx) {
	const duk_uint8_t *end = js_ctx->p;
	while (*end >= 0x20 && *end != DUK_ASC_DOUBLEQUOTE && *end != DUK_ASC_BACKSLASH) {
		end++;
	}
	if (*end != DUK_ASC_DOUBLEQUOTE) {
		return false;
	}
	duk_push_lstring(js_ctx->thr, (const char *) js_ctx->p, (duk_size_t) (end - js_ctx->p));
	js_ctx->p = end + 1;
	return true;
}

/* Plain data is written straight from its objects. That runs no code of the program's, so at anything else it can
 * give up and leave no trace.
 */

struct duk__json_path {
	duk_hobject *object;
	const duk__json_path *outer;
	duk_uint_t depth;
};

/* What JSON.rawJSON has made: see js/library/json.js. */
DUK_LOCAL bool duk__write_raw_json(duk_json_enc_ctx *js_ctx, duk_hobject *object) {
	duk_hthread *thr = js_ctx->thr;

	if (DUK_HOBJECT_GET_PROTOTYPE(thr->heap, object) != NULL) {
		return false;
	}
	duk_push_literal(thr, DUK_HIDDEN_SYMBOL("rawJson"));
	duk_tval *text = duk_hobject_find_entry_tval_ptr(thr->heap, object, duk_known_hstring(thr, -1));
	if (text != NULL) {
		duk__emit_hstring(js_ctx, DUK_TVAL_GET_STRING(text));
	}
	duk_pop(thr);
	return text != NULL;
}

DUK_LOCAL bool duk__write_plain_object(duk_json_enc_ctx *js_ctx, const duk__json_path &path);

DUK_LOCAL bool duk__write_plain_value(duk_json_enc_ctx *js_ctx, duk_tval *value, const duk__json_path &path) {
	duk_count_work(js_ctx->thr, 3);
	if (DUK_TVAL_IS_OBJECT(value)) {
		duk_hobject *object = DUK_TVAL_GET_OBJECT(value);
		return duk__write_raw_json(js_ctx, object) || duk__write_plain_object(js_ctx, { object, &path, path.depth + 1 });
	} else if (DUK_TVAL_IS_STRING(value) && !DUK_HSTRING_HAS_SYMBOL(DUK_TVAL_GET_STRING(value))) {
		duk__json_enc_quote_string(js_ctx, DUK_TVAL_GET_STRING(value));
	} else if (DUK_TVAL_IS_NUMBER(value)) {
		duk_push_number(js_ctx->thr, DUK_TVAL_GET_NUMBER(value));
		duk__json_enc_double(js_ctx);
		duk_pop_unsafe(js_ctx->thr);
	} else if (DUK_TVAL_IS_BOOLEAN(value)) {
		duk__emit_stridx(js_ctx, DUK_TVAL_GET_BOOLEAN(value) ? DUK_STRIDX_TRUE : DUK_STRIDX_FALSE);
	} else if (DUK_TVAL_IS_NULL(value)) {
		duk__emit_stridx(js_ctx, DUK_STRIDX_LC_NULL);
	} else {
		return false;
	}
	return true;
}

DUK_LOCAL bool duk__is_plain_data(duk_json_enc_ctx *js_ctx, const duk__json_path &path) {
	duk_hthread *thr = js_ctx->thr;
	duk_hobject *object = path.object;
	duk_int_t entry, bucket;

	if (path.depth > js_ctx->recursion_limit) {
		return false;
	}
	duk_charge(thr, DUK_EFFORT_SCAN_SLOT, path.depth + DUK_HOBJECT_GET_ENEXT(object));
	for (const duk__json_path *outer = path.outer; outer != NULL; outer = outer->outer) {
		if (outer->object == object) {
			return false;
		}
	}
	duk_hobject *holder = object;
	for (int level = 0; holder != NULL; level++, holder = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, holder)) {
		if (level == 8 || DUK_HOBJECT_IS_PROXY(holder) ||
		    duk_hobject_find_entry(thr->heap, holder, DUK_HTHREAD_STRING_TO_JSON(thr), &entry, &bucket)) {
			return false;
		}
	}
	if (DUK_HOBJECT_HAS_EXOTIC_ARRAY(object)) {
		return ((duk_harray *) object)->length <= DUK_HOBJECT_GET_ASIZE(object);
	}
	return DUK_HOBJECT_GET_CLASS_NUMBER(object) == DUK_HOBJECT_CLASS_OBJECT && !DUK_HOBJECT_HAS_ARRAY_PART(object);
}

DUK_LOCAL bool duk__write_plain_object(duk_json_enc_ctx *js_ctx, const duk__json_path &path) {
	duk_hthread *thr = js_ctx->thr;
	duk_hobject *object = path.object;
	bool is_array = DUK_HOBJECT_HAS_EXOTIC_ARRAY(object);
	bool is_empty = true;

	if (!duk__is_plain_data(js_ctx, path)) {
		return false;
	}
	duk__emit_1(js_ctx, is_array ? DUK_ASC_LBRACKET : DUK_ASC_LCURLY);
	for (duk_uint32_t at = 0, end = is_array ? ((duk_harray *) object)->length : DUK_HOBJECT_GET_ENEXT(object); at < end; at++) {
		duk_hstring *key = is_array ? NULL : duk__listed_key(thr, object, at);
		if (!is_array && key == NULL) {
			continue;
		}
		if (key != NULL && (DUK_HSTRING_HAS_ARRIDX(key) || DUK_HOBJECT_E_SLOT_IS_ACCESSOR(thr->heap, object, at))) {
			return false;
		}
		if (!is_empty) {
			duk__emit_1(js_ctx, DUK_ASC_COMMA);
		}
		is_empty = false;
		if (js_ctx->h_gap != NULL) {
			duk__json_enc_newline_indent(js_ctx, path.depth);
		}
		if (key != NULL) {
			duk__json_enc_quote_string(js_ctx, key);
			js_ctx->h_gap != NULL ? duk__emit_2(js_ctx, DUK_ASC_COLON, DUK_ASC_SPACE) : duk__emit_1(js_ctx, DUK_ASC_COLON);
		}
		duk_tval *value = is_array ? DUK_HOBJECT_A_GET_VALUE_PTR(thr->heap, object, at) :
		                             DUK_HOBJECT_E_GET_VALUE_TVAL_PTR(thr->heap, object, at);
		if (!duk__write_plain_value(js_ctx, value, path)) {
			return false;
		}
	}
	if (!is_empty && js_ctx->h_gap != NULL) {
		duk__json_enc_newline_indent(js_ctx, path.depth - 1);
	}
	duk__emit_1(js_ctx, is_array ? DUK_ASC_RBRACKET : DUK_ASC_RCURLY);
	return true;
}

DUK_INTERNAL bool duk_write_plain_json(duk_json_enc_ctx *js_ctx, duk_hobject *object) {
	if (duk__write_raw_json(js_ctx, object)) {
		return true;
	}
	/* Each level tries again what the one around it gave up on, so the deeper ones do not try. */
	const duk_uint_t deepest_try = 4;
	if (js_ctx->h_replacer != NULL || js_ctx->idx_proplist >= 0 || js_ctx->recursion_depth > deepest_try) {
		return false;
	}
	/* A collection must not move the entries that are being read. */
	struct pinned {
		duk_heap *heap;
		duk_small_uint_t flags;
		~pinned() { heap->ms_base_flags = flags; }
	} pin = { js_ctx->thr->heap, js_ctx->thr->heap->ms_base_flags };
	pin.heap->ms_base_flags |= DUK_MS_FLAG_NO_OBJECT_COMPACTION;

	duk_size_t size = DUK_BW_GET_SIZE(js_ctx->thr, &js_ctx->bw);
	bool is_written = duk__write_plain_object(js_ctx, { object, NULL, js_ctx->recursion_depth + 1 });
	if (!is_written) {
		DUK_BW_SET_SIZE(js_ctx->thr, &js_ctx->bw, size);
	}
	return is_written;
}
