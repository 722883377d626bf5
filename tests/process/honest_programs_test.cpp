// Programs as students write them, which a sandbox must not get in the way of.
#include "process/sandbox_fixture.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// The first case is "a 0", and its answer "2 2".
const std::string grade_once = "ludex grade othello --count 1 --time-limit 60 ";
const std::string passed_once = "accepted: passed 1 case\n";

TEST_F(Sandbox, TheStackIsAsLargeAsTheMemory) {
  const Shell shell;
  shell.prepare("mkdir class");
  const std::string native = R"(#include <stdio.h>
    int down(int n) { volatile char own[1000]; own[0] = 0; return n ? down(n - 1) + own[0] : 2; }
    int main(void) { printf("2 %d\n", down(100000)); })";
  shell.write("class/a.c", native);
  shell.write("class/b.cpp", native);
  shell.write("class/c.java", R"(class Main {
    static int down(int n) { return n == 0 ? 2 : Math.min(down(n - 1), 2); }
    public static void main(String[] words) { System.out.println("2 " + down(3000000)); } })");
  shell.write("class/d.py", R"(import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def down(n): return down(n - 1) if n else 2
print(2, down(50000 if sys.version_info < (3, 12) else 100)))");
  EXPECT_EQ(shell.run(grade_once + "--submissions class --csv | cut -d, -f3 | uniq").out,
            "verdict\naccepted\n");
  EXPECT_EQ(shell.run(grade_once + "class/a.c").out, passed_once);
}

TEST_F(Sandbox, APoolOfWorkersSharesItsParentsMemory) {
  const Shell shell;
  shell.write("pool.py", R"(import multiprocessing, time
table = b"x" * 2**26
with multiprocessing.get_context("fork").Pool(4) as pool:
    pool.map(time.sleep, [0.3] * 4)
    print(*pool.map(abs, [-2, 2])))");
  EXPECT_EQ(shell.run(grade_once + "--sandbox --memory-limit 200 pool.py").out, passed_once);
}

TEST_F(Sandbox, AVirtualEnvironmentWorksHoweverItIsNamed) {
  const Shell shell;
  shell.prepare(R"sh(python3 -m venv --without-pip env; python3 -m venv --without-pip --copies copy
    for packages in {env,copy}/lib/*/site-packages; do echo n = 2 >$packages/discs.py; done
    printf '#!%s\nfrom discs import n\nprint(n, n)\n' $PWD/env/bin/python >mine.py; chmod +x mine.py
    mkdir shims; printf '#!/bin/sh\nexec %s "$@"' $PWD/env/bin/python >shims/python3; chmod +x shims/*)sh");
  const std::string grade = grade_once + "--sandbox -- ";
  for (const std::string& script :
       {grade + "env/bin/python mine.py", grade + "copy/bin/python mine.py", grade + "./mine.py",
        ". env/bin/activate; " + grade + "python mine.py",
        "PATH=$PWD/shims:$PATH " + grade + "python3 mine.py"})
    EXPECT_EQ(shell.run(script).out, passed_once) << script;
}

/// Plays Roshambo, and makes much garbage at each move.
constexpr std::string_view java_bot = R"(import java.util.*;
  class Ring { static byte[][] kept = new byte[60][]; }
  public class Bot { public static void main(String[] words) {
    for (Scanner lines = new Scanner(System.in); lines.hasNextLine();) {
      String line = lines.nextLine();
      if (line.equals("ugi")) System.out.println("ugiok");
      if (line.equals("isready")) System.out.println("readyok");
      if (!line.startsWith("go")) continue;
      for (int i = 0; i < 200; ++i) Ring.kept[i % 60] = new byte[1 << 20];
      System.out.println("bestmove rock"); } } })";

TEST_F(Sandbox, JavaAndPythonBotsPlay) {
  const Shell shell;
  shell.write("Bot.java", java_bot);
  shell.prepare(R"(mkdir ada bo; javac Bot.java; cp *.class ada
    python3 -m venv --without-pip bo/env; cp examples/bots/plain.py bo/env/lib/*/site-packages)");
  shell.write("roster",
              "name,bot,folder\nada,ugi:java Bot,ada\nbo,ugi:env/bin/python -m plain,bo\n"
              "cy,ugi:java Bot,\n");
  for (const std::string bots :
       {"--roster roster", "--sandbox --bot 'ugi:java Bot' --bot random"}) {
    const Finished run = shell.run(
        "ludex match roshambo --rounds 3 --games 2 --move-time 60000 --memory-limit 200 " + bots);
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out + run.err,
                AllOf(Not(HasSubstr("forfeit")), Not(HasSubstr("cannot start"))));
  }
}

TEST_F(Sandbox, AProgramOnOurPathIsFound) {
  EXPECT_EQ(Shell().run(grade_once + "--sandbox -- solution othello").out, passed_once);
}

}  // namespace
}  // namespace ludex::test
