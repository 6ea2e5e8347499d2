#include "io/cli/input/log_options.hpp"

#include <unistd.h>

#include "io/cli/input/shoe_options.hpp"
#include "io/store/text_file.hpp"

namespace refait::cli {

std::int64_t read_logs(const Arguments& arguments, Console& console, const Shoe& fresh,
                       const UseCoup& complete, const UseCoup& left_over) {
  LogReader reader(fresh, read_language(arguments), warnings_to(console));
  std::vector<std::string> paths = arguments.texts("FILE");
  if (const auto log = read_log_path(arguments)) paths.push_back(*log);
  // A mistyped name is refused before any work. Opening every file now would disturb a named pipe.
  for (const std::string& path : paths) {
    if (access(path.c_str(), R_OK) != 0) open_text(path);
  }
  for (const std::string& path : paths) reader.read(open_text(path), complete, left_over);
  return reader.tailles();
}

}  // namespace refait::cli
