/* The calls declared in calls.h. This file is compiled after duktape.c, whose internals it needs. */

#include "runtime/duktape/calls.h"

duk_open_call duk_innermost_call(duk_context *ctx) {
	duk_hthread *thread = duk_running_thread(ctx);
	return { thread, thread->callstack_curr };
}

duk_open_call duk_caller_of(duk_open_call call) {
	duk_activation *parent = ((duk_activation *) call.frame)->parent;
	duk_hthread *resumer = call.thread->resumer;

	if (parent != NULL || resumer == NULL) {
		return { call.thread, parent };
	}
	return { resumer, resumer->callstack_curr };
}

void duk_peek_callee(duk_context *ctx, void *frame) {
	duk_push_tval(ctx, &((duk_activation *) frame)->tv_func);
}

/* Nothing may be allocated while the stack unwinds, so duk_watch_call() makes this place beforehand. */
DUK_LOCAL duk_tval *duk__unwinding_value(duk_heap *heap) {
	return duk_hobject_find_entry_tval_ptr_stridx(heap, heap->heap_object, DUK_STRIDX_INT_NEXT);
}

void duk_watch_call(duk_context *ctx, void *frame) {
	if (duk__unwinding_value(ctx->heap) == NULL) {
		duk_push_undefined(ctx);
		duk_hobject_define_property_internal(ctx, ctx->heap->heap_object, DUK_HTHREAD_STRING_INT_NEXT(ctx), DUK_PROPDESC_FLAGS_W);
	}
	((duk_activation *) frame)->flags |= DUK_ACT_FLAG_WATCHED;
}

void duk_push_unwinding_value(duk_context *ctx) {
	duk_push_tval(ctx, duk__unwinding_value(ctx->heap));
}

DUK_INTERNAL void duk_watched_call_returns(duk_hthread *thr) {
	duk_idx_t top = duk_get_top(thr);

	thr->callstack_curr->flags &= ~DUK_ACT_FLAG_WATCHED;
	duk_require_stack(thr, DUK_API_ENTRY_STACK);
	if ((thr->callstack_curr->flags & DUK_ACT_FLAG_CONSTRUCT) && !duk_is_object(thr, -1)) {
		duk_push_this(thr);
	}
	duk_runtime_call_returns(thr);
	duk_set_top(thr, top);
}

DUK_INTERNAL void duk_watched_call_unwinds(duk_hthread *thr) {
	duk_tval *kept;

	/* A heap that is being destroyed unwinds too. */
	if (thr->heap->lj.type != DUK_LJ_TYPE_THROW) {
		return;
	}
	kept = duk__unwinding_value(thr->heap);
	DUK_TVAL_SET_TVAL_UPDREF_NORZ(thr, kept, &thr->heap->lj.value1);
	duk_runtime_call_unwinds(thr->heap->heap_udata);
}
