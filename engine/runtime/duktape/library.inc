// The parts of library.h that need Duktape's private structures. It is compiled inside duktape.c.

bool duk_is_proxy(duk_hthread* thr, duk_idx_t index) {
  duk_hobject* object = duk_get_hobject(thr, index);
  return object != nullptr && DUK_HOBJECT_IS_PROXY(object);
}

void duk_push_proxy_handler(duk_hthread* thr, duk_idx_t index) {
  duk_push_hobject(thr, reinterpret_cast<duk_hproxy*>(duk_known_hobject(thr, index))->handler);
}

void duk_push_kind(duk_hthread* thr, duk_idx_t index) {
  duk_hobject* object = duk_get_hobject(thr, index);
  if (object == nullptr) {
    duk_push_hstring_empty(thr);
  } else if (DUK_HOBJECT_IS_PROXY(object)) {
    duk_push_literal(thr, "Proxy");
  } else {
    duk_push_hstring(thr, DUK_HOBJECT_GET_CLASS_STRING(thr->heap, object));
  }
}

duk_c_function duk_swap_c_function(duk_hthread* thr, duk_idx_t index, duk_c_function body) {
  duk_hnatfunc* function = duk_require_hnatfunc(thr, index);
  const duk_c_function previous = function->func;
  function->func = body;
  return previous;
}

void duk_detach_buffer(duk_hthread* thr, duk_idx_t index) {
  duk_hobject* object = duk_require_hobject_with_class(thr, index, DUK_HOBJECT_CLASS_ARRAYBUFFER);
  const duk_hbuffer* bytes = reinterpret_cast<duk_hbufobj*>(object)->buf;
  // A buffer does not know its views, so look through the heap for them.
  for (duk_heaphdr* at = thr->heap->heap_allocated; at != nullptr; at = DUK_HEAPHDR_GET_NEXT(thr->heap, at)) {
    duk_count_work(thr, 1);
    if (!DUK_HEAPHDR_IS_OBJECT(at) || !DUK_HOBJECT_IS_BUFOBJ(reinterpret_cast<duk_hobject*>(at))) continue;
    auto* view = reinterpret_cast<duk_hbufobj*>(at);
    if (view->buf == bytes) view->offset = view->length = 0;
  }
}
