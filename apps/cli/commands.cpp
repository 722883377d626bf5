#include "cli/flags.h"

namespace ludex::cli {

void add_commands(Flags& program, const std::vector<std::string>& after_dashes) {
  for (const auto add :
       {add_judge, add_convert, add_standings, add_pair, add_validate, add_generate})
    add(program);
  add_grade(program, after_dashes);
  for (const auto add :
       {add_play, add_bots, add_serve, add_othello_engine, add_othello_study, add_diagram,
        add_match, add_selfplay, add_engine, add_cards, add_balance, add_train, add_bench})
    add(program);
}

}  // namespace ludex::cli
