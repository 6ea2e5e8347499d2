#include <gmp.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#include "io/cli/command_files.hpp"
#include "io/cli/command_line.hpp"
#include "io/store/standard_streams.hpp"
#include "state/error.hpp"

namespace refait::cli {
namespace {

constexpr int kInternalError = 1;
constexpr int kInterrupted = 128 + SIGINT;

constexpr const char* kOutOfMemory = "the system ran out of memory before --max-memory was reached";

// GMP would abort, and may not be thrown through. Stored files are safe against any sudden end.
void* memory_or_exit(void* memory) {
  if (memory != nullptr) return memory;
  std::fprintf(stderr, "refait: error: %s\n", kOutOfMemory);
  std::_Exit(static_cast<int>(ExitCode::past_limit));
}

ExitCode dispatch(Console& console, int argc, const char* const* argv) {
  hold_standard_streams();
  const std::vector<Command> commands = all_commands();
  Invocation invocation;
  std::vector<FileUse> files;
  try {
    invocation = parse_command_line(commands, argc, argv);
    if (invocation.command != nullptr) files = files_of(*invocation.command, invocation.arguments);
  } catch (...) {
    keep_errors_out_of(possible_files(argc, argv));
    throw;
  }
  if (invocation.command == nullptr) {
    keep_errors_out_of(possible_files(argc, argv));
    keep_output_out_of(possible_files(argc, argv));
    console.write(invocation.reply);
    return ExitCode::done;
  }
  check_program_file_uses(files);
  configure_console(console, *invocation.command, invocation.arguments);
  return invocation.command->run(invocation.arguments, console);
}

int run_program(int argc, const char* const* argv) {
  mp_set_memory_functions(
      [](std::size_t bytes) { return memory_or_exit(std::malloc(bytes)); },
      [](void* old, std::size_t, std::size_t bytes) { return memory_or_exit(std::realloc(old, bytes)); },
      nullptr);
  Console console;
  const auto fail = [&console](std::string_view message, auto code) {
    console.error(message);
    return static_cast<int>(code);
  };
  try {
    return static_cast<int>(dispatch(console, argc, argv));
  } catch (const InputError& error) {
    return fail(error.what(), ExitCode::bad_input);
  } catch (const LimitError& error) {
    return fail(error.what(), ExitCode::past_limit);
  } catch (const FileError& error) {
    return fail(error.what(), ExitCode::bad_file);
  } catch (const Cancelled&) {
    return fail("interrupted", kInterrupted);
  } catch (const std::bad_alloc&) {
    return fail(kOutOfMemory, ExitCode::past_limit);
  } catch (const std::exception& error) {
    return fail(std::string("internal error: ") + error.what(), kInternalError);
  }
}

}  // namespace
}  // namespace refait::cli

int main(int argc, char** argv) {
  // Past a limit on file size, a write should fail like one to a full disk rather than kill the program.
  std::signal(SIGXFSZ, SIG_IGN);
  return refait::cli::run_program(argc, argv);
}
