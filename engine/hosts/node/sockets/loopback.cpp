#include "hosts/node/sockets/loopback.h"

#include <algorithm>
#include <utility>

namespace loopscope::hosts::node {
namespace {

// About what Linux takes before a writer has to wait. It wakes the writer once a third is free.
constexpr std::size_t kBufferBytes = 2'600'000;
constexpr std::size_t kWritableBelow = kBufferBytes * 2 / 3;

}  // namespace

SocketId Loopback::listen(int port) {
  if (port != 0 && listenerAt(port) != 0) return 0;
  Socket& socket = sockets_.emplace_back();
  socket.isListener = true;
  socket.port = port != 0 ? port : ++lastPort_;
  return listeners_.emplace_back(static_cast<SocketId>(sockets_.size() - 1));
}

SocketId Loopback::listenerAt(int port) const {
  const auto found =
      std::ranges::find_if(listeners_, [&](SocketId id) { return port == 0 || sockets_[id].port == port; });
  return found == listeners_.end() ? 0 : *found;
}

SocketId Loopback::makePair() {
  const auto first = static_cast<SocketId>(sockets_.size());
  sockets_.emplace_back().peer = first + 1;
  sockets_.emplace_back().peer = first;
  return first;
}

SocketId Loopback::connect(const loop::Thread& caller, int port) {
  const SocketId client = makePair();
  const SocketId server = sockets_[client].peer;
  sockets_[client].port = ++lastPort_;
  sockets_[server].port = port;
  const SocketId listener = port == 0 ? 0 : listenerAt(port);
  if (listener == 0) {
    sockets_[server].isClosed = true;
    sockets_[client].error = SocketError::Refused;
  } else {
    sockets_[listener].backlog.push_back(server);
    signal(caller, listener);
  }
  return client;
}

SocketId Loopback::accept(SocketId listener) {
  std::deque<SocketId>& backlog = sockets_[listener].backlog;
  if (backlog.empty()) return 0;
  const SocketId first = backlog.front();
  backlog.pop_front();
  return first;
}

std::size_t Loopback::write(const loop::Thread& caller, SocketId id, std::string_view bytes) {
  Socket& socket = sockets_[id];
  Socket& peer = sockets_[socket.peer];
  if (socket.hasSentEnd) {
    if (socket.error == SocketError::None) socket.error = SocketError::BrokenPipe;
    return 0;
  }
  if (bytes.empty()) return 0;
  if (peer.isClosed) {
    // This one goes out, and the reset that answers it fails the next.
    socket.hasSentEnd = true;
    return bytes.size();
  }
  bytes = bytes.substr(0, kBufferBytes - peer.inbox.size());
  peer.inbox += bytes;
  signal(caller, socket.peer);
  return bytes.size();
}

std::string Loopback::read(const loop::Thread& caller, SocketId id, std::size_t most) {
  Socket& socket = sockets_[id];
  const bool wasFull = !isWritable(socket.peer);
  std::string bytes = socket.inbox.substr(0, most);
  socket.inbox.erase(0, most);
  if (wasFull) signal(caller, socket.peer);
  return bytes;
}

SocketError Loopback::takeError(SocketId id) {
  return std::exchange(sockets_[id].error, SocketError::None);
}

void Loopback::shutDown(const loop::Thread& caller, SocketId id) {
  sockets_[id].hasSentEnd = true;
  if (!std::exchange(sockets_[sockets_[id].peer].hasGotEnd, true)) signal(caller, sockets_[id].peer);
}

void Loopback::close(const loop::Thread& caller, SocketId id, bool resets) {
  Socket& socket = sockets_[id];
  if (std::exchange(socket.isClosed, true)) return;
  socket.onChange = {};
  if (socket.isListener) {
    std::erase(listeners_, id);
    for (const SocketId waiting : std::exchange(socket.backlog, {})) close(caller, waiting, true);
    return;
  }
  Socket& peer = sockets_[socket.peer];
  if (resets || !std::exchange(socket.inbox, {}).empty()) {
    if (!peer.hasGotEnd) peer.error = SocketError::Reset;
    peer.hasSentEnd = true;
  }
  socket.hasSentEnd = peer.hasGotEnd = true;
  signal(caller, socket.peer);
}

bool Loopback::isReadable(SocketId id) const {
  const Socket& socket = sockets_[id];
  return !socket.backlog.empty() || !socket.inbox.empty() || socket.hasGotEnd;
}

bool Loopback::isWritable(SocketId id) const {
  const Socket& peer = sockets_[sockets_[id].peer];
  return peer.isClosed || peer.inbox.size() < kWritableBelow;
}

void Loopback::signal(const loop::Thread& caller, SocketId id) const {
  if (sockets_[id].onChange) sockets_[id].onChange(caller.now());
}

}  // namespace loopscope::hosts::node
