#include <array>
#include <string>
#include <utility>

#include "base/json.h"
#include "hosts/common/natives/natives.h"

namespace loopscope::runtime {

template <>
loop::EventLoop& provide<loop::EventLoop>(duk_context* ctx) {
  return provide<hosts::Agent>(ctx);
}

template <>
loop::LockManager& provide<loop::LockManager>(duk_context* ctx) {
  return provide<loop::Scheduler>(ctx).locks();
}

}  // namespace loopscope::runtime

namespace loopscope::hosts {
namespace {

using loop::LockManager;
using loop::PortId;
using loop::Ports;
using loop::Workers;
using runtime::bind;

constexpr double kWorkerStartUpMs = 2;

PortId createChannel(Ports& ports, Agent& agent) {
  return ports.entangle(agent, agent, Ports::Delivery::OneAtATime).first;
}

void closePort(Ports& ports, PortId port) {
  ports.close(port, "close");
}

PortId createWorker(duk_context* ctx, Workers& workers, Agent& parent) {
  const PortId worker = workers.create(parent, parent.realm().site(), parent.cluster().createWorker);
  runtime::throwIfHalted(ctx);
  return worker;
}

void startWorker(Workers& workers, PortId worker, std::string file, std::string text, bool isModule,
                 const std::string& name) {
  runtime::Source script;
  script.name = std::move(file);
  script.text = std::move(text);
  script.goal = isModule ? compile::Goal::Module : compile::Goal::Script;
  const auto run = [script, name, isModule](loop::EventLoop& loop, PortId port) {
    runtime::Realm& realm = static_cast<Agent&>(loop).realm();
    realm.call("start", {static_cast<double>(port), script.name, name, isModule});
    if (const auto unit = realm.load(script)) realm.run(*unit);
  };
  workers.start(worker, {script.name, script.text, run, kWorkerStartUpMs});
}

void closeWorker(Workers& workers, Agent& agent) {
  workers.close(agent);
}

void requestLock(LockManager& locks, loop::Thread& thread, trace::JobId job, std::string name, bool isShared,
                 bool onlyIfAvailable) {
  locks.request({.thread = &thread,
                 .job = job,
                 .name = std::move(name),
                 .isShared = isShared,
                 .onlyIfAvailable = onlyIfAvailable});
}

void releaseLock(LockManager& locks, loop::Thread& thread, trace::JobId job) {
  locks.release(thread, job);
}

std::string queryLocks(LockManager& locks) {
  json::Writer writer;
  writer.beginObject();
  for (const bool held : {true, false}) {
    writer.key(held ? "held" : "pending").beginArray();
    for (const LockManager::Request& request : locks.requests()) {
      if (request.isHeld != held) continue;
      writer.beginObject().field("clientId", "client-" + std::to_string(request.thread->id()));
      writer.field("mode", request.isShared ? "shared" : "exclusive").field("name", request.name).endObject();
    }
    writer.endArray();
  }
  return writer.endObject().text();
}

constexpr std::array kNatives{
    bind<createChannel>("createChannel"), bind<&Ports::join>("joinChannel"),
    bind<&Ports::post>("postToPort"),     bind<&Ports::start>("startPort"),
    bind<&Ports::detach>("detachPort"),   bind<&Ports::adopt>("adoptPort"),
    bind<closePort>("closePort"),         bind<createWorker>("createWorker"),
    bind<startWorker>("startWorker"),     bind<&Workers::terminate>("terminateWorker"),
    bind<closeWorker>("closeWorker"),     bind<requestLock>("requestLock"),
    bind<releaseLock>("releaseLock"),     bind<&LockManager::isHeld>("isLockHeld"),
    bind<queryLocks>("queryLocks"),
};

}  // namespace

std::span<const runtime::Native> threadNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts
