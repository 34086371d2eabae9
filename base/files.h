#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace ricochet {

namespace fs = std::filesystem;

inline constexpr std::uint64_t mebibyte = 1 << 20;

/// The first `limit` bytes of a file. Throws InputError.
std::string read_file(const fs::path& file,
                      std::size_t limit = std::numeric_limits<std::size_t>::max());

/// Writes a file in place, for those that nobody reads meanwhile. Throws HarnessError.
void write_file(const fs::path& file, std::string_view text);

/// Replaces a file so that it is never seen half written. Throws HarnessError.
void replace_file(const fs::path& file, std::string_view text);

/// Hands a text to its argument piece by piece.
using TextSource = std::function<void(const std::function<void(std::string_view)>&)>;

/// The same, for a text that is too large to hold.
void replace_file(const fs::path& file, const TextSource& source);

/// Creates a file so that it is never seen half written, and never over another.
/// Returns whether the file now holds `text`. Throws HarnessError.
bool create_file(const fs::path& file, std::string_view text);

/// 32 hexadecimal digits that change with the file's contents. Throws HarnessError.
std::string digest_of_file(const fs::path& file);

/// Changes with every save of a file, in place or by renaming another over it. It is all zeros
/// for a file that does not exist.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t modified = 0;  ///< in nanoseconds, as is the next
    std::int64_t changed = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const fs::path& file);
std::string to_string(const FileStamp& stamp);

/// What a folder holds, the last written first. Empty if it cannot be read.
std::vector<fs::path> newest_first(const fs::path& folder);

/// Removes a folder with all in it, whatever modes a submission gave to the folders inside.
void remove_folder(const fs::path& folder) noexcept;

/// ".py" for "A.PY".
std::string lower_extension(const fs::path& file);

/// A new private folder, removed with all in it.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

}  // namespace ricochet
