#include <gmock/gmock.h>

#include "notation/pgn_writer.hpp"
#include "records/records_support.hpp"

namespace heterodox {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

constexpr std::string_view kTidyGame =
    "[Event \"Café\"]\n[White \"Zoë\"]\n\n1. e4 e5 2. Nf3 {Süß} 2... Nc6 1/2-1/2\n";
constexpr std::string_view kTidyTurns = "e2e4 e7e5 g1f3 b8c6 1/2-1/2";

// Each game's main line in coordinates with its result, then each fault.
std::vector<std::string> digest(std::string_view text) {
  ReadGames games = read_games(text);
  std::vector<std::string> lines;
  for (const Record& record : games.records) {
    std::string& line = lines.emplace_back();
    for (const RecordedTurn& recorded : record.main_line.turns)
      line += to_coordinates(record.rules->variant(), recorded.turn) + ' ';
    line += record.result;
  }
  lines.insert(lines.end(), games.faults.begin(), games.faults.end());
  return lines;
}

std::string cleaned(const ReadGames& games) {
  std::string text = join(games.faults, "\n");
  for (const Record& record : games.records) text += to_pgn(record);
  return text;
}

std::string cleaned(std::string_view text) { return cleaned(read_games(text)); }

TEST(PgnWriter, EndsNoLineWithAnOpeningBracket) {
  for (std::size_t length = 50; length < 80; ++length) {
    const std::string text = cleaned("1. e4 {" + std::string(length, 'x') + "} (1. d4 d5) e5 *");
    EXPECT_THAT(text, HasSubstr("(1. d4")) << length;
    for (const std::string_view line : split(text, '\n')) {
      if (line.find('(') != std::string_view::npos) {
        EXPECT_LT(line.size(), 80U) << line;
      }
    }
  }
}

std::string replaced(std::string_view text, char old_part, std::string_view new_part) {
  const std::vector<std::string_view> parts = split(text, old_part);
  return join({parts.begin(), parts.end()}, new_part);
}

std::string utf16_bytes(std::u16string_view text, bool little_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    for (const bool high : {!little_endian, little_endian})
      bytes += static_cast<char>(high ? unit >> 8U : unit);
  }
  return bytes;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Pgn, WritesTheExportForm) {
  EXPECT_EQ(cleaned("[Black \"B \\\"x\\\" \\\\\"][ECO \"C20\"]{Start}e4!{ good\n move [%clk 0:04:57.5]}(d4 "
                    "d5(Nf6)c4)e5 $14 ;so\nNf3 ± 1-0"),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
            "[Black \"B \\\"x\\\" \\\\\"]\n[Result \"1-0\"]\n[ECO \"C20\"]\n\n"
            "{Start} 1. e4 $1 {[%clk 0:04:57.5] good move} (1. d4 d5 (1... Nf6) 2. c4)\n"
            "1... e5 $14 {so} 2. Nf3 $16 1-0\n\n");
}

TEST(Pgn, ReadsClocksAsNumbers) {
  const ReadGames games = read_games("e4 {a [%clk 1:02:03.25] b} e5 {[%clk soon]}");
  const std::vector<RecordedTurn>& turns = games.records.at(0).main_line.turns;
  EXPECT_EQ(turns.at(0).clock_ms, 3'723'250);
  EXPECT_EQ(turns.at(0).comment, "a b");
  EXPECT_EQ(turns.at(1).clock_ms, std::nullopt);
  EXPECT_EQ(turns.at(1).comment, "[%clk soon]");
}

