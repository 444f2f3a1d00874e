// Node's own callbacks outnumber a program's many times over, so they get only the steps that the queues
// need.
#pragma once

#include "trace/trace.h"

namespace loopscope::trace {

// A tick or a microtask of Node's own.
bool isQuiet(const Job& job);

// Whether its card shows the time left. A socket's does not: nothing in Node knows when data will come.
bool countsDown(const Job& job);

// Each is still seen at the head of its queue, and then starting. The events must be in order of time.
void quietenChores(Trace& trace);

}  // namespace loopscope::trace
