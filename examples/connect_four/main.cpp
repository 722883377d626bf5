// The `ludex` program with one more game. docs/adding-a-game.md walks through it.
#include "bots/game_of.h"
#include "cli/command_line.h"
#include "games/registry.h"
#include "rules.h"

int main(int argc, char** argv) {
  ludex::GameTypes games = ludex::game_types();
  games.push_back(ludex::plain_game_type<connect_four::Rules>());
  return ludex::cli::run_command_line(argc, argv, games);
}
