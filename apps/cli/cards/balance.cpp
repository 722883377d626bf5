#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/flags.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/learning/policy.h"
#include "platform/new_file.h"
#include "text/json_input.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/balance/lab.h"

namespace ludex::cli {
namespace {

struct BalanceOptions {
  OptionValues option_values;
  std::string against;
  std::vector<std::string> decks;
  std::string bot;          ///< Empty if not given.
  std::uint64_t games = 0;  ///< 0 if not given.
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
  std::int64_t check_games = -1;  ///< Negative if not given.
  std::string card;
  bool no_search = false;
  bool tune = false;
  std::vector<std::string> locked;
  balance::Bounds costs;
  balance::Bounds powers;
  bool json = false;
  std::string html;
  std::string output;
  std::string deck_output;
  bool force = false;
};

using balance::Simulator;
using velmar::CardSet;

constexpr std::uint64_t games_with_search = 1000;
constexpr std::uint64_t games_to_confirm = 30'000;

/// A second opinion, from a bot that shares nothing with the first.
struct Check {
  const char* bot;
  std::uint64_t games;
};
constexpr Check check_of_policy{"greedy", 2000};
constexpr Check check_by_search{"mcts:iterations=50", games_with_search};

template <class T>
Result<T> of_file(const std::string& path, Result<T> result) {
  return std::move(result).map_error(
      [&](Diagnostic error) { return in_file(path, std::move(error)); });
}

/// "1-6", "2-", "-8" or "3".
Status read_range(std::string_view text, balance::Bounds& bounds) {
  const std::size_t dash = text.find('-');
  const auto end = [](std::string_view number, int otherwise) {
    return number.empty() ? otherwise : parse_number(number);
  };
  const balance::Bounds widest;
  const std::optional<int> least = end(text.substr(0, dash), widest.least);
  const std::optional<int> most =
      end(dash == std::string_view::npos ? text : text.substr(dash + 1), widest.most);
  if (!least || !most || *least > *most || text.find_first_not_of('-') == std::string_view::npos)
    return fail("expected a range such as 1-6, 2- or -8, not " + quote(text));
  bounds = {*least, *most};
  return {};
}

/// A card file, or the set that a report carries.
Result<CardSet> read_old_set(const std::string& bytes) {
  std::optional<CardSet> carried;
  const Status read = read_json(bytes, [&](const JsonValue& json) {
    if (json.kind == JsonValue::Kind::object && json.find("report_version") != nullptr)
      carried = velmar::read_card_set(json.at("card_set"));
  });
  if (!read) return Failure(read.error());
  std::vector<Diagnostic> notes;
  return carried ? *carried : velmar::read_card_set(bytes, notes);
}

/// The set to measure, and the one to compare it with.
struct Sets {
  CardSet set;
  std::optional<CardSet> old;
};

Result<Sets> sets_of(const BalanceOptions& options, const CardSet& set) {
  if (options.against.empty()) return Sets{set};
  return of_file(options.against,
                 read_file(options.against, largest_json_mib).and_then(read_old_set))
      .map([&](CardSet old) {
        if (options.option_values.contains(velmar::order_option.name))
          old.rules.order = set.rules.order;
        return Sets{set, balance::ordered_like(old, set)};
      });
}

Result<balance::Study> study_of(const BalanceOptions& options, const Sets& sets,
                                const BotSpec& bot) {
  const CardSet& set = sets.set;
  if (const auto made = velmar::prepare_bot(velmar::VelmarRules(set), bot); !made)
    return Failure(made.error());
  const auto cards = options.option_values.find("cards");
  Result<Simulator> simulator = of_file(
      cards != options.option_values.end() ? cards->second.origin : "", Simulator::make(set, bot));
  if (!simulator) return Failure(simulator.error());
  balance::Study study{.simulator = std::move(*simulator), .searches = !options.no_search};
  if (sets.old) {
    Result<Simulator> old = of_file(options.against, Simulator::make(*sets.old, bot));
    if (!old) return Failure(old.error());
    study.old.emplace(std::move(*old));
  }
  if (!options.card.empty()) {
    const Result<velmar::CardId> card = balance::card_to_measure(set, options.card);
    if (!card) return Failure(card.error());
    study.only_card = *card;
  }
  study.limits = {.cost = options.costs, .power = options.powers};
  for (const std::string& name : options.locked) {
    const std::optional<velmar::CardId> card = set.find(name);
    if (!card) return fail(unknown("card", name, set.names()));
    study.limits.locked.insert(*card);
  }
  for (const std::string& path : options.decks) {
    const Result<velmar::Deck> deck =
        of_file(path, read_file(path, 1).and_then(
                          [&](const std::string& bytes) { return read_deck(set, bytes); }));
    if (!deck) return Failure(deck.error());
    study.decks.push_back({std::filesystem::path(path).stem(), *deck});
  }
  return study;
}

struct Output {
  Destination destination;
  std::function<std::string(const balance::Report&)> content;
};

/// The files that are asked for. `own_rules` are the set's without --order, which is no edit of it.
std::vector<Output> outputs_of(const BalanceOptions& options, const CardSet& set,
                               const velmar::Settings& own_rules) {
  std::vector<std::string> inputs = options.decks;
  inputs.push_back(options.against);
  for (const auto& [name, value] : options.option_values) {
    if (value.is_file) inputs.push_back(value.origin);
  }
  const auto is_deck = [set](std::string_view bytes) { return read_deck(set, bytes).has_value(); };
  const auto is_earlier_tuning = [set](const std::string& path) {
    std::vector<Diagnostic> notes;
    const Result<CardSet> other =
        velmar::read_card_set(read_file(path, largest_json_mib).value_or(""), notes);
    return other && other->names() == set.names();
  };
  const auto strongest_deck = [](const balance::Report& report) {
    return fmt::format("{}\n", fmt::join(deck_lines(report.set, report.strongest->deck), "\n"));
  };
  const auto tuned_set = [own_rules](const balance::Report& report) {
    CardSet tuned = report.set;
    tuned.rules = own_rules;
    return to_text(to_file_json(tuned), 2) + '\n';
  };
  std::vector<Output> outputs{
      {{options.html, web_page(), inputs, options.force}, balance::to_html},
      {{options.deck_output, kind_by_head("a deck of this set", is_deck), inputs, options.force},
       strongest_deck},
      {{options.output, {"another copy of this set", is_earlier_tuning}, inputs, options.force},
       tuned_set}};
  std::erase_if(outputs, [](const Output& output) { return output.destination.path.empty(); });
  return outputs;
}

Status check_outputs(const std::vector<Output>& outputs) {
  std::set<std::filesystem::path> places;
  for (const auto& [destination, content] : outputs) {
    if (Status writable = check_writable(destination); !writable) return writable;
    std::error_code ignored;
    const std::filesystem::path place =
        weakly_canonical(std::filesystem::absolute(destination.path), ignored);
    if (!places.insert(place).second && !is_character_file(place, ignored))
      return of_file<void>(destination.path, fail("two of the files to write have this name"));
  }
  return {};
}

/// All of them, or none.
Status save_outputs(const std::vector<Output>& outputs, const balance::Report& report) {
  std::vector<NewFile> files;
  for (const auto& [destination, content] : outputs) {
    Result<NewFile> file = NewFile::create(destination);
    if (!file) return Failure(file.error());
    if (Status written = file->write(content(report)); !written) return written;
    files.push_back(std::move(*file));
  }
  return NewFile::commit_all(files);
}

/// From a few trial games.
std::string expected_time(const balance::Study& study, std::uint64_t games, std::size_t threads) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  Rng rng(0, "trial");
  double trials = 0;
  for (; Clock::now() - start < std::chrono::milliseconds(300); trials += 2) {
    const velmar::Deck deck = study.simulator.filled({}, rng);
    std::ignore = study.simulator.play_pair(deck, deck, rng);
  }
  const std::uint64_t total = balance::games_needed(study, games);
  const double seconds = std::chrono::duration<double>(Clock::now() - start).count() / trials *
                         static_cast<double>(total) /
                         static_cast<double>(std::min(threads, available_cores()));
  const bool is_long = seconds > 100;
  return fmt::format("expected time: about {}, for {} games; --games changes that",
                     counted(std::max(std::lround(is_long ? seconds / 60 : seconds), 1L),
                             is_long ? "minute" : "second"),
                     total);
}

void show(const balance::Progress& progress, Console& console) {
  if (!console.wants_progress()) return;
  constexpr std::size_t width = 30;
  const std::string bar(static_cast<std::size_t>(progress.share * width), '#');
  console.progress(fmt::format("[{:.<{}}] {} games, {:.24}", bar, width, progress.games,
                               printable(progress.task)));
}

void warn_of_strangers(const PolicyFile& policy, const CardSet& set, Console& console) {
  const std::vector<std::string> names = velmar::read_knowledge(policy.bytes)->strangers_in(set);
  if (names.empty()) return;
  console.report(
      {Severity::warning,
       fmt::format("{} has not been trained on {}, such as {}, and may misjudge them; 'ludex train "
                   "velmar' goes on from it",
                   quote(policy.path), counted(names.size(), "card"), quote(names.front()))});
}

bool bot_searches(const BotSpec& bot) {
  return bot.kind != "learned" && bot.kind != "greedy" && bot.kind != "random";
}

balance::Report report_on(balance::Study study, const BalanceOptions& options, const BotSpec& bot,
                          balance::LabOptions lab) {
  if (options.tune) {
    study.old.emplace(study.simulator);
    study.simulator = study.simulator.with_set(tune(*study.old, lab, study.limits));
    study.searches = !options.deck_output.empty();
    lab.games = lab.games.value_or(games_to_confirm);
  }
  balance::Report report = balance::run(study, lab);
  report.bot = options.bot;
  report.is_tuned = options.tune;
  report.limits = study.limits;
  const Check second = bot.kind == "learned" ? check_of_policy : check_by_search;
  lab.games = bot_searches(bot) ? 0 : std::min(lab.games.value_or(second.games), second.games);
  if (options.check_games >= 0) lab.games = options.check_games;
  if (*lab.games < 4) return report;
  const Simulator checker = Simulator::make(report.set, parse_bot(second.bot)->spec).value();
  balance::Report checked = check(study, report, checker, lab);
  checked.bot = second.bot;
  report.check = std::make_shared<balance::Report>(std::move(checked));
  return report;
}

void run_balance(const BalanceOptions& given, Console& console) {
  BalanceOptions options = given;
  const std::optional<GameOptions> game_options = read_game_options(options.option_values, console);
  if (!game_options) return;
  std::vector<Diagnostic> notes;
  const Result<Sets> sets =
      velmar::chosen_set(*game_options, notes).and_then([&](const CardSet& set) {
        return sets_of(options, set);
      });
  for (const Diagnostic& note : notes) console.report(note);
  if (!sets) return console.report_or_refuse(sets.error());
  if (options.bot.empty()) options.bot = balance::usual_bot(sets->set, sets->old);
  const Result<NamedBot> bot = parse_bot(options.bot);
  if (!bot) return console.refuse(bot.error().message);
  const Result<balance::Study> study = study_of(options, *sets, bot->spec);
  if (!study) return console.report_or_refuse(study.error());
  if (const auto unused = unused_budget(kinds_of(velmar::bot_makers()), bot->spec))
    console.report(*unused);
  GameOptions unordered = *game_options;
  unordered.erase(std::string(velmar::order_option.name));
  const std::vector<Output> outputs =
      outputs_of(options, study->simulator.set(), velmar::chosen_set(unordered, notes)->rules);
  if (const Status writable = check_outputs(outputs); !writable)
    return console.report(writable.error());

  if (given.bot.empty() && options.bot == "greedy") {
    console.report(
        {Severity::note,
         "no policy of Ludex's knows all these cards and rules, so 'greedy' plays, which "
         "never plans ahead; 'ludex train velmar' and --bot learned:temperature=0,policy=FILE "
         "would do better"});
  }
  if (bot->spec.policy) warn_of_strangers(*bot->spec.policy, study->simulator.set(), console);
  balance::LabOptions lab{options.seed, std::nullopt, options.threads,
                          [&](const balance::Progress& progress) { show(progress, console); }};
  if (options.games > 0) lab.games = options.games;
  if (bot_searches(bot->spec)) {
    lab.games = lab.games.value_or(games_with_search);
    if (!options.tune)
      console.report({Severity::note, expected_time(*study, *lab.games, options.threads)});
  }
  const balance::Report report = report_on(*study, options, bot->spec, lab);
  console.out() += options.json ? to_text(to_json(report)) + '\n' : to_text(report);
  if (const Status saved = save_outputs(outputs, report); !saved) console.report(saved.error());
}

}  // namespace

