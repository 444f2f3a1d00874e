// Writes a course's site. Neither function replaces or deletes a file that `loopscope course` did not write.
#pragma once

#include <filesystem>

#include "tutor/course/package.h"

namespace loopscope::app {

/// Into a new or empty folder, or over the site that it wrote there before. Throws FileError, and has then
/// changed nothing unless the disk failed.
void publishFolder(const tutor::SiteFiles& files, const std::filesystem::path& folder);

/// The same files always give the same bytes. Throws FileError.
void publishZip(const tutor::SiteFiles& files, const std::filesystem::path& zip);

}  // namespace loopscope::app
