#include <array>
#include <cstring>

#include "hosts/node/event_loop.h"
#include "hosts/node/natives.h"
#include "loop/machine.h"
#include "runtime/natives.h"

namespace loopscope::hosts::node {
namespace {

using runtime::actionOf;
using runtime::describeJob;
using runtime::Native;
using runtime::toUtf8;

EventLoop& loopOf(duk_context* ctx) {
  return runtime::hostOf<EventLoop>(ctx);
}

duk_ret_t timerStartTime(duk_context* ctx) {
  duk_push_number(ctx, loopOf(ctx).timers().startTime());
  return 1;
}

duk_ret_t addTimer(duk_context* ctx) {
  duk_push_uint(ctx, loopOf(ctx).timers().add(describeJob(ctx, 0), duk_get_number(ctx, 1),
                                              duk_get_number(ctx, 2), actionOf(ctx, 3)));
  return 1;
}

duk_ret_t submitToPool(duk_context* ctx) {
  EventLoop& loop = loopOf(ctx);
  const trace::JobId job = loop.pool().submit(
      describeJob(ctx, 0), {duk_get_number(ctx, 1), duk_get_number(ctx, 2)}, actionOf(ctx, 3));
  loop.setReferenced(job, true);
  duk_push_uint(ctx, job);
  return 1;
}

duk_ret_t startPool(duk_context* ctx) {
  loopOf(ctx).startPool();
  return 0;
}

duk_ret_t setReferenced(duk_context* ctx) {
  loopOf(ctx).setReferenced(duk_get_uint(ctx, 0), duk_to_boolean(ctx, 1) != 0);
  return 0;
}

duk_ret_t mainFile(duk_context* ctx) {
  runtime::pushUtf8(ctx, loopOf(ctx).program().name);
  return 1;
}

duk_ret_t readProgramFile(duk_context* ctx) {
  const std::optional<std::string> bytes = readFile(loopOf(ctx).program(), toUtf8(ctx, 0));
  if (!bytes) return 0;
  void* buffer = duk_push_fixed_buffer(ctx, bytes->size());
  if (!bytes->empty()) std::memcpy(buffer, bytes->data(), bytes->size());
  duk_push_buffer_object(ctx, -1, 0, bytes->size(), DUK_BUFOBJ_UINT8ARRAY);
  return 1;
}

duk_ret_t decodeUtf8(duk_context* ctx) {
  duk_size_t size = 0;
  const auto* bytes = static_cast<const char*>(duk_get_buffer_data(ctx, 0, &size));
  runtime::pushUtf8(ctx, {bytes, size});
  return 1;
}

duk_ret_t programFileNames(duk_context* ctx) {
  duk_push_array(ctx);
  duk_uarridx_t index = 0;
  for (const std::string& name : fileNames(loopOf(ctx).program())) {
    runtime::pushUtf8(ctx, name);
    duk_put_prop_index(ctx, -2, index++);
  }
  return 1;
}

duk_ret_t endProcess(duk_context* ctx) {
  loop::Thread& thread = loopOf(ctx).thread();
  loop::Machine& machine = thread.machine();
  const std::string how = toUtf8(ctx, 0);
  if (!machine.stopped()) machine.trace().outcome.exitCode = duk_get_int(ctx, 1);
  const trace::Ending ending = how == "crash"  ? trace::Ending::Crashed
                               : how == "exit" ? trace::Ending::Exited
                                               : trace::Ending::Finished;
  machine.stop(thread, ending, {}, runtime::realmOf(ctx).site());
  return 0;
}

duk_ret_t noteRecovery(duk_context* ctx) {
  loopOf(ctx).noteRecovery();
  return 0;
}

constexpr std::array kNatives{
    Native{"noteRecovery", noteRecovery, 0}, Native{"timerStartTime", timerStartTime, 0},
    Native{"addTimer", addTimer, 4},         Native{"submitToPool", submitToPool, 4},
    Native{"startPool", startPool, 0},       Native{"setReferenced", setReferenced, 2},
    Native{"mainFile", mainFile, 0},         Native{"readProgramFile", readProgramFile, 1},
    Native{"decodeFile", decodeUtf8, 1},     Native{"programFileNames", programFileNames, 0},
    Native{"endProcess", endProcess, 2},
};

}  // namespace

std::span<const Native> loopNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
