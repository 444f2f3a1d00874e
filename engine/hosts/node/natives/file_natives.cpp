#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hosts/common/natives/natives.h"
#include "hosts/node/natives/natives.h"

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

std::vector<std::string> programFileNames(Agent& agent) {
  return fileNames(agent.program());
}

constexpr std::array kNatives{
    bind<mainFile>("mainFile"),
    bind<readProgramFile>("readProgramFile"),
    bind<decodeFile>("decodeFile"),
    bind<programFileNames>("programFileNames"),
};

}  // namespace

std::span<const runtime::Native> fileNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
