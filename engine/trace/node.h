// What only Node's runs have: its own callbacks, the requests that a server gets, and the streams' buffers.
#pragma once

#include <array>
#include <cstdint>

#include "trace/events.h"

namespace loopscope::trace {

// What a job is for, if its callback is Node's own. @scripts
enum class Chore : std::uint8_t {
  None,

  // Ticks, microtasks, timers and immediates.
  Emit,  // Its detail is the event.
  Flow,
  ReadAhead,
  AfterWrite,
  Finish,
  Construct,
  Destroy,
  CallBack,
  GoOn,  // After an await in Node's own code.
  Pump,  // The same in a browser, whose only such code is that of its streams.
  Dial,
  UseSocket,
  Flush,
  IdleTimeout,
  Observe,

  // A socket's. The detail is its number, or a server's port.
  Accept,
  Connect,
  Read,
  Write,
  Shutdown,
  Close,
  Stdin,

  // Between threads. Worker and Port are never queued: they stand for handles that are open.
  Worker,
  Port,
  StartUp,
  Output,
  OutputTaken,
  PortClosed,
};

// An HTTP request to one of the program's servers.
struct Request {
  double sent = 0;
  double handled = 0;  // These two count only once it has reached that stage.
  double ended = 0;
  TextId label = 0;   // "GET /slow"
  TextId script = 0;  // As an Input has it, if it came from outside the program.
  TextId status = 0;  // "200 OK"
  TextId body = 0;    // The start of the response's.
  JobId job = 0;      // The one that read it, or else the last for which it waited.
  std::uint32_t padding = 0;
};

// One buffer. A duplex stream has two.
struct Stream {
  TextId name = 0;
  RangeId site = 0;
  std::uint8_t isWritable = 0;
  std::uint8_t countsObjects = 0;
  std::array<std::uint8_t, 2> padding{};
};

}  // namespace loopscope::trace
