#include "io/store/cache/state_cache.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

#include "io/store/files/paths.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

using CacheClock = std::chrono::steady_clock;

// A find costs several times less inside a transaction, but a transaction shuts writers out, and the
// solver may think for minutes between two finds. So a solve that finds often is leased a transaction,
// which a watcher ends when the lease is up.
constexpr int kFindsBeforeLease = 32;
constexpr std::chrono::milliseconds kLease{50};

// After a failure the file is left alone for a while, so that a lock is not waited for at every state.
constexpr std::chrono::seconds kRestAfterFailure{60};

// States are written when they add up to this, and a larger state is not kept.
constexpr std::uint64_t kBatchBytes = 8 << 20;

class StateCache final : public StateStore {
 public:
  StateCache(std::string path, Warn warn, std::optional<std::uint64_t> max_bytes)
      : path_(std::move(path)), warn_(std::move(warn)), max_bytes_(max_bytes) {}

  std::optional<std::vector<mpq_class>> find(const std::string& key) override {
    if (const auto kept = unwritten_.find(key); kept != unwritten_.end())
      return kept->second.fractions.empty() ? std::nullopt : unpack_fractions(kept->second.fractions);
    std::optional<std::vector<mpq_class>> found;
    if (!absent_) attempt(read_again_at_, [&] { found = read(key); });
    return found;
  }

  void keep(const std::string& key, const std::vector<mpq_class>& values) override {
    keep_solved(key, values, 0);
  }

  void keep_solved(const std::string& key, const std::vector<mpq_class>& values, double seconds) override {
    std::string packed = pack_fractions(values);
    const std::size_t bytes = key.size() + packed.size();
    if (bytes > kBatchBytes) return;
    unwritten_.insert_or_assign(key, PackedState{std::move(packed), seconds});
    unwritten_bytes_ += bytes;
    if (unwritten_bytes_ > kBatchBytes) flush();
  }

  void flush() override {
    watcher_ = {};  // stops it, which ends the lease
    attempt(write_again_at_, [this] {
      if (!unwritten_.empty() || (max_bytes_ && (!file_ || *max_bytes_ != file_->max_bytes()))) write();
    });
    if (file_) file_->renew_found();
    unwritten_.clear();
    unwritten_bytes_ = 0;
    finds_ = 0;
    absent_ = false;
  }

 private:
  std::optional<std::vector<mpq_class>> read(const std::string& key) {
    if (!file_) {
      absent_ = !file_exists(path_);
      if (absent_) return std::nullopt;
      file_.emplace(path_, Database::IfMissing::fail);
    }
    if (++finds_ > kFindsBeforeLease && !lease_) {
      if (!watcher_.joinable())
        watcher_ = std::jthread([this](const std::stop_token& stop) { end_leases(stop); });
      lease_.emplace(file_->database(), Transaction::Kind::read);
    }
    return file_->find(key);
  }

  void write() {
    if (!file_) file_.emplace(path_, Database::IfMissing::create);
    file_->write(unwritten_, max_bytes_);
  }

  template <class Work>
  void attempt(CacheClock::time_point& again_at, Work work) {
    if (CacheClock::now() < again_at) return;
    const std::scoped_lock lock(mutex_);
    try {
      work();
      return;
    } catch (const DamagedFile& damage) {
      // Writing is still tried, since it replaces a damaged state.
      warn_once(say("the cache {}; {} makes it anew", damage.message(), remedy::kClearCache));
    } catch (const std::exception& failure) {
      warn_once(say("going on without the cache: {}", failure.what()));
      write_again_at_ = CacheClock::now() + kRestAfterFailure;
    }
    again_at = CacheClock::now() + kRestAfterFailure;
    lease_.reset();
    file_.reset();
  }

  void warn_once(const Message& message) {
    if (std::ranges::count(warned_, message.text()) > 0) return;
    if (warn_) warn_(message);
    warned_.push_back(message.text());
  }

  void end_leases(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    for (bool stopped = false; !stopped;) {
      stopped = wake_.wait_for(lock, stop, kLease, [&stop] { return stop.stop_requested(); });
      lease_.reset();
    }
  }

  std::string path_;
  Warn warn_;
  std::optional<std::uint64_t> max_bytes_;
  std::vector<std::string> warned_;
  CacheClock::time_point read_again_at_ = CacheClock::time_point::min();
  CacheClock::time_point write_again_at_ = CacheClock::time_point::min();

  PackedStates unwritten_;
  std::uint64_t unwritten_bytes_ = 0;
  std::int64_t finds_ = 0;  // since the last flush
  bool absent_ = false;     // likewise

  std::mutex mutex_;  // guards the two below against the watcher
  std::optional<CacheFile> file_;
  std::optional<Transaction> lease_;
  std::condition_variable_any wake_;
  std::jthread watcher_;  // last, so that it ends before what it uses
};

}  // namespace

std::unique_ptr<StateStore> open_cache(std::string path, Warn warn, std::optional<std::uint64_t> max_bytes) {
  return std::make_unique<StateCache>(std::move(path), std::move(warn), max_bytes);
}

}  // namespace refait
