#include "io/sheets/batch_reader.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "io/sheets/calls.hpp"
#include "io/sheets/vocabulary.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::string_view kLabelKey = "label";

// A column that is passed over. Any other that is not known may be a misspelt key.
constexpr std::string_view kRemarkKey = "remark";

// So is one such as `id` or `shoe`, unless it holds what may be a position.
constexpr std::string_view kNameKey = "id";

constexpr std::string_view kShoeKeys = " counts remaining seen packs log ";

bool asks(const std::string& key) {
  return !key.empty() && key != kLabelKey && key != kRemarkKey && key != kNameKey;
}

void check_is_no_position(const Given& value) {
  const std::u32string text = value.as<std::string>() != nullptr ? decode_bytes(value.word()) : U"";
  if (value.is_list() || holds_cards(text, Language::english) || plain_words(text).size() >= kValues)
    throw InputError(
        "a key that only names the row holds cards or counts; give them as seen, remaining or counts");
}

std::u32string plain_key(std::u32string_view name) {
  std::u32string key = fold_token(name);
  std::erase_if(key, [](char32_t letter) { return letter == U'-' || letter == U'_' || is_blank(letter); });
  return key;
}

bool starts_json_list(std::u32string_view content) {
  return content == U"[" || (content.starts_with(U'[') && trim_blanks(content.substr(1)).starts_with(U'{'));
}

// Ten bare numbers between commas, which are most of a long batch, need none of the search for headings that
// other counts get.
std::optional<Given::Wholes> bare_counts(std::string_view text) {
  Given::Wholes counts(kValues);
  const char* next = text.data();
  const char* const end = next + text.size();
  for (std::int64_t& count : counts) {
    if (&count != counts.data() && (next == end || *next != ',')) return std::nullopt;
    if (&count != counts.data()) ++next;
    if (next != end && *next == ' ') ++next;
    const auto [after, error] = std::from_chars(next, end, count);
    if (error != std::errc() || *next == '-' || count > kMaxCards / kValues) return std::nullopt;
    next = after;
  }
  return next == end ? std::optional(counts) : std::nullopt;
}

std::string label_text(const Given& label) {
  if (const bool* truth = label.as<bool>()) return *truth ? "true" : "false";
  if (!label.is_list()) return label.text("a label");
  return separated(label.items("a label"), ", ", label_text);
}

// The line's number is given apart.
Message without_line(Message message, const Place& line) {
  if (message.place.source == line.source && message.place.line == line.line)
    message.place = {.column = message.place.column};
  return message;
}

}  // namespace

BatchReader::BatchReader(TextSource source, std::vector<std::string> keys, Warn warn)
    : sheet_(std::move(source)), keys_(std::move(keys)), warn_(std::move(warn)) {
  keys_.emplace_back(kLabelKey);
  for (const std::string& key : keys_) plain_keys_.push_back(plain_key(decode_bytes(key)));
}

std::optional<std::string> BatchReader::key_named(std::u32string_view name) const {
  const std::u32string plain = plain_key(name);
  const auto key = std::ranges::find(plain_keys_, plain);
  if (key != plain_keys_.end()) return keys_[key - plain_keys_.begin()];
  const SheetColumn column = parse_column({std::u32string(name)});
  if (column.role == SheetColumn::Role::shoe_burn) return "burn";
  if (column.role == SheetColumn::Role::label) return std::string(kLabelKey);
  if (!column.describes()) return std::nullopt;
  return std::string(column.role == SheetColumn::Role::remark ? kRemarkKey : kNameKey);
}

Message BatchReader::unknown_key(std::u32string_view name) const {
  return say("{} is not one of the keys that a line may have: {}", quote_token(name), separated(keys_, ", "));
}

// The rest of a cell that spans lines must not pass for positions. But a quote may simply have been left
// open, so a line with all the header's cells is one again.
SheetRow BatchReader::cells_unless_broken(std::u32string_view line) {
  if (open_quote_line_ > 0) {
    const bool closes = std::ranges::count(line, U'"') % 2 == 1;
    const std::int64_t delimiters = std::ranges::count(line, sheet_.delimiter());
    const bool whole = !closes && delimiters + 1 >= (header_row_.empty() ? kValues : std::ssize(header_row_));
    const std::int64_t opened = open_quote_line_;
    if (closes || (whole && delimiters > 0)) open_quote_line_ = 0;
    if (!whole) throw InputError(say("this goes on with the cell in quotes of line {}", opened));
  }
  try {
    SheetReader one_line(TextSource::of_line(sheet_.source().place(), line));
    one_line.keep_delimiter(sheet_.delimiter());
    return one_line.next().value_or(SheetRow());
  } catch (const InputError&) {
    open_quote_line_ = sheet_.source().place().line;
    throw InputError("a quote is not closed on its line; close it, and keep each cell on one line");
  }
}

