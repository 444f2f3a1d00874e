// A job's API and detail in the reader's language. Most are code, but the hosts write a few in English.
#pragma once

#include <string>
#include <string_view>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

bool isCapturing(const trace::Trace& trace, const trace::Job& listener);
// Without the mark of a capturing listener.
std::string_view targetOf(const trace::Trace& trace, const trace::Job& listener);

// The task that settles the promise of a lock's request.
bool isLockRelease(const trace::Trace& trace, const trace::Job& job);

// An address of another host, which is marked as simulated, or any other label as it is.
std::string spokenAddress(std::string_view label, const Catalogue& words);
std::string spokenApi(const trace::Trace& trace, const trace::Job& job, const Catalogue& words);
std::string spokenDetail(const trace::Trace& trace, const trace::Job& job, const Catalogue& words);
// In English it is Trace::label().
std::string spokenLabel(const trace::Trace& trace, trace::JobId id, const Catalogue& words);

}  // namespace loopscope::teach
