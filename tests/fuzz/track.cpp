#include "io/requests/track_session.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace refait;
using fuzzing::require;
using requests::TrackSession;

namespace {

// It holds ASCII alone, so that other characters must be spelt out.
class NarrowLog final : public LogKeeper {
 public:
  explicit NarrowLog(std::vector<std::string>& lines) : lines_(lines) {}

  [[nodiscard]] bool empty() const override { return lines_.empty(); }
  [[nodiscard]] TextSource read() const override {
    std::string text;
    for (const std::string& line : lines_) text += line + '\n';
    return TextSource::of_bytes("sample", text);
  }
  [[nodiscard]] bool can_hold(std::u32string_view text) const override {
    return to_utf8(text).size() == text.size();
  }
  std::int64_t append(std::u32string_view line) override {
    require(can_hold(line), "a log gets only what its encoding has");
    lines_.push_back(to_utf8(line));
    return std::ssize(lines_);
  }
  void strike_out(std::int64_t line) override { lines_.at(line - 1).insert(0, "# undone: "); }

 private:
  std::vector<std::string>& lines_;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::array kShoes{Shoe::of_packs(1), Shoe::of_packs(6), Shoe::infinite(),
                                 Shoe::of_counts({9, 1, 0, 2, 0, 0, 3, 0, 1, 12})};
  const fuzzing::Sample sample(data, size);
  std::vector<std::string> kept;
  const auto start = [&] {
    return TrackSession({{kShoes.at(sample.variant()), sample.language()}, {true, true, true}},
                        std::make_unique<NarrowLog>(kept), fuzzing::check_message);
  };
  TrackSession tracker = start();
  fuzzing::read_or_refuse([&] {
    for (TextSource lines = sample.source(); const auto line = lines.next_line();)
      fuzzing::read_or_refuse([&] { tracker.enter(*line, lines.place()); });
  });
  const Taille resumed = start().journal().taille();
  const Taille& left = tracker.journal().taille();
  require(resumed.shoe().counts() == left.shoe().counts() && resumed.shoe().burn() == left.shoe().burn() &&
              resumed.number() == left.number() && resumed.coups_dealt() == left.coups_dealt() &&
              resumed.rows().size() == left.rows().size(),
          "a log resumes where its tracker stood");
  return 0;
}
