#include "games/velmar/learning/shipped.h"

#include "games/velmar/cards/card_file.h"
#include "games/velmar/learning/lesson.h"
#include "platform/embed.h"

LUDEX_EMBED(ludex_velmar_base, LUDEX_BASE_POLICY);
LUDEX_EMBED(ludex_velmar_expansion, LUDEX_EXPANSION_POLICY);

namespace ludex::velmar {
namespace {

/// Of the cards and sites of both sets, the share that may have no like in the other.
constexpr double most_strangers = 0.15;

bool does_the_same(const Ability& one, const Ability& other) {
  const auto parts = [](const Ability& of) {
    return std::tie(of.trigger, of.subject, of.zones, of.once, of.steps);
  };
  return parts(one) == parts(other);
}

bool is_like(const Site& one, const Site& other) {
  return std::ranges::equal(one.abilities, other.abilities, does_the_same);
}

bool is_like(const Card& one, const Card& other) {
  return is_within_slack(one, other) &&
         is_like(static_cast<const Face&>(one), static_cast<const Face&>(other));
}

/// The cards and sites of a set that have no like in another.
std::ptrdiff_t strangers(const CardSet& some, const CardSet& among) {
  const auto count = [](const auto& faces, const auto& others) {
    return std::ranges::count_if(faces, [&](const auto& face) {
      return std::ranges::none_of(others, [&](const auto& like) { return is_like(face, like); });
    });
  };
  return count(some.cards, among.cards) + count(some.sites, among.sites);
}

Fit fit_of(const CardSet& set, const CardSet& trained) {
  Settings rules = set.rules;
  rules.order = trained.rules.order;
  rules.copies = trained.rules.copies;
  if (rules != trained.rules) return Fit::none;
  const std::ptrdiff_t added = strangers(set, trained);
  const std::size_t faces =
      set.cards.size() + set.sites.size() + trained.cards.size() + trained.sites.size();
  if (static_cast<double>(added + strangers(trained, set)) >
      most_strangers * static_cast<double>(faces))
    return Fit::none;
  return added == 0 ? Fit::whole : Fit::near;
}

Fit fit_to_base(const CardSet& set) {
  static const CardSet base = base_set();
  return fit_of(set, base);
}

Fit fit_to_expansion(const CardSet& set) {
  static const CardSet expansion = expansion_set();
  return fit_of(set, expansion);
}

}  // namespace

Fit shipped_fit(const CardSet& set) {
  const Fit fit = fit_to_base(set);
  return fit != Fit::none ? fit : fit_to_expansion(set);
}

std::optional<Knowledge> shipped_knowledge(const CardSet& set) {
  if (fit_to_base(set) != Fit::none) {
    static const Knowledge base = read_knowledge(LUDEX_EMBEDDED(ludex_velmar_base)).value();
    return base;
  }
  if (fit_to_expansion(set) == Fit::none) return std::nullopt;
  static const Knowledge expansion = read_knowledge(LUDEX_EMBEDDED(ludex_velmar_expansion)).value();
  return expansion;
}

SharedPolicy shipped_policy(const CardSet& set) {
  std::optional<Knowledge> knowledge = shipped_knowledge(set);
  return knowledge ? std::make_shared<Policy>(std::move(*knowledge), set) : nullptr;
}

}  // namespace ludex::velmar
