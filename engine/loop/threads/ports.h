// Message ports, which may sit on different threads. A MessageChannel is an entangled pair, and so is the
// line between a Worker object and its worker. BroadcastChannels are ports that share a name.
// https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
#pragma once

#include <cstdint>
#include <deque>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "loop/event_loop.h"

namespace loopscope::loop {

class Ports {
 public:
  // `loops` are those of all threads.
  explicit Ports(const std::vector<std::unique_ptr<EventLoop>>& loops) : loops_(&loops) {}

  // Chromium reads a MessageChannel one message at a time: the next is queued when the last has been
  // handled, so other tasks get in between. A Worker's own line queues each message as it arrives.
  enum class Delivery : std::uint8_t { OneAtATime, AsTheyArrive };

  std::pair<PortId, PortId> entangle(EventLoop& first, EventLoop& second, Delivery delivery);
  PortId join(EventLoop& owner, std::string channelName);

  // `payload` reaches EventLoop::receiveMessage unread.
  void post(PortId from, const trace::Job& job, const std::string& payload);

  // Until a port is started, its messages wait.
  void start(PortId id);
  void stop(PortId id);

  // Its oldest message, at once and with no job.
  std::optional<std::string> take(PortId id, std::string_view api);

  // Once its peer has closed, it gets this job, Job::delay after its last message, with an empty payload.
  void expectFarewell(PortId id, const trace::Job& job);

  // In the order in which they were made.
  std::vector<PortId> ownedBy(const EventLoop& owner) const;
  trace::JobId firstQueued(PortId id) const;

  // A port that is being transferred belongs to nobody, and keeps its messages for its next owner.
  void detach(PortId id);
  void adopt(PortId id, EventLoop& owner);

  // Drops what it has not yet received.
  void close(PortId id, std::string_view api);
  void closeAllOf(const EventLoop& owner, double time);

 private:
  struct Message {
    trace::Job job;
    std::string payload;
    double sent = 0;
    double arrival = 0;
    trace::JobId id = 0;  // 0 while the port has no owner.
  };
  struct Port {
    EventLoop* owner = nullptr;
    PortId peer = 0;
    std::optional<std::string> channelName;
    std::optional<trace::Job> farewell;
    double closedAt = trace::kNever;
    double startedAt = trace::kNever;
    double lastArrival = 0;
    Delivery delivery = Delivery::AsTheyArrive;
    std::list<Message> inbox;

    bool isClosed() const { return closedAt < trace::kNever; }
  };

  PortId add(EventLoop& owner);
  void postTo(EventLoop& sender, PortId to, const trace::Job& job, const std::string& payload);
  void closeAt(PortId id, std::string_view api, double time);
  void bidFarewell(Thread& sender, PortId to);
  void offer(Thread& sender, PortId to, std::list<Message>::iterator message);
  static void deliver(const Port& port, const Message& message);
  double latency(const EventLoop& sender, const EventLoop* receiver);

  const std::vector<std::unique_ptr<EventLoop>>* loops_;
  std::deque<Port> ports_ = std::deque<Port>(1);
};

}  // namespace loopscope::loop
