#include "io/report/stored/table_array.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <bit>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <optional>
#include <utility>

#include "io/store/files/file_draft.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

static_assert(std::endian::native == std::endian::little, "the export's doubles are used as they lie");

constexpr std::string_view kArrayMark = "RftA0001";
constexpr std::size_t kArraySealBytes = 32 + kArrayMark.size();

// A user's own export lacks the mark, and so is never replaced.
constexpr OutputKind kArrayKind{"array", "a table's array", [](std::string_view, std::string_view end) {
                                  return end.ends_with(kArrayMark);
                                }};

using Mapping = std::shared_ptr<const char>;

// Null on failure, and errno says why.
Mapping map_bytes(int descriptor, std::size_t bytes) {
  void* const start = mmap(nullptr, bytes, PROT_READ, MAP_SHARED, descriptor, 0);
  if (start == MAP_FAILED) return nullptr;
  return {static_cast<const char*>(start), [start, bytes](const char*) { munmap(start, bytes); }};
}

// It ties every byte to the table's rows and their order, so neither a stale array nor a damaged one passes.
std::string seal_of(const TableHeader& table, std::string_view npy, const Progress& progress) {
  constexpr std::size_t kPieceBytes = std::size_t{16} << 20;
  Digest hash = hash_text(fmt::format("{}\n{}\n{}", name(table.identity.family),
                                      digest_text(table.identity.list), digest_text(table.digest)));
  for (std::size_t done = 0; done < npy.size(); done += kPieceBytes) {
    progress(static_cast<double>(done) / static_cast<double>(npy.size()));
    hash = hash_text(npy.substr(done, kPieceBytes), static_cast<std::uint64_t>(hash));
  }
  return digest_text(hash).append(kArrayMark);
}

// Null unless the file is this table's array.
Mapping map_kept(const std::string& file, const TableHeader& table, std::size_t npy_bytes,
                 const Progress& progress) {
  const std::size_t bytes = npy_bytes + kArraySealBytes;
  struct stat status{};
  const auto fits = [&] { return S_ISREG(status.st_mode) && std::cmp_equal(status.st_size, bytes); };
  if (stat(file.c_str(), &status) != 0 || !fits()) return nullptr;
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return nullptr;
  Mapping kept = fstat(descriptor, &status) == 0 && fits() ? map_bytes(descriptor, bytes) : nullptr;
  close(descriptor);
  if (!kept) return nullptr;
  const std::string_view all(kept.get(), bytes);
  return all.ends_with(seal_of(table, all.substr(0, npy_bytes), progress)) ? kept : nullptr;
}

Mapping map_fresh(const std::string& file, const TableExport& table, std::size_t npy_bytes,
                  const Progress& progress, bool& keeps) {
  std::optional<FileDraft> draft;
  try {
    check_output(file, kArrayKind);
    draft.emplace(file, kArrayKind);
  } catch (const FileError&) {
    keeps = false;
    const char* const folder = std::getenv("TMPDIR");
    draft.emplace(fmt::format("{}/refait-array", folder != nullptr && *folder != '\0' ? folder : "/tmp"),
                  kArrayKind);
    draft->forget_name();
  }
  std::size_t written = 0;
  table.write_npy([&](std::string_view bytes) {
    progress(static_cast<double>(written) / static_cast<double>(npy_bytes));
    draft->append(bytes);
    written += bytes.size();
  });
  draft->flush();
  Mapping fresh = map_bytes(draft->descriptor(), npy_bytes + kArraySealBytes);
  if (!fresh)
    throw LimitError(say("cannot map the table's {} bytes of doubles: {}", npy_bytes, std::strerror(errno)));
  if (!keeps) return fresh;
  draft->append(seal_of(table.header(), {fresh.get(), npy_bytes}, progress));
  draft->replace_output();
  return fresh;
}

}  // namespace

MappedDoubles map_doubles(const std::string& path, const TableExport& table, const Progress& progress) {
  table.check_has_every_rank();
  const TableHeader& header = table.header();
  const std::size_t columns = header.identity.question.figures_in_full().size();
  const std::size_t npy_bytes = kNpyHeadingBytes + header.rows * columns * sizeof(double);
  std::error_code unknown;
  const std::string file =
      path + (std::filesystem::is_directory(path, unknown) ? "/table.doubles" : ".doubles");
  Mapping npy = map_kept(file, header, npy_bytes, progress);
  bool keeps = true;
  if (!npy) npy = map_fresh(file, table, npy_bytes, progress, keeps);
  return {{npy, reinterpret_cast<const double*>(npy.get() + kNpyHeadingBytes)},
          header.rows,
          static_cast<std::int64_t>(columns),
          std::string(npy.get() + npy_bytes, keeps ? kArraySealBytes : 0)};
}

}  // namespace refait
