#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

std::string header(char games, char names = 0, char size = 8) {
  return {20, 26, 1, 2, games, 0, 0, 0, names, 0, static_cast<char>(0xea), 7, size, 0, 22, 0};
}

/// Tournament 1.
std::string entry(char black, char white, char score,
                  const std::string& moves = {56, 64, 53, 46, 35, 66, 57, 65, 75}) {
  return std::string{1, 0, black, 0, white, 0, score, score} + moves +
         std::string(60 - moves.size(), 0);
}

std::string table(const std::vector<std::string>& names, std::size_t width) {
  std::string bytes = header(0, static_cast<char>(names.size()));
  for (const std::string& name : names) bytes += name + std::string(width - name.size(), 0);
  return bytes;
}

TEST(Wthor, NamesComeFromTheTablesBesideTheFile) {
  const Shell shell;
  shell.write("games.bin", header(2) + entry(1, 2, 64) + entry(0, 9, 20, {56}));
  EXPECT_THAT(shell.run("ludex judge games.bin").out, StartsWith("Game #1: #1 vs #2, 64-0"));
  shell.write("wth.jou", table({"???", "Andr\xe9", "Bo"}, 20));
  shell.write("WTHOR.TRN", table({"Misc", "Open"}, 26));
  EXPECT_EQ(shell.run("ludex judge games.bin").out,
            "Game #1: André vs Bo, 64-0, Black wins\nGame #2: ??? vs #9, 4-1, unfinished, recorded "
            "as 20-44\n");
  EXPECT_THAT(shell.run("ludex judge --json games.bin").out,
              HasSubstr(R"("Event":"Open","Date":"2026")"));
}

TEST(Wthor, AFaultIsPlacedByGameAndByte) {
  const Judged findings = judged(header(6) + entry(1, 2, 64, {56, 11}) + entry(1, 2, 64, {56, 99}) +
                                 entry(1, 2, 60) + entry(1, 2, 65) + entry(1, 2, 64) + "cut");
  EXPECT_THAT(findings.errors,
              ElementsAre(HasSubstr("game 1: at byte 25, move 2, White at a1, is illegal"),
                          HasSubstr("game 2: at byte 93, move 2 is 99"),
                          HasSubstr("game 3: at byte 152, the recorded result is 60-4"),
                          HasSubstr("game 4: at byte 226, the score 65"),
                          HasSubstr("game 6: the file is cut short at byte 359")));
  EXPECT_EQ(findings.verdicts.size(), 2);
  EXPECT_THAT(only_error(header(1, 0, 10)), HasSubstr("only 8 is supported"));
  EXPECT_THAT(only_error(header(1).substr(0, 9)), HasSubstr("inside its header"));
  EXPECT_THAT(judged(header(1) + entry(1, 2, 64) + "x").errors,
              ElementsAre(HasSubstr("more follows at byte 84")));
}

std::string pgn(const std::string& black, const std::string& white) {
  return "[Black \"" + black + "\"]\n[White \"" + white + "\"]\nf5d6c5f4e3f6g5e6e7\n";
}

TEST(Wthor, WritingChangesNobodysNameInOtherFiles) {
  const Shell shell;
  const std::string old_table = table({"???", "Ann", "Bo"}, 20);
  shell.write("WTH.JOU", old_table);
  shell.write("old.wtb", header(1) + entry(1, 3, 64));
  ASSERT_EQ(shell.run("ludex convert --to wthor -o new.wtb", pgn("Cy", "Bo")).status, 0);
  EXPECT_THAT(shell.run("ludex judge new.wtb").out, HasSubstr("Cy vs Bo"));
  EXPECT_THAT(shell.run("ludex judge old.wtb").out, HasSubstr("Ann vs #3"));
  EXPECT_THAT(shell.read("WTH.JOU").substr(16), StartsWith(old_table.substr(16)));
  EXPECT_EQ(shell.read("new.wtb").substr(18), entry(4, 2, 64).substr(2));
}

TEST(Wthor, TwoTablesOfNamesMustAgree) {
  const Shell shell;
  shell.write("g.wtb", header(1) + entry(1, 2, 64));
  shell.write("WTHOR.JOU", table({"???", "Ada"}, 20));
  shell.write("WTH.JOU", table({"???", "Ada", "Bo"}, 20));
  const Finished extended = shell.run("ludex judge g.wtb");
  EXPECT_EQ(extended.out + extended.err, "Game #1: Ada vs Bo, 64-0, Black wins\n");
  shell.write("WTHOR.JOU", table({"???", "Cy", "Di"}, 20));
  const Finished unclear = shell.run("ludex judge g.wtb");
  EXPECT_EQ(unclear.status, 1);
  EXPECT_THAT(unclear.out, HasSubstr("#1 vs #2"));
  EXPECT_THAT(unclear.err, HasSubstr("different names for number 1"));
}

TEST(Wthor, NamesThatMustBeCutStayApartAndStayThemselves) {
  const Finished run = Shell().run(
      "cat >in; for f in a b; do ludex convert in --to wthor -o $f.wtb; done; ludex standings "
      "--csv ?.wtb | cut -d, -f3",
      pgn("山田", "鈴木") + pgn(repeated("a", 20) + "b", repeated("a", 20) + "c"));
  EXPECT_EQ(run.out, "games\n1\n1\n1\n1\n");
  EXPECT_THAT(run.err, HasSubstr("left out 2 duplicates"));
  EXPECT_THAT(run.err,
              AllOf(HasSubstr("warning: lost in wthor: part of a"), HasSubstr("(2 games)")));
}

TEST(Wthor, ADamagedTableIsLeftAlone) {
  const Shell shell;
  shell.write("WTHOR.JOU", "precious");
  EXPECT_EQ(shell.run("ludex convert --to wthor -o g.wtb; echo $?; ls g.* WTH*", pgn("A", "B")).out,
            "1\nWTHOR.JOU\n");
  EXPECT_EQ(shell.read("WTHOR.JOU"), "precious");
}

TEST(Wthor, WritersInOneFolderTakeTurns) {
  const Shell shell;
  for (const std::string name : {"a", "b", "c", "d"})
    shell.write(name, repeated(pgn(name, name + '2'), 2000));
  const Finished run = shell.run(
      "for n in a b c d; do ludex convert $n --to wthor -o $n.wtb & done; wait; "
      "for n in a b c d; do ludex judge $n.wtb | grep -c \": $n vs ${n}2,\"; done");
  EXPECT_EQ(run.out, repeated("2000\n", 4));
}

}  // namespace
}  // namespace ludex::test
