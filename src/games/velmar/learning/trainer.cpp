#include "games/velmar/learning/trainer.h"

#include <cmath>
#include <numeric>

#include "base/parallel.h"
#include "games/velmar/learning/adam.h"
#include "games/velmar/learning/lesson.h"
#include "games/velmar/learning/network.h"

namespace ludex::velmar {
namespace {

constexpr std::size_t least_lessons = 4;
constexpr int games_in_lesson = 64;
/// The share of a return that comes from the rest of the game, and not from the next value.
constexpr float lambda = 0.5F;

// Both schedules follow the games of all runs, so that going on does not undo what is known.
double age_of(const Knowledge& knowledge) { return 1 + static_cast<double>(knowledge.games) / 5e5; }

/// It falls to nothing over the second half of a run, which lets the noise settle.
double pace_of(const Knowledge& knowledge, double share_done) {
  return 0.01 / std::sqrt(age_of(knowledge)) * std::clamp(2 * (1 - share_done), 0.0, 1.0);
}

/// What a unit of entropy is worth, where a win is 1 and a loss -1.
double entropy_reward_of(const Knowledge& knowledge) {
  return std::max(0.1 * std::pow(age_of(knowledge), -0.4), 0.02);
}

struct Decision {
  Judgement judgement;
  std::size_t chosen;
  Seat seat;
};

/// Plays games with the network, and adds up what each of its decisions teaches.
class Pupil {
 public:
  Pupil(const VelmarRules& rules, const Network& network, std::span<float> sum,
        float entropy_reward)
      : rules_(rules),
        network_(network),
        gradient_(network, sum),
        entropy_reward_(entropy_reward) {}

  /// A seat that has no bot is the network's.
  void play(const VelmarRules::Setup& setup, const PerSeat<TypedBot<VelmarRules>>& bots, Rng& rng) {
    VelmarRules::State state = rules_.start(setup);
    std::size_t made = 0;
    while (const std::optional<Seat> seat = state.mover) {
      if (bots[*seat].choose) {
        rules_.play(state, bots[*seat].choose(rules_.view(state, *seat)));
      } else if (rules_.moves(state).size() == 1) {
        rules_.play(state, end_turn);
      } else {
        if (made == decisions_.size()) decisions_.emplace_back();
        rules_.play(state, decide(state, decisions_[made++], rng));
      }
    }
    const auto result = static_cast<float>(rules_.outcome(state).half_points(first_seat) - 1);
    PerSeat<float> returns{result, -result};
    for (const Decision& decision : std::span(decisions_).first(made) | std::views::reverse) {
      float& to_come = returns[decision.seat];
      learn(decision, to_come - decision.judgement.value);
      to_come = std::lerp(decision.judgement.value, to_come, lambda);
    }
  }

  void finish() { gradient_.finish(); }

 private:
  Play decide(const VelmarRules::State& state, Decision& decision, Rng& rng) const {
    Judgement& judgement = decision.judgement;
    judgement.seen.take(rules_, guessed(rules_, state, rng));
    network_.judge(judgement);
    decision.seat = *state.mover;
    decision.chosen = judgement.draw(rng.fork(rng.next()), 1);
    return judgement.seen.moves[decision.chosen].play;
  }

  void learn(const Decision& decision, float advantage) {
    const Judgement& judgement = decision.judgement;
    auto wishes = judgement.chances();
    const float mean =
        std::inner_product(wishes.begin(), wishes.end(), judgement.preferences.begin(), 0.0F);
    for (std::size_t index = 0; index < wishes.size(); ++index)
      wishes[index] *= -advantage - entropy_reward_ * (judgement.preferences[index] - mean);
    wishes[decision.chosen] += advantage;
    gradient_.add(judgement, advantage, wishes);
  }

  const VelmarRules& rules_;
  const Network& network_;
  Gradient gradient_;
  float entropy_reward_;
  std::vector<Decision> decisions_;
};

Knowledge having_met(const CardSet& set, Knowledge knowledge, std::uint64_t seed) {
  knowledge.meet(set, Rng(seed, "words"));
  return knowledge;
}

}  // namespace

struct Trainer::Parts {
  const VelmarRules& rules;
  Knowledge knowledge;
  Schooling schooling;
  Glossary glossary = glossary_of(rules.set(), knowledge);
  Adam adam{std::ssize(knowledge.weights)};
  std::vector<Eigen::ArrayXf> sums{std::max(schooling.threads, least_lessons)};

  /// Gives the number of games played.
  int teach(Eigen::ArrayXf& sum, float entropy_reward, Rng rng) const {
    std::optional<Lesson> lesson;
    if (!schooling.rival) lesson.emplace(rules, rng);
    const VelmarRules& used = lesson ? lesson->rules() : rules;
    const Network network(knowledge.weights, glossary, used.set());
    sum.setZero(std::ssize(knowledge.weights));
    Pupil pupil(used, network, {sum.data(), knowledge.weights.size()}, entropy_reward);
    int game = 0;
    for (; game < games_in_lesson && !schooling.must_stop(); ++game) {
      PerSeat<TypedBot<VelmarRules>> bots;
      if (schooling.rival) bots[seats[game % 2]] = schooling.rival(rng.fork(rng.next()));
      pupil.play(lesson ? lesson->deal(rng) : rules.deal(rng), bots, rng);
    }
    pupil.finish();
    return game;
  }
};

Trainer::Trainer(const VelmarRules& rules, Knowledge start, Schooling schooling)
    : parts_(new Parts{rules, having_met(rules.set(), std::move(start), schooling.seed),
                       std::move(schooling)}) {}
Trainer::~Trainer() = default;

const Knowledge& Trainer::knowledge() const { return parts_->knowledge; }

void Trainer::step(double share_done) {
  auto& [rules, knowledge, schooling, glossary, adam, sums] = *parts_;
  // A run that goes on from a file must not meet the same games again.
  const Rng streams = Rng(schooling.seed, "lessons").fork(knowledge.games);
  // Against a bot that does not change, the best reply needs no chance in the end.
  const auto reward =
      static_cast<float>(entropy_reward_of(knowledge) * (schooling.rival ? 1 - share_done : 1));
  std::atomic<std::uint64_t> games = 0;
  parallel_for(sums.size(), schooling.threads, [&](std::size_t lesson) {
    games += parts_->teach(parts_->sums[lesson], reward, streams.fork(lesson));
  });
  for (const Eigen::ArrayXf& sum : sums | std::views::drop(1)) sums.front() += sum;
  adam.step(sums.front(), pace_of(knowledge, share_done), knowledge.weights);
  knowledge.games += games;
}

}  // namespace ludex::velmar
