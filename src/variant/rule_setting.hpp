#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "variant/file/fields.hpp"
#include "variant/file/keys.hpp"
#include "variant/variant.hpp"

// What loading a game needs to know of a rule. How it plays is the other half, `Rule`, a layer above.
namespace heterodox {

// Rules are installed, named and written in this order, and then by name: never as the user listed them.
enum class Precedence : std::uint8_t { kOpening, kPieces, kPrelude, kCompanion, kTravel, kOrdinary };

struct RuleInfo {
  std::string_view name;
  // For a mutator, which any game may take by name: "give up a piece before every move". A rule with no
  // summary is asked for by keys of the variant file.
  std::string_view summary;
  std::string_view usage;  // Its options: "[:own][:open]".
  Precedence precedence = Precedence::kOrdinary;
  std::vector<FileKey> game_keys;     // Those that it reads in a variant file,
  std::vector<FileKey> piece_keys;    // and in the file's pieces.
  std::vector<std::string> fen_keys;  // Its named fields, so that games without it can say whose they are.
  bool stands_for_game = false;       // Its name alone, with any options, means chess with it.
  bool keeps_dead_material = false;   // What cannot mate without the rule cannot win with it.

  bool is_mutator() const { return !summary.empty(); }
};

// Something to tick in a form, which adds ":text" to the mutator's name.
struct RuleOption {
  std::string text;
  std::string label;
  std::vector<Square>
      squares;             // Those of the start that it concerns. Options that share one exclude each other.
  bool exclusive = false;  // With every other option of this rule.
};

// A variant file, read as far as the board and the pieces.
struct RuleSource {
  const Fields& game;
  std::span<const Fields> pieces;  // By kind.
  const Variant& variant;
  FaultList& faults;
};

// What the rules add to `rules_hash`. The first release gave each of its rules a fixed place, which stored
// networks and proofs rely on. Later ones go by name.
struct RuleHash {
  std::array<int, kMaxKinds> by_piece{};
  std::vector<int> ranks;
  std::array<int, kMaxKinds> stock{};
  std::array<bool, 6> switches{};
  std::vector<std::string> named;
};

// One rule, with its options.
class RuleSetting {
 public:
  virtual ~RuleSetting() = default;

  virtual RuleInfo info() const = 0;

  // For a rule with keys: reads them, and says whether the game has the rule.
  virtual bool read(const RuleSource& /*source*/) { return false; }
  // For a mutator: takes one option of its name. Throws `InputError`.
  virtual void choose(std::string_view option, const Variant& variant);
  // The options that were chosen, in a fixed order and spelling.
  virtual std::vector<std::string> options() const { return {}; }
  virtual std::vector<RuleOption> options_for(const Variant& /*variant*/) const { return {}; }

  // Changes the game's data, when the rule is added.
  virtual void adapt(Variant& /*variant*/) const {}
  // Throws `InputError` with the reason, if the rule has no meaning in this game with all its other rules.
  virtual void vet(const Variant& /*variant*/) const {}
  // Adds the rule's state to the start, given as the fields of a FEN.
  virtual void complete_start(const Variant& /*variant*/, std::vector<std::string>& /*fields*/) const {}
  virtual void add_to_hash(RuleHash& hash) const { hash.named.push_back(text()); }

  // Words for the `when` lists of the notes, beside the rule's name.
  virtual std::vector<std::string> tags() const { return options(); }
  // What the notes cannot say, since it depends on the game: a paragraph, and a sentence for one piece.
  virtual std::string describe(const Variant& /*variant*/) const { return ""; }
  virtual std::string describe_piece(const Variant& /*variant*/, Kind /*kind*/) const { return ""; }

  // "step:own".
  std::string text() const;
};

// A new setting of every rule, in order. The build makes this from the files in rules/library/.
std::vector<std::unique_ptr<RuleSetting>> every_rule();

}  // namespace heterodox
