#include "games/velmar/bots/bots.h"

#include "base/in_order.h"

namespace ludex::velmar {

Mean examine(const VelmarRules& rules, const Policy& policy, const MakeBot& rival,
             const Exam& exam) {
  const auto play_pair = [&](std::uint64_t pair, std::size_t /*worker*/) {
    Rng rng = Rng(exam.seed, "exam").fork(pair);
    const VelmarRules::Setup setup = rules.deal(rng);
    double score = 0;
    for (const Seat seat : seats) {
      const TypedBot<VelmarRules> bot = rival(rng.fork(rng.next()));
      const Rng luck = rng.fork(rng.next());
      VelmarRules::State state = rules.start(setup);
      while (const std::optional<Seat> mover = state.mover) {
        rules.play(state, mover == seat ? policy.choose(rules, state, luck, 0)
                                        : bot.choose(rules.view(state, *mover)));
      }
      score += 25 * rules.outcome(state).half_points(seat);
    }
    return score;
  };
  const auto deadline = std::chrono::steady_clock::now() + exam.longest;
  Mean score;
  run_in_order(exam.pairs, exam.threads, play_pair, [&](double pair) {
    score.add(pair);
    return !exam.stop.stop_requested() && std::chrono::steady_clock::now() < deadline;
  });
  return score;
}

}  // namespace ludex::velmar
