#include <minizip/zip.h>

#include <fstream>

#include "app/course/publish.h"
#include "app/files/save_file.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;

/// The zip's comment, which is its last bytes.
constexpr std::string_view kZipMark = "Written by loopscope course.";

constexpr uLong kNamesAreUtf8 = 1U << 11U;
constexpr uLong kMadeOnUnix = 3U << 8U | 20U;
constexpr uLong kReadableFile = 0100644UL << 16U;

bool mayBeReplaced(const fs::path& zip) {
  if (!is_regular_file(zip)) return false;
  std::string end(kZipMark.size(), '\0');
  const auto size = static_cast<std::streamsize>(end.size());
  std::ifstream(zip, std::ios::binary).seekg(-size, std::ios::end).read(end.data(), size);
  return end == kZipMark || is_empty(zip);
}

/// Has minizip write to a stream that is open already, and leave it so.
zlib_filefunc_def borrow(std::FILE* stream) {
  zlib_filefunc_def functions;
  fill_fopen_filefunc(&functions);
  functions.opaque = stream;
  functions.zopen_file = [](voidpf opaque, const char*, int) { return opaque; };
  functions.zclose_file = [](voidpf, voidpf) { return 0; };
  return functions;
}

bool addToZip(zipFile zip, const std::string& path, std::string_view bytes) {
  // The earliest date that a zip can hold.
  const zip_fileinfo details{.tmz_date = {.tm_mday = 1, .tm_year = 1980}, .external_fa = kReadableFile};
  return zipOpenNewFileInZip4(zip, path.c_str(), &details, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                              nullptr, 0, kMadeOnUnix, kNamesAreUtf8) == ZIP_OK &&
         zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

void publishZip(const tutor::SiteFiles& files, const fs::path& zip) {
  if (is_directory(zip)) throw FileError(zip.string() + " is a folder. With --scorm, -o names a zip file.");
  if (exists(zip) && !mayBeReplaced(zip)) {
    throw FileError(zip.string() + " exists, and `loopscope course` did not write it. Name another file.");
  }
  saveFile(zip, [&](std::FILE* stream) {
    zlib_filefunc_def functions = borrow(stream);
    zipFile archive = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
    bool isSound = archive != nullptr;
    for (const auto& [path, bytes] : files) isSound = isSound && addToZip(archive, path, bytes);
    if (zipClose(archive, std::string(kZipMark).c_str()) != ZIP_OK || !isSound) {
      throw FileError("cannot write " + zip.string());
    }
  });
}

}  // namespace loopscope::app
