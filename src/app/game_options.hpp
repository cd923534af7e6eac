#pragma once

#include <string>

#include "app/command.hpp"
#include "rules/game.hpp"

namespace heterodox {

// The options -v/--variant and --fen, which most subcommands share.
struct GameOptions {
  std::string variant = "chess";
  std::string fen;  // Empty for the start.

  void declare(Arguments& arguments);
  // Without --fen.
  void declare_variant(Arguments& arguments);

  // Each call loads and compiles the game anew. All throw `InputError`.
  RulesPtr rules() const;
  RulesPtr base_rules() const;  // Without the mutators that are named. Null if none is.
  Game game() const;
  // Without --fen, a game that draws its start by lot does so.
  Game game(std::uint64_t seed) const;
};

}  // namespace heterodox
