// Opens a value, and those near the top inside it, so that the next few clicks need no run of their own.
#pragma once

#include <vector>

#include "runtime/memory/heap_view.h"

namespace loopscope::runtime::memory {

// The first is the one at `place`. `logged` has the values of a Log event.
std::vector<trace::OpenedValue> openValue(const HeapView& heap, const trace::ValuePlace& place,
                                          Object logged);

}  // namespace loopscope::runtime::memory
