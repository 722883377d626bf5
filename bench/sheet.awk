# Prints a Roshambo score sheet of about `bytes` bytes: random languages, `least` (0) to `rounds` rounds a game.
BEGIN {
  srand(1)
  count = split("cs Kamen Nuzky Papir,en Rock Scissors Paper,fr Pierre Ciseaux Feuille," \
                "de Stein Schere Papier,hu Ko Koe Ollo Olloo Papir," \
                "it Sasso Roccia Forbice Carta Rete,jp Guu Choki Paa,pl Kamien Nozyce Papier," \
                "es Piedra Tijera Papel", languages, ",")
  while (written < bytes) {
    a = split(languages[1 + int(rand() * count)], first, " ")
    b = split(languages[1 + int(rand() * count)], second, " ")
    game = first[1] " Annabel\n" second[1] " Bob\n"
    for (left = least + int(rand() * (rounds + 1 - least)); left > 0; left--)
      game = game first[2 + int(rand() * (a - 1))] " " second[2 + int(rand() * (b - 1))] "\n"
    written += length(game) + 2
    print game (written < bytes ? "-" : ".")
  }
}
