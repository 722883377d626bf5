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

/// Prints the board's colour, then the discs, shapes and texts with their squares, and the caption.
constexpr const char* diagram_reader = R"py(
import re, sys, xml.etree.ElementTree as xml
parts = list(xml.parse(sys.stdin).getroot())
def square(x, y):
    return 'abcdefgh'[int(x) // 40 - 1] + str(int(y) // 40) if int(y) < 344 else 'below'
def discs(colour):
    return sorted(square(part.get('cx'), part.get('cy')) for part in parts
                  if part.get('r') == '17' and part.get('fill') == colour)
print(parts[1].get('fill'), 'X', *discs('#111'), 'O', *discs('#fff'))
for part in parts[26:]:
    if part.get('d'):
        print(square(*re.findall(r'\d+', part.get('d'))[:2]), 'shape', part.get('stroke'))
    if part.text:
        print(square(part.get('x'), part.get('y')), part.text)
)py";

std::string drawn(const std::string& flags, const char* game = "f5d6c3d3c4") {
  const Shell shell;
  shell.write("read.py", diagram_reader);
  return shell.run("ludex diagram " + flags + " | python3 read.py", game).out;
}

TEST(DiagramRange, NumbersItsMovesOnTheBoardAsItStoodBefore) {
  // After f5 and d6, White has the d column. Moves 3 and 4 are shown without their flips.
  EXPECT_EQ(drawn("--from 3 --to 4"),
            "#3a9560 X c3 e4 e5 f5 O d3 d4 d5 d6\nc3 3\nd3 4\n"
            "below Black vs White\nbelow Moves 3–4\n");
}

TEST(DiagramMarks, ShowOnDiscsAndHideNoNumber) {
  EXPECT_EQ(drawn("--to 1 --mark b2,e4=triangle,G7=A,f5=B --black-and-white --caption '<1> & 2'"),
            "#fff X d5 e4 f5 O d4 e5\nb2 shape #111\ne4 shape #fff\nf5 shape #111\nf5 1\ng7 A\n"
            "below <1> & 2\n");
}

TEST(DiagramMarks, ComeFromTheRecordAtTheLastMoveShown) {
  const char* game = "(;GM[2];B[f5]TR[a1]LB[h8:x];W[d6]SQ[b2])";
  EXPECT_THAT(drawn("--at 1", game),
              testing::EndsWith("O d4\na1 shape #111\nh8 x\nbelow White to move\n"));
  EXPECT_THAT(drawn("", game), AllOf(HasSubstr("b2 shape"), Not(HasSubstr("a1"))));
}

TEST(DiagramCaption, BreaksAtNewLinesAndSpacesOrElseAnywhere) {
  // 360 units hold 24 W, or 19 characters of Japanese.
  const std::string word(13, 'W');
  EXPECT_THAT(
      drawn("--at 0 --caption 'One\n" + word + ' ' + word + '\n' + repeated("黒", 20) + "'"),
      testing::EndsWith("\nbelow One\nbelow " + word + "\nbelow " + word + "\nbelow " +
                        repeated("黒", 19) + "\nbelow 黒\n"));
}

TEST(DiagramFile, IsKeptWhenTheFlagsAreWrong) {
  const Shell shell;
  shell.write("g.svg", "<svg/>");
  for (const auto& [flags, cause] : {std::pair("--from 3", "--from: the game has 2 moves"),
                                     {"--to 3", "--to: the game has 2 moves"},
                                     {"--from 2 --to 1", "comes after the last"},
                                     {"--at 1 --to 1", "excludes"},
                                     {"--mark a9", "'a9' is not a square"},
                                     {"--mark a1=star", "'star' is not circle"}}) {
    const Finished run = shell.run(std::string("ludex diagram -o g.svg ") + flags, "f5d6");
    EXPECT_NE(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
  EXPECT_EQ(shell.read("g.svg"), "<svg/>");
}

}  // namespace
}  // namespace ludex::test
