// What a file's name stands for, and how bytes and names reach the disk.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace refait {

// Throws InputError for "-", which means a standard stream and so cannot name a file that is kept.
void refuse_stream_name(const std::string& path);

// Throws FileError if the path names anything but a file, and InputError for "-".
bool file_exists(const std::string& path);

// Where a chain of symbolic links ends, even if no file is there yet. Any other path is returned as it is.
std::string follow_links(const std::string& path);

std::string folder_of(const std::string& path);

// Where SQLite looks for the rollback journal and for the write-ahead log.
std::array<std::string, 2> journal_paths(const std::string& path);

// Writes them all, without moving the descriptor's offset. On failure errno says why.
[[nodiscard]] bool write_at(int descriptor, std::int64_t offset, std::string_view bytes);

// So that a new name outlives a power cut. Not every file system can do it, so a failure is ignored.
void sync_folder_of(const std::string& path);

}  // namespace refait
