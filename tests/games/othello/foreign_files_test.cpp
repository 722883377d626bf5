// Records as Othello's sites, programs, spreadsheets and score sheets have them.
#include <sstream>

#include "games/othello/reference.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

const std::string start = PlainOthello::start('a').cells;
const std::string shortest = "e6f4e3f6g5d6e7f5c5";

std::string unfinished(const std::string& score) {
  return "Game #1: ??? vs ???, " + score + ", unfinished\n";
}

std::string square_name(int square) {
  return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
}

std::vector<int> random_game(Rng& rng) {
  std::vector<int> squares;
  PlainOthello game = PlainOthello::start('a');
  for (int square = 0; (square = game.play_random(rng)) >= 0;) squares.push_back(square);
  return squares;
}

std::string transcript_of(const std::vector<int>& squares) {
  std::string text;
  for (const int square : squares) text += square_name(square);
  return text;
}

std::string grid_of(const std::vector<int>& squares, char separator, const std::string& blank) {
  std::vector<std::string> cells(64, blank);
  for (std::size_t at = 0; at < squares.size(); ++at) cells[squares[at]] = std::to_string(at + 1);
  std::string text;
  for (int square = 0; square < 64; ++square)
    text += cells[square] + (square % 8 == 7 ? '\n' : separator);
  return text;
}

TEST(ForeignFiles, GiveTheirScores) {
  for (const auto& [input, score] : std::vector<std::pair<std::string, std::string>>{
           {"1. f5 d6 2. c3\nd3\n", "4-4"},
           {"1. f5 d6 2. c3 d3 3.\nc4 f4\n", "5-5"},
           {"f5\nd6\nc3\nd3\n", "4-4"},
           {"id,winner,moves\n101,1,f5d6c3\n", "5-2"},
           {R"({"args":[{"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}]})", "3-3"},
           {start + " X f5d6", "3-3"},
           {"[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]", "2-2"},
           {"8/8/8/3ox3/3xo3/8/8/8 x", "2-2"},
           {"Moves: f5d6c3", "5-2"},
           {"f5-d6-c3-\nd3-c4\n", "6-3"},
           {"f5d6c\n3d3\n", "4-4"},
           {"1) f5 2) d6 3\n) c3\n", "5-2"},
           {"Black: f5\nWhite: d6\nBlack: c3\n", "5-2"},
           {"1. f5 d6 3-3\n2. c3 d3\n", "4-4"},
           {"> f5d6\n> c3\n", "5-2"},
           {start + " X\nf5d6", "3-3"},
           {start + " X moves f5 d6", "3-3"},
           {start + " X +38.00", "2-2"},
           {"Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４", "6-3"},
           {"(;GM[2]FF[4]SZ[8];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[@@@@];W[e3])",
            "6-7"},
           {start + " X; +38;", "2-2"},
           {start + " B;", "2-2"},
           {start + " W e3", "1-4"},
           {"(;GM[Othello]RE[-127.000]B[F5];)", "4-1"},
           {"(;GM[Othello]RE[aborted]B[F5];)", "4-1"}}) {
    EXPECT_EQ(clean_text(input), unfinished(score)) << input;
  }
  EXPECT_EQ(judged("Moves:\nf5d6c3").text, unfinished("5-2"));
  EXPECT_THAT(clean_text("+f5-d6+c3-d3: +00 10"), HasSubstr("4-4, unfinished, recorded as a draw"));
  EXPECT_THAT(clean_text("(;GM[Othello]RE[+2:l]B[F5];)"), HasSubstr("recorded as Black by 2"));
}

TEST(ForeignFiles, AGameMayBeWrappedAnywhere) {
  Rng rng(1, "games");
  for (std::size_t width = 8; width < 100; ++width) {
    const std::vector<int> squares = random_game(rng);
    std::string numbered;
    for (std::size_t at = 0; at < squares.size(); ++at)
      numbered +=
          (at % 2 == 0 ? std::to_string(at / 2 + 1) + ". " : "") + square_name(squares[at]) + ' ';
    for (std::string text : {transcript_of(squares), numbered}) {
      for (std::size_t at = width; at < text.size(); at += width + 1) text.insert(at, "\n");
      EXPECT_EQ(clean_text(text), clean_text(transcript_of(squares))) << text;
    }
  }
}

