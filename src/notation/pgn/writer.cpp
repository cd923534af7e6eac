#include "notation/pgn_writer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "notation/ascii.hpp"
#include "notation/castling_forms.hpp"
#include "notation/fen.hpp"
#include "notation/pgn/line_cursor.hpp"
#include "notation/pgn/vocabulary.hpp"
#include "notation/san.hpp"

namespace heterodox {
namespace {

constexpr std::size_t kLineWidth = 79;
constexpr std::size_t kUsualGameBytes = 2048;

// With Result, which follows them, these are the seven that every game has.
constexpr std::array<std::string_view, 6> kRosterTags{"Event", "Site", "Date", "Round", "White", "Black"};
constexpr std::array<std::string_view, 5> kDerivedTags{"Result", "Variant", kDefinitionTag, "SetUp", "FEN"};

void append_tag(std::string& out, std::string_view name, std::string_view value) {
  out += '[';
  out += name;
  out += " \"";
  for (const char c : value) {
    if (c == '"' || c == '\\') out += '\\';
    out += is_blank(c) ? ' ' : c;
  }
  out += "\"]\n";
}

void append_tags(std::string& out, const Record& record) {
  const Variant& variant = record.rules->variant();
  for (const std::string_view name : kRosterTags) {
    const auto found = std::ranges::find(record.tags, name, &Tag::name);
    const std::string_view unknown = name == "Date" ? "????.??.??" : "?";
    append_tag(out, name, found == record.tags.end() ? unknown : found->value);
  }
  append_tag(out, "Result", record.result);
  if (variant.name != "chess" || !variant.definition.empty()) {
    // Other programs know a shuffled game by its title.
    const bool by_title = variant.shuffled_start && lower_case(variant.about.title) == variant.name;
    append_tag(out, "Variant", by_title ? variant.about.title : variant.name);
  } else if (castles_from_shuffled_squares(*record.rules, record.start)) {
    append_tag(out, "Variant", "Chess960");
  }
  if (const std::string fen = to_fen(*record.rules, record.start);
      fen != variant.start_fen || variant.shuffled_start) {
    append_tag(out, "SetUp", "1");
    append_tag(out, "FEN", fen);
  }
  for (const auto& [name, value] : record.tags) {
    if (std::ranges::count(kRosterTags, name) + std::ranges::count(kDerivedTags, name) == 0)
      append_tag(out, name, value);
  }
  if (!variant.definition.empty()) append_tag(out, kDefinitionTag, encode_definition(variant.definition));
}

class MovetextWriter {
 public:
  MovetextWriter(const Rules& rules, std::string& out) : rules_(rules), out_(out), line_start_(out.size()) {}

  void write_line(const RecordedLine& line, const Position& start) {
    LineCursor cursor(rules_, start);
    write_comment(line.comment, std::nullopt);
    bool interrupted = true;
    for (const RecordedTurn& recorded : line.turns) {
      cursor.play(recorded.turn);
      write_turn(recorded.turn, cursor.previous(), cursor.now(), interrupted);
      for (const std::uint8_t nag : recorded.nags) write_word('$' + std::to_string(nag));
      interrupted = write_comment(recorded.comment, recorded.clock_ms) || !recorded.variations.empty();
      for (const RecordedLine& variation : recorded.variations) {
        ++brackets_to_open_;
        write_line(variation, cursor.previous());
        write_word(")", true);
      }
    }
  }

  void write_word(std::string_view word, bool closes = false) {
    const std::size_t column = out_.size() - line_start_;
    const std::size_t brackets = std::exchange(brackets_to_open_, 0);
    // At the start of a line, % hides the line from other programs.
    if (column > 0 && column + 1 + brackets + word.size() > kLineWidth && !word.starts_with('%')) {
      out_ += '\n';
      line_start_ = out_.size();
    } else if (column > 0 && (brackets > 0 || !closes)) {
      out_ += ' ';
    }
    out_.append(brackets, '(');
    out_ += word;
  }

 private:
  void write_turn(const Turn& turn, const Position& before, const Position& after, bool interrupted) {
    word_.clear();
    if (before.side == kWhite || interrupted) {
      word_ += std::to_string(before.move_number);
      word_ += before.side == kWhite ? ". " : "... ";
    }
    append_san(word_, rules_, before, turn, after, SanStyle::kPgn);
    write_word(word_);
  }

  // False if there is nothing to write. A comment cannot hold braces, so they become square brackets.
  bool write_comment(std::string_view comment, std::optional<std::int64_t> clock_ms) {
    comment = trimmed(comment);
    if (comment.empty() && !clock_ms) return false;
    std::string part = "{" + (clock_ms ? clock_command(*clock_ms) : "");
    for (bool is_first = !clock_ms; !comment.empty(); is_first = false) {
      const std::string_view word(comment.begin(), std::ranges::find_if(comment, is_blank));
      comment = trimmed(comment.substr(std::min(word.size() + 1, comment.size())));
      // Commands such as [%eval 0.3] stay on one line.
      const bool in_command = part.starts_with("[%") || part.starts_with("{[%");
      if (in_command && !part.ends_with(']') && part.size() < kLineWidth) {
        part += ' ';
      } else if (!is_first) {
        write_word(std::exchange(part, ""));
      }
      for (const char c : word) part += c == '{' ? '[' : c == '}' ? ']' : c;
    }
    write_word(part += '}');
    return true;
  }

  const Rules& rules_;
  std::string& out_;
  std::size_t line_start_;
  std::size_t brackets_to_open_ = 0;  // They stay on one line with the next word.
  std::string word_;
};

}  // namespace

std::string to_pgn(const Record& record) {
  std::string out;
  out.reserve(kUsualGameBytes);
  append_tags(out, record);
  out += '\n';
  MovetextWriter writer(*record.rules, out);
  writer.write_line(record.main_line, record.start);
  writer.write_word(record.result);
  out += "\n\n";
  return out;
}

}  // namespace heterodox
