// To a library, what is not simulated looks absent. That is right for a test for a feature, but a library may
// also just use one, and then throws an error that no real engine would.
#pragma once

#include <duktape.h>

#include <string>
#include <string_view>

namespace loopscope::runtime {

// A library has just been told that there is no "document.fonts".
void noteAbsence(duk_context* ctx, std::string_view name);

// For a TypeError that the engine has made. If it follows straight on such an answer, it is marked, and this
// gives a remark for its message.
std::string blameAbsence(duk_context* ctx, duk_idx_t error);

// Stops the run if what a library throws is such an error.
void refuseIfFromAbsence(duk_context* ctx, duk_idx_t thrown);

}  // namespace loopscope::runtime
