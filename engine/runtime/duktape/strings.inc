/* Long strings share their bytes, so that appending, prepending and slicing copy nothing that is there already.
 * They are interned like any other. This file is compiled after duktape.c.
 *
 *   | room | used: "ab" and "abc" begin at the same byte | 0 | room |
 *
 * A string that stops short of the used part's end has no zero after it, until C code asks for one.
 */

struct duk_text_block {
	duk_uint32_t references;
	duk_uint32_t capacity; /* Without the zero. */
	duk_uint32_t used_from;
	duk_uint32_t used_to;
	bool is_grown; /* It was made by joining two strings. */

	duk_uint8_t *bytes() { return (duk_uint8_t *) (this + 1); }
};

struct duk__long_string : duk_hstring_external {
	duk_text_block *block;
	duk_text_block *former; /* C code may still point into the block that it has moved from. */

	duk_uint32_t from() const { return (duk_uint32_t) (extdata - block->bytes()); }
	duk_uint32_t to() const { return from() + DUK_HSTRING_GET_BYTELEN(&str); }
};

DUK_LOCAL duk__long_string *duk__as_long(duk_hstring *string) {
	return DUK_HSTRING_HAS_EXTDATA(string) ? (duk__long_string *) string : NULL;
}

DUK_LOCAL duk_uint64_t duk__mix(duk_uint64_t hash, const duk_uint8_t *eight_bytes) {
	duk_uint64_t word;
	duk_memcpy(&word, eight_bytes, sizeof(word));
	hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
	return hash ^ (hash >> 32);
}

/* Of a long string it takes both ends and some samples, so that its cost has a bound. */
DUK_INTERNAL duk_uint32_t duk_hash_string(const duk_uint8_t *bytes, duk_size_t size) {
	const duk_size_t end_bytes = 48;
	duk_uint64_t hash = (duk_uint64_t) size * 0xBF58476D1CE4E5B9U;
	duk_uint8_t padded[8] = {};

	if (size < 8) {
		for (duk_size_t at = 0; at < size; at++) {
			hash ^= (duk_uint64_t) bytes[at] << (8 * at);
		}
	} else {
		for (duk_size_t at = 0; at + 8 < size; at += 8) {
			hash = duk__mix(hash, bytes + at);
			if (size >= DUK_LONG_STRING_BYTES && at >= end_bytes && at + end_bytes < size) {
				at = std::min(at + size / 16, size - end_bytes);
			}
		}
		hash = duk__mix(hash, bytes + size - 8);
	}
	return (duk_uint32_t) duk__mix(duk__mix(hash, padded), padded);
}

/* For a string of the same hash and size. */
DUK_INTERNAL bool duk_has_bytes(duk_heap *heap, duk_hstring *string, const duk_uint8_t *bytes) {
	duk_uint32_t size = DUK_HSTRING_GET_BYTELEN(string);

	if (size >= DUK_LONG_STRING_BYTES) {
		if (bytes == DUK_HSTRING_GET_DATA(string)) {
			return true;
		}
		duk_owe_work(heap, (duk_int_t) (size / 64));
	}
	return duk_memcmp_unsafe(bytes, DUK_HSTRING_GET_DATA(string), size) == 0;
}

/* The caller holds its one reference, and writes the used part. */
DUK_LOCAL duk_text_block *duk__alloc_block(duk_heap *heap, duk_uint32_t room_before, duk_uint32_t size, duk_uint32_t room_after) {
	duk_uint32_t capacity = room_before + size + room_after;
	duk_text_block *block = (duk_text_block *) DUK_ALLOC(heap, sizeof(duk_text_block) + capacity + 1);

	if (block != NULL) {
		*block = { 1, capacity, room_before, room_before + size, false };
		block->bytes()[block->used_to] = 0;
	}
	return block;
}

DUK_LOCAL void duk__release_block(duk_heap *heap, duk_text_block *block) {
	if (block != NULL && --block->references == 0) {
		DUK_FREE(heap, block);
	}
}