TEST(ForeignFiles, LinesThatAreGamesStayApart) {
  EXPECT_EQ(judged("f5d6\nc4e3\n").verdicts.size(), 2);
  EXPECT_EQ(judged("1. f5d6c3\n2. f5f6e6\n").verdicts.size(), 2);
  EXPECT_THAT(judged("f5d6c3\na1a2\n").errors,
              ElementsAre(HasSubstr("each line is taken as a game")));
}

TEST(ForeignFiles, LinesThatReadBothWaysGetOneWarning) {
  const Judged findings = judged("f5d6c3\nd3\nf5d6c3\nd3\n");
  EXPECT_EQ(findings.verdicts.size(), 4);
  EXPECT_THAT(findings.warnings, ElementsAre(HasSubstr("each line is taken as a game")));
}

TEST(ForeignFiles, ASlipInAWrappedListLeavesNoShorterGame) {
  Rng rng(4, "games");
  for (const std::size_t move : {2, 9, 10, 30}) {
    std::string text = transcript_of(random_game(rng)).replace(2 * move, 2, "d4");
    for (std::size_t at = 20; at < text.size(); at += 21) text.insert(at, "\n");
    EXPECT_THAT(only_error(text), HasSubstr("move " + std::to_string(move + 1) + " were")) << text;
    EXPECT_THAT(judged(text).verdicts, IsEmpty()) << text;
  }
}

TEST(ForeignFiles, AResultMayHaveALineOfItsOwn) {
  EXPECT_EQ(clean_text(shortest + "\n64-0\n"), clean_text(shortest));
  EXPECT_THAT(judged(shortest + "\n0-64\n").errors, ElementsAre(HasSubstr("0-64")));
  EXPECT_THAT(judged(shortest + " 64-0\n64-0\n").errors,
              ElementsAre(HasSubstr("a result needs a game")));
}

TEST(ForeignFiles, AWinnersColumnDecidesAShortGame) {
  const std::string headings = "Black,White,Winner,Margin,Score,Moves\nAda,Bo,";
  for (const std::string cells : {"Bo,,", "white,,", "Bo,10,", "Bo,-10,", ",,White wins"})
    EXPECT_EQ(judged(headings + cells + ",f5d6\n").verdicts.at(0).winner, 2) << cells;
  EXPECT_THAT(only_error(headings + "Bo,,40-24,f5d6\n"), HasSubstr("does not fit the score"));
  EXPECT_EQ(judged(headings + "Bo,,," + shortest).errors.size(), 1);
}

TEST(ForeignFiles, APgnsVariantIsObeyed) {
  const std::string anti = "[Variant \"Anti\"]\n\n";
  EXPECT_THAT(clean_text(anti + shortest + " 64-0"), HasSubstr("White wins"));
  EXPECT_EQ(judged(anti + "f5d6 40-24").verdicts.at(0).winner, 2);
  EXPECT_THAT(only_error("[Variant \"6x6\"]\n\nf5"), HasSubstr("only 8 is supported"));
}

TEST(ForeignFiles, PointsAreNotDiscs) {
  EXPECT_EQ(judged("Black score,Moves\n1,f5d6\n").text, unfinished("3-3"));
  for (const std::string points : {"1-0", "0:1", "1 - 0", "0-0"})
    EXPECT_EQ(clean_text(shortest + ' ' + points), clean_text(shortest)) << points;
}

