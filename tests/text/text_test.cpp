
#include "support/judging.h"
#include "support/property.h"
#include "text/fields.h"
#include "text/line_splitter.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::test {
namespace {

/// Gives out at most `piece` bytes at a time, as a pipe may.
Source trickle(std::string_view bytes, std::size_t piece) {
  return [all = memory_source(bytes), piece](std::span<char> buffer) {
    return all(buffer.first(std::min(piece, buffer.size())));
  };
}

std::vector<std::string> lines_of(Source source) {
  std::vector<std::string> lines;
  LineSplitter splitter(std::move(source));
  while (const auto line = splitter.next()) {
    EXPECT_EQ(line->number, lines.size() + 1);
    lines.emplace_back(line->flaw != nullptr ? line->flaw : line->text);
  }
  return lines;
}

RC_GTEST_PROP(Lines, AreTheSameInPiecesOfAnySize, ()) {
  const auto text = *rc::gen::container<std::string>(rc::gen::element('a', 'b', ' ', '\r', '\n'));
  std::vector<std::string> expected{""};
  for (const char byte : replaced(replaced(text, "\r\n", "\n"), "\r", "\n")) {
    byte == '\n' ? void(expected.emplace_back()) : expected.back().push_back(byte);
  }
  if (expected.back().empty()) expected.pop_back();
  RC_ASSERT(lines_of(trickle(text, *rc::gen::inRange(1, 9))) == expected);
}

TEST(Lines, Utf16IsDecodedInPiecesOfAnySize) {
  for (const std::size_t piece : {1, 2, 3, 5, 100}) {
    for (const bool big_endian : {false, true}) {
      EXPECT_THAT(lines_of(trickle(to_utf16(u"\uFEFFグー 🦊\r\nKő", big_endian), piece)),
                  ElementsAre("グー 🦊", "Kő"));
    }
  }
}

TEST(Lines, BrokenUtf16IsAFlawOfItsLine) {
  const std::string flaw = "the text is not valid UTF-16";
  EXPECT_THAT(lines_of(memory_source(to_utf16(u"a\n\xd800\nb", false))),
              ElementsAre("a", flaw, "b"));
  EXPECT_THAT(lines_of(memory_source(to_utf16(u"a\nb", false) + 'c')), ElementsAre("a", flaw));
}

TEST(Lines, TheLimitIsOneMebibyte) {
  const std::string longest(mib, 'x');
  const auto lines =
      lines_of(memory_source(longest + "\n" + longest + "x\r\n" + repeated(longest, 3) + "\nend"));
  ASSERT_EQ(lines.size(), 4);
  EXPECT_EQ(lines[0].size(), mib);
  EXPECT_EQ(lines[1], "the line is longer than the limit of 1 MiB");
  EXPECT_EQ(lines[2], lines[1]);
  EXPECT_EQ(lines[3], "end");
}

TEST(Lines, AFailedReadIsNotTheEnd) {
  const Source failing = [first = true](std::span<char> buffer) mutable -> Result<std::size_t> {
    if (!std::exchange(first, false)) return fail("cannot read");
    return std::string_view("one\ntw").copy(buffer.data(), buffer.size());
  };
  EXPECT_THAT(lines_of(failing), ElementsAre("one", "cannot read"));
}

TEST(Unicode, FoldingKeepsMarks) {
  EXPECT_EQ(fold("NU\u030AZ\u030CKY"), "nůžky");
  EXPECT_EQ(fold("ﾊﾟｰ"), "パー");
  EXPECT_NE(fold("パー"), fold("ハー"));
}

TEST(Unicode, ControlsAreSpelledOut) {
  EXPECT_EQ(printable("a\x1b[2J\x7f\xc2\x9b\xff\u2028é"), R"(a\x1b[2J\x7f\u009b\xff\u2028é)");
}

TEST(Fields, QuotesComeOffOnlyAWholeCell) {
  EXPECT_EQ(unquote(R"("Dwayne ""Rock""")"), R"(Dwayne "Rock")");
  EXPECT_EQ(unquote(R"("a" and "b")"), std::nullopt);
  EXPECT_EQ(unquote("plain"), std::nullopt);
}

TEST(Phrases, TheNearestWordMustBeNear) {
  EXPECT_EQ(unknown("word", "Rcok", {"Paper", "Rock"}),
            "unknown word 'Rcok'; did you mean 'Rock'?");
  EXPECT_EQ(unknown("word", "Lizard", {"Paper", "Rock"}),
            "unknown word 'Lizard'; expected Paper or Rock");
}

TEST(Diagnostics, TheCaretAllowsForWideCharacters) {
  EXPECT_EQ(to_string(in_file("f", diagnose(Severity::error, {"グー x", 3, 7}, "why"))),
            "f:3:4: error: why\nグー x\n     ^\n");
}

}  // namespace
}  // namespace ludex::test
