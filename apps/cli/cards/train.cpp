#include <fmt/core.h>

#include <filesystem>

#include "base/in_order.h"
#include "base/mean.h"
#include "cli/flags.h"
#include "games/velmar/bots/bots.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/learning/shipped.h"
#include "games/velmar/learning/trainer.h"
#include "platform/new_file.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

using velmar::Knowledge;
using velmar::VelmarRules;
using Seconds = std::chrono::duration<double>;

struct TrainOptions {
  OptionValues option_values;
  std::string output;
  double minutes = 5;
  std::uint64_t games = 0;  ///< 0 if not given.
  std::string against;
  bool fresh = false;
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
  bool force = false;
};

constexpr Seconds between_reports{30};
constexpr Seconds longest_exam{2};
constexpr std::uint64_t pairs_in_exam = 2000;

/// The policy's score in percent, with its likeliest moves. Each deal is played from both seats.
Mean examine(const VelmarRules& rules, const Knowledge& knowledge, const velmar::MakeBot& rival,
             const TrainOptions& options, const std::stop_token& stop) {
  const auto policy = std::make_shared<const velmar::Policy>(knowledge, rules.set());
  const auto play_pair = [&](std::uint64_t pair, std::size_t /*worker*/) {
    Rng rng = Rng(options.seed, "exam").fork(pair);
    const VelmarRules::Setup setup = rules.deal(rng);
    double score = 0;
    for (const Seat seat : seats) {
      PerSeat<TypedBot<VelmarRules>> bots;
      bots[seat] = policy_bot(rules, policy, 0, rng.fork(rng.next()));
      bots[opponent(seat)] = rival(rng.fork(rng.next()));
      VelmarRules::State state = rules.start(setup);
      while (const std::optional<Seat> mover = state.mover)
        rules.play(state, bots[*mover].choose(rules.view(state, *mover)));
      score += 25 * rules.outcome(state).half_points(seat);
    }
    return score;
  };
  const auto deadline = std::chrono::steady_clock::now() + longest_exam;
  Mean score;
  run_in_order(pairs_in_exam, options.threads, play_pair, [&](double pair) {
    score.add(pair);
    return !stop.stop_requested() && std::chrono::steady_clock::now() < deadline;
  });
  return score;
}

/// From the output if it is there, or else from the shipped policy that fits, or else from nothing.
Result<Knowledge> starting_knowledge(const TrainOptions& options, const Destination& output,
                                     const velmar::CardSet& set, Console& console) {
  const auto note = [&](const std::string& text) { console.report({Severity::note, text}); };
  std::error_code ignored;
  if (std::filesystem::is_regular_file(output.path, ignored) && output.kind.includes(output.path)) {
    if (options.fresh && !options.force)
      return fail(quote(output.path) +
                  " holds a policy, which --fresh would lose; --force allows that");
    if (!options.fresh) {
      Result<Knowledge> known =
          read_file(output.path, largest_policy_mib).and_then(velmar::read_knowledge);
      if (!known) return Failure(in_file(output.path, known.error()));
      note(
          fmt::format("going on from {} in {}", counted(known->games, "game"), quote(output.path)));
      return known;
    }
  }
  if (options.fresh) return Knowledge::none(Rng(options.seed, "weights"));
  std::optional<Knowledge> shipped = velmar::shipped_knowledge(set);
  if (shipped)
    note("going on from the policy that Ludex has for these cards; --fresh starts from nothing");
  return shipped ? std::move(*shipped) : Knowledge::none(Rng(options.seed, "weights"));
}

