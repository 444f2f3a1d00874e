// The engine as the page has it: requests leave as JSON, and the page brings back its workers' answers.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/enums.h"
#include "model/engine.h"

namespace loopscope::app {

class WorkerEngine : public model::Engine {
 public:
  void run(Program program, Reply<trace::Trace> reply) override;
  std::optional<loop::RunProgress> progress() const override { return progress_; }
  void readMemory(Program program, const trace::MemoryQuestion& question,
                  Reply<trace::MemoryAnswer> reply) override;
  void consult(tutor::Service service, Program program, std::string request, const teach::Catalogue& words,
               Reply<std::string> reply) override;
  void findOrders(Program program, std::optional<teach::RunSummary> usual, const teach::Catalogue& words,
                  Reply<teach::Orders> reply) override;
  void cancel(model::RequestKind kind) override;

  // {KIND: {program, usualRun, question, language}}. A null in place of the object only drops the
  // earlier request.
  std::string takeRequests();

  void noteProgress(const loop::RunProgress& progress) { progress_ = progress; }

  // Empty bytes mean that the engine failed. False if they give no result.
  bool answer(model::RequestKind kind, std::string_view bytes);

 private:
  struct Slot {
    std::optional<std::string> request;  // Until it is taken.
    std::function<bool(std::string_view)> takeAnswer;
  };

  template <typename Result, typename Reader>
  void ask(model::RequestKind kind, std::string request, Reader read, Reply<Result> reply);

  std::array<Slot, enums::kCount<model::RequestKind>> slots_;
  std::optional<loop::RunProgress> progress_;
};

}  // namespace loopscope::app