TEST(Pgn, ReadsEveryEncodingAlike) {
  constexpr std::u16string_view kWide =
      u"\uFEFF[Event \"Café\"]\r\n[White \"Zoë\"]\r\n\r\n1. e4 e5 2. ♘f3 {Süß} Nc6 ½-½";
  const std::string tidy(kTidyGame);
  ASSERT_THAT(cleaned(tidy), HasSubstr("Süß"));
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + tidy, replaced(tidy, '\n', "\r\n"), replaced(tidy, '\n', "\r"),
        replaced(tidy, ' ', "\u00A0"), replaced(tidy, ' ', "\t"), replaced(tidy, '\n', "\n\n"),
        replaced(tidy, '"', "”"), tidy + '\x1A', utf16_bytes(kWide, true), utf16_bytes(kWide, false),
        utf16_bytes(kWide.substr(1), true), utf16_bytes(kWide.substr(1), false),
        std::string("[Event \"Caf\xE9\"][White \"Zo\xEB\"]1.\xA0"
                    "e4 e5 2. Nf3 {S\xFC\xDF} Nc6 \xBD\x96\xBD")}) {
    EXPECT_EQ(cleaned(bytes), cleaned(tidy)) << bytes;
    const ByteSource whole = source_of(bytes);
    EXPECT_EQ(cleaned(read_games([&](char* buffer, std::size_t) { return whole(buffer, 1); })), cleaned(tidy))
        << "byte by byte";
  }
}

