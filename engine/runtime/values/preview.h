// Short texts for values. They run no getter, trap or other code of the learner's.
#pragma once

#include <duktape.h>

#include <string>
#include <string_view>

#include "trace/events.h"

namespace loopscope::runtime {

// Where a prototype keeps the function that `runtime.describeAs` was given.
inline constexpr const char* kDescriberKey = DUK_HIDDEN_SYMBOL("describe");

void appendPreview(std::string& out, duk_context* ctx, duk_idx_t index);
trace::TextId previewText(duk_context* ctx, duk_idx_t index);

// A data property that is a string, own or inherited, as UTF-8. `key` must be a literal.
std::string peekText(duk_context* ctx, duk_idx_t index, const char* key);
// The name of the object's constructor, or "".
std::string classNameOf(duk_context* ctx, duk_idx_t index);
// "TypeError: message"
std::string headlineOf(duk_context* ctx, duk_idx_t error);
// As String(value) gives a primitive.
std::string primitiveText(duk_context* ctx, duk_idx_t index);

// These take the bytes of one of Duktape's strings, and need no heap.
bool isSymbolOrBigInt(std::string_view bytes);
std::string stringText(std::string_view bytes, std::string_view bigIntSuffix = "");
std::string quotedText(std::string_view bytes, std::size_t length);

}  // namespace loopscope::runtime
