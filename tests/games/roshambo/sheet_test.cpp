
#include "support/judging.h"
#include "support/property.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

struct Tongue {
  std::string code;
  std::vector<std::pair<std::string, char>> words;
};

// The statement's table, typed apart from data/languages.json.
const std::vector<Tongue> tongues{
    {"cs", {{"Kamen", 'R'}, {"Nuzky", 'S'}, {"Papir", 'P'}}},
    {"en", {{"Rock", 'R'}, {"Scissors", 'S'}, {"Paper", 'P'}}},
    {"fr", {{"Pierre", 'R'}, {"Ciseaux", 'S'}, {"Feuille", 'P'}}},
    {"de", {{"Stein", 'R'}, {"Schere", 'S'}, {"Papier", 'P'}}},
    {"hu", {{"Ko", 'R'}, {"Koe", 'R'}, {"Ollo", 'S'}, {"Olloo", 'S'}, {"Papir", 'P'}}},
    {"it", {{"Sasso", 'R'}, {"Roccia", 'R'}, {"Forbice", 'S'}, {"Carta", 'P'}, {"Rete", 'P'}}},
    {"jp", {{"Guu", 'R'}, {"Choki", 'S'}, {"Paa", 'P'}}},
    {"pl", {{"Kamien", 'R'}, {"Nozyce", 'S'}, {"Papier", 'P'}}},
    {"es", {{"Piedra", 'R'}, {"Tijera", 'S'}, {"Papel", 'P'}}}};

std::string report(int game, const std::string& first, int first_points, const std::string& second,
                   int second_points) {
  const auto line = [](const std::string& name, int points) {
    return name + ": " + std::to_string(points) + (points == 1 ? " point\n" : " points\n");
  };
  std::string result = "WINNER: " + (first_points > second_points ? first : second);
  if (first_points == second_points) result = "TIED GAME";
  return "Game #" + std::to_string(game) + ":\n" + line(first, first_points) +
         line(second, second_points) + result + "\n\n";
}

RC_GTEST_PROP(Roshambo, AgreesWithPlainScoring, ()) {
  const auto name = rc::gen::element<std::string>("Ann", "Rock", "en", "Ko");
  const auto line_end = *rc::gen::element<std::string>("\n", "\r\n", "\r", "\n\n");
  std::string sheet;
  std::string expected;
  for (int game = 1, games = *rc::gen::inRange(1, 8); game <= games; ++game) {
    const std::array players{*rc::gen::elementOf(tongues), *rc::gen::elementOf(tongues)};
    const std::array names{*name, *name};
    sheet += players[0].code + ' ' + names[0] + '\n' + players[1].code + ' ' + names[1] + '\n';
    std::array<int, 2> points{};
    for (const std::uint8_t pick : *rc::gen::arbitrary<std::vector<std::uint8_t>>()) {
      const auto& first = players[0].words[pick % players[0].words.size()];
      const auto& second = players[1].words[pick / 5 % players[1].words.size()];
      sheet += first.first + ' ' + second.first + '\n';
      const std::string round{first.second, second.second};
      if (round == "RS" || round == "SP" || round == "PR") ++points[0];
      if (round == "SR" || round == "PS" || round == "RP") ++points[1];
    }
    sheet += game == games ? ".\n" : "-\n";
    expected += report(game, names[0], points[0], names[1], points[1]);
  }
  RC_ASSERT(clean_text(replaced(sheet, "\n", line_end)) == expected);
}

TEST(Roshambo, ReadsNativeSpellings) {
  EXPECT_EQ(clean_text("cs A\nja B\nKÁMEN チョキ\nNu\u030Az\u030Cky ﾊﾟｰ\npapír グー\n."),
            report(1, "A", 3, "B", 0));
  EXPECT_EQ(clean_text("hu A\npl B\nKő Nożyce\nOlló Kamień\n."), report(1, "A", 1, "B", 1));
  EXPECT_EQ(clean_text("fr A\nes B\nPapier Tijeras\n."), report(1, "A", 0, "B", 1));
  EXPECT_EQ(clean_text("it A\nen B\nForbici Paper\n."), report(1, "A", 1, "B", 0));
  EXPECT_THAT(only_error("jp A\njp B\nハー グー\n."), HasSubstr("did you mean 'パー'?"));
}

TEST(Roshambo, KeepsNamesWhole) {
  EXPECT_EQ(clean_text("\"en\",\"A\",\"\"\n\"en B\";\"\";\"\"\n."), report(1, "A", 0, "B", 0));
  EXPECT_EQ(clean_text("en Smith, John\nen Team #1\n."), report(1, "Smith, John", 0, "Team #1", 0));
  EXPECT_EQ(clean_text("\"en\",\"Smith, John\",\n\"en 山田, \"\"T\"\"\"\n."),
            report(1, "Smith, John", 0, "山田, \"T\"", 0));
  EXPECT_EQ(clean_text("en \"The Rock\" J\nen;B;;\n."), report(1, "\"The Rock\" J", 0, "B", 0));
}

