#include "hosts/node/sockets/poller.h"

#include <algorithm>
#include <utility>

#include "loop/machine.h"

namespace loopscope::hosts::node {

using trace::JobId;

void Poller::watch(SocketId id, JobId job, bool isForWriting) {
  const auto [entry, isNew] = watches_.try_emplace(id);
  (isForWriting ? entry->second.writer : entry->second.reader) = job;
  if (isNew) {
    unregistered_.push_back(id);
    loopback_->onChange(id, [this, id](double time) { notice(id, time); });
  }
  notice(id, thread_->now());
}

JobId Poller::readerOf(SocketId id) const {
  const auto found = watches_.find(id);
  return found == watches_.end() ? 0 : found->second.reader;
}

void Poller::forget(SocketId id) {
  watches_.erase(id);
}

std::vector<SocketId> Poller::sockets() const {
  std::vector<SocketId> ids;
  ids.reserve(watches_.size());
  for (const auto& [id, watch] : watches_) ids.push_back(id);
  return ids;
}

void Poller::notice(SocketId id, double time) {
  Watch& watch = watches_.at(id);
  bool isReady = false;
  for (const JobId job :
       {loopback_->isReadable(id) ? watch.reader : 0, loopback_->isWritable(id) ? watch.writer : 0}) {
    if (!thread_->isWaiting(job)) continue;
    isReady = true;
    if (thread_->machine().trace().jobs[job].due > time) thread_->deliver(job, time);
  }
  if (isReady && watch.isRegistered && !std::exchange(watch.isListed, true)) readyList_.push_back(id);
}

void Poller::look() {
  for (const SocketId id : std::exchange(unregistered_, {})) {
    const auto found = watches_.find(id);
    if (found == watches_.end()) continue;
    found->second.isRegistered = found->second.isListed = true;
    readyList_.push_back(id);
  }
  found_.clear();
  std::erase_if(readyList_, [&](SocketId id) {
    const auto found = watches_.find(id);
    if (found == watches_.end()) return true;
    Watch& watch = found->second;
    watch.isListed = false;
    for (const JobId job : {watch.reader, watch.writer}) {
      if (thread_->isQueued(job)) found_.push_back(job);
      // Another thread, whose clock is ahead, may have made it ready.
      const bool isComing =
          thread_->isWaiting(job) && thread_->machine().trace().jobs[job].due < trace::kNever;
      watch.isListed = watch.isListed || thread_->isQueued(job) || isComing;
    }
    return !watch.isListed;
  });
}

JobId Poller::peek() {
  while (!found_.empty() && !thread_->isQueued(found_.front())) found_.pop_front();
  return found_.empty() ? 0 : found_.front();
}

}  // namespace loopscope::hosts::node
