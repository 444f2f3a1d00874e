// The kernel's side of TCP within one machine, as Linux has it. Nothing here, or anywhere, is a real socket.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>

#include "loop/thread.h"

namespace loopscope::hosts::node {

using SocketId = std::uint32_t;

// @scripts
enum class SocketError : std::uint8_t { None, Refused, Reset, BrokenPipe };

// Each call takes the thread that makes it, whose clock says when it happens.
class Loopback {
 public:
  struct Socket {
    SocketId peer = 0;
    int port = 0;
    std::string inbox;
    std::deque<SocketId> backlog;  // A listener's.
    SocketError error = SocketError::None;
    bool isListener = false;
    bool hasSentEnd = false;
    bool hasGotEnd = false;
    bool isClosed = false;
    std::function<void(double time)> onChange;  // It may have become readable or writable.
  };

  const Socket& operator[](SocketId id) const { return sockets_[id]; }
  void onChange(SocketId id, std::function<void(double time)> listener) {
    sockets_[id].onChange = std::move(listener);
  }

  // Port 0 asks for any. Returns 0 if the port is taken.
  SocketId listen(int port);
  // 0 if there is none. For port 0, the one that has listened longest.
  SocketId listenerAt(int port) const;

  // The kernel completes it at once, whether or not the server ever accepts it.
  SocketId connect(const loop::Thread& caller, int port);
  // The server's end of the connection that will be made next.
  SocketId nextConnection() const { return static_cast<SocketId>(sockets_.size() + 1); }
  SocketId accept(SocketId listener);
  // The first of two connected sockets that no server made. The other is its peer.
  SocketId makePair();

  // Returns how much there was room for.
  std::size_t write(const loop::Thread& caller, SocketId id, std::string_view bytes);
  std::string read(const loop::Thread& caller, SocketId id, std::size_t most);
  // The next call that asks hears of it, and no later one.
  SocketError takeError(SocketId id);

  void shutDown(const loop::Thread& caller, SocketId id);
  // What has not been read, or `resets`, makes the peer fail where it would have ended.
  void close(const loop::Thread& caller, SocketId id, bool resets = false);

  bool isReadable(SocketId id) const;
  bool isWritable(SocketId id) const;

 private:
  void signal(const loop::Thread& caller, SocketId id) const;

  std::deque<Socket> sockets_ = std::deque<Socket>(1);
  std::deque<SocketId> listeners_;
  int lastPort_ = 41000;
};

}  // namespace loopscope::hosts::node
