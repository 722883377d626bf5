#include "cli/command_line.h"
#include "games/registry.h"

int main(int argc, char** argv) {
  return ludex::cli::run_command_line(argc, argv, ludex::game_types());
}