bool BatchReader::passes_over(std::u32string_view line) const {
  const bool has_cells = layout_ == Layout::sheet && header_row_.size() > 1 &&
                         std::ranges::count(line, sheet_.delimiter()) + 1 == std::ssize(header_row_);
  if (!is_sheet_comment(line)) return is_sheet_filler(line);
  if (has_cells)
    warn_(at(sheet_.source().place(), "read as a comment; if it is a position, quote its first cell"));
  return true;
}

bool BatchReader::is_header(const SheetRow& row, char32_t delimiter, bool in_comment) const {
  if (in_comment || heads_counts(row)) return heads_counts(row);
  const auto is_known = [this](const SheetCell& cell) { return key_named(cell.text).has_value(); };
  const auto is_asked = [this](const SheetCell& cell) { return asks(key_named(cell.text).value_or("")); };
  return std::ranges::count_if(row, looks_numeric) < kValues && std::ranges::any_of(row, is_asked) &&
         (delimiter != U' ' || std::ranges::all_of(row, is_known));
}

// It stays unknown if there is neither a header nor a row of counts.
void BatchReader::find_layout() {
  SheetHead head =
      find_header(sheet_, {std::bind_front(&BatchReader::is_header, this), Language::english, true});
  const bool has_counts = std::ranges::count_if(head.first_row, looks_numeric) >= kValues;
  if (heads_counts(head.header) || (head.header.empty() && has_counts))
    std::ranges::for_each(head.titles, check_counts_are_left);
  if (!head.header.empty()) return take_header(std::move(head.header));
  searched_to_line_ = head.last_line;
  if (!has_counts) return;
  check_no_header_is_missed(head.titles, head.first_row, true, sheet_);
  sheet_.pass_lines_before(head.first_row[0].line);
  sheet_.keep_delimiter(find_delimiter(*sheet_.source().peek(0)));
  counts_.emplace(SheetRow(), sheet_, CountReading{.warn = warn_});
  layout_ = Layout::sheet;
}

void BatchReader::take_header(SheetRow header) {
  const bool of_counts = heads_counts(header);
  for (const SheetCell& cell : header) {
    std::string key = key_named(cell.text).value_or("");
    if (of_counts && !asks(key) && key != kRemarkKey) key.clear();
    if ((asks(key) || key == kLabelKey) && std::ranges::count(column_keys_, key) > 0)
      refuse_at(sheet_.place(cell), say("a second column for '{}'; give it once", key));
    if (!of_counts && key.empty() && !cell.text.empty())
      refuse_at(sheet_.place(cell), unknown_key(cell.text));
    column_keys_.push_back(std::move(key));
  }
  if (of_counts) counts_.emplace(header, sheet_, CountReading{false, 0, warn_}, column_keys_);
  // pandas and R put their rows' names in a first column with no heading.
  if (!of_counts && header[0].text.empty())
    column_keys_[0] = std::ranges::count(column_keys_, kLabelKey) == 0 ? kLabelKey : kRemarkKey;
  header_row_ = std::move(header);
  layout_ = Layout::sheet;
}

// False for a row that is no position.
bool BatchReader::read_row(std::u32string_view text, BatchLine& line) {
  SheetRow row = cells_unless_broken(text);
  // Only quotes tell an empty cell from an empty row.
  if (row.empty() && (header_row_.size() != 1 || text.find(U'"') == text.npos)) {
    if (!counts_ && !std::exchange(warned_of_empty_row_, true))
      warn_(at(sheet_.source().place(), "an empty row gets no answer; label it if it is the fresh shoe"));
    return false;
  }
  if (counts_ ? counts_->passes_over(row) : same_cells(row, header_row_)) return false;
  bool has_value = false;
  for (std::size_t column = 0; column < std::max(row.size(), column_keys_.size()); ++column) {
    const std::string key = column < column_keys_.size() ? column_keys_[column] : "";
    const bool filled = column < row.size() && !row[column].text.empty();
    if (key == kLabelKey && column < row.size()) line.label = to_utf8(row[column].text);
    if (asks(key)) line.fields.push_back({key, filled ? Given{to_utf8(row[column].text)} : Given()});
    if (key == kNameKey && filled) check_is_no_position({to_utf8(row[column].text)});
    has_value = has_value || (filled && asks(key));
    if (filled && key.empty() && !counts_)
      sheet_.refuse(row[column], "is under no heading; quote a cell that holds the delimiter");
  }
  if (counts_) {
    read_counts(row, line);
    return true;
  }

  if (!row.empty() &&
      (labels_summary(row[0].text) || labels_summary(decode_bytes(line.label.value_or(""))))) {
    warn_(at(sheet_.source().place(), kSummaryLeftOut));
    return false;
  }
  if (!has_value && !row.empty() && text.find(sheet_.delimiter()) == text.npos)
    throw InputError("this is no position, but may be a footer; remove it");
  return true;
}