TEST(Pgn, ReadsShortLateAndMixedWindowsText) {
  EXPECT_THAT(cleaned("c4 {\x80"
                      "5} *"),
              HasSubstr("{€5}"));
  EXPECT_THAT(cleaned("1. e4 {Süß} e5 *"), HasSubstr("{Süß}"));
  EXPECT_THAT(cleaned(utf16_bytes(u"e4", true)), HasSubstr("1. e4 *"));
  EXPECT_THAT(cleaned(repeated("e4 {Zoë} *\n", 20'000) + "d4 {Zo\xEB} * c4 {Zoë} *"),
              AllOf(HasSubstr("d4 {Zoë}"), HasSubstr("c4 {Zoë}")));
}

TEST(Pgn, UsesATagThatLacksItsMarks) {
  const std::string fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
  for (const std::string& line :
       {"[FEN " + fen + "]", "[FEN '" + fen + "']", "[FEN: \"" + fen + "\"]", "[fen=" + fen + "]",
        "FEN \"" + fen + "\"]", "[FEN " + fen + "\"]", "FEN: " + fen, fen, "Study 1 [FEN \"" + fen + "\"]"}) {
    for (const char* more : {"\n\n", "\n[Event \"A\"]\n\n"})
      EXPECT_THAT(cleaned(line + more + "1. e4 *"), HasSubstr("[FEN \"" + fen + "\"]")) << line;
  }
  EXPECT_THAT(cleaned("[Variant losalamos]\n[White J. Smith]\n1. c3 *"),
              AllOf(HasSubstr("[Variant \"losalamos\"]"), HasSubstr("[White \"J. Smith\"]")));
  EXPECT_THAT(digest("FEN: 4k3/8/7/4K3 w\n1. e4 *"), ElementsAre(StartsWith("line 1: bad FEN")));
  EXPECT_THAT(cleaned("Variant: Los Alamos\n1. c3 *"), HasSubstr("[Variant \"losalamos\"]"));
  EXPECT_THAT(digest("1. d4 *\nFEN: " + fen + "\n" + std::string(kTidyGame)),
              ElementsAre("d2d4 *", kTidyTurns));
}

TEST(Pgn, TellsADoubleForfeitFromCastling) {
  const std::string game = "[Result \"0-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 ";
  const std::string turns = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 ";
  EXPECT_THAT(digest(game + "0-0"), ElementsAre(turns + "*"));
  EXPECT_THAT(digest(game + "0-0 {both late}\n\n" + std::string(kTidyGame)),
              ElementsAre(turns + "*", kTidyTurns));
  EXPECT_THAT(digest(game + "0-0 0-0"), ElementsAre(turns + "e1g1 *"));
  EXPECT_THAT(digest(game + "0-0 Nf6 0-0"), ElementsAre(turns + "e1g1 g8f6 *"));
  EXPECT_THAT(digest("[Result \"0-0\"] 0-0 [Result \"1/2-0\"] e4 1/2-0"), ElementsAre("*", "e2e4 *"));
}

TEST(Pgn, FindsAGameByItsTitle) {
  const auto game_named = [](const std::string& tag) {
    const ReadGames games = read_games("[Variant \"" + tag + "\"] *");
    return games.records.empty() ? games.faults.at(0) : games.records[0].rules->variant().name;
  };
  std::vector<std::string> names = builtin_names();
  names.emplace_back("attrition+step:own:open");
  for (const std::string& name : names)
    EXPECT_EQ(game_named(upper_case(load_builtin(name).about.title)), name);
  for (const char* title : {"Los-Alamos", "los alamos chess", "LosAlamosChess"})
    EXPECT_EQ(game_named(title), "losalamos");
  EXPECT_THAT(game_named("Super"), HasSubstr("unknown variant"));
}

TEST(Pgn, ReadsAndWritesTheTagOfChess960) {
  for (const std::string name : {"Chess960", "chess 960", "fischerandom", "Fischer Random Chess"}) {
    const std::string game =
        "[Variant \"" + name +
        "\"][FEN \"bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq - 0 1\"] Nf3 Nf6 O-O *";
    EXPECT_THAT(digest(cleaned(game)), ElementsAre("e1f3 e8f6 f1g1 *")) << name;
    EXPECT_THAT(cleaned(game), HasSubstr("[Variant \"Chess960\"]"));
  }
}

TEST(Pgn, ReadsXboardsShortCastlingInJanus) {
  EXPECT_THAT(digest("[Variant \"janus\"][FEN \"4k4r/10/10/10/10/10/10/R3K5 w Qk - 0 1\"] O-O O-O *"),
              ElementsAre("e1b1 e8i8 *"));
  EXPECT_THAT(digest("[FEN \"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\"] O-O *"),
              ElementsAre(HasSubstr("cannot castle")));
}

TEST(Pgn, DoesNotGuessWhereAWideGamesDisplacedKingCastles) {
  const auto embassy = [](const std::string& rights) {
    return digest("[Variant \"Capablanca\"][FEN \"r3k4r/10/10/10/10/10/10/R3K4R w " + rights +
                  " - 0 1\"] O-O-O *");
  };
  EXPECT_THAT(embassy("KQkq"), ElementsAre(HasSubstr("where it castles to is unknown")));
  EXPECT_THAT(embassy("JAja"), ElementsAre("e1a1 *"));
}

TEST(Pgn, ReadsLooseMovetext) {
  for (const std::string_view text :
       {"e4 e5 Nf3 Nc6 1/2-1/2", "1.e4 1...e5 2.Nf3 2. ... Nc6 ½-½", "1 e4 e5 2 Nf3 2… Nc6 1/2",
        "1. e2-e4 e7e5 2. nf3!? N Nc6 += 0.5-0.5",
        "1. e4 ; best by test {\ne5\n% 2. d4\n2. Nf3 Nc6 (=) 1/2–1/2",
        "[Result \"½-½\"] 1. e4, e5, 2. Nf3, Nc6", "[Variant \"Standard\"] e4 e5 Nf3 Nc6 1/2-1/2 {agreed}",
        "[variant \"From Position\"] e4 e5 Nf3 Nc6 1/2-1/2"}) {
    EXPECT_THAT(digest(text), ElementsAre(kTidyTurns)) << text;
  }
}

TEST(Pgn, PassesOverTitles) {
  for (const std::string title :
       {"My best games (2024)", "1. Club night", "Smith - Jones 1-0", "2024-01-05\n==========", "B20",
        "*** Round 1 ***", "% exported", "; exported", "{exported}", "[ Games ]", "Lines with 1. e4",
        "From games/2024/01/05/round1"}) {
    const std::string game = title + "\n\n" + std::string(kTidyGame);
    EXPECT_EQ(cleaned(game + game), repeated(cleaned(kTidyGame), 2)) << title;
  }
  EXPECT_THAT(digest("A short game\n1. e4 e5 2. Nf3 Nc6 1/2-1/2"), ElementsAre(kTidyTurns));
  EXPECT_THAT(digest("Dear John,\nthis is a letter.\n"), ElementsAre(StartsWith("line 1: this is not PGN")));
  EXPECT_THAT(digest(" \n"), IsEmpty());
}

TEST(Pgn, TellsGamesApart) {
  EXPECT_THAT(digest("[Event \"A\"]\n1. e4 1-0\n[Event \"B\"]\n1. d4\n[Event \"C\"]\n[Event \"D\"]\n*"),
              ElementsAre("e2e4 1-0", "d2d4 *", "*", "*"));
  EXPECT_THAT(digest("1. e4 e5\n\n1. d4 d5 0-1 1. c4 *"),
              ElementsAre("e2e4 e7e5 *", "d2d4 d7d5 0-1", "c2c4 *"));
  EXPECT_THAT(digest("1. e4 {as in\n[Event \"Hastings\"]\n} e5 *"), ElementsAre("e2e4 e7e5 *"));
}

TEST(Pgn, ReadsTagsThatLackEscapes) {
  const Record record = read_games("[Event \"The \"Big\" One\"]\n[Site \"C:\\games\\\"]\n*").records.at(0);
  EXPECT_EQ(record.tag("Event"), "The \"Big\" One");
  EXPECT_EQ(record.tag("Site"), "C:\\games\\");
}

TEST(Pgn, ReadsNullMoves) {
  EXPECT_THAT(digest("1. e4 -- 2. d4 Z0 *"), ElementsAre("e2e4 0000 d2d4 0000 *"));
  EXPECT_THAT(digest("1. e4 f5 2. Qh5+ -- *"), ElementsAre(HasSubstr("a null move cannot answer a check")));
}

TEST(Pgn, ReadsTheInventorsFormOfAnAttack) {
  const std::string tags = "[Variant \"EXPTIME Chess\"][FEN \"7r/8/8/8/8/8/1K6/r7 w - - 0 5\"]";
  for (const std::string turns :
       {"5. (Kb2)-a1 *", "5.(Kb2)–a1 *", "(Kb2) - a1 *", "Kb2-a1 ((Kb2)-a1) *", "Kb2-a1 (Kb2) *"}) {
    EXPECT_THAT(digest(tags + turns), ElementsAre("b2 *")) << turns;
  }
  EXPECT_THAT(cleaned(tags + "(Kb2)-a1 *"), HasSubstr("\n5. Kb2-a1 *"));
}

TEST(Pgn, ReadsAForfeitWithASpaceAfterItsComma) {
  EXPECT_THAT(digest("[Variant \"attrition\"] 1. Pa3, e5 a8,e8e6 *"), ElementsAre("a3,e3e5 a8,e8e6 *"));
}

TEST(Pgn, ReportsABadGameAndReadsOn) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"1. e4 e5\n2. Nf3 Nf3 3. d4 1-0", "line 3, move 2... Nf3: no black knight can move to f3"},
      {"1. e4 (1. e5 1-0) e5 1-0", "line 2, move 1. e5: "},
      {"1. e4 {oops\ne5 1-0", "line 2: this comment has no closing }"},
      {"1. e4 (1. d4\n1-0", "line 2: this variation has no closing )"},
      {"1. e4 ) 1-0", "line 2: this ) closes no variation"},
      {"(1. d4) 1. e4 1-0", "line 2: a variation must follow"},
      {"1. e4 $256 1-0", "line 2: $ must be followed by a number"},
      {"[Site \"x\n[Round \"1\"]\n1. e4 1-0", "line 2: this tag does not end"},
      {"[Variant \"Bughouse\"]\n[Round \"1\"]\n1. e4 1-0", "line 2: Variant tag \"Bughouse\""},
      {"[FEN \"8/8 w\"]\n1. e4 1-0", "line 2: "},
      {"[HeterodoxFormat \"2\"]\n1. e4 1-0", "line 1: this record is in format"},
  };
  for (const auto& [text, fault] : faults) {
    EXPECT_THAT(digest("[Event \"Bad\"]\n" + text + "\n" + std::string(kTidyGame)),
                ElementsAre(kTidyTurns, StartsWith(fault)))
        << text;
  }
}