TEST(Roshambo, ControlsInNamesAreSpelledOutInEveryForm) {
  const Verdict verdict =
      judged("en A\x1b[2J\nen B\xc2\x9b\nRock Paper\n.", {.explain = true}).verdicts.at(0);
  EXPECT_EQ(verdict.text, report(1, "A\\x1b[2J", 0, "B\\u009b", 1));
  EXPECT_THAT(verdict.json, HasSubstr(R"(["A\u001b[2J","B\u009b"])"));
  EXPECT_THAT(verdict.explanation, AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\x9b"))));
}

TEST(Roshambo, ABorrowedWordWarnsOnceInEachGame) {
  const std::string game = "en A\ncs B\n" + repeated("Paper Rock\n", 200);
  const Judged result = judged(game + "-\n" + game + ".");
  EXPECT_EQ(result.text, report(1, "A", 200, "B", 0) + report(2, "A", 200, "B", 0));
  EXPECT_THAT(result.warnings,
              ElementsAre("3:7: 'Rock' is English, but 'B' plays in Czech; scored as rock",
                          StartsWith("206:7:")));
}

TEST(Roshambo, AKnownLineIsReadAfreshForOtherLanguages) {
  const std::string rounds = repeated("Rock Kamen\n", 200);
  EXPECT_THAT(judged("en A\ncs B\n" + rounds + "-\ncs A\nen B\n" + rounds + ".").errors,
              ElementsAre(StartsWith("206:1: game 2: the columns look swapped")));
}

TEST(Roshambo, ABadGameKeepsItsNumberAndCostsTheOthersNothing) {
  for (const char* bad : {"en A\nen B\nRock Papre\nRock Rock\n", "xx A\nen B\n", "en A\n",
                          "en\nen B\n", "en A\nen B\nRock\n", "en A\nen B\nRock Rock Rock\n",
                          "en Andr\xe9\nen B\n", "en A\nen B\nen C\nRock Rock\n"}) {
    const Judged result =
        judged(std::string("en X\nen Y\n-\n") + bad + "-\nen X\nen Y\nRock Paper\n.\n");
    EXPECT_EQ(result.text, report(1, "X", 0, "Y", 0) + report(3, "X", 0, "Y", 1)) << bad;
    EXPECT_THAT(result.errors, ElementsAre(HasSubstr("game 2: "))) << bad;
  }
}

TEST(Roshambo, AGameFollowsABadOneEvenWithoutADash) {
  EXPECT_EQ(judged("eb A\nen B\nRock Paper\nen C\nen D\n.").text, report(2, "C", 0, "D", 0));
}

TEST(Roshambo, MisplacedMarksWarn) {
  const std::string game = "en A\nen B\nRock Paper\n";
  const std::string one = report(1, "A", 0, "B", 1);
  const std::string two = one + report(2, "A", 0, "B", 1);
  EXPECT_EQ(clean_text(game), one + "warning 3:0: the sheet does not end with a '.' line");
  EXPECT_EQ(clean_text(game + "-\n"), one + "warning 4:0: the sheet does not end with a '.' line");
  EXPECT_EQ(clean_text(game + game + "."),
            two + "warning 4:1: a new game starts here with no '-' before it");
  EXPECT_EQ(clean_text(game + ".\n" + game + "."),
            two + "warning 5:1: the sheet goes on after its '.'");
  EXPECT_EQ(clean_text(game + "-\n-\n" + game + "."),
            two + "warning 5:1: no game before this mark");
}

Options with_language(const std::string& language) {
  return {.game_options = {{"languages", R"({"version": 1, "languages": [)" + language + "]}"}}};
}

TEST(Roshambo, AFileAddsALanguage) {
  const Options korean =
      with_language(R"({"code": "ko", "rock": "Bawi", "scissors": "Gawi", "paper": ["Bo", "보"]})");
  EXPECT_EQ(clean_text("hu A\nko B\nKo 보\nKo bo\n.", korean), report(1, "A", 0, "B", 2));
  EXPECT_THAT(only_error("en A\nen B\nRock Bo\n.", korean),
              HasSubstr("'Bo' is ko, but 'B' plays in English"));
}

TEST(Roshambo, ABadLanguageIsRefused) {
  const auto fault = [](const std::string& language) {
    return only_error("b 0", with_language(language));
  };
  EXPECT_THAT(fault(R"({"code": "EN", "rock": "a", "scissors": "b", "paper": "c"})"),
              HasSubstr("already means English"));
  EXPECT_THAT(fault(R"({"code": "xx", "rock": "a", "scissors": "A", "paper": "c"})"),
              HasSubstr("'A' already means rock"));
  EXPECT_THAT(fault(R"({"code": "xx", "rock": "a b", "scissors": "b", "paper": "c"})"),
              HasSubstr("must be one word"));
  EXPECT_THAT(fault(R"({"code": "xx", "rock": "a", "scissors": "b"})"),
              HasSubstr("'paper' is missing"));
}

TEST(RoshamboSheet, ManyShortGamesKeepTheirNumbersLinesAndWarnings) {
  std::string sheet;
  std::string expected;
  for (int number = 1; number <= 3000; ++number) {
    const std::string name = number % 7 == 0 ? "Ann Lee" : "Ann";
    sheet += "en " + name + "\ncs Bob\n" + (number == 2500 ? "Stein" : "Rock") +
             (number % 2 == 0 ? " Nuzky\r\n\n" : " Kamen\n\n") + (number == 3000 ? ".\n" : "-\n");
    expected += "Game #" + std::to_string(number) + ":\n" + name +
                (number % 2 == 0 ? ": 1 point\nBob: 0 points\nWINNER: " + name
                                 : ": 0 points\nBob: 0 points\nTIED GAME") +
                "\n\n";
  }
  const Finished run = Shell().run("ludex judge", sheet);
  EXPECT_EQ(run.out, expected);
  EXPECT_THAT(run.err, StartsWith("<stdin>:12498:1: warning: 'Stein' is German"));
}

}  // namespace
}  // namespace ludex::test
