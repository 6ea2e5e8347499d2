#include "io/python/native/call.hpp"

#include <algorithm>

#include "io/commands/command_files.hpp"
#include "io/commands/common_options.hpp"
#include "io/notation/unicode.hpp"
#include "io/python/native/kept_cache.hpp"
#include "state/error.hpp"

namespace refait::python {

nb::object Call::run(const commands::Command& command, const commands::Arguments& arguments,
                     const nb::callable& listen) {
  const bool threaded = std::ranges::any_of(command.options, [](const commands::Option& option) {
    return std::string_view(option.name) == "--threads";
  });

  return watch_.run(listen, threaded, [&] {
    check_files(files_of(command, arguments));
    style_ = read_style(command, arguments);
    style_.format = Format::json;
    kept_.limit_memory(read_max_memory(arguments));
    command.run(arguments, *this);
  });
}

nb::object Call::enter(const std::string& line, const nb::callable& listen) {
  return watch_.run(listen, false, [&] {
    if (!session_) throw InputError("this taille is closed; track it again, from its log if it has one");
    if (!line.empty()) ++lines_;
    const TrackAnswer answer = session_->tracker().carry_out(decode_bytes(line), {"the taille", lines_});
    print(track_report(answer, session_->state()));
    if (answer.request == TrackAnswer::Request::quit) close();
  });
}

nb::object Call::result() {
  if (!kept_.report()) return nb::none();
  if (kept_.in_columns()) return columns_of(kept_);
  return object_of({kept_.report(), &kept_.report()->data, style_});
}

void Call::tell(commands::Gravity gravity, std::string_view message) {
  // An error that is only told sums up refusals, which Python has already.
  if (gravity == commands::Gravity::information || gravity == commands::Gravity::warning)
    watch_.note(gravity, commands::with_flags(std::string(message)));
}

Progress Call::progress(std::string label) {
  return [this, label = std::move(label)](double share) {
    watch_.advance(label, share);
    if (interrupted()) throw Cancelled();
  };
}

std::shared_ptr<StateStore> Call::cache(const std::string& path) { return borrow_cache(path, warnings()); }

}  // namespace refait::python
