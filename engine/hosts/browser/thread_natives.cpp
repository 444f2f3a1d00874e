#include <array>
#include <string>

#include "base/json.h"
#include "hosts/browser/threads.h"
#include "runtime/natives.h"

namespace loopscope::hosts::browser {

namespace {

using runtime::toUtf8;

Agent& agentOf(duk_context* ctx) {
  return runtime::hostOf<Agent>(ctx);
}
Threads& threadsOf(duk_context* ctx) {
  return *agentOf(ctx).browser.threads;
}
Ports& portsOf(duk_context* ctx) {
  return threadsOf(ctx).ports();
}
bool flagAt(duk_context* ctx, duk_idx_t index) {
  return duk_to_boolean(ctx, index) != 0;
}

duk_ret_t createChannel(duk_context* ctx) {
  duk_push_uint(ctx, portsOf(ctx).entangle(agentOf(ctx), agentOf(ctx), Ports::Pace::OneAtATime).first);
  return 1;
}

duk_ret_t joinChannel(duk_context* ctx) {
  duk_push_uint(ctx, portsOf(ctx).join(agentOf(ctx), toUtf8(ctx, 0)));
  return 1;
}

duk_ret_t postToPort(duk_context* ctx) {
  portsOf(ctx).post(duk_get_uint(ctx, 0), runtime::describeJob(ctx, 1), toUtf8(ctx, 2));
  return 0;
}

duk_ret_t startPort(duk_context* ctx) {
  portsOf(ctx).start(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t detachPort(duk_context* ctx) {
  portsOf(ctx).detach(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t adoptPort(duk_context* ctx) {
  portsOf(ctx).adopt(duk_get_uint(ctx, 0), agentOf(ctx));
  return 0;
}

duk_ret_t closePort(duk_context* ctx) {
  portsOf(ctx).close(duk_get_uint(ctx, 0), "close");
  return 0;
}

duk_ret_t createWorker(duk_context* ctx) {
  duk_push_uint(ctx, threadsOf(ctx).createWorker(agentOf(ctx)));
  runtime::throwIfHalted(ctx);
  return 1;
}

duk_ret_t startWorker(duk_context* ctx) {
  runtime::Source script;
  script.name = toUtf8(ctx, 1);
  script.text = toUtf8(ctx, 2);
  script.goal = flagAt(ctx, 3) ? compile::Goal::Module : compile::Goal::Script;
  threadsOf(ctx).startWorker(duk_get_uint(ctx, 0), script, toUtf8(ctx, 4));
  return 0;
}

duk_ret_t terminateWorker(duk_context* ctx) {
  threadsOf(ctx).terminateWorker(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t closeWorker(duk_context* ctx) {
  threadsOf(ctx).closeWorker(agentOf(ctx));
  return 0;
}

duk_ret_t requestLock(duk_context* ctx) {
  threadsOf(ctx).locks().request({.thread = &agentOf(ctx).thread,
                                  .job = duk_get_uint(ctx, 0),
                                  .name = toUtf8(ctx, 1),
                                  .isShared = flagAt(ctx, 2),
                                  .onlyIfAvailable = flagAt(ctx, 3)});
  return 0;
}

duk_ret_t releaseLock(duk_context* ctx) {
  threadsOf(ctx).locks().release(agentOf(ctx).thread, duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t isLockHeld(duk_context* ctx) {
  duk_push_boolean(ctx, static_cast<duk_bool_t>(threadsOf(ctx).locks().isHeld(duk_get_uint(ctx, 0))));
  return 1;
}

duk_ret_t queryLocks(duk_context* ctx) {
  json::Writer writer;
  writer.beginObject();
  for (const bool held : {true, false}) {
    writer.key(held ? "held" : "pending").beginArray();
    for (const LockManager::Request& request : threadsOf(ctx).locks().requests()) {
      if (request.isHeld != held) continue;
      writer.beginObject().field("clientId", "client-" + std::to_string(request.thread->id()));
      writer.field("mode", request.isShared ? "shared" : "exclusive").field("name", request.name).endObject();
    }
    writer.endArray();
  }
  runtime::pushUtf8(ctx, writer.endObject().text());
  return 1;
}

// A promise reaction inherits from the code that added it, and so on back to a task.
duk_ret_t originTask(duk_context* ctx) {
  const trace::Table<trace::Job>& jobs = agentOf(ctx).browser.machine.trace().jobs;
  trace::JobId job = agentOf(ctx).thread.running();
  while (job != 0 && jobs[job].queue == trace::Queue::Microtask) job = jobs[job].cause;
  duk_push_uint(ctx, job);
  return 1;
}

constexpr std::array kThreadNatives = std::to_array<runtime::Native>({
    {"createChannel", createChannel, 0},
    {"joinChannel", joinChannel, 1},
    {"postToPort", postToPort, 3},
    {"startPort", startPort, 1},
    {"detachPort", detachPort, 1},
    {"adoptPort", adoptPort, 1},
    {"closePort", closePort, 1},
    {"createWorker", createWorker, 0},
    {"startWorker", startWorker, 5},
    {"terminateWorker", terminateWorker, 1},
    {"closeWorker", closeWorker, 0},
    {"requestLock", requestLock, 4},
    {"releaseLock", releaseLock, 1},
    {"isLockHeld", isLockHeld, 1},
    {"queryLocks", queryLocks, 0},
    {"originTask", originTask, 0},
});

}  // namespace

std::span<const runtime::Native> threadNatives() {
  return kThreadNatives;
}

}  // namespace loopscope::hosts::browser
