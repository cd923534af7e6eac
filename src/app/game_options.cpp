#include "app/game_options.hpp"

#include <algorithm>

#include "machine/user_variants.hpp"
#include "notation/fen.hpp"

namespace heterodox {

void GameOptions::declare(Arguments& arguments) {
  declare_variant(arguments);
  arguments.add("--fen", fen, "The position, if not the game's start").value_name("FEN");
}

void GameOptions::declare_variant(Arguments& arguments) {
  arguments.add("-v,--variant", variant, "A game's name or file, with any mutators, such as attrition+step")
      .value_name("NAME-OR-FILE");
}

RulesPtr GameOptions::rules() const { return UserVariants().load(variant); }

RulesPtr GameOptions::base_rules() const {
  const UserVariants games;
  const std::optional<LocatedVariant> file = games.locate(variant);
  const std::string mutators =
      file ? file->mutators : variant.substr(std::min(variant.find('+'), variant.size()));
  return mutators.empty() ? nullptr : games.load(variant.substr(0, variant.size() - mutators.size()));
}

Game GameOptions::game() const {
  const RulesPtr compiled = rules();
  return {compiled, fen.empty() ? start_position(*compiled) : parse_fen(*compiled, fen)};
}

Game GameOptions::game(std::uint64_t seed) const {
  const Game given = game();
  return fen.empty() ? Game(given.shared_rules(), start_position(given.rules(), seed)) : given;
}

}  // namespace heterodox