// A row with no counts under the ranks may give its shoe by a key.
void BatchReader::read_counts(const SheetRow& row, BatchLine& line) const {
  const auto gives_shoe = [](const Setting& field) {
    return !field.value.empty() && is_listed(kShoeKeys, field.key);
  };
  if (std::string label = counts_->label_of(row); !label.empty()) line.label = std::move(label);
  if (std::ranges::any_of(line.fields, gives_shoe) && !counts_->has_counts(row)) return;
  CountRow read = counts_->read(row);
  std::erase_if(line.fields, [](const Setting& field) { return field.value.empty(); });
  if (std::ranges::count(line.fields, "counts", &Setting::key) > 0)
    throw InputError("the counts are given twice, under the ranks and under 'counts'; give them once");
  line.fields.push_back({"counts", {Given::Wholes(read.counts.begin(), read.counts.end())}});
  if (!read.label.empty()) line.label = std::move(read.label);
}

std::optional<BatchLine> BatchReader::next(bool may_wait) {
  for (TextSource& source = sheet_.source(); may_wait || source.line_has_arrived();) {
    if (layout_ == Layout::unknown && source.place().line >= searched_to_line_) {
      if (!may_wait) break;
      find_layout();
    }
    const std::optional<std::u32string> text = source.next_line();
    if (!text) break;
    if (passes_over(*text)) continue;
    BatchLine line{source.place().line};
    if (layout_ == Layout::unknown) {
      const std::u32string_view content = trim_blanks(*text);
      if (starts_json_list(content))
        refuse_at(source.place(), "this is one JSON list; write each object on a line of its own instead");
      if (content.starts_with(U'{')) layout_ = Layout::json;
    }
    if (layout_ == Layout::json) line.json = to_utf8(trim_blanks(*text));
    if (layout_ == Layout::unknown)
      line.fault =
          InputError("this is not a JSON object, a header such as seen,noir,rouge, or a row of ten counts");
    try {
      if (layout_ == Layout::sheet && !read_row(*text, line)) continue;
    } catch (const Error& error) {
      line.fault.emplace(without_line(error.message(), source.place()), error.kind());
    }
    return line;
  }
  return std::nullopt;
}

void BatchReader::finish(BatchLine& line) const {
  if (!line.json.empty()) read_json(line);
  for (Setting& field : line.fields) {
    const auto* const text = field.key == "counts" ? field.value.as<std::string>() : nullptr;
    if (auto counts = text != nullptr ? bare_counts(*text) : std::nullopt) field.value = {std::move(*counts)};
  }
}

void BatchReader::read_json(BatchLine& line) const {
  std::optional<Message> fault;  // thrown once the label is known

  for (Setting& field : read_json_fields(std::exchange(line.json, {}))) {
    const bool as_written = std::ranges::count(keys_, field.key) > 0;
    const std::optional<std::string> key = as_written ? field.key : key_named(decode_bytes(field.key));
    if (!key) {
      fault = unknown_key(decode_bytes(field.key));
    } else if (*key == kLabelKey ? line.label.has_value()
                                 : std::ranges::count(line.fields, *key, &Setting::key) > 0) {
      fault = say("'{}' is given twice; give it once", *key);
    } else if (*key == kLabelKey) {
      if (!field.value.empty()) line.label = label_text(field.value);
    } else if (asks(*key)) {
      line.fields.push_back({*key, std::move(field.value)});
    } else if (*key == kNameKey) {
      check_is_no_position(field.value);
    }
  }
  if (fault) throw InputError(*fault);
}

}  // namespace refait
