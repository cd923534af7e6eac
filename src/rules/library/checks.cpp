// The first side to give a number of checks wins.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "rules/rule.hpp"

namespace heterodox::library::checks {
namespace {

constexpr int kUsualNumber = 3;
constexpr int kHighestNumber = 99;
constexpr int kBountyPerGame = 700;  // Shared among the checks that are still to give.
constexpr std::size_t kPlaceInFen = 4;
constexpr EndingWords kAllGiven{"checks", ": {winner} has given the last check needed",
                                ": both sides have given the last check needed"};
constexpr MarkStyle kToGive{.name = "checks",
                            .shape = Shape::kCounter,
                            .title = "Checks to give",
                            .meaning = "The checks that this side still needs to win."};

class Checks : public Rule {
 public:
  RuleInfo info() const override {
    return {.name = "checks", .summary = "win by giving three checks, or N", .usage = "[:N]"};
  }

  void choose(std::string_view option, const Variant& /*variant*/) override {
    const int number = parse_number<int>(option).value_or(0);
    if (number < 1 || number > kHighestNumber || std::exchange(chosen_, true)) {
      throw InputError(
          fmt::format("unknown option {} of checks; it takes one number from 1 to {}, as in checks:5",
                      in_quotes(option), kHighestNumber));
    }
    needed_ = number;
  }

  std::vector<std::string> options() const override {
    return needed_ == kUsualNumber ? std::vector<std::string>{} : std::vector{std::to_string(needed_)};
  }

  std::vector<RuleOption> options_for(const Variant& /*variant*/) const override {
    std::vector<RuleOption> options;
    for (const int number : {1, 2, 5, 10}) {
      options.push_back({.text = std::to_string(number),
                         .label = fmt::format("{} check{}", number, number == 1 ? "" : "s"),
                         .exclusive = true});
    }
    return options;
  }

  void vet(const Variant& variant) const override {
    if (!variant.has_kings()) throw InputError("checks needs a king, and this game has none");
    if (!variant.has_check)
      throw InputError("checks cannot be combined with a rule under which there is no check");
  }

  void complete_start(const Variant& /*variant*/, std::vector<std::string>& fields) const override {
    const auto is_count = [](const std::string& field) { return field.find('+') != std::string::npos; };
    if (std::none_of(fields.begin() + 1, fields.end(), is_count))
      fields.insert(fields.begin() + kPlaceInFen, fmt::format("{0}+{0}", needed_));
  }

  std::string describe(const Variant& /*variant*/) const override {
    return needed_ == 1 ? "The first player to give check wins."
                        : fmt::format("The first player to give {} checks wins.", needed_);
  }

  void install(RuleBuilder& game) override {
    given_ = game.counters({.name = "checks", .label = "Checks given", .most = needed_, .own_field = true});
    game.fen_field({.key = "checks",
                    .place = FieldPlace::kBare,
                    .read = [this](std::string_view text, Position& position) { read_field(text, position); },
                    .write =
                        [this](const Position& position) {
                          return fmt::format("{}+{}", to_give(position, kWhite), to_give(position, kBlack));
                        }});
    game.on_turn_end(Order::kCount, [this](Board& board) {
      if (rules().in_check(board.settled(), opponent(board.mover())))
        ++board.edit(given_)[counter_of(board.mover())];
    });
    game.goal(GoalTime::kAtOnce, kAllGiven, [this](const Position& position) {
      return Winners{to_give(position, kWhite) <= 0, to_give(position, kBlack) <= 0};
    });
    game.promise(kQuietMovesArePlain | kCapturesArePlain | kKingsEndure | kPassingIsHarmless |
                 kExchangesCount | kCapturesAreFinal | kBareKingsAreDead | kLeftEqualsRight |
                 kWhiteEqualsBlack);

    const TermGroup by_need = game.feature(
        {.name = "to give", .size = 6, .guesses = {{}, {650, 500}, {250, 200}, {90, 70}, {30, 25}}});
    game.scan([this, by_need](const Position& position, FeatureSink& sink) {
      for (const Color color : kColors) sink.add(color, by_need[std::max(to_give(position, color), 0)], 1);
    });
    game.offer_bounty([this](const Position& position, Action /*action*/, bool gives_check) {
      const int left = to_give(position, position.side);
      return !gives_check ? 0 : left <= 1 ? kBountyForWin : kBountyPerGame / left;
    });
  }

  void marks(const Position& position, Marks& marks) const override {
    for (const Color color : kColors) {
      const int left = to_give(position, color);
      marks.push_back({.style = &kToGive,
                       .side = color,
                       .note = fmt::format("{} {}", color_name(color), left),
                       .count = left});
    }
  }

 private:
  int to_give(const Position& position, Color color) const {
    return needed_ - position[given_][counter_of(color)];
  }

  // "1+3" counts the checks still to give. "+2+0", as lichess writes it, counts those given.
  void read_field(std::string_view text, Position& position) const {
    if (text.empty()) return;
    const bool counts_given = text.starts_with('+');
    const std::vector<std::string_view> numbers = split(text.substr(counts_given ? 1 : 0), '+');
    for (const Color color : kColors) {
      const int number = numbers.size() == 2 ? parse_number<int>(numbers[color]).value_or(-1) : -1;
      if (number < 0 || number > needed_) {
        throw InputError(
            fmt::format("{0} is not two numbers from 0 to {1}, as in {1}+{1}", in_quotes(text), needed_));
      }
      position[given_][counter_of(color)] = counts_given ? number : needed_ - number;
    }
  }

  int needed_ = kUsualNumber;
  bool chosen_ = false;
  Slot<Counters> given_;
};

}  // namespace

std::unique_ptr<Rule> make() { return make_rule<Checks>(); }

}  // namespace heterodox::library::checks
