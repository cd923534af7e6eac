// What the engine and the playtests should know of flights.
#include <algorithm>

#include "rules/library/step/flights.hpp"

namespace heterodox::library::step {
namespace {

constexpr int kKingAsVictim = 1000;
constexpr int kValueUnit = 25;

struct Terms {
  // By the turns that the victim has to get away. The count is the victim's value in `kValueUnit`s.
  TermGroup at_enemy;
  TermGroup at_friend;
  TermGroup in_flight;
};

// How many orders of its owner's can move a victim before a flight that is `steps` away lands on it.
int turns_to_dodge(Options options, Color mover, Color flyer, Color victim, int steps) {
  // A new order steps after the older flights, so the turn of the landing is too late.
  if (options.own) return steps - 1 + (victim != flyer && victim == mover ? 1 : 0);
  return (steps - (victim == mover ? 0 : 1)) / 2;
}

void scan(const Flights& flights, const Terms& terms, const Position& position, FeatureSink& sink) {
  for (const Flight& flight : position[flights.queue()]) {
    const Color flyer = position.at(flight.square).color();
    sink.add(flyer, terms.in_flight[0], 1);
    for (int step = 0; step < flight.length; ++step) {
      const Square square = flight.path[step];
      const Piece victim = position.at(square);
      if (!victim || flights.of(position, square) != nullptr) continue;
      const int value =
          square == position.kings[victim.color()] ? kKingAsVictim : sink.setting.values[victim.kind()];
      const int turns = turns_to_dodge(flights.options(), position.side, flyer, victim.color(), step + 1);
      sink.add(flyer, (victim.color() == flyer ? terms.at_friend : terms.at_enemy)[turns],
               value / kValueUnit);
      break;
    }
  }
}

Square quarry(const Flights& flights, const Position& position, Square target, int steps) {
  const Color enemy = opponent(position.side);
  for (const Flight& flight : position[flights.queue()]) {
    const bool is_there =
        steps <= flight.length ? flight.path[steps - 1] == target : !flight.open && flight.target() == target;
    if (is_there && position.at(flight.square).color() == enemy) return flight.square;
  }
  const Piece piece = position.at(target);
  return piece && piece.color() == enemy && flights.of(position, target) == nullptr ? target : kNoSquare;
}

// The side of the first captor of whose capture this is true.
template <class Test>
Hook<std::optional<Color>(const Moment&)> captor_where(Test test) {
  return [test](const Moment& moment) -> std::optional<Color> {
    for (const Event& event : moment.events) {
      if (event.cause == Cause::kCaptured && test(moment, event)) return event.captor.color();
    }
    return std::nullopt;
  };
}

void declare_motifs(RuleBuilder& game, const Flights& flights) {
  game.motif(
      {.label = "Flight of several steps", .theme = "flight", .doer = [&flights](const Moment& moment) {
         const Event* step = std::ranges::find(moment.events, moment.action.from(), &Event::from);
         const bool goes_on = moment.action.travels() && step != moment.events.end() && step->is_move() &&
                              flights.of(moment.after, step->to) != nullptr;
         return goes_on ? std::optional(moment.mover()) : std::nullopt;
       }});
  game.motif({.label = "Capture in flight",
              .expected = false,
              .doer = captor_where([&flights](const Moment& moment, const Event& event) {
                return event.captor.color() != event.before.color() &&
                       flights.of(moment.before, event.from) != nullptr;
              })});
  game.motif({.label = "Self-capture", .doer = captor_where([](const Moment&, const Event& event) {
                                         return event.captor.color() == event.before.color();
                                       })});
  game.motif({.theme = "friendly-fire",
              .by_loser = true,
              .doer = captor_where([&flights](const Moment&, const Event& event) {
                return event.captor.color() == event.before.color() &&
                       flights.rules().variant().type_of(event.before).royal;
              })});
}

}  // namespace

void advise(RuleBuilder& game, const Flights& flights) {
  const Terms terms{
      game.feature({.name = "at enemy", .size = 3, .guesses = {{18, 18}, {2, 2}, {1, 1}}, .first = 291}),
      game.feature(
          {.name = "at friend", .size = 3, .guesses = {{-22, -22}, {-3, -3}, {-1, -1}}, .first = 294}),
      game.feature({.name = "in flight", .guesses = {{-10, -10}}, .first = 297})};
  game.scan([&flights, terms](const Position& position, FeatureSink& sink) {
    scan(flights, terms, position, sink);
  });
  game.warn_of_blows([queue = flights.queue()](const Position& position) {
    return std::ranges::any_of(position[queue], [&](const Flight& flight) {
      return static_cast<bool>(position.at(flight.path[0]));
    });
  });
  if (!flights.options().own) {
    game.foresee_meetings([&flights](const Position& position, Square target, int steps) {
      return quarry(flights, position, target, steps);
    });
  }
  declare_motifs(game, flights);
}

}  // namespace heterodox::library::step
