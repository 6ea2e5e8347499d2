#include "io/store/files/text_file.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "state/say.hpp"

namespace refait {

TextSource open_text(const std::string& path, const Encoding& encoding) {
  if (path.empty()) throw InputError("the name of a file is empty; give a name, or - for standard input");
  const std::string name = path == "-" ? "standard input" : path;
  const auto unreadable = [name] { return FileError(say("cannot read {}: {}", name, std::strerror(errno))); };
  const auto finish = [](std::FILE* done) { return done && done != stdin ? std::fclose(done) : 0; };
  const std::shared_ptr<std::FILE> file(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"), finish);
  if (!file) throw unreadable();
  // Unlike fread, read(2) does not wait for a pipe to fill the buffer.
  const auto read_some = [file, unreadable](std::span<char> buffer) -> std::size_t {
    for (;;) {
      if (const ssize_t size = read(fileno(file.get()), buffer.data(), buffer.size()); size >= 0) return size;
      if (errno != EINTR) throw unreadable();
    }
  };
  const auto await = [file] {
    constexpr int kMomentInMilliseconds = 200;
    pollfd wanted{fileno(file.get()), POLLIN, 0};
    return poll(&wanted, 1, kMomentInMilliseconds) != 0;
  };
  return TextSource::of_stream(name, read_some, encoding, await);
}

}  // namespace refait
