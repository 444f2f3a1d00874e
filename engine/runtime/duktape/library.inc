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
  } else if (DUK_HOBJECT_GET_CLASS_NUMBER(object) == DUK_HOBJECT_CLASS_ARRAYBUFFER &&
             DUK_HBUFOBJ_IS_SHARED(reinterpret_cast<duk_hbufobj*>(object))) {
    duk_push_literal(thr, "SharedArrayBuffer");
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

bool duk_is_read_for_typeof(duk_hthread* thr) {
  const duk_activation* reader = thr->callstack_curr->parent;
  if (reader == nullptr || reader->func == nullptr || !DUK_HOBJECT_IS_COMPFUNC(reader->func)) return false;
  const duk_instr_t* next = reader->curr_pc;
  const duk_instr_t read = next[-1];
  if (DUK_DEC_OP(read) == DUK_OP_TYPEOFID) return true;
  if (DUK_DEC_OP(read) != DUK_OP_GETVAR && (DUK_DEC_OP(read) & ~3U) != DUK_OP_GETPROP) return false;
  // In `typeof a?.b` the value is first moved to where the chain's branches meet.
  for (duk_uint_t place = DUK_DEC_A(read);; next++) {
    if (DUK_DEC_OP(*next) == DUK_OP_JUMP && DUK_DEC_ABC(*next) >= DUK_BC_JUMP_BIAS) {
      next += DUK_DEC_ABC(*next) - DUK_BC_JUMP_BIAS;
    } else if (DUK_DEC_OP(*next) == DUK_OP_LDREG && DUK_DEC_BC(*next) == place && DUK_DEC_OP(next[1]) != DUK_OP_LDREG) {
      place = DUK_DEC_A(*next);
    } else {
      return DUK_DEC_OP(*next) == DUK_OP_TYPEOF && DUK_DEC_BC(*next) == place;
    }
  }
}

bool duk_has_member(duk_hthread* thr, duk_idx_t index) {
  duk_hstring* key = duk_known_hstring(thr, -1);
  duk_hobject* holder = duk_require_hobject(thr, index);
  duk_propdesc own;
  do {
    if (duk_hobject_get_own_propdesc(thr, holder, key, &own, 0)) return true;
    holder = DUK_HOBJECT_GET_PROTOTYPE(thr->heap, holder);
  } while (holder != nullptr && holder != thr->builtins[DUK_BIDX_OBJECT_PROTOTYPE] &&
           holder != thr->builtins[DUK_BIDX_FUNCTION_PROTOTYPE]);
  return false;
}

void duk_enumerate_last(duk_hthread* thr, duk_idx_t index) {
  duk_hstring* key = duk_known_hstring(thr, -1);
  duk_hobject* holder = duk_require_hobject(thr, index);
  duk_propdesc own;
  if (!duk_hobject_get_own_propdesc(thr, holder, key, &own, DUK_GETDESC_FLAG_PUSH_VALUE)) return;
  if ((own.flags & DUK_PROPDESC_FLAG_CONFIGURABLE) == 0) return;
  duk_uint_t flags = DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_HAVE_WRITABLE | (own.flags & DUK_DEFPROP_WRITABLE);
  if ((own.flags & DUK_PROPDESC_FLAG_ACCESSOR) != 0) {
    flags = DUK_DEFPROP_HAVE_GETTER | DUK_DEFPROP_HAVE_SETTER;
    duk_pop(thr);
    for (duk_hobject* function : {own.get, own.set}) function ? duk_push_hobject(thr, function) : duk_push_undefined(thr);
  }
  duk_hobject_delprop_raw(thr, holder, key, 0);
  duk_def_prop(thr, index, flags | DUK_DEFPROP_SET_ENUMERABLE | DUK_DEFPROP_SET_CONFIGURABLE);
}

bool duk_push_own_function(duk_hthread* thr, duk_idx_t index) {
  duk_tval* value =
      duk_hobject_find_entry_tval_ptr(thr->heap, duk_require_hobject(thr, index), duk_known_hstring(thr, -1));
  if (value == nullptr || !DUK_TVAL_IS_OBJECT(value) || !DUK_HOBJECT_IS_CALLABLE(DUK_TVAL_GET_OBJECT(value))) return false;
  duk_push_tval(thr, value);
  return true;
}
