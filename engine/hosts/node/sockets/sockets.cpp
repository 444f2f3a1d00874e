#include "hosts/node/sockets/sockets.h"

#include "base/text.h"
#include "loop/machine.h"

namespace loopscope::hosts::node {
namespace {

std::string_view contentTypeOf(std::string_view body) {
  if (body.starts_with('{') || body.starts_with('[')) return "application/json";
  const bool isForm = body.find('=') != std::string_view::npos && body.find(' ') == std::string_view::npos;
  return isForm ? "application/x-www-form-urlencoded" : "text/plain";
}

std::string bytesOf(const RequestLine& line, int port) {
  std::string head = text::concat(line.label(), " HTTP/1.1\r\nHost: localhost:", port,
                                  "\r\nUser-Agent: loopscope\r\nAccept: */*\r\n");
  if (!line.body.empty())
    head += text::concat("Content-Type: ", contentTypeOf(line.body), "\r\nContent-Length: ", line.body.size(),
                         "\r\n");
  return text::concat(head, "\r\n", line.body);
}

}  // namespace

Poller& Sockets::pollerOf(loop::Thread& thread) {
  return pollers_.try_emplace(thread.id(), thread, loopback_).first->second;
}

trace::JobId Sockets::readerOf(SocketId id) const {
  for (const auto& [thread, poller] : pollers_) {
    if (poller.readerOf(id) != 0) return poller.readerOf(id);
  }
  return 0;
}

SocketId Sockets::accept(loop::Thread& server, SocketId listener) {
  const SocketId connection = loopback_.accept(listener);
  requests_.accept(server, connection);
  return connection;
}

std::string Sockets::read(loop::Thread& reader, SocketId id, std::size_t most) {
  std::string bytes = loopback_.read(reader, id, most);
  if (!bytes.empty()) requests_.read(reader, id);
  return bytes;
}

void Sockets::shutDown(loop::Thread& caller, SocketId id) {
  loopback_.shutDown(caller, id);
  requests_.drop(caller, id);
  hangUpIfOutside(caller, loopback_[id].peer);
}

void Sockets::close(loop::Thread& caller, SocketId id, bool resets) {
  for (const SocketId waiting : loopback_[id].backlog) requests_.drop(caller, waiting);
  requests_.drop(caller, id);
  requests_.drop(caller, loopback_[id].peer);
  pollerOf(caller).forget(id);
  loopback_.close(caller, id, resets);
}

void Sockets::announce(loop::Thread& sender, SocketId client, std::string_view label) {
  const SocketId connection = loopback_[client].peer;
  if (loopback_[connection].isClosed) return;
  const trace::JobId reader = readerOf(connection);
  requests_.send(sender, connection, label, {},
                 reader != 0 ? reader : readerOf(loopback_.listenerAt(loopback_[connection].port)));
}

void Sockets::sendFromOutside(loop::Thread& clock, std::string_view script) {
  const RequestLine line = parseRequestLine(script);
  const SocketId listener = loopback_.listenerAt(line.port);
  const int port = loopback_[listener].port;
  if (listener == 0) return requests_.send(clock, 0, line.label(), script, 0);

  // It is told before the server's job is queued, which connecting does.
  const SocketId connection = loopback_.nextConnection();
  requests_.send(clock, connection, line.label(), script, readerOf(listener));
  const SocketId client = loopback_.connect(clock, port);
  outside_.insert(client);
  loopback_.onChange(
      client, [this, client, &clock](double /*time*/) { loopback_.read(clock, client, std::string::npos); });
  loopback_.write(clock, client, bytesOf(line, port));
}

void Sockets::answer(loop::Thread& server, SocketId connection, std::string_view status,
                     std::string_view body) {
  requests_.answer(server, connection, status, body);
  hangUpIfOutside(server, loopback_[connection].peer);
}

void Sockets::hangUpIfOutside(loop::Thread& caller, SocketId client) {
  if (outside_.erase(client) != 0) loopback_.close(caller, client);
}

}  // namespace loopscope::hosts::node
