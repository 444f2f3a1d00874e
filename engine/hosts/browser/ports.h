// Message ports, which may sit on different threads. A MessageChannel is an entangled pair, and so is the
// line between a Worker object and its worker. BroadcastChannels are ports that share a name.
// https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
#pragma once

#include <cstdint>
#include <deque>
#include <list>
#include <optional>
#include <string>
#include <utility>

#include "hosts/browser/agent.h"

namespace loopscope::hosts::browser {

using PortId = std::uint32_t;

class Ports {
 public:
  explicit Ports(Browser& browser) : browser_(&browser) {}

  // Chromium reads a MessageChannel one message at a time: the next is queued when the last has been
  // handled, so other tasks get in between. A Worker's own line queues each message as it arrives.
  enum class Pace : std::uint8_t { OneAtATime, AsTheyArrive };

  std::pair<PortId, PortId> entangle(Agent& first, Agent& second, Pace pace);
  PortId join(Agent& owner, std::string channelName);

  // `payload` reaches the receiver's `receiveMessage` unread.
  void post(PortId from, const trace::Job& job, const std::string& payload);

  // Until a port is started, its messages wait.
  void start(PortId id);

  // A port that is being transferred belongs to nobody, and keeps its messages for its next owner.
  void detach(PortId id);
  void adopt(PortId id, Agent& owner);

  // Drops what it has not yet received.
  void close(PortId id, std::string_view api);
  void closeAllOf(const Agent& owner);

 private:
  struct Message {
    trace::Job job;
    std::string payload;
    double arrival = 0;
    trace::JobId id = 0;  // 0 while the port has no owner.
  };
  struct Port {
    Agent* owner = nullptr;
    PortId peer = 0;
    std::optional<std::string> channelName;
    double startedAt = trace::kNever;
    double lastArrival = 0;
    Pace pace = Pace::AsTheyArrive;
    bool isClosed = false;
    std::list<Message> inbox;
  };

  PortId add(Agent& owner);
  void postTo(Agent& sender, PortId to, const trace::Job& job, const std::string& payload);
  void offer(loop::Thread& sender, PortId to, std::list<Message>::iterator message);
  static void deliver(const Port& port, const Message& message);
  double latency(const Agent& sender, const Agent* receiver);

  Browser* browser_;
  std::deque<Port> ports_ = std::deque<Port>(1);
};

}  // namespace loopscope::hosts::browser
