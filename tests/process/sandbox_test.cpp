#include "process/child.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// What a program prints in a sandbox, and how it ends.
std::string confined(const Command& command) {
  const auto child = Child::start(command, {.memory_mib = 64, .is_sandboxed = true}).value();
  while (child->wait(Clock::now() + std::chrono::minutes(2)) == Child::Event::output) {
  }
  return child->output() + child->failure().value_or("");
}

TEST(Sandbox, HasNoNetworkAndNoneOfOurEnvironment) {
  EXPECT_EQ(confined({"awk", "NR > 2 { print $1 }", "/proc/net/dev"}), "lo:\n");
  EXPECT_EQ(confined({"sh", "-c", "ls / . | grep -c 'var\\|CMake'; true"}), "0\n");
  EXPECT_EQ(confined({"sh", "-c", "echo $HOME $USER"}), "/tmp\n");
}

TEST(Sandbox, LimitsAllItsProcessesTogether) {
  EXPECT_EQ(confined({"sh", "-c", "for i in $(seq 300); do sleep 600 & done; wait"}).substr(0, 9),
            "more than");
  EXPECT_EQ(confined({"python3", "-c",
                      "import os, time; os.fork(); os.fork(); a = b'x' * 2**25; time.sleep(600)"}),
            "more than 64 MiB of memory");
  EXPECT_EQ(confined({"python3", "-c",
                      "import threading, time\nfor _ in range(120): "
                      "threading.Thread(target=time.sleep, args=[600]).start()"}),
            "more than 100 processes and threads");
  EXPECT_THAT(confined({"sh", "-c", "kill -SEGV $$"}), StartsWith("signal 11"));
}

TEST(Sandbox, ABotSeesItsOwnFolderAndCannotChangeIt) {
  const Shell shell;
  shell.prepare("mkdir ada bo; touch ada/mine bo/theirs; ln -s ../bo/theirs ada/link");
  shell.write("ada/bot", "ls . .. >&2; cat link; touch new; exit 1\n");
  shell.write("roster", "name,bot,folder\nada,ugi:sh bot,ada\nb,random\nc,random\n");
  const std::string match = "ludex match roshambo --roster roster --games 2";
  const Finished run = shell.run(match + " --sandbox; ls ada >files");
  EXPECT_THAT(run.err, AllOf(HasSubstr("mine"), HasSubstr("Read-only"),
                             HasSubstr("link: No such file"), Not(HasSubstr("roster"))));
  EXPECT_EQ(shell.read("files"), "bot\nlink\nmine\n");
  EXPECT_THAT(shell.run(match).err, HasSubstr("roster"));
}

TEST(Sandbox, ACompilerSeesNoOtherStudentsWork) {
  const Shell shell;
  shell.prepare(
      R"(mkdir class; echo 'int puts(const char*); int main(void) { puts("2 2"); }' >class/ada.c
                   echo "#include \"$PWD/class/ada.c\"" >class/bo.c)");
  const std::string grade = "ludex grade othello --count 1 --submissions class --csv";
  EXPECT_THAT(shell.run(grade).out, HasSubstr("bo,C,accepted"));
  EXPECT_THAT(shell.run(grade + " --sandbox").out,
              AllOf(HasSubstr("ada,C,accepted"), HasSubstr("bo,C,compile error")));
}

TEST(Sandbox, NothingRunsWhereItCannotWork) {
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