TEST(ForeignFiles, ATableGivesNamesEventAndScore) {
  for (const char* separator : {",", ";", "\t", "|"}) {
    const std::string table =
        replaced("Event~Black~White~Score~Moves\nOpen~\"Ada, \"\"A\"\"\"~Bo~64-0~" + shortest +
                     "\nOpen~Bo~Cy~~f5a1\nOpen~Cy~Di~20-44~\"f5\nd6\"\n",
                 "~", separator);
    const Judged findings = judged(table);
    EXPECT_EQ(findings.text,
              "Game #1: Ada, \"A\" vs Bo, 64-0, Black wins\n"
              "Game #3: Cy vs Di, 3-3, unfinished, recorded as 20-44\n");
    EXPECT_THAT(findings.verdicts.at(0).json, HasSubstr(R"("Event":"Open")"));
    EXPECT_THAT(findings.errors, ElementsAre(AllOf(StartsWith("3:"), HasSubstr("a1"))));
  }
  EXPECT_THAT(Shell()
                  .run("ludex judge --summary",
                       "id,winner,moves\n" + repeated("101,1,f5d6c5f4e3c6d3f6e6d7\n", 5000))
                  .out,
              AllOf(StartsWith("games: 5000\n"), HasSubstr("rejected: 0\n")));
}

TEST(ForeignFiles, TablesComeInManyLayouts) {
  for (const std::string& table : std::vector<std::string>{
           "#,Black,White,Result,Moves\n1,Ada,Bo,40-24,f5d6\n",
           "No,Black,White,Result,Moves\n#1,Ada,Bo,40-24,f5d6\n",
           "| Black | White | Result | Moves |\n|---|---|---|---|\n| Ada | Bo | 40-24 | f5d6 |\n",
           "Moves,Result,White,Black\n\"f5\nd6\",40-24,Bo,Ada\n",
           "Black   White  Result  Moves\nAda     Bo     40-24   f5d6\n",
           "Black,White,Black score,White score,Moves\nAda,Bo,40.0,24.0,f5d6\n",
           "Black,Score,White,Score,Moves\nAda,40,Bo,24,f5d6\n",
           "Black,White,Result,Moves,Transcript\nAda,Bo,40-24,2,f5d6\n",
           "Black,White,Result,Start,Moves\nAda,Bo,40-24," + start + " O,f4d3\n"}) {
    EXPECT_EQ(clean_text(table), "Game #1: Ada vs Bo, 3-3, unfinished, recorded as 40-24\n")
        << table;
  }
}

TEST(ForeignFiles, ATableNeedsARow) {
  EXPECT_THAT(only_error("Black,White,Moves\n"), HasSubstr("no rows"));
}

TEST(ForeignFiles, OneNumberIsAResultOnlyIfItsHeadingSaysWhatKind) {
  EXPECT_THAT(clean_text("Margin,Moves\n-8,f5d6\n"), HasSubstr("recorded as White by 8"));
  const Judged findings = judged("Score,Moves\n8,f5d6\n8,f5d6\n");
  EXPECT_THAT(findings.text, StartsWith(unfinished("3-3")));
  EXPECT_THAT(findings.warnings, ElementsAre(HasSubstr("is no result")));
}

TEST(ForeignFiles, AGridMayBeLabelledAndFramed) {
  Rng rng(5, "games");
  const std::vector<int> squares = random_game(rng);
  std::istringstream rows(grid_of(squares, '|', " "));
  std::string sheet = "Ada against Bo\n  a b c d e f g h\n";
  int number = 0;
  for (std::string row; std::getline(rows, row);) {
    const std::string label = std::to_string(++number);
    sheet += "+--+--+\n" + label + " |" + row + "| " + label + '\n';
  }
  for (const std::string& text : {sheet, replaced(sheet, "|", "│")}) {
    EXPECT_EQ(judged(text).text, clean_text(transcript_of(squares))) << text;
    EXPECT_THAT(judged(text).warnings, ElementsAre(HasSubstr("Ada against Bo")));
  }
}

TEST(ForeignFiles, AGridOfNumbersIsItsGame) {
  Rng rng(2, "games");
  for (const auto& [separator, blank] :
       {std::pair{' ', "."}, {',', ""}, {'\t', ""}, {';', "x"}, {' ', "0"}}) {
    const std::vector<int> squares = random_game(rng);
    EXPECT_EQ(clean_text(grid_of(squares, separator, blank)), clean_text(transcript_of(squares)));
  }
}

