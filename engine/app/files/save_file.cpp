#include "app/files/save_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <tuple>

#include "base/text.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr int kMostLinks = 40;
constexpr mode_t kNewFileMode = 0666;
constexpr mode_t kPermissionBits = 07777;

/// Throws the cause in errno unless the call has succeeded.
void require(bool hasSucceeded, const fs::path& file, std::string_view context = {}) {
  if (hasSucceeded) return;
  const char* cause = std::strerror(errno);
  throw FileError(text::concat("cannot write ", file.string(), ": ", context, cause));
}

/// Where the symbolic links end, even at a file that does not exist yet. Empty if they lead to an open
/// descriptor, as /dev/stdout does: whoever holds that would not see a new file.
std::optional<fs::path> followLinks(fs::path file) {
  std::error_code error;
  for (int count = 0; count < kMostLinks; ++count) {
    const fs::path folder = fs::canonical(fs::absolute(file).parent_path(), error);
    if (folder == "/dev/fd" || folder.native().starts_with("/proc/")) return {};
    if (!fs::is_symlink(file, error)) break;
    file = folder / fs::read_symlink(file, error);
  }
  return file;
}

/// A name for the new contents until they are whole. The file goes with this object, or with the process if
/// that is interrupted.
class TemporaryFile {
 public:
  explicit TemporaryFile(const fs::path& folder)
      : path_(folder / text::concat(".loopscope-", std::random_device()(), ".tmp")) {
    doomed() = path_.c_str();
    for (const int signal : kInterruptions) replaceHandler(signal, SIG_DFL, removeAndEnd);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    unlink(path());
    for (const int signal : kInterruptions) replaceHandler(signal, removeAndEnd, SIG_DFL);
  }

  const char* path() const { return path_.c_str(); }

 private:
  using Handler = void (*)(int);
  static constexpr std::array kInterruptions{SIGHUP, SIGINT, SIGPIPE, SIGTERM};

  static std::atomic<const char*>& doomed() {
    static constinit std::atomic<const char*> path;
    return path;
  }

  static void replaceHandler(int signal, Handler expected, Handler handler) {
    struct sigaction present {};
    sigaction(signal, nullptr, &present);
    if (present.sa_handler == expected) std::signal(signal, handler);
  }

  static void removeAndEnd(int signal) {
    unlink(doomed());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  fs::path path_;
};

void writeAll(const Stream& out, const fs::path& file, const std::function<void(std::FILE*)>& write) {
  require(out != nullptr, file);
  write(out.get());
  require(std::fflush(out.get()) == 0 && std::ferror(out.get()) == 0, file);
}

}  // namespace

void saveFile(const fs::path& file, const std::function<void(std::FILE*)>& write) {
  // Past the limit on a file's size, a write is then an error to report instead of the end of the process.
  std::signal(SIGXFSZ, SIG_IGN);
  struct stat old {};
  const bool exists = stat(file.c_str(), &old) == 0;
  require(exists || (errno == ENOENT && !file.empty()), file);
  const std::optional<fs::path> target = followLinks(file);
  if (!target || (exists && !S_ISREG(old.st_mode))) {
    return writeAll(Stream(std::fopen(file.c_str(), "ab"), std::fclose), file, write);
  }

  // A rename asks only the folder, and would replace a read-only file.
  require(!exists || access(file.c_str(), W_OK) == 0, file);
  const TemporaryFile temporary(target->parent_path());
  const int descriptor = open(temporary.path(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              exists ? S_IRUSR | S_IWUSR : kNewFileMode);
  require(descriptor >= 0, file, exists ? "its folder takes no new file: " : "");
  const Stream out(fdopen(descriptor, "wb"), std::fclose);
  writeAll(out, file, write);
  if (exists) {
    // Only root may give a file away, but a member may keep its group.
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0)
      std::ignore = fchown(descriptor, getuid(), old.st_gid);
    // Some file systems have no permissions to keep.
    fchmod(descriptor, old.st_mode & kPermissionBits);
  }
  require(fsync(descriptor) == 0 && std::rename(temporary.path(), target->c_str()) == 0, file);
}

void writeText(const fs::path& file, std::string_view contents) {
  saveFile(file, [&](std::FILE* out) { std::fwrite(contents.data(), 1, contents.size(), out); });
}

}  // namespace loopscope::app
