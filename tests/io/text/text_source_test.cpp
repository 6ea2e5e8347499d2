#include "io/text/text_source.hpp"

#include "io/notation/card_words.hpp"
#include "io/text/unicode.hpp"
#include "tests/io/notation/refusals.hpp"

namespace refait {
namespace {

using namespace std::string_literals;

std::string first_line(const std::string& bytes) {
  return to_utf8(TextSource::of_bytes("f", bytes).next_line().value());
}

TEST_CASE("what is not strictly UTF-8 is refused, with its line and the remedy") {
  CHECK(first_line("é€🂡\uFFFF") == "é€🂡\uFFFF");
  // Windows-1252, too long a form, a surrogate, past the last character, cut short, and UTF-16.
  for (const std::string& bytes : {"\x80\x9F\xE9"s, "\xC0\xAF"s, "\xED\xA1\xA1"s, "\xF4\xA1\xA1\xA1"s,
                                   "é\xC3"s, "K\0h\0"s, "\xFF\xFEK\0"s}) {
    testing::check_refusal_says([&] { first_line(bytes); },
                                {"f, line 1", "not text in UTF-8", "encoding", "windows-1252"});
  }
  testing::check_refusal_says([] { TextSource::of_bytes("f", "é\n\xE9").whole_text(); }, {"line 2"});
  CHECK(to_utf8(decode_bytes("é\xFFK")) == "é\uFFFDK");
}

TEST_CASE("lines that arrive a byte at a time are given at once, with their offsets") {
  for (const Encoding& encoding : {Encoding(), Encoding::utf16(false), Encoding::utf16(true)}) {
    const auto size_of = [&](std::u32string_view text) { return encoding.encode(text).value().size(); };
    // In UTF-16 the last two characters hold the bytes of line endings.
    const std::string bytes = encoding.encode(U"\uFEFFK♥\r\n🂡\n\n\u0D0A\u0A0D").value();
    std::size_t sent = 0;
    TextSource source = TextSource::of_stream(
        "pipe",
        [&](std::span<char> buffer) {
          const std::size_t size = bytes.copy(buffer.data(), 1, sent);
          sent += size;
          return size;
        },
        encoding.unit_bytes() == 1 ? encoding : Encoding::named("utf-16"));
    CHECK((source.next_line() == U"K♥"));
    CHECK(source.encoding() == encoding);
    CHECK(sent == size_of(U"\uFEFFK♥\r"));
    CHECK((source.next_line() == U"🂡"));
    CHECK(source.line_offset() == size_of(U"\uFEFFK♥\r\n"));
    CHECK(sent == size_of(U"\uFEFFK♥\r\n🂡\n"));
    CHECK((source.next_line() == U""));
    CHECK((source.next_line() == U"\u0D0A\u0A0D"));
    CHECK(source.place().name() == "pipe, line 4");
    CHECK(!source.next_line());
  }
}

TEST_CASE("an encoding may be named, but a byte order mark overrules it") {
  const auto read = [](const std::string& bytes, const std::string& name) {
    return to_utf8(TextSource::of_bytes("f", bytes, Encoding::named(name)).next_line().value());
  };
  CHECK(read("\xCC\xE8\xF0", "windows-1251") == "Мир");
  CHECK(read("\xEF\xBB\xBFМир", "windows-1251") == "Мир");
  CHECK_THROWS_AS(read("é\xFFé", "utf-8"), InputError);
  CHECK_THROWS_AS(read("\x81K", "windows-1252"), InputError);
  CHECK_THROWS_AS(read("\xFF\xFE\x3C\xD8K\0"s, "utf-16"), InputError);
  CHECK(read("\x1C\x04\n\0"s, "UTF-16LE") == "М");
  CHECK(read("\xFE\xFF\x04\x1C", "utf-16") == "М");
  for (const char* name : {"", " ", "klingon", "utf-8//IGNORE", "utf-32"})
    CHECK_THROWS_AS(Encoding::named(name), InputError);
}

TEST_CASE("folding makes no card of a character that only resembles one") {
  CHECK(parse_card_word(U"Ｋｈ", Language::english) == parse_card_word(U"Kh", Language::english));
  for (const auto* word : {U"\u212Ah", U"²h", U"7ſ", U"⑦", U"𝐊h", U"K\u00ADh"}) {
    CHECK_THROWS_AS(parse_card_word(word, Language::english), InputError);
  }
}

TEST_CASE("the blanks are the same whatever the version of Unicode") {
  std::u32string blanks;
  for (char32_t character = 0; character <= 0x10FFFF; ++character) {
    if (is_blank(character)) blanks += character;
  }
  CHECK(to_utf8(blanks) ==
        "\t\n\v\f\r\x1A "
        "\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u200B\u2028\u2029\u202F"
        "\u205F\u3000");
}

TEST_CASE("a width is counted in a terminal's columns") {
  CHECK(display_width("K♥ █▏−…") == 7);
  CHECK(display_width("e\u0301") == 1);
  CHECK(display_width("澳門") == 4);
}

TEST_CASE("half a line of UTF-16 has not arrived, even if one of its bytes is that of a line ending") {
  const std::string bytes("\xFF\xFEK\0\n\0\x0D\x01", 8);
  TextSource source = TextSource::of_stream(
      "pipe", [&](std::span<char> buffer) { return bytes.copy(buffer.data(), buffer.size()); },
      Encoding::named("utf-16"));
  CHECK(source.next_line() == U"K");
  CHECK_FALSE(source.line_has_arrived());
}

}  // namespace
}  // namespace refait
