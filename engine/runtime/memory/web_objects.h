// What a node, an event or a response holds. A program reads that through getters, which are never run here,
// so it is read from the records behind them: see declareSlots() in hosts/common/js/web-idl.js.
#pragma once

#include <string>

#include "runtime/memory/reader.h"

namespace loopscope::runtime::memory {

// `<li id="a">` or `#text "hi"`, and empty for what is no node.
std::string nodeSummary(const HeapView& heap, Object object);

// True if the object is itself such a record, which has nothing else to show. A node that the program has
// never held is no more than that.
bool listWebFields(const HeapView& heap, Object object, SlotPage& page);

}  // namespace loopscope::runtime::memory
