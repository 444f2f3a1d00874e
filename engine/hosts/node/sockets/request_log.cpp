#include "hosts/node/sockets/request_log.h"

#include <utility>

#include "loop/machine.h"

namespace loopscope::hosts::node {
namespace {

using trace::Event;
using trace::RequestStage;

trace::Request& rowOf(loop::Thread& thread, trace::RequestId id) {
  return thread.machine().trace().requests.rows[id];
}

void tieToRunningJob(loop::Thread& thread, trace::RequestId id) {
  rowOf(thread, id).job = thread.running();
  trace::Job& job = thread.machine().trace().jobs.rows[thread.running()];
  if (job.request == 0) job.request = id;
}

// A request that comes in the middle of a folded loop is news, and no repeat.
void tell(loop::Thread& thread, trace::RequestId id, RequestStage stage) {
  thread.recordEvenInFold(Event::ofRequestStage(id, stage));
}

}  // namespace

void RequestLog::send(loop::Thread& sender, SocketId connection, std::string_view label,
                      std::string_view script, trace::JobId waitsFor) {
  loop::Machine& machine = sender.machine();
  const trace::RequestId id = machine.trace().requests.add({.sent = sender.now(),
                                                            .handled = sender.now(),
                                                            .ended = sender.now(),
                                                            .label = machine.intern(label),
                                                            .script = machine.intern(script),
                                                            .job = waitsFor});
  tell(sender, id, connection == 0 ? RequestStage::Refused : RequestStage::Waiting);
  if (connection != 0) open_[connection].push_back({id});
}

void RequestLog::accept(loop::Thread& server, SocketId connection) {
  if (const trace::RequestId id = firstOn(connection); id != 0) tieToRunningJob(server, id);
}

void RequestLog::read(loop::Thread& server, SocketId connection) {
  if (firstOn(connection) == 0) return;
  for (Open& request : open_[connection]) {
    if (std::exchange(request.isRead, true)) continue;
    tieToRunningJob(server, request.id);
    rowOf(server, request.id).handled = server.now();
    tell(server, request.id, RequestStage::Handled);
  }
}

void RequestLog::answer(loop::Thread& server, SocketId connection, std::string_view status,
                        std::string_view body) {
  const trace::RequestId id = firstOn(connection);
  if (id == 0) return;
  open_[connection].pop_front();
  trace::Request& request = rowOf(server, id);
  request.ended = server.now();
  request.status = server.machine().intern(status);
  request.body = server.machine().intern(body);
  tell(server, id, RequestStage::Answered);
}

void RequestLog::drop(loop::Thread& closer, SocketId connection) {
  const auto entry = open_.extract(connection);
  if (!entry) return;
  for (const Open& request : entry.mapped()) {
    rowOf(closer, request.id).ended = closer.now();
    if (!request.isRead) rowOf(closer, request.id).handled = closer.now();
    tell(closer, request.id, RequestStage::Dropped);
  }
}

trace::RequestId RequestLog::firstOn(SocketId connection) const {
  const auto found = open_.find(connection);
  return found == open_.end() || found->second.empty() ? 0 : found->second.front().id;
}

}  // namespace loopscope::hosts::node
