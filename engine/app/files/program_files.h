// A program on disk, as the command line and the desktop open it.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "app/files/save_file.h"
#include "program/program.h"

namespace loopscope::app {

/// Ends every page that the command line exports.
inline constexpr std::string_view kExportMark = "<!-- Exported by loopscope. -->\n";

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// An editor keeps the mark, to write it back. A run has no use for it.
enum class ByteOrderMark : bool { Drop, Keep };

/// The real place of a regular file, unless that is outside the folder.
std::optional<std::filesystem::path> findInside(const std::filesystem::path& folder,
                                                const std::filesystem::path& name);

/// Throws FileError.
std::string readBytes(const std::filesystem::path& file);

/// The text of a UTF-8 file. Throws FileError.
std::string readText(const std::filesystem::path& file, ByteOrderMark mark = ByteOrderMark::Drop);
std::string readText(std::FILE* stream, const std::filesystem::path& file,
                     ByteOrderMark mark = ByteOrderMark::Drop);

bool isHtmlFile(const std::filesystem::path& file);

/// NAME.html, whether or not it exists.
std::filesystem::path markupOf(const std::filesystem::path& file);

/// NAME.files/ if there is one beside NAME.js, and otherwise the folder that holds it.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// Lets the program read the files in `folder` when it asks for them, and nothing outside it, wherever a
/// symbolic link may point.
void giveFolder(Program& program, const std::filesystem::path& folder);

/// NAME.mjs or .mts is a module and another a script, with NAME.html as its markup if that exists. NAME.html
/// alone is a page that brings its own scripts. The program's files are those of folderOf(). Throws
/// FileError.
Program loadProgram(const std::filesystem::path& file, ByteOrderMark mark = ByteOrderMark::Drop);

}  // namespace loopscope::app
