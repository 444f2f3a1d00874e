#include <array>
#include <optional>
#include <string>
#include <utility>

#include "hosts/common/harness.h"
#include "hosts/node/natives/natives.h"
#include "runtime/core.h"

namespace loopscope::runtime {

template <>
hosts::node::Disk& provide<hosts::node::Disk>(duk_context* ctx) {
  return provide<hosts::node::EventLoop>(ctx).process().disk;
}

}  // namespace loopscope::runtime

namespace loopscope::hosts::node {
namespace {

using runtime::bind;
using runtime::Bytes;

std::string mainFile(Agent& agent) {
  return agent.program().name;
}

std::optional<Bytes> readProgramFile(Agent& agent, const std::string& path) {
  std::optional<std::string> contents = readFile(agent.program(), path);
  if (!contents) return std::nullopt;
  return Bytes{std::move(*contents)};
}

std::string decodeFile(Bytes bytes) {
  return std::move(bytes.data);
}

std::uint32_t fileSize(Disk& disk, Disk::Entry file) {
  return static_cast<std::uint32_t>(disk.bytesOf(file).size());
}

// What is written counts as memory, so that a stream with no end is stopped.
void resizeFile(runtime::Core& core, Disk& disk, Disk::Entry file, std::uint32_t size) {
  std::string& bytes = disk.bytesOf(file);
  if (size > bytes.size()) core.budget.reserve(size - bytes.size());
  bytes.resize(size);
}

Bytes readBytes(Disk& disk, Disk::Entry file, std::uint32_t position, std::uint32_t length) {
  const std::string& bytes = disk.bytesOf(file);
  return {position < bytes.size() ? bytes.substr(position, length) : std::string()};
}

void writeBytes(Disk& disk, Disk::Entry file, std::uint32_t position, const Bytes& bytes) {
  disk.bytesOf(file).replace(position, bytes.data.size(), bytes.data);
}

constexpr std::array kNatives{
    bind<mainFile>("mainFile"),
    bind<harnessOf>("harness"),
    bind<topLevelOf>("topLevelOf"),
    bind<readProgramFile>("readProgramFile"),
    bind<decodeFile>("decodeFile"),
    bind<&Disk::find>("findEntry"),
    bind<&Disk::put>("putEntry"),
    bind<&Disk::list>("listFolder"),
    bind<&Disk::createFile>("createFile"),
    bind<fileSize>("fileSize"),
    bind<resizeFile>("resizeFile"),
    bind<readBytes>("readBytes"),
    bind<writeBytes>("writeBytes"),
};

}  // namespace

std::span<const runtime::Native> fileNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