/* The bytes are copied, unless they lie in heap->block_to_share. */
DUK_INTERNAL duk_hstring *duk_alloc_long_string(duk_heap *heap, const duk_uint8_t *bytes, duk_uint32_t size) {
	duk_text_block *block = heap->block_to_share;

	if (block != NULL) {
		block->references++;
	} else if ((block = duk__alloc_block(heap, 0, size, 0)) != NULL) {
		duk_memcpy(block->bytes(), bytes, size);
		bytes = block->bytes();
	} else {
		return NULL;
	}
	duk__long_string *string = (duk__long_string *) DUK_ALLOC(heap, sizeof(duk__long_string));
	if (string == NULL) {
		duk__release_block(heap, block);
		return NULL;
	}
	duk_memzero(string, sizeof(*string));
	DUK_HEAPHDR_SET_TYPE_AND_FLAGS(&string->str.hdr, DUK_HTYPE_STRING, DUK_HSTRING_FLAG_EXTDATA);
	string->extdata = bytes;
	string->block = block;
	return &string->str;
}

DUK_INTERNAL void duk_release_long_string(duk_heap *heap, duk_hstring *string) {
	duk__release_block(heap, duk__as_long(string)->block);
	duk__release_block(heap, duk__as_long(string)->former);
}

/* Once a string is alone in its block, the rest is room again. */
DUK_LOCAL void duk__reclaim_room(duk__long_string *string) {
	if (string->block->references == 1) {
		string->block->used_from = string->from();
		string->block->used_to = string->to();
		string->block->bytes()[string->to()] = 0;
	}
}

DUK_INTERNAL const char *duk_terminate_string(duk_hthread *thr, duk_hstring *h) {
	duk__long_string *string = duk__as_long(h);
	duk_uint32_t size = DUK_HSTRING_GET_BYTELEN(h);

	if (string != NULL) {
		duk__reclaim_room(string);
	}
	if (string != NULL && string->extdata[size] != 0) {
		duk_text_block *block = duk__alloc_block(thr->heap, 0, size, 0);
		if (block == NULL) {
			DUK_ERROR_ALLOC_FAILED(thr);
		}
		duk_memcpy(block->bytes(), string->extdata, size);
		duk__release_block(thr->heap, string->former);
		string->former = string->block;
		string->block = block;
		string->extdata = block->bytes();
	}
	return (const char *) DUK_HSTRING_GET_DATA(h);
}

/* It takes over one reference to the block. `length` is in characters, which saves counting them. */
DUK_LOCAL duk_hstring *duk__intern_in(duk_hthread *thr, duk_text_block *block, duk_size_t from, duk_size_t size, duk_size_t length) {
	thr->heap->block_to_share = block;
	duk_hstring *string = duk_heap_strtable_intern(thr->heap, block->bytes() + from, (duk_uint32_t) size);
	thr->heap->block_to_share = NULL;
	duk__release_block(thr->heap, block);
	if (string == NULL) {
		DUK_ERROR_ALLOC_FAILED(thr);
	}
	string->clen = (duk_uint32_t) length;
	if (length == size) {
		DUK_HSTRING_SET_ASCII(string);
	}
	return string;
}

DUK_INTERNAL duk_hstring *duk_intern_part(duk_hthread *thr, duk_hstring *whole, duk_size_t offset, duk_size_t size, duk_size_t length) {
	if (size < DUK_LONG_STRING_BYTES) {
		return duk_heap_strtable_intern_checked(thr, DUK_HSTRING_GET_DATA(whole) + offset, (duk_uint32_t) size);
	}
	duk__long_string *string = duk__as_long(whole);
	string->block->references++;
	return duk__intern_in(thr, string->block, string->from() + offset, size, length);
}

