// Expressions as V8 prints them in its errors.

#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

constexpr std::string_view kUnprintable = "(intermediate value)";
/// Each call of a chain describes all that is on its left. This keeps a long chain from taking quadratic
/// time.
constexpr int kMaxDepth = 24;

std::string print(Node node, int depth);

std::string printAll(const std::vector<Node>& nodes, std::string_view separator, int depth) {
  std::string text;
  for (const Node& node : nodes)
    text += concat({&node == nodes.data() ? "" : separator, node ? print(node, depth) : ""});
  return text;
}

std::string printMember(Node member, int depth) {
  const Node property = member["property"];
  const bool isOptional = member.flag("optional");
  const std::string object = print(member["object"], depth);
  if (!member.flag("computed") || property.has("string"))
    return concat({object, isOptional ? "?." : ".", property.name()});
  return concat({object, isOptional ? "?.[" : "[", print(property, depth), "]"});
}

std::string print(Node node, int depth) {
  if (++depth > kMaxDepth) return std::string(kUnprintable);
  switch (node.type()) {
    case Type::Identifier:
    case Type::PrivateIdentifier: return node.name();
    case Type::ThisExpression: return "this";
    case Type::Literal:
      if (node.has("regex"))
        return concat({"/", node["regex"].text("pattern"), "/", node["regex"].text("flags")});
      if (node.has("bigint")) return std::string(kUnprintable);
      if (node.has("string")) return concat({"\"", node.name(), "\""});
      return node.has("number") ? node.name() : node.text("keyword");
    case Type::MemberExpression: return printMember(node, depth);
    case Type::ChainExpression: return print(node["expression"], depth);
    case Type::CallExpression: return print(node["callee"], depth) + "(...)";
    case Type::TaggedTemplateExpression: return print(node["tag"], depth) + "(...)";
    case Type::ArrayExpression: return concat({"[", printAll(node.list("elements"), ",", depth), "]"});
    case Type::ObjectExpression: {
      std::string text = "{";
      for (std::size_t count = node.list("properties").size(); count > 0; --count) text += kUnprintable;
      return text + "}";
    }
    case Type::SpreadElement: return concat({"(...", print(node["argument"], depth), ")"});
    case Type::BinaryExpression:
    case Type::LogicalExpression:
      return concat({"(", print(node["left"], depth), " ", node.text("operator"), " ",
                     print(node["right"], depth), ")"});
    case Type::SequenceExpression:
      return concat({"(", printAll(node.list("expressions"), " , ", depth), ")"});
    case Type::UnaryExpression:
      return concat({"(", node.text("operator"), node.text("operator").size() > 1 ? " " : "",
                     print(node["argument"], depth), ")"});
    case Type::AssignmentExpression: return print(node["left"], depth);
    case Type::ConditionalExpression: return concat({kUnprintable, kUnprintable, kUnprintable});
    default: return std::string(kUnprintable);
  }
}

}  // namespace

std::string describe(Node expression) {
  return print(expression, 0);
}

std::string notIterableMessage(Node source, std::string_view adjective) {
  if (source.is(Type::CallExpression)) {
    return quote(
        concat({describe(source["callee"]), " is not a function or its return value is not ", adjective}));
  }
  return quote(concat({describe(source), " is not ", adjective}));
}

}  // namespace loopscope::compile
