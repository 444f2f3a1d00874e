#include "app/desktop/workspace/lesson_links.h"

#include <utility>

namespace loopscope::app {

void LessonLinks::update() {
  if (std::exchange(knownOpening_, files_->opening()) != files_->opening()) pictures_.clear();
}

const Picture* LessonLinks::pictureAt(const std::string& address) {
  const auto [entry, isNew] = pictures_.try_emplace(address);
  if (isNew) entry->second = Picture::fromPng(files_->workspace().lessonFolder().read(address).value_or(""));
  return entry->second.get();
}

bool LessonLinks::canFollow(const std::string& address) const {
  return files_->workspace().lessonFolder().findLesson(address).has_value();
}

void LessonLinks::follow(const std::string& address) {
  const LessonFolder& folder = files_->workspace().lessonFolder();
  const std::optional<std::filesystem::path> program = folder.findLesson(address);
  if (!program) return;
  folder.isBuiltIn ? commands_->openLesson(program->generic_string()) : commands_->open(*program);
}

}  // namespace loopscope::app