void add_balance(Flags& program) {
  auto [command, options] =
      program.add("balance", "Measure what each Velmar card and rule is worth", run_balance);
  command.game_options(options.option_values, Use::studying, "velmar");
  command.text("--against", options.against, "FILE",
               "Show what moved since this card file, or this --json report");
  command.text("--deck", options.decks, "FILE",
               "A deck list for the match-up matrix; may be repeated");
  command.flag("--no-search", options.no_search, "Do not look for the strongest deck");
  command
      .text("--save-deck", options.deck_output, "FILE", "Write the strongest deck as a deck list")
      .excludes({"--no-search"});
  command.text("--card", options.card, "NAME", "Measure this card alone")
      .excludes({"--deck", "--save-deck"});
  command.flag("--tune", options.tune, "Change costs and powers until all cards are near the mean")
      .excludes({"--against", "--card"});
  command.text("-o,--output", options.output, "FILE", "The card file that --tune writes")
      .needs("--tune");
  command.find("--tune").needs("--output");
  command.text("--lock", options.locked, "NAME", "A card that --tune must leave; may be repeated")
      .needs("--tune");
  const auto range = [&flags = command](const char* name, balance::Bounds& bounds,
                                        const char* help) {
    flags
        .value(name, "RANGE", help,
               [&bounds](const std::string& text) { return read_range(text, bounds); })
        .needs("--tune");
  };
  range("--costs", options.costs, "The costs that --tune may give, as in 1-6, 2- or -8");
  range("--powers", options.powers, "The powers that it may give");
  command.text("--bot", options.bot, "BOT",
               "The bot that plays every game (default: learned if a\npolicy knows the cards, or "
               "else greedy)");
  command.number("--games", options.games,
                 "Games for each figure (default: enough for ±0.25 point, or ±0.5\nif abilities "
                 "act; 1000 with a searching bot)",
                 4, 1'000'000'000);
  command.number("--check-games", options.check_games,
                 "Games for each figure that a second bot checks (default:\nat most 2000, or 1000 "
                 "if it searches); 0 for no check",
                 0, 1'000'000'000);
  command.number("--seed", options.seed, "Seed of the decks, deals and bots", 0);
  command.threads(options.threads);
  command.flag("--json", options.json, "Print one JSON object");
  command.text("--html", options.html, "FILE", "Also write a page with charts");
  command.force(options.force);
}

}  // namespace ludex::cli