Status train(const TrainOptions& options, const VelmarRules& rules, Console& console) {
  const std::string rival_name = options.against.empty() ? "greedy" : options.against;
  const Result<velmar::MakeBot> rival = parse_bot(rival_name).and_then([&](const NamedBot& bot) {
    return velmar::prepare_bot(rules, bot.spec);
  });
  if (!rival) return Failure(rival.error());
  Destination output{
      options.output, kind_by_head("a policy", velmar::begins_as_knowledge), {}, options.force};
  for (const auto& [name, value] : options.option_values) {
    if (value.is_file) output.inputs.push_back(value.origin);
  }
  const std::stop_token stop = catch_interrupts().get_token();
  Result<Knowledge> start = check_writable(output).and_then(
      [&] { return starting_knowledge(options, output, rules.set(), console); });
  if (!start) return Failure(start.error());

  const std::uint64_t games_before = start->games;
  velmar::Trainer trainer(
      rules, std::move(*start),
      {options.seed, options.threads, options.against.empty() ? nullptr : *rival});
  const auto began = std::chrono::steady_clock::now();
  Seconds next_report = between_reports;
  for (double share = 0; share < 1 && !stop.stop_requested();) {
    trainer.step(share);
    const Knowledge& knowledge = trainer.knowledge();
    const Seconds spent = std::chrono::steady_clock::now() - began;
    const std::uint64_t games = knowledge.games - games_before;
    share = options.games > 0 ? static_cast<double>(games) / static_cast<double>(options.games)
                              : spent.count() / (60 * options.minutes);
    const auto seconds = static_cast<int>(spent.count());
    const std::string so_far =
        fmt::format("{:3.0f}%  {}:{:02}  {} games", 100 * std::min(share, 1.0), seconds / 60,
                    seconds % 60, knowledge.games);
    if (console.wants_progress()) console.progress(so_far);
    if (share < 1 && spent < next_report && !stop.stop_requested()) continue;

    next_report = spent + between_reports;
    if (Status saved = write_file(output, to_bytes(knowledge)); !saved) return saved;
    const Mean score = examine(rules, knowledge, *rival, options, stop);
    if (score.samples() < 2) continue;
    console.out() += fmt::format("{}  scores {:.1f}% ± {:.1f} against {}\n", so_far, score.value(),
                                 score.error(), printable(rival_name));
    console.flush();
  }
  console.out() +=
      fmt::format("Wrote {0}. It plays as best:policy={0}\n", printable(options.output));
  if (stop.stop_requested()) {
    console.report({Severity::note, "stopped early; the same command goes on from there"});
    console.set_status(exit_interrupted);
  }
  return {};
}

void run_train(const TrainOptions& options, Console& console) {
  if (options.output == "-")
    return console.refuse("a policy is written to a file; name one with -o");
  const std::optional<GameOptions> game_options = read_game_options(options.option_values, console);
  if (!game_options) return;
  std::vector<Diagnostic> notes;
  Result<velmar::CardSet> set = velmar::chosen_set(*game_options, notes);
  for (const Diagnostic& note : notes) console.report(note);
  const Status trained = std::move(set).and_then([&](velmar::CardSet chosen) {
    return train(options, VelmarRules(std::move(chosen)), console);
  });
  if (!trained) console.report_or_refuse(trained.error());
}

}  // namespace

void add_train(Flags& program) {
  auto [command, options] = program.below("train", "Teach a bot a game by self-play")
                                .add("velmar", "Learn a policy for a card set", run_train);
  command.game_options(options.option_values, Use::studying, "velmar");
  command.text("-o,--output", options.output, "FILE", "The policy to write, or to go on from")
      .required();
  command.number("--minutes", options.minutes, "How long to train", 0.001, 1e6);
  command.number("--games", options.games, "Train for so many games instead", 1)
      .excludes({"--minutes"});
  command.flag("--fresh", options.fresh, "Start from nothing, even if a policy fits these cards");
  command.text("--against", options.against, "BOT",
               "Learn to beat this bot alone, which shows how exploitable it is");
  command.number("--seed", options.seed, "Seed of the first weights and the games", 0);
  command.threads(options.threads);
  command.force(options.force);
}

}  // namespace ludex::cli
