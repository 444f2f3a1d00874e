#include "compile/ast.h"

#include <yyjson.h>

#include <unordered_map>

#include "base/text.h"

namespace loopscope::compile {
namespace {

std::string_view view(yyjson_val* string) {
  return yyjson_is_str(string) ? std::string_view(yyjson_get_str(string), yyjson_get_len(string)) : "";
}

Type typeNamed(std::string_view name) {
#define LOOPSCOPE_ENTRY(name) {#name, Type::name},
  static const std::unordered_map<std::string_view, Type> kTypes{LOOPSCOPE_NODE_TYPES(LOOPSCOPE_ENTRY)};
#undef LOOPSCOPE_ENTRY
  const auto found = kTypes.find(name);
  return found == kTypes.end() ? Type::Other : found->second;
}

std::vector<yyjson_val*> itemsOf(yyjson_val* array) {
  std::vector<yyjson_val*> items;
  yyjson_arr_iter iterator = yyjson_arr_iter_with(array);
  while (yyjson_val* item = yyjson_arr_iter_next(&iterator)) items.push_back(item);
  return items;
}

void collectBoundNames(Node node, std::vector<Node>& names) {
  switch (node.type()) {
    case Type::Identifier: names.push_back(node); break;
    case Type::VariableDeclaration:
      for (const Node declarator : node.list("declarations")) collectBoundNames(declarator["id"], names);
      break;
    case Type::FunctionDeclaration:
    case Type::ClassDeclaration: collectBoundNames(node["id"], names); break;
    case Type::ArrayPattern:
    case Type::ObjectPattern:
    case Type::RestElement:
      for (const Node child : node.children()) collectBoundNames(child, names);
      break;
    case Type::Property: collectBoundNames(node["value"], names); break;
    case Type::AssignmentPattern: collectBoundNames(node["left"], names); break;
    default: break;
  }
}

}  // namespace

Node::Node(yyjson_val* value)
    : value_(yyjson_is_obj(value) ? value : nullptr), type_(typeNamed(view(yyjson_obj_get(value, "type")))) {}

std::uint32_t Node::start() const {
  return static_cast<std::uint32_t>(yyjson_get_uint(yyjson_obj_get(value_, "start")));
}

std::uint32_t Node::end() const {
  return static_cast<std::uint32_t>(yyjson_get_uint(yyjson_obj_get(value_, "end")));
}

Node Node::operator[](const char* key) const {
  return Node(yyjson_obj_get(value_, key));
}

std::vector<Node> Node::list(const char* key) const {
  std::vector<Node> nodes;
  for (yyjson_val* item : itemsOf(yyjson_obj_get(value_, key))) nodes.emplace_back(item);
  return nodes;
}

std::vector<Node> Node::children() const {
  std::vector<Node> nodes;
  yyjson_obj_iter iterator = yyjson_obj_iter_with(value_);
  while (yyjson_val* key = yyjson_obj_iter_next(&iterator)) {
    yyjson_val* value = yyjson_obj_iter_get_val(key);
    if (yyjson_is_obj(value)) nodes.emplace_back(value);
    for (yyjson_val* item : itemsOf(value)) {
      if (yyjson_is_obj(item)) nodes.emplace_back(item);
    }
  }
  return nodes;
}

bool Node::has(const char* key) const {
  yyjson_val* value = yyjson_obj_get(value_, key);
  return value != nullptr && !yyjson_is_null(value);
}

bool Node::flag(const char* key) const {
  return yyjson_is_true(yyjson_obj_get(value_, key));
}

std::string Node::text(const char* key) const {
  yyjson_val* value = yyjson_obj_get(value_, key);
  std::string text(view(value));
  // A string with surrogates arrives as an array of code units.
  for (yyjson_val* unit : itemsOf(value)) {
    loopscope::text::appendCodePoint(text, static_cast<char32_t>(yyjson_get_uint(unit)));
  }
  return text;
}

std::string Node::name() const {
  if (is(Type::Literal)) return text(has("number") ? "number" : has("bigint") ? "bigint" : "string");
  return is(Type::PrivateIdentifier) ? "#" + text("name") : text("name");
}

bool Node::isAnonymousFunction() const {
  switch (type_) {
    case Type::ArrowFunctionExpression:
    case Type::FunctionExpression:
    case Type::FunctionDeclaration:
    case Type::ClassExpression:
    case Type::ClassDeclaration: return !has("id");
    default: return false;
  }
}

Tree::Tree(std::string_view json) : document_(yyjson_read(json.data(), json.size(), 0), yyjson_doc_free) {}

Node Tree::root() const {
  return Node(yyjson_doc_get_root(document_.get()));
}

std::vector<Node> boundNames(Node node) {
  std::vector<Node> names;
  collectBoundNames(node, names);
  return names;
}

bool hasUseStrict(const std::vector<Node>& statements) {
  for (const Node statement : statements) {
    if (!statement.has("directive")) break;
    if (statement.text("directive") == "use strict") return true;
  }
  return false;
}

}  // namespace loopscope::compile
