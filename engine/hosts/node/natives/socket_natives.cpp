// js/natives.d.ts describes each of these.
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "hosts/node/natives/natives.h"

namespace loopscope::runtime {

template <>
hosts::node::Sockets& provide<hosts::node::Sockets>(duk_context* ctx) {
  return provide<hosts::node::EventLoop>(ctx).process().sockets;
}

template <>
hosts::node::Loopback& provide<hosts::node::Loopback>(duk_context* ctx) {
  return provide<hosts::node::Sockets>(ctx).loopback();
}

template <>
hosts::node::Poller& provide<hosts::node::Poller>(duk_context* ctx) {
  return provide<hosts::node::EventLoop>(ctx).poller();
}

}  // namespace loopscope::runtime

namespace loopscope::hosts::node {
namespace {

using runtime::bind;
using runtime::Bytes;

// A socket that two threads share is news to each of them at any moment.
void paceIfWorker(EventLoop& loop) {
  if (loop.thread().id() != 0) loop.cluster().scheduler.paceMainThread();
}

SocketId listenAt(EventLoop& loop, Loopback& loopback, int port) {
  paceIfWorker(loop);
  return loopback.listen(port);
}

void noteListening(EventLoop& loop) {
  loop.process().input.noteListening(loop.thread());
}

SocketId connectTo(EventLoop& loop, Loopback& loopback, int port) {
  paceIfWorker(loop);
  return loopback.connect(loop.thread(), port);
}

SocketId openStdin(EventLoop& loop) {
  return loop.process().input.openStdin();
}

runtime::JsValue describeSocket(duk_context* ctx, Loopback& loopback, SocketId id) {
  const Loopback::Socket& socket = loopback[id];
  return runtime::JsValue::newRecord(ctx)
      .set("port", socket.port)
      .set("peerPort", loopback[socket.peer].port)
      .set("isReadable", loopback.isReadable(id));
}

Bytes readSocket(Sockets& sockets, loop::Thread& thread, SocketId id, std::uint32_t most) {
  return {sockets.read(thread, id, most)};
}

std::uint32_t writeSocket(Loopback& loopback, loop::Thread& thread, SocketId id, const Bytes& bytes) {
  return static_cast<std::uint32_t>(loopback.write(thread, id, bytes.data));
}

std::optional<std::string_view> openRequest(Sockets& sockets, loop::Machine& machine, SocketId id) {
  const trace::RequestId request = sockets.requests().firstOn(id);
  if (request == 0) return std::nullopt;
  return machine.trace().text(machine.trace().requests[request].label);
}

constexpr std::array kNatives{
    bind<listenAt>("listenAt"),
    bind<noteListening>("noteListening"),
    bind<connectTo>("connectTo"),
    bind<openStdin>("openStdin"),
    bind<describeSocket>("describeSocket"),
    bind<&Sockets::accept>("acceptSocket"),
    bind<readSocket>("readSocket"),
    bind<writeSocket>("writeSocket"),
    bind<&Loopback::takeError>("takeSocketError"),
    bind<&Sockets::shutDown>("shutDownSocket"),
    bind<&Sockets::close>("closeSocket"),
    bind<&Poller::watch>("watchSocket"),
    bind<&Poller::putFirst>("runInThisPoll"),
    bind<&Sockets::announce>("announceRequest"),
    bind<openRequest>("openRequest"),
    bind<&Sockets::answer>("answerRequest"),
};

}  // namespace

std::span<const runtime::Native> socketNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
