// A server's requests, the streams, and what keeps the process alive.
#include "teach/words/node_words.h"
#include "trace/alive.h"
#include "ui/text_view/sections.h"

namespace loopscope::ui {

void addRequests(TextScene& scene) {
  const std::vector<trace::RequestId> sent = teach::sentRequests(scene.state());
  const trace::Event& event = scene.player.replay().event();
  scene.add({.id = "requests",
             .title = scene.say("node.request.title"),
             .note = sent.empty() ? scene.say("node.request.none") : ""},
            sent.size(), [&](std::size_t index) {
              const trace::RequestId id = sent[index];
              const trace::Request& request = scene.trace().requests[id];
              const trace::RequestStage stage = scene.state().requests[id];
              const teach::RequestTimes times = teach::timesOf(request, stage, event.time);
              const std::string took =
                  scene.say("node.request.times", {{"waiting", scene.words.duration(times.waitingMs)},
                                                   {"handled", scene.words.duration(times.handledMs)}});
              return TextItem{.name = std::string(scene.trace().text(request.label)),
                              .text = dotted(teach::NodeWording(scene.trace(), scene.words).stage(id, stage),
                                             stage == trace::RequestStage::Refused ? "" : took),
                              .job = request.job,
                              .isCurrent = event.request() == id};
            });
}

void addStreams(TextScene& scene) {
  const std::vector<trace::StreamId> made = teach::madeStreams(scene.state());
  const teach::NodeWording name(scene.trace(), scene.words);
  scene.add({.id = "streams",
             .title = scene.say("node.stream.title"),
             .note = made.empty() ? scene.say("node.stream.none") : ""},
            made.size(), [&](std::size_t index) {
              const trace::StreamId id = made[index];
              const trace::StreamLevel& level = scene.state().streams[id];
              return TextItem{.name = name.stream(id),
                              .text = dotted(name.level(id, level).text, name.state(id, level)),
                              .isCurrent = scene.player.replay().event().stream() == id};
            });
}

void addAlive(TextScene& scene) {
  const std::vector<trace::JobId> jobs = trace::handlesAndRequests(scene.trace(), scene.state());
  const teach::NodeWording name(scene.trace(), scene.words);
  scene.add({.id = "alive",
             .title = scene.say("node.alive.title"),
             .note = jobs.empty() ? name.nothingAlive(scene.state(), scene.player.names()) : ""},
            jobs.size(), [&](std::size_t index) {
              const trace::JobId id = jobs[index];
              const bool isReferenced = trace::keepsAlive(scene.trace(), scene.state(), id);
              return TextItem{
                  .name = scene.player.names().waiting(id, scene.words).title,
                  .text = dotted(name.kindOfHandle(id), scene.say(isReferenced ? "node.alive.referenced"
                                                                               : "node.alive.unreferenced")),
                  .job = id};
            });
}

}  // namespace loopscope::ui
