#include "io/plot/plot_file.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <string_view>
#include <utility>

#include "io/store/files/file_draft.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

extern char** environ;

namespace refait {
namespace {

ImageFormat image_format_of(const std::string& path) {
  std::string lower = path;
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (lower.ends_with(".svg")) return ImageFormat::svg;
  if (lower.ends_with(".png")) return ImageFormat::png;
  if (lower.ends_with(".pdf")) return ImageFormat::pdf;
  throw InputError(say("the name of {} must end in .svg, .png or .pdf, unlike '{}'", remedy::kPlot, path));
}

// An SVG's root may follow a declaration and comments, but nothing else.
bool starts_like_picture(std::string_view start) {
  if (start.starts_with("\x89PNG\r\n")) return true;
  const auto is_prolog = [&start](std::size_t tag) {
    return start.substr(tag + 1, 1).find_first_of("?!") == 0;
  };
  std::size_t tag = start.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  while (tag != std::string_view::npos && start[tag] == '<' && is_prolog(tag)) {
    tag = start.find('<', start.substr(tag).starts_with("<!--") ? start.find("-->", tag) : tag + 1);
  }
  return tag != std::string_view::npos && start.substr(tag).starts_with("<svg");
}

// A PDF may well be a document, so only one with this comment is replaced.
constexpr std::string_view kPdfMark = "% A plot by refait\n";

constexpr OutputKind kPlotKind{
    "plot", "a picture", [](std::string_view start, std::string_view end) {
      return starts_like_picture(start) ||
             (start.starts_with("%PDF") && end.find(kPdfMark) != std::string_view::npos);
    }};

// Starts gnuplot on these three standard streams, ignoring the user's start-up files. Returns an errno.
int spawn_gnuplot(const std::array<FileDraft, 3>& streams, pid_t& child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) posix_spawn_file_actions_adddup2(&actions, streams.at(i).descriptor(), i);
  std::string program = "gnuplot";
  std::string option = "--default-settings";
  const std::array<char*, 3> words{program.data(), option.data(), nullptr};
  const int error = posix_spawnp(&child, program.c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

std::string last_line_of(std::string text) {
  text.erase(text.find_last_not_of(" \n") + 1);
  text.erase(0, text.rfind('\n') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

}  // namespace

PlotFile::PlotFile(std::string path, std::optional<ImageSize> size)
    : path_(std::move(path)), format_(image_format_of(path_)), size_(size) {
  check_output(path_, kPlotKind);
  static_cast<void>(run_gnuplot({}));
}

std::string PlotFile::run_gnuplot(const std::vector<Chart>& charts) const {
  // Files rather than pipes: neither side can block the other, or die of the other's closing.
  std::array streams{FileDraft(path_, kPlotKind), FileDraft(path_, kPlotKind), FileDraft(path_, kPlotKind)};
  for (FileDraft& stream : streams) stream.forget_name();
  auto& [script, image, complaints] = streams;
  script.append(gnuplot_script(charts, format_, size_));
  script.flush();

  pid_t child = 0;
  if (const int error = spawn_gnuplot(streams, child); error != 0) {
    throw FileError(
        say("{} needs gnuplot, which {}; install it (Debian: apt install gnuplot-nox)", remedy::kPlot,
            error == ENOENT ? "is not on the PATH" : say("cannot run ({})", std::strerror(error))));
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (status != 0) {
    const std::string complaint = last_line_of(complaints.contents());
    refuse_output(path_, kPlotKind,
                  complaint.empty() ? "gnuplot failed" : say("gnuplot failed: {}", complaint));
  }
  return image.contents();
}

void PlotFile::draw(const std::vector<Chart>& charts) const {
  std::string image = run_gnuplot(charts);
  // gnuplot exits with 0 even when it could not write all of its output.
  static constexpr std::array kEndings{"</svg>", "IEND\xae\x42\x60\x82", "%%EOF"};
  if (image.rfind(kEndings.at(static_cast<std::size_t>(format_))) == std::string::npos)
    refuse_output(path_, kPlotKind, "gnuplot left the picture unfinished; the disk may be full");
  // After the last of the PDF's offsets, so that none of them moves.
  if (format_ == ImageFormat::pdf) image.insert(std::min(image.rfind("startxref"), image.size()), kPdfMark);
  FileDraft draft(path_, kPlotKind);
  draft.append(image);
  draft.replace_output();
}

}  // namespace refait
