// Where programs run: a thread on the desktop, Web Workers in the page. The model never waits for it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/enums.h"
#include "program/program.h"
#include "teach/orders/orders.h"
#include "teach/words/catalogue.h"
#include "tutor/tutor.h"

namespace loopscope::trace {
struct MemoryAnswer;  // See trace/memory.h.
struct MemoryQuestion;
}  // namespace loopscope::trace

namespace loopscope::model {

// The most urgent comes first. @scripts
enum class RequestKind : std::uint8_t { Run, Memory, Pose, Grade, Check, Puzzle, Orders };

// Each of the tutor's services is a kind of the same name.
inline RequestKind kindOf(tutor::Service service) {
  return enums::named<RequestKind>(enums::name(service)).value_or(RequestKind::Grade);
}

// The mark of orders is an extra that nobody asked for: a search that fails only leaves it out. And
// the views of memory tell of a failure in their own place.
constexpr bool isWorthReporting(RequestKind failed) {
  return failed != RequestKind::Orders && failed != RequestKind::Memory;
}

// A request drops the earlier one of its kind, whose reply is then never called. No reply is called before
// its request has returned. An empty result means that the engine failed, and the front end tells why.
class Engine {
 public:
  template <typename Result>
  using Reply = std::function<void(std::optional<Result>)>;

  virtual ~Engine() = default;

  virtual void run(Program program, Reply<trace::Trace> reply) = 0;
  // How far the run that was asked for last has come, once it has said so.
  virtual std::optional<loop::RunProgress> progress() const = 0;
  virtual void readMemory(Program program, const trace::MemoryQuestion& question,
                          Reply<trace::MemoryAnswer> reply) = 0;
  virtual void consult(tutor::Service service, Program program, std::string request,
                       const teach::Catalogue& words, Reply<std::string> reply) = 0;
  virtual void findOrders(Program program, std::optional<teach::RunSummary> usual,
                          const teach::Catalogue& words, Reply<teach::Orders> reply) = 0;
  virtual void cancel(RequestKind kind) = 0;
};

}  // namespace loopscope::model
