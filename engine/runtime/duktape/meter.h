#pragma once

// What an operation costs whose effort grows with its operands: in work, which the budget limits, and in the
// virtual time that V8 would take. meter.inc has the prices. The names follow Duktape's.

#include <duktape.h>

// NOLINTBEGIN(readability-identifier-naming)

enum duk_effort : unsigned char {
  // These cost only work: they are our own way of doing things, or a preview may need them.
  DUK_EFFORT_STEP,  ///< As long as one instruction.
  DUK_EFFORT_COMPARE_BYTE,
  DUK_EFFORT_WALK_BYTE,
  DUK_EFFORT_DECODE_BYTE,
  DUK_EFFORT_SCAN_SLOT,
  DUK_EFFORT_MOVE_ITEM,
  DUK_EFFORT_CASE_LOOKUP,

  // These cost virtual time too. Their counts follow from the operands alone, so that every build agrees.
  DUK_EFFORT_APPEND,
  DUK_EFFORT_SEARCH_BYTE,
  DUK_EFFORT_CASE_BYTE,
  DUK_EFFORT_URI_BYTE,
  DUK_EFFORT_NORMALIZE_BYTE,
  DUK_EFFORT_SPLIT_PART,
  DUK_EFFORT_JOIN_ITEM,
  DUK_EFFORT_COPY_BYTE,
  DUK_EFFORT_COPY_ITEM,
  DUK_EFFORT_SHIFT_ITEM,
  DUK_EFFORT_FIND_ITEM,
  DUK_EFFORT_CONVERT_ITEM,
  DUK_EFFORT_LIST_KEY,
  DUK_EFFORT_LIST_DICTIONARY_KEY,
  DUK_EFFORT_WRITE_JSON_BYTE,
  DUK_EFFORT_READ_JSON_BYTE,
  DUK_EFFORT_REGEXP_STEP,
  DUK_EFFORT_REGEXP_MATCH,
  DUK_EFFORT_FIND_KEY,
  DUK_EFFORT_PLACE_KEY,
  DUK_EFFORT_SORT_BY_CALL,
  DUK_EFFORT_SORT_BY_TEXT,
  DUK_EFFORT_SORT_BY_NUMBER,
  DUK_EFFORT_PROMISE_JOB,
  DUK_EFFORT_HASH_BYTE,
  DUK_EFFORT_BIGINT_RESULT,
  DUK_EFFORT_BIGINT_STEP,  ///< As long as the product of two digits.
  DUK_EFFORT_NANOSECOND,   ///< For built-ins in JavaScript, whose bytecode is their work.
  DUK_EFFORT_COUNT,
};

/// Charges for `count` of them. It leaves by duk_abandon() if that is too much, so it is best called first.
void duk_charge(duk_context* ctx, duk_effort effort, double count);

/// Duktape calls this, with the user data of the heap.
void duk_runtime_spend(void* heap, double nanoseconds);

// NOLINTEND(readability-identifier-naming)
