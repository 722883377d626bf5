#include <nlohmann/json.hpp>

#include "games/velmar/cards/ability_json.h"
#include "games/velmar/plain_game.h"

namespace ludex::test {

using namespace velmar;

bool PlainGame::answers(Trigger own, Trigger trigger) {
  return own == trigger || (own == Trigger::next_card && trigger == Trigger::play) ||
         (own == Trigger::next_turn && trigger == Trigger::turn_start);
}

/// By the words of the ability as it is written out, with every side of a selector spelled.
std::size_t PlainGame::steps_for_nobody(const Ability& ability) {
  Json rest = to_json(ability);
  rest.erase("name");
  for (std::size_t steps = 0;; ++steps) {
    if (rest.is_null()) return steps;
    Json step = rest;
    rest = Json(step["then"]);
    step.erase("then");
    for (const char* key : {"copy", "to"}) {
      if (step.contains(key) && !step[key].contains("side")) return steps;
    }
    for (const char* word :
         {R"("friendly")", R"("enemy")", R"("lead")", R"("energy")", "max_plays"}) {
      if (step.dump().find(word) != std::string::npos) return steps;
    }
  }
}

bool PlainGame::is_left_out(const Ability& ability, int seat) const {
  return seat != first_ && shared_.contains(&ability);
}

PlainGame::Actors PlainGame::actors(Trigger trigger) const {
  Actors found;
  const auto add = [&](const Abilities& abilities, Actor actor) {
    for (const Ability& ability : abilities) {
      actor.ability = &ability;
      const bool works = actor.piece == nullptr ? !is_left_out(ability, actor.seat)
                                                : (ability.zones >> actor.piece->zone & 1) != 0;
      if (works && answers(ability.trigger, trigger)) found.push_back(actor);
    }
  };
  for (int at = 0; at < 3; ++at) {
    for (const int seat : {first_, 1 - first_}) {
      if (sites[at] != no_card)
        add(set_.sites[sites[at]].abilities, {nullptr, nullptr, sites[at], seat, at});
    }
  }
  for (int zone = 0; zone < waiting; ++zone) {
    for (const int seat : {first_, 1 - first_}) {
      for (Piece* piece : piles[seat][zone]) {
        if (piece->text != no_card)
          add(set_.cards[piece->text].abilities, {nullptr, piece, piece->text, seat, piece->at});
      }
    }
  }
  return found;
}

PlainGame::Actors PlainGame::ongoing(const Powers* powers) const {
  Actors found = actors(Trigger::ongoing);
  for (Actor& actor : found) actor.powers = powers;
  return found;
}

std::vector<int> PlainGame::places(Reach reach, int from, const Pieces& it) {
  std::vector<int> found;
  const bool stands = from != nowhere;
  for (int at = 0; at < 3; ++at) {
    const std::map<Reach, bool> holds{{Reach::here, at == from},
                                      {Reach::adjacent, stands && std::abs(at - from) == 1},
                                      {Reach::elsewhere, at != from},
                                      {Reach::anywhere, true},
                                      {Reach::left, at == 0},
                                      {Reach::center, at == 1},
                                      {Reach::right, at == 2},
                                      {Reach::to_left, stands && at == from - 1},
                                      {Reach::to_right, stands && at == from + 1},
                                      {Reach::there, !it.empty() && at == it[0]->at}};
    if (holds.at(reach)) found.push_back(at);
  }
  return found;
}

std::vector<int> PlainGame::sides(Side side, int own) {
  if (side == Side::both) return {own, 1 - own};
  return {side == Side::friendly ? own : 1 - own};
}

int PlainGame::power(const Actor& actor, const Piece* piece) {
  const bool has_gained = actor.powers != nullptr && actor.powers->gained.contains(piece);
  return piece->power + (has_gained ? actor.powers->gained.at(piece) : 0);
}

bool PlainGame::has_text(const Selector& wanted, int text) const {
  std::set<Trigger> triggers;
  if (text != no_card) {
    for (const Ability& ability : set_.cards[text].abilities) triggers.insert(ability.trigger);
  }
  return (!wanted.has_trigger || triggers.contains(*wanted.has_trigger)) &&
         wanted.has_ability != triggers.empty();
}

bool PlainGame::fits(const Actor& actor, const Selector& wanted, const Piece* piece) const {
  if (wanted.whom == Whom::self) return piece == actor.piece;
  const auto was = [&](std::optional<Since> since, int when) {
    return !since || (since == Since::this_turn && when == turn) ||
           (since == Since::last_turn && when == turn - 1) ||
           (since == Since::earlier && when < turn) ||
           (since == Since::latest && piece == latest_[piece->seat]);
  };
  return std::ranges::count(sides(wanted.area.side, actor.seat), piece->seat) > 0 &&
         (!wanted.other || piece != actor.piece) && wanted.cost.contains(piece->cost) &&
         wanted.power.contains(power(actor, piece)) &&
         (!wanted.named || wanted.named->name == set_.cards[piece->card].name) &&
         has_text(wanted, piece->text) && wanted.created != !piece->created &&
         (!wanted.played || piece->played > 0) && was(wanted.played, piece->played) &&
         was(wanted.arrived, piece->came);
}

PlainGame::Pieces PlainGame::select(const Actor& actor, const Selector& wanted, bool counts) const {
  if (wanted.whom != Whom::cards) return wanted.whom == Whom::it ? actor.it : Pieces{actor.piece};
  const bool sees_waiting = counts && wanted.pick == Pick::all && wanted.played == Since::this_turn;
  const auto is_wanted = [&](Piece* piece) { return fits(actor, wanted, piece); };
  Pieces found;
  for (int zone = 0; zone < waiting; ++zone) {
    const bool is_near =
        zone >= hand || std::ranges::count(places(wanted.area.place, actor.at, actor.it), zone) > 0;
    if ((wanted.area.zones >> zone & 1) == 0 || !is_near) continue;
    for (const int seat : {actor.seat, 1 - actor.seat}) {
      std::ranges::copy_if(piles[seat][zone], std::back_inserter(found), is_wanted);
      for (Piece* piece : piles[seat][waiting]) {
        if (sees_waiting && piece->at == zone && is_wanted(piece)) found.push_back(piece);
      }
    }
  }
  return wanted.pick == Pick::all ? found : pick(actor, wanted, found);
}

PlainGame::Pieces PlainGame::pick(const Actor& actor, const Selector& wanted, Pieces found) const {
  Pieces picked;
  if (wanted.pick == Pick::random) {
    while (!found.empty() && std::ssize(picked) < wanted.take) {
      picked.push_back(luck_.pick(found));
      std::erase(found, picked.back());
    }
    return picked;
  }
  const auto rank = [&](const Piece* piece) {
    const Pieces& pile = piles[piece->seat][piece->zone];
    const int place = static_cast<int>(std::ranges::find(pile, piece) - pile.begin());
    const int newness = 1000 * (piece->zone == deck ? 0 : piece->came) + place;
    return std::map<Pick, int>{{Pick::highest, -power(actor, piece)},
                               {Pick::lowest, power(actor, piece)},
                               {Pick::dearest, -piece->cost},
                               {Pick::cheapest, piece->cost},
                               {Pick::top, -newness},
                               {Pick::bottom, newness}}
        .at(wanted.pick);
  };
  std::ranges::stable_sort(found, {}, rank);
  for (Piece* piece : found) {
    if (std::ssize(picked) < wanted.take || (wanted.ties && rank(piece) == rank(picked.back())))
      picked.push_back(piece);
  }
  return picked;
}

int PlainGame::measure(const Actor& actor, const Measure& measure) const {
  if (measure.gauge == Gauge::turn) return turn;
  if (measure.gauge == Gauge::age) return turn - actor.piece->came;
  if (measure.gauge == Gauge::energy) return unspent_[actor.seat];
  if (measure.gauge == Gauge::count)
    return static_cast<int>(select(actor, measure.of, true).size());
  int sum = 0;
  if (measure.gauge != Gauge::lead) {
    for (const Piece* piece : select(actor, measure.of))
      sum += measure.gauge == Gauge::power ? power(actor, piece) : piece->cost;
  } else if (actor.at != nowhere) {
    for (const int seat : {0, 1}) {
      int total = bonus_[seat][actor.at];
      for (const Piece* piece : piles[seat][actor.at]) total += piece->power;
      if (actor.powers != nullptr) total = actor.powers->totals[seat][actor.at];
      sum += seat == actor.seat ? total : -total;
    }
  }
  return sum;
}

bool PlainGame::meets(const Actor& actor, const Condition& condition) const {
  if (condition.at != on_table && (actor.at == nowhere || (condition.at >> actor.at & 1) == 0))
    return false;
  return std::ranges::all_of(condition.tests, [&](const velmar::Test& test) {
    return test.range.contains(measure(actor, test.measure));
  });
}

int PlainGame::amount(const Actor& actor, const Step& step) const {
  const long times = step.times ? measure(actor, *step.times) : 1;
  return static_cast<int>(std::clamp(step.amount * times, -9999L, 9999L));
}

bool PlainGame::covers(const Actor& actor, const Piece* piece) const {
  const Step& step = actor.ability->steps[0];
  return meets(actor, step.when) && std::ranges::count(select(actor, step.target), piece) > 0;
}

bool PlainGame::forbids(Deed deed, const Piece* piece, const Powers* powers) const {
  return piece->zone < hand && std::ranges::any_of(ongoing(powers), [&](const Actor& actor) {
           return std::ranges::count(actor.ability->steps[0].deeds, deed) > 0 &&
                  covers(actor, piece);
         });
}

void PlainGame::grant(const Actor& actor, Powers& powers) const {
  const Step& step = actor.ability->steps[0];
  if (!meets(actor, step.when)) return;
  const long number = amount(actor, step);
  if (step.on_totals) {
    for (const int at : places(step.target.area.place, actor.at, {})) {
      for (const int seat : sides(step.target.area.side, actor.seat)) {
        int& total = powers.totals[seat][at];
        total = static_cast<int>(step.effect == Effect::add
                                     ? total + number
                                     : std::clamp(total * number, -100'000'000L, 100'000'000L));
      }
    }
    return;
  }
  for (const Piece* piece : select(actor, step.target)) {
    const auto gain = static_cast<int>(
        step.effect == Effect::add ? number : (number - 1) * set_.cards[piece->card].power);
    if (gain < 0 && forbids(Deed::weaken, piece, nullptr)) continue;
    powers.gained[piece] += gain;
    powers.totals[piece->seat][piece->at] += gain;
  }
}

PlainGame::Powers PlainGame::powers() const {
  Powers powers{.totals = bonus_};
  for (const Piece& piece : pieces_) {
    if (piece.zone < hand) powers.totals[piece.seat][piece.zone] += piece.power;
  }
  for (int layer = 1; layer <= 3; ++layer) {
    const Powers seen = powers;
    for (const Actor& actor : ongoing(&seen)) {
      const Step& step = actor.ability->steps[0];
      const int own_layer = step.on_totals && step.effect == Effect::multiply
                                ? 3
                                : 1 + static_cast<int>(actor.ability->reads_power);
      if ((step.effect == Effect::add || step.effect == Effect::multiply) && own_layer == layer)
        grant(actor, powers);
    }
  }
  return powers;
}

void PlainGame::bar(Piece* piece, Actor actor) const {
  const Step& step = actor.ability->steps[0];
  const bool is_own = step.target.whom == Whom::self;
  for (const int at : places(is_own ? Reach::anywhere : step.target.area.place, actor.at, {})) {
    if (is_own) actor.at = at;
    if (meets(actor, step.when)) piece->barred.insert(at);
  }
}

void PlainGame::make_offer(Piece* piece, const Actors& rules) const {
  std::set<int> fixed;
  std::set<int> floors;
  int dearer = 0;
  int cheaper = 0;
  piece->barred.clear();
  for (const Actor& actor : rules) {
    const Step& step = actor.ability->steps[0];
    if (step.on_totals || !fits(actor, step.target, piece)) continue;
    if (std::ranges::count(step.deeds, Deed::play) > 0) bar(piece, actor);
    if (!meets(actor, step.when)) continue;
    const int number = amount(actor, step);
    if (step.effect == Effect::set_cost) fixed.insert(number);
    if (step.effect == Effect::cost) (number < 0 ? cheaper : dearer) += std::abs(number);
    if (step.effect == Effect::cost && number < 0) floors.insert(step.minimum);
  }
  const int full = (fixed.empty() ? piece->cost : *fixed.begin()) + dearer;
  const int floor = floors.empty() ? full : std::min(full, *floors.begin());
  piece->price = std::clamp(std::max(full - cheaper, floor), 0, 100);
}

void PlainGame::make_offers() {
  const Powers now = powers();
  const Actors rules = ongoing(&now);
  most_plays_ = {1000, 1000};
  for (const Actor& actor : rules) {
    const Step& step = actor.ability->steps[0];
    if (step.effect != Effect::max_plays || !meets(actor, step.when)) continue;
    for (const int seat : sides(step.target.area.side, actor.seat))
      most_plays_[seat] = std::min(most_plays_[seat], step.amount);
  }
  for (Piece& piece : pieces_) {
    if (piece.zone == hand) make_offer(&piece, rules);
  }
}

PlainGame::Piece* PlainGame::copy_for(int card, int location) const {
  Pieces copies = piles[mover][hand];
  std::erase_if(copies, [&](const Piece* piece) {
    return piece->card != card || piece->barred.contains(location);
  });
  std::ranges::stable_sort(
      copies, {}, [](const Piece* piece) { return std::pair(piece->price, -piece->power); });
  return copies.empty() ? nullptr : copies[0];
}

bool PlainGame::has_room(int zone, int seat) const {
  const auto size = std::ssize(piles[seat][zone]);
  if (zone >= hand) return size < (zone == hand ? set_.rules.hand_limit : 60);
  return size + std::ranges::count(piles[seat][waiting], zone, &Piece::at) < set_.rules.spots;
}

std::set<std::pair<int, int>> PlainGame::plays() const {
  std::set<std::pair<int, int>> found;
  if (set_.edition > 1 && plays_[mover] == 24) return found;
  for (const Piece* held : piles[mover][hand]) {
    for (int at = 0; at < 3 && plays_[mover] < most_plays_[mover]; ++at) {
      const Piece* piece = copy_for(held->card, at);
      if (piece != nullptr && piece->price <= energy[mover] && has_room(at, mover))
        found.emplace(held->card, at);
    }
  }
  return found;
}

}  // namespace ludex::test
