/* Where Duktape's operators and built-ins meet a BigInt: see bigint.h. This file is compiled after duktape.c. */

bool duk_is_bigint(duk_context *ctx, duk_idx_t index) {
	return DUK_TVAL_IS_BIGINT(duk_get_tval_or_unused(ctx, index));
}

void duk_unbox_bigint(duk_context *ctx, duk_idx_t index) {
	if (duk_get_class_number(ctx, index) == DUK_HOBJECT_CLASS_BIGINT) {
		index = duk_normalize_index(ctx, index);
		duk_xget_owndataprop_stridx(ctx, index, DUK_STRIDX_INT_VALUE);
		duk_replace(ctx, index);
	}
}

/* The objects and strings that Duktape's own tables lack. */

DUK_INTERNAL duk_size_t duk_copy_bigint_name(duk_small_uint_t stridx, duk_uint8_t *out) {
	static const char *const names[] = { "bigint", "BigInt", "BigInt64Array", "BigUint64Array" };
	const char *name = names[stridx - DUK_STRIDX_LC_BIGINT];

	duk_memcpy(out, name, DUK_STRLEN(name));
	return DUK_STRLEN(name);
}

DUK_LOCAL void duk__push_new_builtin(duk_hthread *thr, duk_small_uint_t bidx, duk_hobject *prototype) {
	duk_uint_t flags = DUK_HOBJECT_FLAG_EXTENSIBLE | DUK_HOBJECT_FLAG_FASTREFS | DUK_HOBJECT_CLASS_AS_FLAGS(DUK_HOBJECT_CLASS_OBJECT);

	thr->builtins[bidx] = duk_push_object_helper_proto(thr, flags, prototype);
	DUK_HOBJECT_INCREF(thr, thr->builtins[bidx]);
}

DUK_INTERNAL void duk_create_bigint_builtins(duk_hthread *thr) {
	const duk_int_t shift = 3;
	duk_hobject *of_typed_arrays = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, thr->builtins[DUK_BIDX_UINT8ARRAY_PROTOTYPE]);

	duk__push_new_builtin(thr, DUK_BIDX_BIGINT_PROTOTYPE, thr->builtins[DUK_BIDX_OBJECT_PROTOTYPE]);
	duk_push_global_object(thr);
	for (duk_small_uint_t kind = 0; kind < 2; kind++) {
		duk_push_c_function(thr, duk_bi_typedarray_constructor, 3);
		duk_set_magic(thr, -1, (duk_int_t) (DUK_HBUFOBJ_ELEM_BIGINT64 + kind) << 2 | shift);
		duk_push_hstring_stridx(thr, DUK_STRIDX_BIGINT64_ARRAY + kind);
		duk_xdef_prop_stridx_short(thr, -2, DUK_STRIDX_NAME, DUK_PROPDESC_FLAGS_C);
		duk__push_new_builtin(thr, DUK_BIDX_BIGINT64ARRAY_PROTOTYPE + kind, of_typed_arrays);
		for (duk_idx_t holder : { -2, -1 }) {
			duk_push_literal(thr, "BYTES_PER_ELEMENT");
			duk_push_int(thr, 1 << shift);
			duk_xdef_prop(thr, holder - 2, DUK_PROPDESC_FLAGS_NONE);
		}
		duk_xdef_prop_stridx_short(thr, -2, DUK_STRIDX_PROTOTYPE, DUK_PROPDESC_FLAGS_NONE);
		duk_xdef_prop_stridx_short(thr, -2, DUK_STRIDX_BIGINT64_ARRAY + kind, DUK_PROPDESC_FLAGS_WC);
	}
	duk_pop_2(thr);
}

/* At the first digit of a literal. Our compiler has checked it, and has taken out its separators. */
DUK_INTERNAL bool duk_lex_bigint(duk_lexer_ctx *lex_ctx, duk_token *token) {
	const duk_uint8_t *start = lex_ctx->input + lex_ctx->window[0].offset;
	const duk_uint8_t *limit = lex_ctx->input + lex_ctx->input_length;
	const duk_uint8_t *end = std::find_if(start, limit, [](duk_uint8_t byte) { return duk_hex_dectab[byte] < 0 && (byte | 0x20) != 'x' && (byte | 0x20) != 'o'; });

	if (end == limit || *end != 'n') {
		return false;
	}
	duk_push_lstring(lex_ctx->thr, (const char *) start, (duk_size_t) (end - start));
	duk_to_bigint(lex_ctx->thr, -1);
	token->str1 = duk_known_hstring(lex_ctx->thr, -1);
	duk_replace(lex_ctx->thr, lex_ctx->slot1_idx);
	for (; start <= end; start++) {
		duk__advance_chars(lex_ctx, 1);
	}
	return true;
}

/* Operators. Those that give false have left primitives on the stack, for Duktape to go on with. */

[[noreturn]] DUK_LOCAL void duk__fail_mixed(duk_hthread *thr) {
	duk_fail_value(thr, DUK_FAIL_BIGINT_MIXED, -1);
}

/* The standard's ToNumeric. Tells whether the result is a BigInt. */
DUK_INTERNAL bool duk_to_numeric(duk_hthread *thr, duk_idx_t index) {
	duk_to_primitive(thr, index, DUK_HINT_NUMBER);
	if (duk_is_bigint(thr, index)) {
		return true;
	}
	duk_to_number(thr, index);
	return false;
}

