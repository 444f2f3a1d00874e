// The search for a state that comes back.

#include "runtime/endless/prover.h"

#include <algorithm>
#include <utility>

namespace loopscope::runtime::endless {
namespace {

using compile::Type;

constexpr int kMostRounds = 24;

}  // namespace

template <typename Attempt>
std::optional<Proof> Prover::search(Attempt attempt) {
  for (const Search how : {Search::Bounds, Search::Cycle}) {
    *this = Prover(ctx_, *tables_, *sharing_, *stepsLeft_);
    state_.isReached = true;
    try {
      attempt(how);
      // What has been stored in an object might run code when that is printed.
      require(!printsObjects_ || !storesObjects_);
      return proof_;
    } catch (const Unproved&) {
      continue;
    }
  }
  return std::nullopt;
}

std::optional<Proof> Prover::proveLoop(const Frame& frame, const compile::Site& site) {
  return search([&](Search how) {
    context_ = contextOf(frame, site);
    const Node loop = compile::nodeOf(site);
    require(!loop.has("left"));
    goRound(loop, how, nullptr);
  });
}

std::optional<Proof> Prover::proveChain(const Frame& frame, const compile::Site& site) {
  return search([&](Search how) {
    context_ = contextOf(frame, site);
    const Node function = compile::nodeOf(site);
    Call first{.callee = {.kinds = Possible::kObject, .object = duk_function_of_frame(frame.activation)}};
    require(callableOf(first.callee).has_value());
    if (!function.is(Type::ArrowFunctionExpression)) first.receiver = read(cellOf(compile::kThis));
    for (const Node parameter : function.list("params")) {
      require(parameter.is(Type::Identifier));
      first.arguments.push_back(read(cellOf(parameter.name())));
    }
    followChain(std::move(first), how);
  });
}

Prover::ContextPointer Prover::contextOf(const Frame& frame, const compile::Site& site) const {
  const compile::Syntax* const syntax = compile::syntaxOf(*tables_, site);
  require(syntax != nullptr);
  return std::make_shared<Context>(Context{.analysis = &syntax->analysis,
                                           .scope = &syntax->scopeOf(site),
                                           .origin = {.thread = frame.coroutine, .frame = frame.activation}});
}

// From the start of the loop's body. The paths that leave go to `exits`. Without that, none may leave at all.
void Prover::goRound(Node loop, Search how, State* exits) {
  forgetClosures();
  std::vector<State> earlier;
  for (int round = 0; round < kMostRounds; ++round) {
    earlier.push_back(state_);
    executeRound(loop, exits);
    if (exits == nullptr) {
      require(!jumps_.returns.isReached && !jumps_.throws.isReached && !waitsForNextLink_.isReached);
    }
    if (!state_.isReached) return;
    takeStep();
    forgetClosures();
    if (state_.queued != earlier.back().queued) {
      state_.queued = Queued::Several;
      proof_.hasEffects = proof_.mayGrow = true;
    }
    state_.hasAwaited = earlier.back().hasAwaited;
    const auto covers = [&](const State& known) {
      return known.queued == state_.queued && memory_.covers(known.contents, state_.contents);
    };
    if (std::any_of(earlier.begin(), earlier.end(), covers)) {
      if (exits == nullptr) proof_.isStill = memory_.isAsAtStart(state_.contents) && round < 2;
      state_ = {};
      return;
    }
    if (how == Search::Bounds)
      state_.contents = memory_.merge(earlier.back().contents, state_.contents, widen);
  }
  throw Unproved();
}

void Prover::followChain(Call link, Search how) {
  struct Start {
    const void* function;
    Origin origin;
    Contents contents;
  };
  std::vector<Start> earlier;
  for (int round = 0; round < kMostRounds; ++round) {
    const std::optional<Callable> callable = callableOf(link.callee);
    require(callable.has_value());
    // A closure stands for the newest instance of its variables, or else the states could not be compared.
    for (const Context* at = callable->context.get(); at->entry != 0; at = at->outer.get()) {
      require(entries_[at->scope] == at->entry);
    }
    // As cells, the receiver and the arguments are compared and widened with the rest.
    const std::vector<Node> parameters = callable->function.list("params");
    link.arguments.resize(parameters.size(), {.kinds = Possible::kUndefined});
    std::vector<std::pair<Cell, Possible*>> passed{
        {memory_.local(callable->function.identity()), &link.receiver}};
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      passed.emplace_back(memory_.local(parameters[index].identity()), &link.arguments[index]);
    }
    for (const auto& [cell, value] : passed) memory_.write(state_.contents, cell, *value);
    forgetClosures();

    Start start{callable->function.identity(), callable->context->origin, state_.contents};
    for (const Start& known : earlier) {
      if (known.function != start.function || known.origin != start.origin) continue;
      if (memory_.covers(known.contents, state_.contents)) return;
      if (how == Search::Bounds) start.contents = memory_.merge(known.contents, state_.contents, widen);
    }
    state_ = {.isReached = true, .contents = start.contents};
    earlier.push_back(std::move(start));
    for (const auto& [cell, value] : passed) *value = read(cell);

    // A link that settled after one that adopted would settle that one too, and run whatever waits for it.
    const bool adopts = followLink(link);
    require(round == 0 || adopts == proof_.adopts);
    proof_.adopts = adopts;
    link = state_.next;
  }
  throw Unproved();
}

// Returns whether the link's own promise waits for that of the next.
bool Prover::followLink(const Call& link) {
  const Possible result = invoke(*callableOf(link.callee), link);
  const bool adopts = !state_.isReached || result.is(Possible::kNextLink);
  require(adopts || (result.is(Possible::kPrimitive) && !waitsForNextLink_.isReached));
  state_ = merge(std::move(state_), std::exchange(waitsForNextLink_, {}));
  require(state_.isReached && !jumps_.throws.isReached);
  // Without an await in between, the calls would only fill the stack.
  require(state_.queued == Queued::Microtask || (state_.queued == Queued::AsyncCall && state_.hasAwaited));
  return adopts;
}

Prover::State Prover::merge(State left, const State& right) const {
  if (!left.isReached) return right;
  if (!right.isReached) return left;
  *stepsLeft_ -= static_cast<std::int64_t>(left.contents.size() / 4);
  left.contents = memory_.merge(std::move(left.contents), right.contents, join);
  left.hasAwaited = left.hasAwaited && right.hasAwaited;
  const bool isSame = left.queued == right.queued && left.next.callee == right.next.callee &&
                      left.next.receiver == right.next.receiver &&
                      left.next.arguments == right.next.arguments;
  if (isSame) return left;
  require(left.queued != Queued::AsyncCall && right.queued != Queued::AsyncCall);
  left.queued = Queued::Several;
  return left;
}

// A later round may enter their scopes again, and then the cells are no longer theirs. The promise of one
// link is not that of the next, either.
void Prover::forgetClosures() {
  for (Possible& value : state_.contents) {
    if (value.may(Possible::kClosure | Possible::kNextLink))
      value = join(value, {.kinds = Possible::kAnything});
  }
}

void Prover::takeStep() {
  require(--*stepsLeft_ > 0 && state_.queued != Queued::AsyncCall);
}

}  // namespace loopscope::runtime::endless
