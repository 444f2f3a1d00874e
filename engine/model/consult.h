// Asks the tutor, in its own types.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "model/engine.h"
#include "tutor/wire.h"

namespace loopscope::model {

template <typename Result>
void consult(Engine& engine, tutor::Service service, Program program, const auto& request,
             const teach::Catalogue& words, Engine::Reply<Result> reply) {
  engine.consult(service, std::move(program), tutor::toJson(request), words,
                 [reply = std::move(reply)](const std::optional<std::string>& json) {
                   reply(json ? std::optional(tutor::fromJson<Result>(*json)) : std::nullopt);
                 });
}

}  // namespace loopscope::model
