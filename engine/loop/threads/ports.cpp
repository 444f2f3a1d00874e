#include "loop/threads/ports.h"

#include <algorithm>
#include <array>

#include "loop/machine.h"

namespace loopscope::loop {

namespace {

constexpr double kCrossingMs = 0.1;

// Chromium sends a broadcast by way of the browser process, even to a channel on the same thread.
constexpr double kBroadcastMs = 0.5;

double broadcastDelay(const EventLoop& sender) {
  return sender.thread().machine().trace().setup.host == trace::Host::Browser ? kBroadcastMs : 0;
}

bool isWorker(const EventLoop& loop) {
  return loop.thread().id() != 0;
}

// What a busy worker will do next: it stands for the answer that it has not sent yet.
trace::JobId nextJobOf(const EventLoop& loop) {
  if (loop.thread().suspendedUntil()) return loop.thread().running();
  const trace::JobId queued = loop.nextQueuedJob();
  return queued != 0 ? queued : loop.thread().nextScheduled();
}

}  // namespace

PortId Ports::add(EventLoop& owner) {
  ports_.emplace_back().owner = &owner;
  return static_cast<PortId>(ports_.size() - 1);
}

std::pair<PortId, PortId> Ports::entangle(EventLoop& first, EventLoop& second, Delivery delivery) {
  const std::pair ids{add(first), add(second)};
  ports_[ids.first].peer = ids.second;
  ports_[ids.second].peer = ids.first;
  ports_[ids.first].delivery = ports_[ids.second].delivery = delivery;
  return ids;
}

PortId Ports::join(EventLoop& owner, std::string channelName) {
  const PortId id = add(owner);
  ports_[id].channelName = std::move(channelName);
  start(id);
  return id;
}

void Ports::post(PortId from, const trace::Job& job, const std::string& payload) {
  const Port& source = ports_[from];
  if (source.owner == nullptr || source.isClosed()) return;
  if (!source.channelName) {
    postTo(*source.owner, source.peer, job, payload);
    return;
  }
  trace::Job broadcast = job;
  broadcast.delay = broadcastDelay(*source.owner);
  for (PortId id = 1; id < ports_.size(); ++id) {
    const Port& other = ports_[id];
    const bool hasJoined = other.startedAt < trace::kNever && other.startedAt <= source.owner->thread().now();
    if (id != from && hasJoined && other.channelName == source.channelName)
      postTo(*source.owner, id, broadcast, payload);
  }
}

void Ports::postTo(EventLoop& sender, PortId to, const trace::Job& job, const std::string& payload) {
  Port& port = ports_[to];
  if (port.isClosed() || sender.thread().halted()) return;
  port.lastArrival = std::max(port.lastArrival, sender.thread().now() + latency(sender, port.owner) +
                                                    (port.channelName ? job.delay : 0));
  offer(sender.thread(), to,
        port.inbox.insert(port.inbox.end(), {job, payload, sender.thread().now(), port.lastArrival}));
}

// Two workers run side by side, so when both are about to answer, either may be the quicker.
double Ports::latency(const EventLoop& sender, const EventLoop* receiver) {
  if (&sender == receiver) return 0;
  if (!isWorker(sender)) return kCrossingMs;
  Machine& machine = sender.thread().machine();
  const double now = sender.thread().now();
  for (const std::unique_ptr<EventLoop>& other : *loops_) {
    const bool isRival =
        other.get() != &sender && other.get() != receiver && isWorker(*other) &&
        other->thread().suspendedUntil().value_or(other->nextTurnTime()) <= now + kRaceWindowMs;
    if (!isRival) continue;
    const std::array options{static_cast<trace::JobId>(machine.trace().jobs.rows.size()), nextJobOf(*other)};
    const bool isSlow =
        machine.policy().choose(trace::ChoiceKind::AnswerOrder, sender.thread().id(), now, options) == 1;
    return isSlow ? kRaceWindowMs : kCrossingMs;
  }
  return kCrossingMs;
}

void Ports::offer(Thread& sender, PortId to, std::list<Message>::iterator message) {
  Port& port = ports_[to];
  if (port.owner == nullptr) return;
  message->id = sender.send(port.owner->thread(), message->job, [&port, to, message] {
    const std::string payload = std::move(message->payload);
    port.inbox.erase(message);
    port.owner->receiveMessage(to, payload);
    if (port.delivery == Delivery::OneAtATime && port.owner != nullptr && !port.inbox.empty()) {
      Message& next = port.inbox.front();
      next.arrival = std::max(next.arrival, port.owner->thread().now());
      deliver(port, next);
    }
  });
  deliver(port, *message);
}

void Ports::deliver(const Port& port, const Message& message) {
  const bool isFirst = &message == &port.inbox.front();
  if (port.startedAt == trace::kNever) {
    if (isFirst && message.payload.empty()) port.owner->thread().deliver(message.id, message.arrival);
  } else if (isFirst || port.delivery == Delivery::AsTheyArrive) {
    port.owner->thread().deliver(message.id, std::max(message.arrival, port.startedAt));
  }
}

void Ports::start(PortId id) {
  Port& port = ports_[id];
  if (port.owner == nullptr || port.startedAt < trace::kNever) return;
  port.startedAt = port.owner->thread().now();
  for (const Message& message : port.inbox) deliver(port, message);
}

void Ports::stop(PortId id) {
  Port& port = ports_[id];
  if (port.owner == nullptr) return;
  Thread& thread = port.owner->thread();
  port.startedAt = trace::kNever;
  for (auto message = port.inbox.begin(); message != port.inbox.end(); ++message) {
    if (message == port.inbox.begin() && message->payload.empty()) return deliver(port, *message);
    thread.cancel(message->id);
    offer(thread, id, message);
  }
}

std::optional<std::string> Ports::take(PortId id, std::string_view api) {
  Port& port = ports_[id];
  if (port.owner == nullptr || port.inbox.empty()) return std::nullopt;
  Message& first = port.inbox.front();
  if (first.payload.empty() || first.sent > port.owner->thread().now()) return std::nullopt;
  port.owner->thread().cancel(first.id, api);
  std::string payload = std::move(first.payload);
  port.inbox.pop_front();
  if (!port.inbox.empty()) deliver(port, port.inbox.front());
  return payload;
}

void Ports::expectFarewell(PortId id, const trace::Job& job) {
  Port& port = ports_[id];
  const bool hasComeAlready = !port.inbox.empty() && port.inbox.back().payload.empty();
  port.farewell = job;
  if (!hasComeAlready && ports_[port.peer].isClosed()) bidFarewell(port.owner->thread(), id);
}

void Ports::bidFarewell(Thread& sender, PortId to) {
  Port& port = ports_[to];
  if (!port.farewell || port.isClosed()) return;
  const double sent = ports_[port.peer].closedAt;
  port.lastArrival = std::max(port.lastArrival, sent + port.farewell->delay);
  offer(sender, to, port.inbox.insert(port.inbox.end(), {*port.farewell, {}, sent, port.lastArrival}));
}

std::vector<PortId> Ports::ownedBy(const EventLoop& owner) const {
  std::vector<PortId> ids;
  for (PortId id = 1; id < ports_.size(); ++id) {
    if (ports_[id].owner == &owner && !ports_[id].isClosed()) ids.push_back(id);
  }
  return ids;
}

trace::JobId Ports::firstQueued(PortId id) const {
  const Port& port = ports_[id];
  if (port.owner == nullptr || port.inbox.empty()) return 0;
  return port.owner->thread().isQueued(port.inbox.front().id) ? port.inbox.front().id : 0;
}

void Ports::detach(PortId id) {
  Port& port = ports_[id];
  if (port.owner == nullptr) return;
  for (Message& message : port.inbox)
    port.owner->thread().cancel(std::exchange(message.id, 0), "postMessage");
  port.owner = nullptr;
  port.startedAt = trace::kNever;
}

void Ports::adopt(PortId id, EventLoop& owner) {
  Port& port = ports_[id];
  port.owner = &owner;
  for (auto message = port.inbox.begin(); message != port.inbox.end(); ++message)
    offer(owner.thread(), id, message);
}

void Ports::close(PortId id, std::string_view api) {
  const EventLoop* const owner = ports_[id].owner;
  closeAt(id, api, owner == nullptr ? 0 : owner->thread().now());
}

void Ports::closeAllOf(const EventLoop& owner, double time) {
  for (const PortId id : ownedBy(owner)) closeAt(id, {}, time);
}

void Ports::closeAt(PortId id, std::string_view api, double time) {
  Port& port = ports_[id];
  if (port.isClosed()) return;
  port.closedAt = time;
  if (port.owner != nullptr) {
    for (const Message& message : port.inbox) port.owner->thread().cancel(message.id, api);
    bidFarewell(port.owner->thread(), port.peer);
  }
  port.inbox.clear();
}

}  // namespace loopscope::loop
