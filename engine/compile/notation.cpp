#include "compile/notation.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/json.h"

namespace loopscope::compile {
namespace {

bool isTypeScriptName(std::string_view name) {
  constexpr std::array<std::string_view, 4> kEndings{".ts", ".mts", ".cts", ".tsx"};
  return std::any_of(kEndings.begin(), kEndings.end(),
                     [&](std::string_view ending) { return name.ends_with(ending); });
}

/// See Settings in js/typescript/tree.d.ts.
std::string settingsOf(const Options& options, const Tables& tables) {
  json::Writer settings;
  settings.beginObject().field("name", options.fileName).field("toolchain", options.toolchain);
  settings.key("imported").beginArray();
  for (const Unit& unit : tables.units) {
    for (const Specifier& specifier : unit.imports) settings.value(specifier.name);
  }
  return settings.endArray().endObject().text();
}

Reading withTypeArguments(Reading reading, Node typeArguments) {
  reading.typeArgumentsStart = typeArguments.start();
  reading.typeArgumentsEnd = typeArguments.end();
  return reading;
}

}  // namespace

Reading readAnyNotation(std::string_view source, std::string_view goal, const Options& options,
                        const Parser& parser, const Tables& tables) {
  const auto readTyped = [&] {
    const auto syntax = std::make_shared<Syntax>(parser(source, goal, settingsOf(options, tables)));
    return withTypeArguments({.syntax = syntax, .hasTypesOrJsx = true}, syntax->tree.root()["typeArguments"]);
  };
  if (isTypeScriptName(options.fileName)) return readTyped();

  Reading plain{.syntax = std::make_shared<Syntax>(parser(source, goal, ""))};
  const Node first = plain.syntax->tree.root();
  const Node typeArguments = first["typeArguments"];
  if (options.goal == Goal::Eval || (!typeArguments && !first.flag("mayBeTypesOrJsx"))) return plain;

  Reading typed = readTyped();
  const Node second = typed.syntax->tree.root();
  if (second.is(Type::Program)) return typeArguments ? withTypeArguments(typed, typeArguments) : typed;
  // If both readings fail, the one that got further is what the learner meant.
  const bool getsFurther = !typeArguments && (second.flag("isUnsupported") || second.start() >= first.end());
  return getsFurther ? typed : plain;
}

}  // namespace loopscope::compile
