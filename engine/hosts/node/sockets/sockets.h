// The system calls that a process's threads make on sockets, with what they mean for the requests on the
// screen.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "hosts/node/sockets/loopback.h"
#include "hosts/node/sockets/poller.h"
#include "hosts/node/sockets/request_log.h"
#include "program/request_line.h"

namespace loopscope::hosts::node {

class Sockets {
 public:
  Loopback& loopback() { return loopback_; }
  const RequestLog& requests() const { return requests_; }
  Poller& pollerOf(loop::Thread& thread);

  SocketId accept(loop::Thread& server, SocketId listener);
  std::string read(loop::Thread& reader, SocketId id, std::size_t most);
  void shutDown(loop::Thread& caller, SocketId id);
  void close(loop::Thread& caller, SocketId id, bool resets);

  // A client of the program's own is about to write that request.
  void announce(loop::Thread& sender, SocketId client, std::string_view label);
  // A client outside the program sends this on a connection of its own, and hangs up when it has the answer.
  void sendFromOutside(loop::Thread& clock, std::string_view script);
  void answer(loop::Thread& server, SocketId connection, std::string_view status, std::string_view body);

 private:
  trace::JobId readerOf(SocketId id) const;
  void hangUpIfOutside(loop::Thread& caller, SocketId client);

  Loopback loopback_;
  RequestLog requests_;
  std::map<trace::ThreadId, Poller> pollers_;
  std::set<SocketId> outside_;
};

}  // namespace loopscope::hosts::node
