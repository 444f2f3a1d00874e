#include "app/desktop/settings.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <utility>

#include "app/files/program_files.h"
#include "base/json.h"
#include "model/application.h"
#include "teach/words/catalogue.h"

namespace loopscope::app {
namespace {

constexpr int kVersion = 1;

constexpr std::array kShares{std::pair{"codeWidth", &PaneShares::codeWidth},
                             std::pair{"lessonWidth", &PaneShares::lessonWidth},
                             std::pair{"lessonHeight", &PaneShares::lessonHeight},
                             std::pair{"drawerHeight", &PaneShares::drawerHeight}};

PaneShares sharesFrom(const json::Value& stored) {
  PaneShares shares;
  for (const auto& [name, share] : kShares) {
    const double value = stored[name].number();
    if (value > 0 && value < 1) shares.*share = value;
  }
  return shares;
}

template <typename Type>
using SdlOwned = std::unique_ptr<Type, decltype(&SDL_free)>;

std::filesystem::path settingsFile() {
  const SdlOwned<char> folder(SDL_GetPrefPath(nullptr, "loopscope"), SDL_free);
  if (!folder) throw FileError(SDL_GetError());
  return std::filesystem::path(folder.get()) / "settings.json";
}

Settings systemDefaults() {
  const SdlOwned<SDL_Locale> locales(SDL_GetPreferredLocales(), SDL_free);
  const std::string_view preferred = locales && locales->language != nullptr ? locales->language : "en";
  Settings settings;
  for (const teach::Language& language : teach::languages()) {
    if (language.tag.substr(0, 2) == preferred) settings.language = language.tag;
  }
  return settings;
}

}  // namespace

Settings settingsFromJson(std::string_view json, Settings defaults) {
  try {
    const json::Document document(json);
    const json::Value stored = document.root();
    if (stored["version"].integer() != kVersion) return defaults;
    const double speed = stored["speed"].number();
    return {.language = std::string(stored["language"].string(defaults.language)),
            .speed = std::find(model::kSpeeds.begin(), model::kSpeeds.end(), speed) == model::kSpeeds.end()
                         ? defaults.speed
                         : speed,
            .isDark = stored["dark"].boolean(defaults.isDark),
            .isProjector = stored["projector"].boolean(defaults.isProjector),
            .reducedMotion = stored["reducedMotion"].boolean(defaults.reducedMotion),
            .showsMemory = stored["memory"].boolean(defaults.showsMemory),
            .arrangement = std::string(stored["arrangement"].string(defaults.arrangement)),
            .shares = sharesFrom(stored["shares"]),
            .hasSeenWelcome = stored["seenWelcome"].boolean(true)};
  } catch (const json::Error&) {
    return defaults;
  }
}

std::string toJson(const Settings& settings) {
  json::Writer out;
  out.beginObject()
      .field("version", kVersion)
      .field("language", settings.language)
      .field("speed", settings.speed);
  out.field("dark", settings.isDark).field("projector", settings.isProjector);
  out.field("memory", settings.showsMemory);
  out.field("reducedMotion", settings.reducedMotion).field("arrangement", settings.arrangement);
  out.field("seenWelcome", settings.hasSeenWelcome).key("shares").beginObject();
  for (const auto& [name, share] : kShares) out.field(name, settings.shares.*share);
  return out.endObject().endObject().text();
}

Settings withChanges(Settings stored, const Settings& before, const Settings& after) {
  const auto take = [&](auto Settings::*field) {
    if (before.*field != after.*field) stored.*field = after.*field;
  };
  take(&Settings::language);
  take(&Settings::speed);
  take(&Settings::isDark);
  take(&Settings::isProjector);
  take(&Settings::reducedMotion);
  take(&Settings::showsMemory);
  take(&Settings::arrangement);
  take(&Settings::hasSeenWelcome);
  for (const auto& [name, share] : kShares) {
    if (before.shares.*share != after.shares.*share) stored.shares.*share = after.shares.*share;
  }
  return stored;
}

Settings loadSettings() {
  try {
    return settingsFromJson(readText(settingsFile()), systemDefaults());
  } catch (const FileError&) {
    return systemDefaults();
  }
}

void storeSettings(const Settings& settings) {
  try {
    writeText(settingsFile(), toJson(settings));
  } catch (const FileError& error) {
    SDL_Log("%s", error.what());
  }
}

}  // namespace loopscope::app