DUK_LOCAL constexpr duk_bigint_operator duk__operator_of(duk_small_uint_t opcode) {
	return (duk_bigint_operator) ((opcode - DUK_OP_ADD) >> 2);
}
static_assert(duk__operator_of(DUK_OP_EXP) == DUK_BIGINT_POWER && duk__operator_of(DUK_OP_BASL) == DUK_BIGINT_SHIFT_LEFT &&
              duk__operator_of(DUK_OP_BASR) == DUK_BIGINT_SHIFT_RIGHT);

/* [ left right ] -> [ ], with the result in a register. */
DUK_INTERNAL DUK_NOINLINE bool duk_bigint_binary(duk_hthread *thr, duk_small_uint_t opcode, duk_idx_t result) {
	bool is_left = duk_to_numeric(thr, -2);

	if (is_left != duk_to_numeric(thr, -1)) {
		duk__fail_mixed(thr);
	}
	if (is_left) {
		duk_bigint_operate(thr, duk__operator_of(opcode));
		duk_replace(thr, result);
	}
	return is_left;
}

/* The same for `+`, whose operands are primitives already. */
DUK_INTERNAL DUK_NOINLINE bool duk_bigint_add(duk_hthread *thr, duk_idx_t result) {
	return !duk_is_string_notsymbol(thr, -2) && !duk_is_string_notsymbol(thr, -1) && duk_bigint_binary(thr, DUK_OP_ADD, result);
}

/* [ operand ] -> [ ], likewise. Negation is a product with -1, and the complement an exclusive or. */
DUK_INTERNAL DUK_NOINLINE bool duk_bigint_unary(duk_hthread *thr, duk_small_uint_t opcode, duk_idx_t result) {
	if (opcode == DUK_OP_UNP || !duk_to_numeric(thr, -1)) {
		return false;
	}
	duk_push_bigint(thr, UINT64_MAX, true);
	return duk_bigint_binary(thr, opcode == DUK_OP_UNM ? DUK_OP_MUL : DUK_OP_BXOR, result);
}

/* For `++` and `--`. It converts the value at `index`, and if that is a BigInt, pushes the result and the new value. */
DUK_LOCAL bool duk__push_updated(duk_hthread *thr, duk_idx_t index, duk_small_uint_t opcode) {
	const duk_small_uint_t is_decrement = 1, is_postfix = 2;

	if (!duk_to_numeric(thr, index)) {
		return false;
	}
	duk_dup(thr, index);
	duk_dup_top(thr);
	duk_push_bigint(thr, 1, false);
	duk_bigint_operate(thr, (opcode & is_decrement) != 0 ? DUK_BIGINT_SUBTRACT : DUK_BIGINT_ADD);
	if ((opcode & is_postfix) == 0) {
		duk_copy(thr, -1, -2);
	}
	return true;
}

DUK_INTERNAL DUK_NOINLINE bool duk_bigint_update_register(duk_hthread *thr, duk_idx_t index, duk_small_uint_t opcode, duk_idx_t result) {
	if (!duk__push_updated(thr, index, opcode)) {
		return false;
	}
	duk_replace(thr, index);
	duk_replace(thr, result);
	return true;
}

/* [ value this ] -> [ ] */
DUK_INTERNAL DUK_NOINLINE bool duk_bigint_update_variable(duk_hthread *thr, duk_hstring *name, duk_small_uint_t opcode, bool is_strict,
                                                          duk_idx_t result) {
	if (!duk__push_updated(thr, -2, opcode)) {
		return false;
	}
	duk_js_putvar_activation(thr, thr->callstack_curr, name, DUK_GET_TVAL_NEGIDX(thr, -1), is_strict);
	duk_pop(thr);
	duk_replace(thr, result);
	duk_pop_2(thr);
	return true;
}

/* [ left right ] -> [ ] Of two primitives, at least one of them a BigInt: as duk_bigint_compare(). */
DUK_INTERNAL DUK_NOINLINE double duk_bigint_order(duk_hthread *thr) {
	bool is_left = duk_is_bigint(thr, -2);
	duk_idx_t other = duk_get_top(thr) - (is_left ? 1 : 2);

	if (!duk_is_string_notsymbol(thr, other)) {
		duk_to_numeric(thr, other);
	}
	double order = is_left ? duk_bigint_compare(thr, other - 1, other) : -duk_bigint_compare(thr, other + 1, other);
	duk_pop_2(thr);
	return order;
}

/* `==`, of two numbers or strings in Duktape's sense, which are not the same one. */
DUK_INTERNAL DUK_NOINLINE bool duk_bigint_equals(duk_hthread *thr, duk_tval *left, duk_tval *right) {
	duk_tval *other = DUK_TVAL_IS_BIGINT(left) ? right : left;

	if ((!DUK_TVAL_IS_BIGINT(left) && !DUK_TVAL_IS_BIGINT(right)) || (DUK_TVAL_IS_STRING(other) && DUK_TVAL_STRING_IS_SYMBOL(other))) {
		return false;
	}
	duk_push_tval(thr, left);
	duk_push_tval(thr, right);
	return duk_bigint_order(thr) == 0;
}

/* Typed arrays. */

DUK_INTERNAL void duk_require_same_content(duk_hthread *thr, duk_small_uint_t target_type, duk_hbufobj *source) {
	if ((target_type >= DUK_HBUFOBJ_ELEM_BIGINT64) != DUK_HBUFOBJ_HOLDS_BIGINTS(source)) {
		duk__fail_mixed(thr);
	}
}
