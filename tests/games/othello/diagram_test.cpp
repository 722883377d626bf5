#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(DiagramFile, IsNotGivenTheNameOfAnotherFormat) {
  const Shell shell;
  for (const std::string name : {"g.png", "g.JPG", "g.pdf"}) {
    const Finished run = shell.run("ludex diagram -o " + name, "f5d6");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(".svg"));
    EXPECT_NE(shell.run("test -e " + name).status, 0);
  }
}

TEST(DiagramFile, ReplacesOnlyAnotherPicture) {
  const Shell shell;
  for (const char* text : {"f5d6\n", "<!DOCTYPE html>\n<html><svg></svg></html>\n"}) {
    shell.write("g.txt", text);
    EXPECT_EQ(shell.run("ludex diagram -o g.txt", "f5").status, 1);
    EXPECT_EQ(shell.read("g.txt"), text);
  }
  shell.write("g.txt", "f5d6\n");
  EXPECT_THAT(shell.run("ludex diagram g.txt -o g.txt").err, HasSubstr("it is an input"));
  EXPECT_THAT(shell.run("ludex diagram -o g.txt <g.txt").err, HasSubstr("it is an input"));
  EXPECT_EQ(shell.read("g.txt"), "f5d6\n");
  shell.write("g.svg", "<?xml version=\"1.0\"?>\n<!-- edited -->\n<svg/>\n");
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(shell.run("ludex diagram g.txt -o g.svg").status, 0);
  EXPECT_THAT(shell.read("g.svg"), StartsWith("<svg xmlns"));
}

TEST(DiagramCaption, HoldsLongNamesWhole) {
  const std::string wide(60, 'W');
  const std::string svg =
      Shell()
          .run("ludex diagram",
               "[Black \"Anne-Marie de la Rochefoucauld\"]\n[White \"" + wide + "\"]\nf5d6\n")
          .out;
  EXPECT_THAT(svg, HasSubstr(">Anne-Marie de la Rochefoucauld</text>"));
  // A W is at most as wide as the font is high, and the picture's width is 368.
  EXPECT_THAT(svg, HasSubstr("font-size=\"6\">" + wide + "</text>"));
}

}  // namespace
}  // namespace ludex::test
