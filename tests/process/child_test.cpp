#include "platform/process/child.h"

#include <csignal>

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using Event = Child::Event;
using namespace std::chrono_literals;

std::unique_ptr<Child> shell_child(const std::string& script) {
  return Child::start({"sh", "-c", script}).value();
}

Event run_out(Child& child, Clock::duration limit = 1min) {
  const Clock::time_point deadline = Clock::now() + limit;
  Event event = Event::output;
  while (event == Event::output) event = child.wait(deadline);
  return event;
}

TEST(Child, MoreThanAPipeHoldsPassesBothWays) {
  const auto child = shell_child("cat");
  const std::string bytes = repeated("0123456789", 100'000);
  child->send(bytes);
  child->end_input();
  EXPECT_EQ(run_out(*child), Event::ended);
  EXPECT_TRUE(child->output() == bytes);
  EXPECT_EQ(child->failure(), std::nullopt);
}

TEST(Child, OneThatNeverReadsMeetsTheDeadline) {
  const auto child = shell_child("sleep 600");
  child->send(std::string(1 << 20, 'x'));
  EXPECT_EQ(run_out(*child, 50ms), Event::deadline);
}

TEST(Child, AFailureIsNamedWithTheTailOfItsErrors) {
  const auto child = shell_child("yes | head -c 1000000 >&2; echo last >&2; exit 3");
  run_out(*child);
  EXPECT_EQ(child->failure(), "exit status 3");
  EXPECT_THAT(child->error_tail(), AllOf(testing::EndsWith("y\nlast\n"), testing::SizeIs(2000)));
  const auto killed = shell_child("kill -SEGV $$");
  run_out(*killed);
  EXPECT_EQ(killed->failure(), "signal 11 (Segmentation fault)");
}

TEST(Child, AMissingProgramIsAnError) {
  EXPECT_EQ(Child::start({"./missing"}).error().message,
            "cannot run './missing': No such file or directory");
}

TEST(Child, ItsGroupDiesEvenWithItsWatcher) {
  const Finished run = Shell().run(R"(mkfifo started
    ludex grade othello --threads 1 --time-limit 600 -- sh -c 'export watcher=$PPID; flock lock sh -c "sleep 1; echo \$watcher >started; sleep 600" & wait' &
    read -r watcher <started
    kill -KILL $! $watcher
    flock --timeout 60 lock echo free)");
  EXPECT_EQ(run.out, "free\n");
}

TEST(Child, NoDescendantOutlivesIt) {
  for (const std::string ending : {"exit", "wait"}) {
    auto child = shell_child("setsid sh -c 'echo $$; exec sleep 600' & read go; " + ending);
    child->wait(Clock::now() + 1min);
    const pid_t escapee = std::stoi(child->output());
    child->send("\n");
    if (ending == "exit") {
      EXPECT_EQ(run_out(*child), Event::ended);
    } else {
      child.reset();
    }
    EXPECT_NE(kill(escapee, 0), 0) << ending;
  }
}

}  // namespace
}  // namespace ludex::test
