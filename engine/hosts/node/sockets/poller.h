// One loop's epoll: the jobs that wait for its sockets, and the order in which a poll phase finds them ready.
#pragma once

#include <deque>
#include <map>
#include <vector>

#include "hosts/node/sockets/loopback.h"

namespace loopscope::hosts::node {

class Poller {
 public:
  Poller(loop::Thread& thread, Loopback& loopback) : thread_(&thread), loopback_(&loopback) {}

  // The waiting job joins its queue when the socket can be read, or written to.
  void watch(SocketId id, trace::JobId job, bool isForWriting);
  trace::JobId readerOf(SocketId id) const;
  void forget(SocketId id);
  std::vector<SocketId> sockets() const;

  // One call of epoll_wait. What becomes ready later is for the next.
  void look();
  // For a callback that libuv makes straight after the present one, with no new look.
  void putFirst(trace::JobId job) { found_.push_front(job); }
  // The next of those that the look has found, or 0.
  trace::JobId peek();

 private:
  struct Watch {
    trace::JobId reader = 0;
    trace::JobId writer = 0;
    bool isListed = false;
    bool isRegistered = false;
  };

  void notice(SocketId id, double time);

  loop::Thread* thread_;
  Loopback* loopback_;
  std::map<SocketId, Watch> watches_;
  // The kernel keeps what it last reported at the front of this list, and adds the rest as they become ready.
  std::vector<SocketId> readyList_;
  std::vector<SocketId> unregistered_;  // libuv tells the kernel of new sockets only when it next polls.
  std::deque<trace::JobId> found_;
};

}  // namespace loopscope::hosts::node