DUK_LOCAL duk_hstring *duk__join_long(duk_hthread *thr, duk_hstring *left, duk_hstring *right) {
	duk_uint32_t left_size = DUK_HSTRING_GET_BYTELEN(left);
	duk_uint32_t right_size = DUK_HSTRING_GET_BYTELEN(right);
	duk_uint32_t size = left_size + right_size;
	duk_size_t length = DUK_HSTRING_GET_CHARLEN(left) + DUK_HSTRING_GET_CHARLEN(right);
	bool grows_right = left_size >= right_size;
	duk__long_string *longer = duk__as_long(grows_right ? left : right);
	duk_text_block *block;
	duk_uint32_t room_before = 0;
	duk_uint32_t room_after = 0;

	if (longer != NULL) {
		duk__reclaim_room(longer);
		block = longer->block;
		if (grows_right && longer->to() == block->used_to && right_size <= block->capacity - block->used_to) {
			duk_charge(thr, DUK_EFFORT_COMPARE_BYTE, right_size);
			duk_memcpy(block->bytes() + block->used_to, DUK_HSTRING_GET_DATA(right), right_size);
			block->used_to += right_size;
			block->bytes()[block->used_to] = 0;
			block->references++;
			return duk__intern_in(thr, block, longer->from(), size, length);
		}
		if (!grows_right && longer->from() == block->used_from && left_size <= block->used_from) {
			duk_charge(thr, DUK_EFFORT_COMPARE_BYTE, left_size);
			block->used_from -= left_size;
			duk_memcpy(block->bytes() + block->used_from, DUK_HSTRING_GET_DATA(left), left_size);
			block->references++;
			return duk__intern_in(thr, block, block->used_from, size, length);
		}
		/* Only a string that has grown before gets room, and it keeps what it has at its other end. */
		duk_uint32_t room = block->is_grown ? size / 4 : 0;
		room_before = grows_right ? std::min(block->used_from, room) : room;
		room_after = grows_right ? room : std::min(block->capacity - block->used_to, room);
	}
	block = duk__alloc_block(thr->heap, room_before, size, room_after);
	if (block == NULL) {
		DUK_ERROR_ALLOC_FAILED(thr);
	}
	block->is_grown = true;
	duk_memcpy(block->bytes() + room_before, DUK_HSTRING_GET_DATA(left), left_size);
	duk_memcpy(block->bytes() + room_before + left_size, DUK_HSTRING_GET_DATA(right), right_size);
	return duk__intern_in(thr, block, room_before, size, length);
}

DUK_LOCAL duk_hstring *duk__operand_as_string(duk_hthread *thr, duk_idx_t index) {
	duk_hstring *string = duk_get_hstring_notsymbol(thr, index);
	return string != NULL ? string : duk_to_hstring(thr, index);
}

/* [ left right ] -> [ left + right ] */
DUK_INTERNAL void duk_append(duk_hthread *thr) {
	duk_hstring *left = duk__operand_as_string(thr, -2);
	duk_hstring *right = duk__operand_as_string(thr, -1);
	duk_uint32_t left_size = DUK_HSTRING_GET_BYTELEN(left);
	duk_uint32_t right_size = DUK_HSTRING_GET_BYTELEN(right);
	duk_hstring *result;

	duk_charge(thr, DUK_EFFORT_APPEND, 1);
	if (left_size == 0 || right_size == 0) {
		result = left_size == 0 ? right : left;
	} else if (right_size > DUK_HSTRING_MAX_BYTELEN - left_size) {
		DUK_ERROR_RANGE(thr, DUK_STR_RESULT_TOO_LONG);
	} else if (left_size + right_size < DUK_LONG_STRING_BYTES) {
		duk_uint8_t bytes[DUK_LONG_STRING_BYTES];
		duk_memcpy(bytes, DUK_HSTRING_GET_DATA(left), left_size);
		duk_memcpy(bytes + left_size, DUK_HSTRING_GET_DATA(right), right_size);
		result = duk_heap_strtable_intern_checked(thr, bytes, left_size + right_size);
	} else {
		result = duk__join_long(thr, left, right);
	}
	duk_push_hstring(thr, result);
	duk_replace(thr, -3);
	duk_pop_unsafe(thr);
}
