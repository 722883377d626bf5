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

  [[nodiscard]] std::string rival() const { return against.empty() ? "greedy" : against; }
};

constexpr Seconds between_reports{30};
constexpr Seconds longest_exam{2};
constexpr std::uint64_t pairs_in_exam = 2000;
/// A slow rival may allow fewer, which give no figure worth having.
constexpr double least_pairs_in_exam = 30;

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

Result<Knowledge> resumed(const TrainOptions& options, const velmar::CardSet& set,
                          Console& console) {
  Result<Knowledge> known =
      read_file(options.output, largest_policy_mib).and_then(velmar::read_knowledge);
  if (!known) {
    known.error().message += "; --fresh --force starts again";
  } else if (!options.force) {
    // Forgetting --cards must not teach the policy another game.
    const auto is_missing = [&](const std::string& name) { return !set.find(name); };
    if (2 * std::ranges::count_if(known->cards, is_missing) > std::ssize(known->cards)) {
      known = fail("this is the policy of other cards, such as " +
                   quote(*std::ranges::find_if(known->cards, is_missing)) +
                   "; give their --cards or --set, or --force to teach it these");
    }
  }
  if (!known) return Failure(in_file(options.output, known.error()));
  console.report(
      {Severity::note, fmt::format("going on from {} in {}", counted(known->games, "game"),
                                   quote(options.output))});
  return known;
}

/// From the output if it is there, or else from the shipped policy that fits, or else from nothing.
Result<Knowledge> starting_knowledge(const TrainOptions& options, const Destination& output,
                                     const velmar::CardSet& set, Console& console) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(output.path, ignored) && output.kind.includes(output.path)) {
    if (!options.fresh) return resumed(options, set, console);
    if (!options.force)
      return Failure(in_file(output.path, {Severity::error,
                                           "--fresh would lose this policy; leave it out to go on, "
                                           "or add --force to start again"}));
  }
  std::optional<Knowledge> shipped = options.fresh ? std::nullopt : velmar::shipped_knowledge(set);
  if (!shipped) return Knowledge::none(Rng(options.seed, "weights"));
  console.report(
      {Severity::note,
       "going on from the policy that Ludex has for these cards; --fresh starts from nothing"});
  return std::move(*shipped);
}

/// One run of the command, from its first game.
class Course {
 public:
  Course(const TrainOptions& options, const VelmarRules& rules, velmar::MakeBot rival,
         Knowledge start, std::stop_token stop)
      : options_(options),
        rules_(rules),
        rival_(std::move(rival)),
        stop_(std::move(stop)),
        games_before_(start.games),
        trainer_(rules, std::move(start),
                 {options.seed, options.threads, options.against.empty() ? nullptr : rival_,
                  [this] { return is_over(); }}) {}

  Status run(const Destination& output, Console& console) {
    do {
      for (const Seconds next = spent() + between_reports; spent() < next && !is_over();) {
        trainer_.step(share_done());
        if (console.wants_progress()) console.progress(progress());
      }
      if (Status saved = write_file(output, to_bytes(trainer_.knowledge())); !saved) return saved;
      report(console);
    } while (!is_over());
    return {};
  }

 private:
  [[nodiscard]] Seconds spent() const { return std::chrono::steady_clock::now() - began_; }

  [[nodiscard]] double share_done() const {
    const auto games = static_cast<double>(trainer_.knowledge().games - games_before_);
    return std::min(options_.games > 0 ? games / static_cast<double>(options_.games)
                                       : spent().count() / (60 * options_.minutes),
                    1.0);
  }

  [[nodiscard]] bool is_over() const { return share_done() == 1 || stop_.stop_requested(); }

  [[nodiscard]] std::string progress() const {
    const auto seconds = static_cast<int>(spent().count());
    return fmt::format("{:3.0f}%  {}:{:02}  {} games", 100 * share_done(), seconds / 60,
                       seconds % 60, trainer_.knowledge().games);
  }

  void report(Console& console) const {
    std::string line = progress();
    const Mean score = examine(rules_, trainer_.knowledge(), rival_, options_, stop_);
    if (score.samples() >= least_pairs_in_exam) {
      line += fmt::format("  scores {:.1f}% ± {:.1f} against {}", score.value(), score.error(),
                          printable(options_.rival()));
    } else if (!stop_.stop_requested()) {
      line += fmt::format("  {} is too slow here for a score; 'ludex match' gives one",
                          printable(options_.rival()));
    }
    console.out() += line + '\n';
    console.flush();
  }

  const TrainOptions& options_;
  const VelmarRules& rules_;
  velmar::MakeBot rival_;
  std::stop_token stop_;
  std::uint64_t games_before_;
  velmar::Trainer trainer_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

Status train(const TrainOptions& options, const VelmarRules& rules, Console& console) {
  const Result<NamedBot> bot = parse_bot(options.rival());
  if (!bot) return Failure(bot.error());
  const Result<velmar::MakeBot> rival = velmar::prepare_bot(rules, bot->spec);
  if (!rival) return Failure(rival.error());
  Destination output{
      options.output, kind_by_head("a policy", velmar::begins_as_knowledge), {}, options.force};
  for (const auto& [name, value] : options.option_values) {
    if (value.is_file) output.inputs.push_back(value.origin);
  }
  if (bot->spec.policy) output.inputs.push_back(bot->spec.policy->path);
  const std::stop_token stop = catch_interrupts().get_token();
  Status done =
      check_writable(output)
          .and_then([&] { return starting_knowledge(options, output, rules.set(), console); })
          .and_then([&](Knowledge start) {
            return Course(options, rules, *rival, std::move(start), stop).run(output, console);
          });
  if (!done) return done;
  console.out() +=
      fmt::format("Wrote {0}. It plays as best:policy={0}\n", printable(options.output));
  if (stop.stop_requested()) {
    console.report(
        {Severity::note, fmt::format("stopped early; the same command{} goes on from there",
                                     options.fresh ? " without --fresh" : "")});
    console.set_status(exit_interrupted);
  }
  return {};
}

void run_train(const TrainOptions& options, Console& console) {
  if (options.output == "-")
    return console.refuse("a policy is written to a file; name one with -o");
  if (options.output.find(',') != std::string::npos)
    return console.refuse(
        "a bot's settings are parted by commas, so a policy's name can have none");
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
