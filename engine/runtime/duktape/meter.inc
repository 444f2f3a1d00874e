/* The counting of work, and the prices of meter.h. This file is compiled after duktape.c. */

struct duk__price {
	duk_effort effort;
	double work; /* In instructions that take as long. */
	double nanoseconds; /* As measured in V8. */
};

DUK_LOCAL constexpr duk__price duk__prices[DUK_EFFORT_COUNT] = {
	{ DUK_EFFORT_STEP, 1, 0 },
	{ DUK_EFFORT_COMPARE_BYTE, 1.0 / 64, 0 },
	{ DUK_EFFORT_WALK_BYTE, 1.0 / 6, 0 },
	{ DUK_EFFORT_DECODE_BYTE, 0.5, 0 },
	{ DUK_EFFORT_SCAN_SLOT, 0.25, 0 },
	{ DUK_EFFORT_MOVE_ITEM, 1.0 / 24, 0 },
	{ DUK_EFFORT_CASE_LOOKUP, 3, 0 },
	{ DUK_EFFORT_APPEND, 2, 40 },
	{ DUK_EFFORT_SEARCH_BYTE, 0.25, 0.4 },
	{ DUK_EFFORT_CASE_BYTE, 0.5, 0.7 },
	{ DUK_EFFORT_URI_BYTE, 1, 4 },
	{ DUK_EFFORT_NORMALIZE_BYTE, 8, 8 },
	{ DUK_EFFORT_SPLIT_PART, 2, 18 },
	{ DUK_EFFORT_JOIN_ITEM, 2, 45 },
	{ DUK_EFFORT_COPY_BYTE, 1.0 / 48, 0.1 },
	{ DUK_EFFORT_COPY_ITEM, 0.25, 3 },
	{ DUK_EFFORT_SHIFT_ITEM, 1.0 / 24, 0.2 },
	{ DUK_EFFORT_FIND_ITEM, 0.2, 0.6 },
	{ DUK_EFFORT_CONVERT_ITEM, 2, 3 },
	{ DUK_EFFORT_LIST_KEY, 0.5, 8 },
	{ DUK_EFFORT_LIST_DICTIONARY_KEY, 2, 150 },
	{ DUK_EFFORT_WRITE_JSON_BYTE, 0, 5 },
	{ DUK_EFFORT_READ_JSON_BYTE, 0.25, 9 },
	{ DUK_EFFORT_REGEXP_STEP, 0.35, 0.3 },
	{ DUK_EFFORT_REGEXP_MATCH, 10, 50 },
	{ DUK_EFFORT_FIND_KEY, 4, 20 },
	{ DUK_EFFORT_PLACE_KEY, 2, 40 },
	{ DUK_EFFORT_SORT_BY_CALL, 0, 20 },
	{ DUK_EFFORT_SORT_BY_TEXT, 1.5, 50 },
	{ DUK_EFFORT_SORT_BY_NUMBER, 0.5, 4 },
	{ DUK_EFFORT_PROMISE_JOB, 0, 400 },
	{ DUK_EFFORT_HASH_BYTE, 0, 2.5 },
	{ DUK_EFFORT_BIGINT_RESULT, 4, 10 },
	{ DUK_EFFORT_BIGINT_STEP, 1.0 / 12, 0.15 },
	{ DUK_EFFORT_NANOSECOND, 0, 1 },
};

static_assert([] {
	for (int at = 0; at < DUK_EFFORT_COUNT; at++) {
		if (duk__prices[at].effort != at) {
			return false;
		}
	}
	return true;
}());

/* Far more than any allowance of a second, and far from overflowing the counter. */
#define DUK__MOST_WORK_AT_ONCE 1000000000

DUK_INTERNAL void duk_count_work(duk_hthread *thr, duk_int_t units) {
	thr->interrupt_counter -= units;
	while (DUK_UNLIKELY(thr->interrupt_counter < -DUK_WORK_PER_POLL)) {
		thr->interrupt_counter += DUK_WORK_PER_POLL;
		if (duk_runtime_poll(thr->heap->heap_udata)) {
			DUK_ERROR_RANGE(thr, "execution timeout");
		}
	}
}

DUK_INTERNAL void duk_owe_work(duk_heap *heap, duk_int_t units) {
	duk_hthread *thr = heap->curr_thread;
	if (thr != NULL && thr->interrupt_counter > -DUK__MOST_WORK_AT_ONCE) {
		thr->interrupt_counter -= units;
	}
}

void duk_charge(duk_context *ctx, duk_effort effort, double count) {
	const duk__price &price = duk__prices[effort];
	double work = price.work * count;

	duk_count_work(ctx, work < DUK__MOST_WORK_AT_ONCE ? (duk_int_t) work : DUK__MOST_WORK_AT_ONCE);
	if (price.nanoseconds > 0) {
		duk_runtime_spend(ctx->heap->heap_udata, price.nanoseconds * count);
	}
}

/* As memcmp. Most strings differ at once, so only those that begin alike pay by their length. */
DUK_INTERNAL int duk_compare_bytes(duk_hthread *thr, const duk_uint8_t *left, const duk_uint8_t *right, duk_size_t size) {
	if (size > 32 && duk_memcmp(left, right, 32) == 0) {
		duk_charge(thr, DUK_EFFORT_COMPARE_BYTE, (double) size + 64);
	}
	return duk_memcmp(left, right, size);
}

/* One step of a search. `searched` counts them. */
DUK_INTERNAL bool duk_matches_at(duk_hthread *thr, const duk_uint8_t *at, const duk_uint8_t *wanted, duk_size_t size, duk_size_t searched) {
	if (searched % 64 == 63) {
		duk_charge(thr, DUK_EFFORT_SEARCH_BYTE, 64);
	}
	return size == 0 || (*at == *wanted && duk_compare_bytes(thr, at, wanted, size) == 0);
}
