// One pass of build(). There is one function for each construct, in the files named below.
//
// Whatever it does not know becomes a Leave, which costs nothing unless the program gets there. Calls are
// inlined, unless they recurse. A pass guesses that variables stay numbers, or stay as they are, and is
// repeated if it finds out otherwise.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compile/syntax.h"
#include "runtime/fast/builder/build.h"
#include "runtime/fast/builder/emitter.h"

namespace loopscope::runtime::fast {

// What passes learn for the next.
struct Lessons {
  MixedNames* mixed = nullptr;
  std::set<std::string> written;
  UnsteadyRegisters unsteady;

  std::size_t size() const { return mixed->size() + written.size() + unsteady.size(); }
};

class Builder {
 public:
  Builder(Core& core, const SiteIndex& sites, const Entry& entry, Lessons& lessons)
      : core_(core), sites_(sites), entry_(entry), lessons_(lessons), out_(lessons.unsteady) {}

  std::optional<Region> build(compile::SiteId site);

 private:
  using Node = compile::Node;
  using Type = compile::Type;
  using Label = Emitter::Label;

  struct Operand {
    Register at = 0;
    LinkId sample = kNoLink;   // Leads to a value that it has had, or one like it.
    bool isFixed = false;      // It is a constant, or always the very value of `sample`.
    bool isTemporary = false;  // No variable has this register.
  };

  // Something that can be read and assigned, with its operands evaluated once.
  struct Reference {
    Node target;
    Operand object;
    Operand key;
  };

  struct JumpTarget {
    std::vector<std::string> labels;
    Label end = 0;
    std::optional<Label> next;  // Of a loop.
    bool isSwitch = false;
  };

  // A call, inlined or not, or the frame of the outermost loop.
  struct Activation {
    Activation* caller = nullptr;
    const compile::Syntax* syntax = nullptr;
    const compile::ScopeInfo* scope = nullptr;
    LinkId function = kNoLink;  // None for that frame.
    std::map<const compile::Variable*, Operand> locals;
    std::vector<JumpTarget> targets;
    // Where a `return` goes. Without `end`, it leaves the procedure.
    std::optional<Label> end;
    Register result = 0;
    compile::SiteId leaveSite = compile::kNone;
  };

  // A function that recurses, with the kinds of its arguments.
  struct Signature {
    LinkId function = kNoLink;
    std::vector<bool> areNumbers;  // `this` first.
    std::vector<LinkId> samples;
  };

  // builder.cpp: the outermost loop or call.
  void buildOuterLoop(const compile::Site& site);
  void buildOuterStep(const compile::Loop& loop, Node node, Label ended);
  void buildOuterCall();
  void buildProcedure(Signature signature);
  void finishProcedure(Register parameterCount);
  void markWhatIsRemembered();
  void reach(compile::SiteId site);
  void passStop(compile::SiteId site);
  Operand giveUp();

  // build_variables.cpp: constants, links and variables.
  Register allocateShared();
  Operand constant(Value value);
  Operand text(std::string_view cesu8);
  LinkId link(Link::Kind kind, LinkId from, Value name = 0);
  LinkId linkByName(Link::Kind kind, LinkId from, std::string_view name);
  void need(LinkId id);
  Operand pin(LinkId id);
  LinkId linkToOuter(const std::string& storage);
  Input* inputAt(LinkId id, const std::string& name);
  Operand read(Input* input);
  void write(Input* input, const Operand& value);
  Operand readVariable(const std::string& name, Node at);
  Operand writeVariable(Node identifier, const Operand& value, bool initializes);
  bool enterScope(const compile::ScopeInfo* scope);
  bool holdsNumber(const Operand& value) const;
  void requireIntactArrayIterators();

  // build_statements.cpp
  void statement(Node node);
  void dispatchStatement(Node node);
  void declare(Node declaration);
  void ifStatement(Node node);
  void switchStatement(Node node);
  void labeled(Node node);
  void jumpStatement(Node node);
  void returnValue(Node argument);
  void loop(Node node);
  void forOf(Node node, const compile::Loop& described);
  void loopBody(Node node, Label end, std::vector<std::string> labels);
  void bindElement(Node loop, const Operand& element);

  // build_expressions.cpp
  Operand temporary();
  Operand copyOf(const Operand& value);
  Operand emit(Op op, const Operand& a, const Operand& b);
  Operand operate(Operation operation, const Operand& a, const Operand& b, const Operand& c);
  void moveTo(Register to, const Operand& value);
  Operand expression(Node node);
  void effect(Node node);
  Operand keptFrom(Operand value, std::span<const Node> later);
  Operand keptFrom(const Operand& value, Node later) { return keptFrom(value, {&later, 1}); }
  Operand asNumber(Operand value);
  Operand literal(Node node);
  Operand unary(Node node);
  Operand arithmetic(const std::string& operation, const Operand& left, const Operand& right);
  Operand choice(Node node);
  Operand logical(Node node);
  Operand truthOf(Node node);
  void jumpIf(Node test, bool wanted, Label to);
  void jumpIfCompared(Node test, bool wanted, Label to);

  // build_references.cpp
  Reference referenceTo(Node target, Node later = {});
  Operand get(const Reference& reference);
  Operand getProperty(const Operand& object, const Operand& key);
  Operand put(const Reference& reference, const Operand& value);
  Operand assignment(Node node);
  Operand update(Node node, bool isUsed);
  void store(Node target, const Operand& value, bool initializes);
  bool storeInPairs(Node pattern, Node array, bool initializes);

  // build_calls.cpp
  Operand call(Node node);
  Operand callBuiltIn(duk_fast_callee callee, const std::vector<Operand>& arguments);
  Operand callProcedure(LinkId function, const std::vector<Operand>& arguments);
  Operand runFunction(LinkId function, const std::vector<Operand>& arguments, bool isInlined);
  void bindParameters(Node function, const std::vector<Operand>& arguments);
  std::uint32_t inlinedFrames() const;

  Core& core_;
  const SiteIndex& sites_;
  const Entry& entry_;
  Lessons& lessons_;
  Emitter out_;
  Region region_;
  std::vector<Found> samples_;  // By link.
  std::bitset<kSharedRegisters> sharedNumbers_;
  std::vector<Signature> signatures_;  // Of the procedures after the first.
  Register nextShared_ = kFirstFree;
  Activation* frame_ = nullptr;
  Label ended_ = 0;  // Where a jump out of the outermost loop goes.
  bool isTooLarge_ = false;
};

// Whether the tree has a node of one of these types.
bool contains(compile::Node node, std::initializer_list<compile::Type> types);

}  // namespace loopscope::runtime::fast
