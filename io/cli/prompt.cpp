#include "io/cli/prompt.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <new>
#include <utility>

#include "io/text/unicode.hpp"

namespace refait::cli {
namespace {

constexpr int kHistoryLines = 1000;

// In the C locale libedit drops what is not ASCII, and `K♥` would lose its colour unnoticed.
void accept_utf8_keys() {
  for (const char* locale : {"", "C.UTF-8", "en_US.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, locale) != nullptr && std::string_view(nl_langinfo(CODESET)) == "UTF-8")
      return;
  }
}

}  // namespace

struct Prompt::Editor {
  // The prompt stays out of results that go to a file.
  std::unique_ptr<History, void (*)(History*)> lines{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> line{
      el_init("refait", stdin, isatty(STDOUT_FILENO) == 1 ? stdout : stderr, stderr), el_end};
  std::string label;

  Editor() {
    if (!lines || !line) throw std::bad_alloc();
    HistEvent event;
    history(lines.get(), &event, H_SETSIZE, kHistoryLines);
    history(lines.get(), &event, H_SETUNIQUE, 1);
    el_set(line.get(), EL_CLIENTDATA, this);
    el_set(line.get(), EL_PROMPT, &Editor::label_of);
    el_set(line.get(), EL_EDITOR, "emacs");
    el_set(line.get(), EL_SIGNAL, 1);  // Ctrl-C and Ctrl-Z leave the terminal as it was
    el_set(line.get(), EL_HIST, history, lines.get());
    el_source(line.get(), nullptr);
  }

  static char* label_of(EditLine* line) {
    void* editor = nullptr;
    el_get(line, EL_CLIENTDATA, &editor);
    return static_cast<Editor*>(editor)->label.data();
  }

  std::optional<std::u32string> read() const {
    for (;;) {
      int count = 0;
      el_set(line.get(), EL_PREP_TERM, 1);  // before the prompt shows, or quick keys are echoed twice
      if (const char* typed = el_gets(line.get(), &count); typed != nullptr && count > 0) {
        std::u32string text = decode_bytes(typed);
        text.erase(text.find_last_not_of(U"\r\n") + 1);
        HistEvent event;
        if (!trim_blanks(text).empty()) history(lines.get(), &event, H_ENTER, to_utf8(text).c_str());
        return text;
      }
      if (count >= 0 || errno != EINTR) return std::nullopt;
    }
  }
};

Prompt::Prompt(const Encoding& of_pipe) : piped_(open_text("-", of_pipe)) {
  if (isatty(STDIN_FILENO) != 1) return;
  accept_utf8_keys();
  editor_ = std::make_unique<Editor>();
}

Prompt::~Prompt() = default;

std::optional<std::u32string> Prompt::read(std::string label) {
  if (!editor_) return piped_.next_line();
  editor_->label = std::move(label);
  ++lines_typed_;
  return editor_->read();
}

Place Prompt::place() const { return editor_ ? Place{"", lines_typed_} : piped_.place(); }

}  // namespace refait::cli
