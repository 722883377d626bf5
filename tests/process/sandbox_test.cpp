#include <linux/keyctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "platform/process/child.h"
#include "process/sandbox_fixture.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// What a program prints in a sandbox, and how it ends.
std::string confined(const Command& command,
                     const Confinement& confinement = {.memory_mib = 64, .is_sandboxed = true}) {
  const auto child = Child::start(command, confinement).value();
  while (child->wait(Clock::now() + std::chrono::minutes(2)) == Child::Event::output) {
  }
  return child->output() + child->failure().value_or("");
}

TEST_F(Sandbox, HasNoNetworkAndNoneOfOurEnvironment) {
  EXPECT_EQ(confined({"awk", "NR > 2 { print $1 }", "/proc/net/dev"}), "lo:\n");
  EXPECT_EQ(confined({"sh", "-c", "ls / . | grep -c 'var\\|CMake'; true"}), "0\n");
  EXPECT_EQ(confined({"sh", "-c", "echo $HOME $USER"}), "/tmp\n");
}

TEST_F(Sandbox, LimitsAllItsProcessesTogether) {
  const std::string too_many = std::to_string(Confinement::most_threads() + 20);
  EXPECT_EQ(confined({"sh", "-c", "for i in $(seq " + too_many + "); do sleep 600 & done; wait"})
                .substr(0, 9),
            "more than");
  EXPECT_EQ(confined({"python3", "-c",
                      "import os, time; os.fork(); os.fork(); a = b'x' * 2**25; time.sleep(600)"}),
            "more than 64 MiB of memory");
  EXPECT_EQ(confined({"python3", "-c",
                      "import threading, time\nfor _ in range(" + too_many +
                          "): "
                          "threading.Thread(target=time.sleep, args=[600]).start()"}),
            "more than " + std::to_string(Confinement::most_threads()) + " processes and threads");
  EXPECT_THAT(confined({"sh", "-c", "kill -SEGV $$"}), StartsWith("signal 11"));
}

TEST_F(Sandbox, ABotSeesItsOwnFolderAndCannotChangeIt) {
  const Shell shell;
  shell.prepare("mkdir ada bo; touch ada/mine bo/theirs; ln -s ../bo/theirs ada/link");
  shell.write("ada/bot", "ls . .. >&2; cat link; touch new; exit 1\n");
  shell.write("roster", "name,bot,folder\nada,ugi:sh bot,ada\nb,random\nc,random\n");
  const std::string match = "ludex match roshambo --roster roster --games 2";
  const Finished run = shell.run(match + "; ls ada >files");
  EXPECT_THAT(run.err, AllOf(HasSubstr("mine"), HasSubstr("Read-only"),
                             HasSubstr("link: No such file"), Not(HasSubstr("roster"))));
  EXPECT_EQ(shell.read("files"), "bot\nlink\nmine\n");
  EXPECT_THAT(shell.run(match + " --no-sandbox").err, HasSubstr("roster"));
}

TEST_F(Sandbox, ACompilerSeesNoOtherStudentsWork) {
  const Shell shell;
  shell.prepare(
      R"(mkdir class; echo 'int puts(const char*); int main(void) { puts("2 2"); }' >class/ada.c
                   echo "#include \"$PWD/class/ada.c\"" >class/bo.c)");
  const std::string grade = "ludex grade othello --count 1 --submissions class --csv";
  EXPECT_THAT(shell.run(grade + " --no-sandbox").out, HasSubstr("bo,C,accepted"));
  EXPECT_THAT(shell.run(grade).out,
              AllOf(HasSubstr("ada,C,accepted"), HasSubstr("bo,C,compile error")));
}

TEST_F(Sandbox, AClassCannotChangeTheTeachersFiles) {
  const Shell shell;
  shell.prepare(R"sh(mkdir class; echo marks >mine
    echo "open('$PWD/mine', 'w').write('lost')" >class/ada.py)sh");
  EXPECT_THAT(shell.run("ludex grade othello --count 1 --submissions class --csv").out,
              HasSubstr("ada,Python,crash"));
  EXPECT_EQ(shell.read("mine"), "marks\n");
}

TEST_F(Sandbox, NoProcessInItTellsOurEnvironmentOrSeed) {
  const Shell shell;
  shell.write("tell.py", R"(import glob
words = b"".join(open(name, "rb").read() for kind in ["environ", "cmdline"]
                 for name in glob.glob("/proc/[0-9]*/" + kind))
print(*[word in words for word in [b"bwrap", b"HOME=", b"lemon", b"987654321"]]))");
  EXPECT_THAT(
      shell.run("FRUIT=lemon ludex grade othello --count 1 --seed 987654321 --sandbox tell.py").out,
      HasSubstr("found 'True True False False'"));
}

