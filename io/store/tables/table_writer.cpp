#include "io/store/tables/table_writer.hpp"

#include <sys/statvfs.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "io/store/files/paths.hpp"
#include "solver/support/memory_budget.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::chrono::milliseconds kCommitInterval{500};

}  // namespace

TableWriter::TableWriter(std::string path, const TableIdentity& identity, TableWriteOptions options)
    : path_(std::move(path)),
      identity_(identity),
      draft_path_(draft_path_of(path_, identity)),
      options_(std::move(options)) {
  if (options_.check_draft && (options_.force || access(draft_path_.c_str(), F_OK) == 0))
    options_.check_draft({"the new table's draft", draft_path_, FileAccess::database_written});
  for (;;) {
    const bool nothing_to_replace = can_continue_file();
    if (nothing_to_replace && !(file_is_empty() && rows_in_draft())) return;
    if (!file_)
      file_.emplace(path_, options_.waiting, Database::IfMissing::create);  // to have something to lock
    replacement_.emplace(path_, draft_path_, options_.waiting);
    if (!file_->database().moved() && (!nothing_to_replace || file_is_empty())) {
      path_ = draft_path_;
      wipe_draft_ = !can_continue_file();
      return;
    }
    replacement_.reset();  // another process replaced it first, perhaps by this very table
  }
}

TableWriter::~TableWriter() {
  if (draft_is_empty_) std::remove(path_.c_str());
}

std::optional<std::int64_t> TableWriter::rows_in_draft() const {
  try {
    const TableHeader draft = TableFile(draft_path_, options_.waiting).info();
    return draft.identity == identity_ ? std::optional(draft.rows) : std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

Message TableWriter::mention_of_draft() const {
  const auto rows = replacement_ ? std::nullopt : rows_in_draft();
  if (!rows) return "";
  return say(", which resumes the draft '{}' after {} of its {} rows", draft_path_, *rows, identity_.rows());
}

bool TableWriter::can_continue_file() {
  file_.reset();
  if (!file_exists(path_)) return true;
  file_.emplace(path_, options_.waiting);
  try {
    return can_continue_rows();
  } catch (const DamagedFile& damage) {
    if (!options_.force)
      throw FileError(say("{}; to make it anew, {}{}", damage.message(), remedy::kForce, mention_of_draft()));
    return false;
  }
}

bool TableWriter::can_continue_rows() {
  if (file_->database().blank()) return true;
  TableHeader found = file_->info();
  if (found.identity != identity_) {
    if (replacement_) {
      throw InputError(
          say("'{}' is needed for the new table's draft, but holds another table ({}), and is left "
              "as it is; rename it",
              path_, found.identity.description()));
    }
    if (options_.force) return false;
    throw InputError(say("'{}' holds another table ({}); name another file, or {}{}", path_,
                         found.identity.description(), remedy::kForce, mention_of_draft()));
  }
  // Sound rows are kept even under --force, so that a command that has it resumes too.
  if (options_.force || !found.complete()) found = file_->scan({}, options_.preparing);
  if (options_.force) file_->check_structure(found);
  committed_ = found.rows;
  found_complete_ = found.complete();
  return true;
}

void TableWriter::check_room(double table_bytes, double more_bytes) const {
  struct statvfs disk{};
  // Some network file systems report no size at all.
  if (statvfs((file_ ? path_ : folder_of(path_)).c_str(), &disk) == 0 && disk.f_blocks != 0) {
    const double room = static_cast<double>(disk.f_bavail) * static_cast<double>(disk.f_frsize);
    if (more_bytes > room) {
      throw LimitError(say("{} rows need about {}, past the {} free on the disk of '{}'{}; make room, or {}",
                           identity_.rows() - committed_, describe_bytes(more_bytes), describe_bytes(room),
                           path_, Message(replacement_ ? ", where the old table stays until the end" : ""),
                           remedy::kShards));
    }
  }
  if (table_bytes > static_cast<double>(kMaxTableBytes)) {
    throw LimitError(say("{} rows need about {}, past the limit of {} for one file; {}", identity_.rows(),
                         describe_bytes(table_bytes), describe_bytes(kMaxTableBytes), remedy::kShards));
  }
}

void TableWriter::begin(double table_bytes) {
  if (options_.announce)
    options_.announce({identity_.rows(), rows(), table_bytes, replacement_ ? path_ : ""});
  if (!file_) file_.emplace(path_, options_.waiting, Database::IfMissing::create);
  if (replacement_) replacement_->adopt_draft();
  if (wipe_draft_) file_->database().wipe();
  draft_is_empty_ = replacement_ && committed_ == 0;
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
  draft_is_empty_ = false;
  batch_.clear();
  batch_bytes_ = 0;
  commit_by_ = std::chrono::steady_clock::now() + kCommitInterval;
}

TableHeader TableWriter::finish() {
  const TableHeader table = info();
  if (file_->database().moved()) file_->database().refuse_moved();
  if (replacement_) replacement_->replace_by_draft();
  draft_is_empty_ = false;  // a shard may have no rows
  return table;
}

}  // namespace refait
