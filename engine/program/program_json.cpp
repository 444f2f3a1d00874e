#include "program/program_json.h"

#include <algorithm>

#include "base/json.h"

namespace loopscope {
namespace {

constexpr int kMostTasks = 1'000'000;

Input inputFromJson(json::Value input) {
  const std::string_view kind = input["kind"].string();
  return {.kind = kind == "type" ? InputKind::Type : (kind == "key" ? InputKind::Key : InputKind::Click),
          .time = std::max(0.0, input["time"].number()),
          .selector = std::string(input["selector"].string()),
          .text = std::string(input["text"].string())};
}

}  // namespace

Program programFromJson(std::string_view json) {
  const json::Document document(json);
  const json::Value root = document.root();
  Program program;
  program.name = std::string(root["name"].string(program.name));
  program.code = root["code"].string();
  program.html = root["html"].string();
  program.isModule = root["module"].boolean() || program.name.ends_with(".mjs");
  for (const auto& [name, text] : root["files"].members()) {
    if (const auto path = resolvePath(name)) program.files[*path] = text.string();
  }
  if (root["host"].string() == "node") program.host = trace::Host::Node;
  if (root["host"].string() == "browser") program.host = trace::Host::Browser;
  if (root["poolSize"].isNumber()) program.poolSize = root["poolSize"].integer();
  for (const json::Value input : root["inputs"].items()) program.inputs.push_back(inputFromJson(input));
  for (const json::Value choice : root["choices"].items()) {
    program.choices.push_back(static_cast<std::uint16_t>(choice.integer()));
  }
  for (const json::Value breakpoint : root["breakpoints"].items()) {
    program.breakpoints.insert(
        {std::string(breakpoint["file"].string()), static_cast<std::uint32_t>(breakpoint["line"].integer())});
  }
  program.seed = static_cast<std::uint32_t>(root["seed"].integer(static_cast<int>(program.seed)));
  program.limits.tasks = static_cast<std::uint32_t>(
      std::clamp(root["taskLimit"].integer(static_cast<int>(program.limits.tasks)), 1, kMostTasks));
  return program;
}

}  // namespace loopscope
