#include "io/store/table_writer.hpp"

#include <sys/statvfs.h>

#include "solver/support/memory_budget.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {
namespace {

constexpr std::chrono::milliseconds kCommitInterval{500};

}  // namespace

TableWriter::TableWriter(std::string path, const TableIdentity& identity, bool force,
                         const Progress& checking)
    : path_(std::move(path)), identity_(identity) {
  if (!file_exists(path_)) return;
  file_.emplace(path_);
  try {
    look(force, checking);
  } catch (const DamagedFile& damage) {
    if (!force) throw FileError(fmt::format("{}; to make it anew, {}", damage.what(), remedy::kForce));
    replace_ = true;
  }
}

void TableWriter::look(bool force, const Progress& checking) {
  if (file_->database().blank()) return;
  TableHeader found = file_->info();
  if (found.identity != identity_) {
    if (!force) {
      throw InputError(fmt::format("'{}' holds another table ({}); name another file, or {}", path_,
                                   found.identity.description(), remedy::kForce));
    }
    replace_ = true;
    return;
  }
  // Sound rows are kept even under --force, so that a command that has it resumes too.
  if (force || !found.complete()) found = file_->scan({}, checking);
  if (force) file_->database().check_structure();
  committed_ = found.rows;
  found_complete_ = found.complete();
}

void TableWriter::check_room(double bytes) const {
  const std::size_t slash = path_.rfind('/');
  const std::string folder = slash == std::string::npos ? "." : path_.substr(0, slash + 1);
  struct statvfs disk{};
  // Some network file systems report no size at all.
  if (statvfs((file_ ? path_ : folder).c_str(), &disk) != 0 || disk.f_blocks == 0) return;
  const double room = static_cast<double>(disk.f_bavail) * static_cast<double>(disk.f_frsize) +
                      static_cast<double>(replace_ ? file_->file_bytes() : 0);
  if (bytes > room) {
    throw LimitError(fmt::format(
        "{} rows need about {}, past the {} free on the disk of '{}'; make room, or {}",
        identity_.rows() - committed_, describe_bytes(bytes), describe_bytes(room), path_, remedy::kShards));
  }
}

void TableWriter::begin() {
  if (!file_) file_.emplace(path_, Database::IfMissing::create);
  if (replace_) file_->database().wipe();
  file_->create(identity_);
  commit_by_ = std::chrono::steady_clock::now() + kCommitInterval;
}

void TableWriter::add(StoredRow row) {
  batch_bytes_ += sizeof row + row.content.capacity();
  batch_.push_back(std::move(row));
  if (batch_bytes_ >= kTableBatchBytes || std::chrono::steady_clock::now() >= commit_by_) commit();
}

void TableWriter::commit() {
  if (batch_.empty()) return;
  file_->append(identity_, committed_, batch_);
  committed_ = rows();
  batch_.clear();
  batch_bytes_ = 0;
  commit_by_ = std::chrono::steady_clock::now() + kCommitInterval;
}

}  // namespace refait