TEST(Pgn, ReadsOnAfterABadGameWithNoTagsOrResult) {
  EXPECT_THAT(digest("1. e4 e5\n2. Ke3 Nc6\n\n1. d4 d5\n\n1. c4 c5\n"),
              ElementsAre("d2d4 d7d5 *", "c2c4 c7c5 *", HasSubstr("line 2")));
}

TEST(Pgn, ReadsAVerdictJoinedToItsTurn) {
  EXPECT_THAT(cleaned("1. e4± e5+- *"), HasSubstr("1. e4 $16 "));
  EXPECT_THAT(cleaned("1. e4± e5+- *"), HasSubstr("e5 $18 *"));
}

TEST(Pgn, PassesOverATitleThatQuotesTurns) {
  EXPECT_THAT(digest("Ruy Lopez: 1.e4 e5 2.Nf3 Nc6 3.Bb5\n" + std::string(kTidyGame)),
              ElementsAre(kTidyTurns));
}

TEST(Pgn, LimitsNesting) {
  const auto nested = [](int depth) {
    return "e4 " + repeated("(d4 ", depth) + repeated(")", depth) + " *\n" + std::string(kTidyGame);
  };
  EXPECT_THAT(digest(cleaned(nested(kMaxPgnNesting))), ElementsAre("e2e4 *", kTidyTurns));
  EXPECT_THAT(digest(nested(kMaxPgnNesting + 1)),
              ElementsAre(kTidyTurns, HasSubstr("nested more than 200 deep")));
}

