// Proves that a loop or a chain of microtasks never ends, by abstract interpretation from the variables as
// they are now: it follows every path through one round at once, and goes round until it is in a state that
// an earlier one covers. If no path has left by then, none ever will.
//
// It knows a part of the language and a few built-ins, and gives up at anything else, as it does at anything
// that might throw. So it may miss an endless loop, but never calls a finite one endless.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "compile/syntax.h"
#include "runtime/endless/memory.h"
#include "runtime/stack/frames.h"

namespace loopscope::runtime {
class Sharing;
}

namespace loopscope::runtime::endless {

// What the endless code does on its way.
struct Proof {
  bool hasEffects = false;  // It prints, or sets timers.
  bool mayGrow = false;     // It may fill the memory.
  bool awaits = false;
  bool usesMicrotasks = false;
  bool usesTicks = false;
  bool adopts = false;               // Each link of the chain is resolved with the promise of the next.
  bool isStill = false;              // No round changes a variable or a property.
  std::vector<trace::Cell> watched;  // It holds only until another thread changes one of these.
};

// A scope that the followed code is in.
struct Context {
  const compile::Analysis* analysis = nullptr;
  const compile::ScopeInfo* scope = nullptr;
  Origin origin;
  // Both are set if the followed code has entered the scope itself, so that its variables are not the heap's.
  std::shared_ptr<const Context> outer;
  std::uint32_t entry = 0;
};

class Prover {
 public:
  // A prover makes one attempt. Each step that it takes is taken off `stepsLeft`.
  Prover(duk_context* ctx, const compile::Tables& tables, const Sharing& sharing, std::int64_t& stepsLeft)
      : ctx_(ctx), tables_(&tables), sharing_(&sharing), stepsLeft_(&stepsLeft), memory_(ctx) {}

  // The frame is at that LoopIteration site. A proof that awaits holds only if no other microtask is queued.
  std::optional<Proof> proveLoop(const Frame& frame, const compile::Site& site);
  // The frame is at that Enter site, in a microtask.
  std::optional<Proof> proveChain(const Frame& frame, const compile::Site& site);

 private:
  using Node = compile::Node;
  using ContextPointer = std::shared_ptr<const Context>;

  struct Call {
    Possible callee;
    Possible receiver{.kinds = Possible::kAnything};
    std::vector<Possible> arguments;
  };

  // A function of the learner's, and the scope that it has closed over.
  struct Callable {
    Node function;
    ContextPointer context;
  };

  enum class Queued : std::uint8_t {
    Nothing,
    Microtask,
    // An async function, which is followed as the next link. So nothing may happen after the call.
    AsyncCall,
    Several,  // Or not the same on all paths.
  };

  // All that differs from path to path.
  struct State {
    bool isReached = false;
    Contents contents;
    bool hasAwaited = false;  // On every path.
    Queued queued = Queued::Nothing;
    Call next;
  };

  // The paths that have jumped, until they arrive.
  struct Jumps {
    State breaks;
    State continues;
    State returns;
    State throws;
    Possible result;
  };

  // How rounds are compared: by the values themselves, which finds a cycle, or by ever wider bounds.
  enum class Search : std::uint8_t { Bounds, Cycle };

  // prover.cpp
  template <typename Attempt>
  std::optional<Proof> search(Attempt attempt);
  void goRound(Node loop, Search how, State* exits);
  void followChain(Call link, Search how);
  bool followLink(const Call& link);
  ContextPointer contextOf(const Frame& frame, const compile::Site& site) const;
  State merge(State left, const State& right) const;
  void forgetClosures();
  void takeStep();

  // statements.cpp
  void execute(Node statement);
  void executeSwitch(Node statement);
  void executeTry(Node statement);
  void executeLoop(Node loop);
  void executeRound(Node loop, State* exits);
  void declare(Node declaration);
  void enter(const compile::ScopeInfo& scope);
  void jump(State& target);
  State splitOff(bool goesOn, bool goesAside);

  // expressions.cpp
  Possible evaluate(Node expression);
  Possible evaluateLogical(const std::string& operation, const Possible& left, Node right);
  Possible evaluateAssignment(Node expression);
  Possible evaluateLiteral(Node literal);
  Possible combine(std::string_view operation, const Possible& left, const Possible& right);
  Possible closureOf(Node function);
  Cell cellOf(const std::string& name);
  Cell targetOf(Node target);
  Possible read(Cell cell) const;
  Possible keyOf(Node member);
  Possible readMember(const Possible& object, const Possible& key);
  Possible anyElementOf(void* array);

  // calls.cpp
  Possible evaluateCall(Node expression, bool isAwaited);
  Possible evaluateNew(Node expression);
  Possible evaluateAwait(Node operand);
  Possible invoke(const Callable& callable, const Call& call);
  std::optional<Callable> callableOf(const Possible& value) const;
  Possible callBuiltIn(const Call& call);
  Possible callApi(const std::string& label, const Call& call);
  void queue(Queued kind, Call next);

  // shared_cells.cpp
  std::optional<Possible> readShared(const Possible& array, const Possible& index);
  Possible callAtomics(std::string_view name, const std::vector<Possible>& arguments);

  duk_context* ctx_;
  const compile::Tables* tables_;
  const Sharing* sharing_;
  std::int64_t* stepsLeft_;
  Memory memory_;

  // Of one search.
  Proof proof_;
  State state_;
  Jumps jumps_;
  State waitsForNextLink_;
  ContextPointer context_;
  std::vector<const void*> running_;                            // The functions that are being followed.
  std::map<const compile::ScopeInfo*, std::uint32_t> entries_;  // How often each has been entered.
  std::set<const void*> grownArrays_;
  bool printsObjects_ = false;
  bool storesObjects_ = false;
};

}  // namespace loopscope::runtime::endless
