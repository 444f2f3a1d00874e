// The trace reader promises that whatever it accepts is safe to replay.

#include "read_everything.h"
#include "trace/bytes.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  if (const auto trace = loopscope::trace::fromBytes({data, size})) loopscope::fuzz::readEverything(*trace);
  return 0;
}