TEST(ForeignFiles, AGridsRowMayBeEmpty) {
  Rng rng(6, "games");
  for (const char separator : {',', '\t', ';'}) {
    const std::string empty_row = std::string(7, separator) + '\n';
    std::string grids;
    std::string transcripts;
    for (std::size_t moves = 1; moves < 40; moves += 1 + moves / 4) {
      std::vector<int> squares = random_game(rng);
      squares.resize(moves);
      const std::string grid = grid_of(squares, separator, "");
      const std::string verdict = clean_text(transcript_of(squares));
      EXPECT_EQ(clean_text(grid), verdict) << grid;
      EXPECT_EQ(judged("Our game\n" + empty_row + grid + empty_row).text, verdict) << grid;
      grids += grid + (moves % 2 == 0 ? empty_row : "");
      transcripts += "Moves: " + transcript_of(squares) + '\n';
    }
    EXPECT_EQ(clean_text(grids), judged(transcripts).text);
    const std::vector<int> whole = random_game(rng);
    EXPECT_EQ(clean_text(replaced(grid_of(whole, separator, ""), "\n", '\n' + empty_row)),
              clean_text(transcript_of(whole)));
  }
}

TEST(ForeignFiles, OpeningsMayHaveACountAndNames) {
  const std::string lines = "C4c3   Diagonal\nC4e3F6   Cat's paw / A.B. (line 2)\n";
  for (const std::string& list : {"2\n" + lines, lines}) {
    EXPECT_EQ(clean_text(list), clean_text("c4c3\nc4e3f6\n"));
    EXPECT_THAT(judged(list).verdicts.at(1).json,
                HasSubstr(R"json("Opening":"Cat's paw / A.B. (line 2)")json"));
  }
  EXPECT_THAT(judged("3\n" + lines).errors.at(0),
              HasSubstr("the count says 3 openings, but the file has 2"));
  EXPECT_THAT(judged("3\n" + lines + "C4c3 xx c5b2\n").errors.at(0),
              HasSubstr("'xx' is not a move"));
  const Shell shell;
  shell.write("list", "2\n" + lines);
  EXPECT_EQ(shell
                .run("ludex match othello --bot greedy --bot random --games 4 --openings list "
                     "--db x.db >table; ludex convert x.db --to transcript | cut -c1-4 | sort")
                .out,
            "c4c3\nc4c3\nc4e3\nc4e3\n");
}

TEST(ForeignFiles, AColumnOfBoardsMayStandAnywhere) {
  const std::string board = std::string(start).replace(37, 1, "X").replace(36, 1, "X");
  for (const char* layout :
       {"obf,depth,score\n@ O;,0,48\n", "depth,where,score\n0,@ O;,48\n", "id\tobf\n7\t@ O\n",
        "obf;depth;score\n\"@ O;\";0;48\n", "# obf,depth,score\n@ O;,0,48\n",
        "board,score,side\n@,48,White\n", "id,obf,moves\n7,@ O;,\n"}) {
    const std::string table = replaced(layout, "@", board);
    EXPECT_EQ(clean_text(table), unfinished("4-1")) << table;
    EXPECT_THAT(judged(table).verdicts.at(0).json, HasSubstr(R"("to_move":2)"));
  }
  EXPECT_EQ(judged(board + " O;,0,48\n").text, unfinished("4-1"));
  EXPECT_THAT(judged("id,obf\n1," + board + " O\n2,\n").errors.at(0), HasSubstr("64 cells"));
  EXPECT_THAT(only_error(board + " O; f6+1;\n"), HasSubstr("is not a move"));
  const std::string ending = "-O" + std::string(62, 'X') + " X;";
  EXPECT_THAT(Shell().run("ludex solve", "id,obf,score\n1," + ending + ",0\n").out,
              AllOf(HasSubstr("a1"), HasSubstr("+64")));
}

TEST(ForeignFiles, AMiscopiedMoveGetsItsRepair) {
  Rng rng(3, "games");
  const std::vector<int> squares = random_game(rng);
  std::vector<int> swapped = squares;
  std::swap(swapped[10], swapped[40]);
  for (const std::string& text : {transcript_of(swapped), grid_of(swapped, ',', "")})
    EXPECT_THAT(only_error(text), HasSubstr("moves 11 and 41 changed places"));
  EXPECT_THAT(only_error(transcript_of(squares).replace(40, 2, "d4")),
              HasSubstr("move 21 were " + square_name(squares[20])));
  EXPECT_THAT(only_error(replaced(grid_of(squares, ' ', "."), "37", "31")),
              HasSubstr(square_name(squares[36]) + " had it in place of 31"));
}

TEST(ForeignFiles, EdaxsWthorHasPaddingAndNoDepth) {
  const std::string header{20, 26, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0};
  const auto entry = [](char score, const std::string& moves) {
    return std::string(6, 0) + score + score + moves + std::string(60 - moves.size(), 92);
  };
  const Judged findings =
      judged(header + entry(64, {65, 46, 35, 66, 57, 64, 75, 56, 53}) + entry(-95, {56, 64}));
  EXPECT_THAT(findings.errors, IsEmpty());
  EXPECT_EQ(findings.text,
            "Game #1: ??? vs ???, 64-0, Black wins\nGame #2: ??? vs ???, 3-3, unfinished\n");
  EXPECT_THAT(findings.verdicts.at(0).json, HasSubstr(R"("PerfectDepth":"22")"));
}

TEST(ForeignFiles, WhatIsNoRecordIsToldSoInALine) {
  for (const auto& [input, cause] : std::vector<std::pair<std::string, std::string>>{
           {"\x89PNG\r\n\x1a\n", "a picture"},
           {"\xff\xd8\xff\xe0", "a picture"},
           {"PK\x03\x04\x14", "unzip it first"},
           {"\x1f\x8b\x08", "unzip it first"},
           {"\x7f"
            "ELF\x02\x01\x01",
            "not text"},
           {repeated("[Event \"Open\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0\n\n", 3), "chess"},
           {"[Event \"Open\"]\n\n1. c4 Nf6 *\n", "chess"},
           {"1. e4 e5 2. Nf3 Nc6\n", "chess"},
           {R"({"name": "ludex"})", "JSON"},
           {R"([{"a":1}])", "JSON"},
           {"[\n  {\"a\": 1},\n  {\"a\": 2}\n]\n", "JSON"}}) {
    EXPECT_THAT(only_error(input), AllOf(HasSubstr("this is no game record"), HasSubstr(cause)));
  }
}

TEST(ForeignFiles, ASlipDoesNotMakeAGameChess) {
  EXPECT_THAT(only_error("[Event \"Open\"]\n\n1. d4 c3 2. c4 e3 *\n"), HasSubstr("d4, is illegal"));
}

TEST(ForeignFiles, NBoardGetsWhatItNeeds) {
  const Shell shell;
  EXPECT_THAT(shell.run("ludex convert --to ggf", "(;GM[2]KM[2.5];B[f5])").out,
              AllOf(HasSubstr("KB["), HasSubstr("KW["), HasSubstr("KM[")));
  const std::string pgn = shell.run("ludex convert --to pgn", shortest).out;
  for (const char* tag : {"[Site ", "[Date ", "[Time ", "[BlackElo ", "[WhiteElo "})
    EXPECT_THAT(pgn, HasSubstr(tag));
}

TEST(ForeignFiles, ConvertWritesNothingThatJudgeRefuses) {
  const auto record = [](const std::string& name, const std::string& tags) {
    return R"({"version":1,"game":"othello","players":[")" + name + R"(","b"],"tags":{)" + tags +
           R"("Event":"e"},"play":{"moves":"f5"}})";
  };
  std::string tags;
  for (int number = 0; number < 101; ++number) tags += "\"T" + std::to_string(number) + R"(":"v",)";
  const Finished many = Shell().run("ludex convert --to pgn | ludex judge", record("a", tags));
  EXPECT_EQ(many.out, "Game #1: a vs b, 4-1, unfinished\n");
  EXPECT_THAT(many.err, HasSubstr("lost in pgn"));
  const Finished large = Shell().run("ludex convert --to ggf", record(repeated("[", 400'000), ""));
  EXPECT_EQ(large.status, 1);
  EXPECT_EQ(large.out, "");
}

}  // namespace
}  // namespace ludex::test
