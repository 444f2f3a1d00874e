// Follows each HTTP request to the program's own servers, from when it is sent until it is answered.
#pragma once

#include <deque>
#include <map>
#include <string_view>

#include "hosts/node/sockets/loopback.h"

namespace loopscope::hosts::node {

// A connection is known by the server's end of it.
class RequestLog {
 public:
  // `waitsFor` is the job that will accept or read it. With no connection, it has been refused.
  void send(loop::Thread& sender, SocketId connection, std::string_view label, std::string_view script,
            trace::JobId waitsFor);

  // The running job has done this.
  void accept(loop::Thread& server, SocketId connection);
  void read(loop::Thread& server, SocketId connection);

  void answer(loop::Thread& server, SocketId connection, std::string_view status, std::string_view body);
  void drop(loop::Thread& closer, SocketId connection);

  // The oldest that is still open, or 0.
  trace::RequestId firstOn(SocketId connection) const;

 private:
  struct Open {
    trace::RequestId id = 0;
    bool isRead = false;
  };

  std::map<SocketId, std::deque<Open>> open_;
};

}  // namespace loopscope::hosts::node