TEST_F(Sandbox, HasNoneOfOurSessionsKeys) {
  if (syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr) < 0) GTEST_SKIP() << "no keyrings";
  ASSERT_GT(syscall(SYS_add_key, "user", "fruit", "lemon", 5, KEY_SPEC_SESSION_KEYRING), 0);
  const std::string search = "import ctypes; print(ctypes.CDLL(None).syscall(" +
                             std::to_string(SYS_request_key) + ", b'user', b'fruit', None, 0))";
  EXPECT_EQ(confined({"python3", "-c", search}), "-1\n");
}

TEST_F(Sandbox, TestsAndLudexAreHiddenEvenAmongWhatItShows) {
  const Shell shell;
  shell.prepare(R"sh(python3 -m venv --without-pip env; mkdir class
    echo shown >env/lib/note; echo referee >env/bin/ludex-serve
    ludex generate othello --count 1 --out env/lib/tests)sh");
  shell.write("class/ada.py", R"(import os, sys
os.chdir(sys.prefix)
os.system("cat lib/note bin/ludex-serve lib/tests/*"))");
  EXPECT_THAT(shell
                  .run(". env/bin/activate; ludex grade othello --submissions class "
                       "--tests env/lib/tests --json")
                  .out,
              HasSubstr(R"("actual":"shown\n")"));
}

TEST_F(Sandbox, ShowsAndHidesWhatItIsToldTo) {
  const Confinement confinement{.is_sandboxed = true,
                                .shown = {source_path("examples")},
                                .hidden = {source_path("examples/bots")}};
  // The folder's name is in two pieces, so that the command does not name it.
  EXPECT_EQ(
      confined({"sh", "-c", "cd \"$0\"amples; ls othello.txt bots/*; true", source_path("ex")},
               confinement),
      "othello.txt\n");
}

TEST_F(Sandbox, ARostersLinkLeadsNowhere) {
  const Shell shell;
  shell.prepare("mkdir bo; echo 'echo private >&2' >bo/bot; ln -s bo/bot ada.sh; ln -s bo cy");
  shell.write("roster",
              "name,bot,folder\nada,ugi:sh ada.sh,\ncy,ugi:sh bot,cy\nb,random\nc,random\n");
  EXPECT_THAT(shell.run("ludex match roshambo --roster roster --games 2").err,
              AllOf(HasSubstr("'ada.sh' is a link"), HasSubstr("'cy' is a link"),
                    Not(HasSubstr("private"))));
}

TEST(NoSandbox, StrangersProgramsRunOnlyWhenTheUserSaysSo) {
  const Shell shell;
  shell.prepare(R"sh(mkdir bin class; printf '#!/bin/sh\nexit 1' >bin/bwrap; chmod +x bin/bwrap
    echo "open('$PWD/ran', 'w')" >class/ada.py
    printf 'ada=ugi:touch ran\nb=random\nc=random\n' >roster)sh");
  for (const std::string command :
       {"grade othello --count 1 --submissions class", "match othello --games 2 --roster roster"}) {
    const std::string script = "rm -f ran; PATH=$PWD/bin:$PATH ludex " + command;
    const Finished refused = shell.run(script);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("nothing was run"), HasSubstr("--no-sandbox")));
    EXPECT_EQ(refused.status, 1);
    EXPECT_NE(shell.run("test -e ran").status, 0);
    EXPECT_EQ(shell.run(script + " --no-sandbox; test -e ran").status, 0);
  }
}

TEST(NoSandbox, NothingRunsWhereItCannotWork) {
  const Shell shell;
  shell.prepare(
      "mkdir bin none; printf '#!/bin/sh\necho No permission >&2; exit 1' >bin/bwrap; chmod +x "
      "bin/*");
  for (const std::string path : {"bin", "none"}) {
    for (const char* command :
         {"grade othello --sandbox -- /bin/touch ran",
          "match othello --sandbox --bot 'ugi:/bin/touch ran' --bot random"}) {
      const Finished run = shell.run("PATH=$PWD/" + path + " $(command -v ludex) " + command);
      EXPECT_THAT(run.err, HasSubstr("--sandbox cannot work here"));
      EXPECT_EQ(run.status, 1);
    }
  }
  EXPECT_NE(shell.run("test -e ran").status, 0);
}

}  // namespace
}  // namespace ludex::test