TEST(Pgn, LimitsTheSizeOfAGame) {
  const auto commented = [](std::size_t bytes) {
    return "e4 {" + std::string(bytes, 'a') + "} *\n" + std::string(kTidyGame);
  };
  EXPECT_THAT(digest(commented(kMaxPgnGameBytes - 10)), ElementsAre("e2e4 *", kTidyTurns));
  EXPECT_THAT(digest(commented(kMaxPgnGameBytes + 10)),
              ElementsAre(kTidyTurns, HasSubstr("over the limit of 10 MB")));
}

TEST(Pgn, RefusesAnEndlessGameWithoutReadingOn) {
  std::size_t given = 0;
  PgnReader reader(
      [&](char* buffer, std::size_t size) {
        std::fill_n(buffer, size, 'a');
        if (given == 0) std::string_view("e4 {").copy(buffer, size);
        given += size;
        return given < 2 * kMaxPgnGameBytes ? size : 0;
      },
      resolve_builtin);
  EXPECT_THROW(reader.next(), PgnError);
  EXPECT_LT(given, kMaxPgnGameBytes + kMaxPgnGameBytes / 10);
}

TEST(Pgn, LimitsTags) {
  std::string tags;
  for (std::size_t i = 0; i < kMaxPgnTags; ++i) tags += "[T" + std::to_string(i) + " \"\"]\n";
  EXPECT_THAT(digest(cleaned(tags + "*")), ElementsAre("*"));
  EXPECT_THAT(digest(tags + "[More \"\"] *"), ElementsAre(HasSubstr("at most 500 tags")));
}

TEST(Pgn, CarriesAUsersVariant) {
  const VariantSource source{
      "fast.toml", "# 100% \"mine\" – \\\nformat = 1\ninherits = \"chess\"\n[pieces.N]\nmoves = \"NW\"\n"};
  const RulesPtr rules = compile_rules(Catalogue().load_source(source, "+step"));
  Game game(rules, start_position(*rules));
  for (const std::string_view turn : {"Nf3", "a6", "Nf4"})
    game.play(parse_turn(*rules, game.position(), turn));
  const ReadGames games = read_games(to_pgn(record_of(game)));
  ASSERT_THAT(games.faults, IsEmpty());
  ASSERT_THAT(games.records, SizeIs(1));
  EXPECT_EQ(rules_hash(games.records[0].rules->variant()), rules_hash(rules->variant()));
  EXPECT_EQ(game_of(games.records[0]).turns(), game.turns());
}

TEST(Pgn, KeepsTextFromBreakingOutOfItsPlace) {
  Record record = record_of(game_from("chess", "", "e2e4"));
  record.set_tag("White", "a\"]\n[FEN \"x");
  record.main_line.turns[0].comment = "} e5 {";
  EXPECT_THAT(digest(to_pgn(record)), ElementsAre("e2e4 *"));
  EXPECT_THAT(cleaned(to_pgn(record)), AllOf(HasSubstr(R"([White "a\"] [FEN \"x"])"), HasSubstr("{] e5 [}")));
}

}  // namespace
}  // namespace heterodox
