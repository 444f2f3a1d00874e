#include "program/program_json.h"

#include <algorithm>

namespace loopscope {
namespace {

constexpr int kMostTasks = 1'000'000;

Input inputFromJson(json::Value input) {
  return {.kind = enums::named<InputKind>(input["kind"].string()).value_or(InputKind::Click),
          .time = std::max(0.0, input["time"].number()),
          .selector = std::string(input["selector"].string()),
          .text = std::string(input["text"].string())};
}

}  // namespace

std::set<Breakpoint> breakpointsFrom(json::Value list) {
  std::set<Breakpoint> breakpoints;
  for (const json::Value item : list.items())
    breakpoints.insert(
        {std::string(item["file"].string()), static_cast<std::uint32_t>(item["line"].integer())});
  return breakpoints;
}

void writeBreakpoints(json::Writer& out, const std::set<Breakpoint>& breakpoints) {
  out.beginArray();
  for (const auto& [file, line] : breakpoints)
    out.beginObject().field("file", file).field("line", line).endObject();
  out.endArray();
}

Program programFrom(json::Value value) {
  Program program;
  program.name = std::string(value["name"].string(program.name));
  program.code = value["code"].string();
  program.html = value["html"].string();
  program.isModule = value["module"].boolean() || isModuleName(program.name);
  for (const auto& [name, text] : value["files"].members()) {
    if (const auto path = resolvePath(name)) program.files[*path] = text.string();
  }
  program.host = enums::named<trace::Host>(value["host"].string());
  if (value["poolSize"].isNumber()) program.poolSize = value["poolSize"].integer();
  for (const json::Value input : value["inputs"].items()) program.inputs.push_back(inputFromJson(input));
  for (const json::Value choice : value["choices"].items()) {
    program.choices.push_back(static_cast<std::uint16_t>(choice.integer()));
  }
  program.breakpoints = breakpointsFrom(value["breakpoints"]);
  program.seed = static_cast<std::uint32_t>(value["seed"].integer(static_cast<int>(program.seed)));
  program.limits.tasks = static_cast<std::uint32_t>(
      std::clamp(value["taskLimit"].integer(static_cast<int>(program.limits.tasks)), 1, kMostTasks));
  program.limits.workPercent *=
      static_cast<std::uint32_t>(std::clamp<int>(value["workLimit"].integer(1), 1, kMostWorkLimit));
  program.limits.usesFastPath = !value["withoutFastPath"].boolean();
  program.belief = value["belief"].string();
  program.harness = value["harness"].string();
  return program;
}

Program programFromJson(std::string_view json) {
  return programFrom(json::Document(json).root());
}

void writeSetup(json::Writer& out, const Program& program) {
  if (program.host) out.field("host", *program.host);
  if (program.poolSize) out.field("poolSize", *program.poolSize);
  if (program.limits.tasks != loop::Limits().tasks) out.field("taskLimit", program.limits.tasks);
  if (program.limits.workPercent > 100) out.field("workLimit", program.limits.workPercent / 100);
  out.field("choices", program.choices).key("inputs").beginArray();
  for (const Input& input : program.inputs) {
    out.beginObject().field("kind", input.kind).field("time", input.time);
    out.field("selector", input.selector).field("text", input.text).endObject();
  }
  out.endArray();
}

std::string toJson(const Program& program) {
  json::Writer out;
  out.beginObject().field("name", program.name).field("code", program.code).field("html", program.html);
  out.field("module", program.isModule).field("seed", program.seed).key("files").beginObject();
  for (const auto& [name, text] : program.files) out.field(name, text);
  writeSetup(out.endObject(), program);
  if (!program.breakpoints.empty()) writeBreakpoints(out.key("breakpoints"), program.breakpoints);
  if (!program.belief.empty()) out.field("belief", program.belief);
  if (!program.harness.empty()) out.field("harness", program.harness);
  return out.endObject().text();
}

}  // namespace loopscope
