#include "app/wasm_viewer/worker_engine.h"

#include <utility>

#include "base/json.h"
#include "program/program_json.h"
#include "trace/bytes.h"
#include "trace/memory_json.h"

namespace loopscope::app {
namespace {

using model::RequestKind;

std::string requestFor(const Program& program, const teach::Catalogue& words = teach::Catalogue::english(),
                       const std::optional<teach::RunSummary>& usual = {},
                       std::string_view question = "null") {
  json::Writer out;
  out.beginObject().field("language", words.language());
  out.key("usualRun").raw(usual ? teach::toJson(*usual) : "null");
  out.key("question").raw(question);
  return out.key("program").raw(toJson(program)).endObject().text();
}

}  // namespace

template <typename Result, typename Reader>
void WorkerEngine::ask(RequestKind kind, std::string request, Reader read, Reply<Result> reply) {
  slots_[static_cast<std::size_t>(kind)] = {std::move(request), [read, reply](std::string_view bytes) {
                                              std::optional<Result> result;
                                              if (!bytes.empty()) result = read(bytes);
                                              const bool isSound = result.has_value();
                                              reply(std::move(result));
                                              return isSound;
                                            }};
}

void WorkerEngine::run(Program program, Reply<trace::Trace> reply) {
  progress_.reset();
  ask(RequestKind::Run, requestFor(program), trace::fromBytes, std::move(reply));
}

void WorkerEngine::readMemory(Program program, const trace::MemoryQuestion& question,
                              Reply<trace::MemoryAnswer> reply) {
  ask(RequestKind::Memory, requestFor(program, teach::Catalogue::english(), {}, trace::toJson(question)),
      trace::memoryAnswerFromJson, std::move(reply));
}

void WorkerEngine::consult(tutor::Service service, Program program, std::string request,
                           const teach::Catalogue& words, Reply<std::string> reply) {
  const auto asText = [](std::string_view bytes) { return std::string(bytes); };
  ask(model::kindOf(service), requestFor(program, words, {}, request), asText, std::move(reply));
}

void WorkerEngine::findOrders(Program program, std::optional<teach::RunSummary> usual,
                              const teach::Catalogue& words, Reply<teach::Orders> reply) {
  ask(RequestKind::Orders, requestFor(program, words, usual), teach::ordersFromJson, std::move(reply));
}

void WorkerEngine::cancel(RequestKind kind) {
  slots_[static_cast<std::size_t>(kind)] = {"null", nullptr};
}

std::string WorkerEngine::takeRequests() {
  json::Writer out;
  out.beginObject();
  for (const RequestKind kind : enums::kAll<RequestKind>) {
    const auto request = std::exchange(slots_[static_cast<std::size_t>(kind)].request, std::nullopt);
    if (request) out.key(enums::name(kind)).raw(*request);
  }
  return out.endObject().text();
}

bool WorkerEngine::answer(RequestKind kind, std::string_view bytes) {
  const auto takeAnswer = std::exchange(slots_[static_cast<std::size_t>(kind)].takeAnswer, nullptr);
  return takeAnswer && takeAnswer(bytes);
}

}  // namespace loopscope::app
