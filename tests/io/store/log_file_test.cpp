#include "io/store/files/log_file.hpp"

#include <sys/resource.h>

#include <csignal>

#include "tests/io/notation/refusals.hpp"
#include "tests/io/store/scratch_store.hpp"

namespace refait::testing {
namespace {

TEST_CASE("lines are added and struck out in the file's own encoding") {
  using namespace std::string_literals;
  const ScratchStore file;
  file.replace("Kh\r\n7s");
  {
    LogFile log(file.path());
    CHECK(log.append(U"9♥") == 3);
    log.strike_out(3);
    log.strike_out(1);
    CHECK(log.append(U"2") == 4);
  }
  CHECK(file.bytes() == "# undone: Kh\r\n7s\n# undone: 9♥\n2\n");

  file.replace("\xFF\xFEK\0"s);
  CHECK(LogFile(file.path(), Encoding::named("utf-16")).append(U"Q♥") == 2);
  CHECK(file.bytes() == "\xFF\xFEK\0\n\0Q\0\x65\x26\n\0"s);
}

TEST_CASE("a log that is locked, changed by another program or not a plain file is refused") {
  const ScratchStore file;
  LogFile log(file.path());
  CHECK(log.empty());
  check_refusal_says<FileError>([&] { LogFile{file.path()}; }, {"another tracker"});
  log.append(U"Kh");
  file.replace("Qs\n");
  check_refusal_says<FileError>([&] { log.append(U"2"); }, {"another program changed"});
  check_refusal_says<FileError>([&] { log.strike_out(1); }, {"another program changed"});
  CHECK(file.bytes() == "Qs\n");
  check_refusal_says<FileError>([] { LogFile{"/dev/null"}; }, {"/dev/null"});
}

TEST_CASE("a write that runs out of room leaves the log as it was") {
  const ScratchStore file;
  LogFile log(file.path());
  log.append(U"Kh");
  rlimit before{};
  REQUIRE(getrlimit(RLIMIT_FSIZE, &before) == 0);
  const rlimit one_more_byte{4, before.rlim_max};
  int refusals = 0;
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &one_more_byte);
  // Nothing is checked meanwhile, since the limit also applies to the report.
  for (const bool striking : {false, true}) {
    try {
      striking ? log.strike_out(1) : static_cast<void>(log.append(U"10s"));
    } catch (const FileError&) {
      ++refusals;
    }
  }
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  CHECK(refusals == 2);
  CHECK(file.bytes() == "Kh\n");
  CHECK(log.append(U"10s") == 2);
}

}  // namespace
}  // namespace refait::testing
