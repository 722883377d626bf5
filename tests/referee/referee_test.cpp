#include <algorithm>
#include <cctype>
#include <sstream>

#include "support/judging.h"
#include "support/samples.h"

namespace ludex::test {
namespace {

std::vector<std::string> untidy_forms(const std::string& clean) {
  std::string upper = clean;
  std::string lower = clean;
  std::ranges::transform(clean, upper.begin(), ::toupper);
  std::ranges::transform(clean, lower.begin(), ::tolower);
  const std::u16string wide(clean.begin(), clean.end());
  std::vector<std::string> forms{
      clean,
      clean.substr(0, clean.size() - 1),
      "\xef\xbb\xbf" + clean,
      "\n  # a comment\n" + clean + "# another",
      to_utf16(u"\uFEFF" + wide, false),
      to_utf16(u"\uFEFF" + wide, true),
      to_utf16(wide, false),
      '"' + replaced(replaced(clean, " ", R"(",")"), "\n", "\"\r\n\"") + '"'};
  for (const char* end : {"\r\n", "\r", "\n\n", " \n\t", ",,\n,,\n", "\r\r\n"})
    forms.push_back(replaced(clean, "\n", end));
  for (const char* gap : {"\t", "   ", "\u00a0", "\u3000", ",", ", ", ";"})
    forms.push_back(replaced(clean, " ", gap));
  // Roshambo's output repeats the players' names as they were typed.
  if (clean != roshambo_sample.input) forms.insert(forms.end(), {upper, lower});
  return forms;
}

TEST(Referee, TheSamplesGiveTheirOutputHoweverTheyAreSaved) {
  for (const auto& [input, output] : samples) {
    for (const std::string& form : untidy_forms(std::string(input)))
      EXPECT_EQ(clean_text(form), output) << form;
  }
}

TEST(Referee, ATitleIsSkippedWithAWarning) {
  for (const auto& [input, output] : samples) {
    for (const std::string title : {"Club night", "It begins", "My game", "A final", "2023",
                                    "2007 regional contest", "Rock Paper Scissors", "Round 1"}) {
      EXPECT_EQ(clean_text(title + '\n' + std::string(input)),
                std::string(output) + "warning 1:0: skipped the title '" + title + "'");
    }
  }
}

TEST(Referee, ALineThatIsNearlyARecordIsNoTitle) {
  EXPECT_THAT(only_error("eb Ann\ncs Bob\nRock Kamen\n."),
              StartsWith("1:1: game 1: unknown language code 'eb'"));
  EXPECT_THAT(only_error("d 1 5 6\na 1 5 6"), StartsWith("1:1: unknown start"));
  EXPECT_THAT(only_error("1 Voidclw\n" + std::string(velmar_sample.input)),
              StartsWith("1:3: unknown card"));
  for (const std::string line :
       {"3x Gale Gale Gale", "1Gale", "Gale x2", "1000 Gale", "2 Shadw", "1 Dragon"}) {
    EXPECT_THAT(only_error(line + '\n' + std::string(velmar_sample.input)), StartsWith("1:"))
        << line;
  }
  EXPECT_THAT(only_error("a1 5 6\nb 0"), StartsWith("1:"));
  EXPECT_EQ(judged("2 Player Game\nb 0").text, "8 8\n");
  EXPECT_THAT(only_error("Two\ntitles\nb 0"), StartsWith("1:1: this is no game record"));
}

TEST(Referee, WhatIsNotTextOrNotThereIsAnError) {
  EXPECT_THAT(only_error(""), HasSubstr("empty"));
  EXPECT_THAT(only_error("\n# only a comment\n"), HasSubstr("empty"));
  EXPECT_EQ(only_error("a 1 5 \xe9"), "1:7: the text is not valid UTF-8; save the file as UTF-8");
  EXPECT_THAT(judged("Caf\xe9\nb 0").errors,
              ElementsAre(StartsWith("1:4: the text is not valid UTF-8")));
}

TEST(Referee, MarksAloneAreNoRecord) {
  EXPECT_THAT(only_error("-", {.game = "velmar"}), HasSubstr("no record"));
}

TEST(Referee, ACommentStartsItsLineAndBelongsToNoGame) {
  EXPECT_THAT(only_error("en A\nen B\n\"#REF!\",\"Rock\"\n."),
              HasSubstr("unknown English word '#REF!'"));
  const Judged result = judged(replaced(std::string(roshambo_sample.input), "-\n", "-\n# \xe8\n"));
  EXPECT_EQ(result.text, roshambo_sample.output);
  EXPECT_THAT(result.errors, ElementsAre(StartsWith("7:3: the text is not valid UTF-8")));
}

TEST(Referee, OneBadRecordCostsTheOthersNothing) {
  const Judged result = judged("a 1 5 6\n-\na 1 1 1\n-\nb\n-\nb 0\n");
  EXPECT_EQ(result.text, "4 1\n8 8\n");
  EXPECT_EQ(result.verdicts.at(1).number, 4);
  EXPECT_THAT(result.errors, ElementsAre(StartsWith("3:5:"), StartsWith("5:1:")));
}

TEST(Referee, OptionsOverrideTheContent) {
  EXPECT_THAT(only_error("b 0", {.game = "velmar"}), HasSubstr("expected the number of cards"));
  EXPECT_THAT(only_error("b 0", {.game = "otello"}), HasSubstr("did you mean 'othello'?"));
  EXPECT_THAT(only_error("b 0", {.format = "xml"}), HasSubstr("unknown format"));
  EXPECT_THAT(only_error("b 0", {.game_options = {{"card", "[]"}}}),
              HasSubstr("did you mean 'cards'?"));
}

TEST(Referee, AStreamIsJudgedLikeItsBytes) {
  std::istringstream stream{std::string(roshambo_sample.input)};
  stream.exceptions(std::ios::failbit | std::ios::eofbit);
  std::string text;
  judge(stream, {}, [&](const Finding& finding) { text += std::get<Verdict>(finding).text; });
  EXPECT_EQ(text, roshambo_sample.output);
}

}  // namespace
}  // namespace ludex::test
