#include "games/velmar/cards/card_file.h"
#include "games/velmar/learning/trainer.h"
#include "support/judging.h"

namespace ludex::test {
namespace {

TEST(VelmarTraining, LearnsTheSameOnOneThreadAsOnThree) {
  const velmar::VelmarRules rules(velmar::expansion_set());
  const auto learned = [&](std::size_t threads, int steps) {
    velmar::Trainer trainer(rules, velmar::Knowledge::none(Rng()), {.threads = threads});
    while (steps-- > 0) trainer.step(0);
    return trainer.knowledge().weights;
  };
  const std::vector<float> alone = learned(1, 1);
  EXPECT_TRUE(alone == learned(3, 1));
  EXPECT_FALSE(alone == learned(1, 0));
}

}  // namespace
}  // namespace ludex::test
