#include "games/velmar/cards/card_table.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "service/uploads.h"
#include "support/shell.h"
#include "text/csv.h"

namespace ludex::test::card_table {
namespace {

using testing::HasSubstr;
using testing::Not;

velmar::CardSet set_in(std::string_view bytes) {
  std::vector<Diagnostic> notes;
  const Result<velmar::CardSet> set = velmar::read_card_set(bytes, notes);
  if (!set) throw std::runtime_error(set.error().message);
  return *set;
}

/// The error, or else the first warning.
std::string remark_on(std::string_view bytes) {
  std::vector<Diagnostic> notes;
  const Result<velmar::CardSet> set = velmar::read_card_set(bytes, notes);
  return set ? notes.at(0).message : set.error().message;
}

TEST(CardTable, KeepsAWholeSet) {
  for (const char* file :
       {"data/cards.json", "examples/expansion.json", "examples/tidewater.json"}) {
    const velmar::CardSet set = set_in(file_content(source_path(file)));
    EXPECT_EQ(to_file_json(set_in(to_csv(set))), to_json(set)) << file;
  }
}

TEST(CardTable, ReadsWhatSpreadsheetsSave) {
  const Json wanted = to_file_json(set_in(R"({"version": 2, "cards": [
      {"name": "Ox", "cost": 3, "power": -2, "ability": {"target": "self", "add": 1}},
      {"name": "Egg", "cost": 0, "power": 1, "token": true}]})"));
  const std::string tabs =
      "name\tcost\tpower\tability\ttoken\rOx\t3\t-2\t{\"target\":\"self\",\"add\":1}"
      "\rEgg\t0\t1\t\tx";
  std::string utf16 = "\xff\xfe";
  for (const char letter : tabs) utf16 += {letter, '\0'};
  for (const std::string& table : std::vector<std::string>{
           tabs, utf16,
           "\xef\xbb\xbf[Draft] cards;;\r\n;;\r\n;TOKEN;Power ;NAME;Cost;Ability;\r\n"
           ";FALSE;−2;Ox;3,0;\"{\"\"target\"\":\n\"\"self\"\",\"\"add\"\":1}\";\r\n;;;\r\n"
           ";TRUE;1;Egg;0;;\r\n;FALSE\r\n",
           "Table 1\nName,Cost,Power,Reads as,Ability,Token\n"
           "Ox,3.0,-2,Anything,\"{“target”:“self”,“add”:1}\",\nEgg,0,1,,,yes\n"})
    EXPECT_EQ(to_file_json(set_in(table)), wanted) << table;
}

TEST(CardTable, NamesTheCellAtFault) {
  const std::string head = "Title\n\nName,Cost,Power,Ability,Row type,Setting\nOx,1,1\n";
  for (const auto& [table, remark] : std::vector<std::pair<std::string, std::string>>{
           {head + "Elk,2.5,1", "row 5, column B: expected a whole number from 0 to 100"},
           {head + "Elk,2,1.000", "row 5, column C: '1.000' could be 1 or 1000"},
           {head + "OX,2,1", "row 5, column A: there is already a card"},
           {head + "Elk,2,1,{", "row 5, column D: not valid JSON"},
           {head + "Elk,2,1,\"{\n\"\"on\"\":\n\"\"never\"\"}\"", "row 5, column D: unknown on"},
           {head + "\xc9lan,2,1", "row 5, column A: the text is not UTF-8"},
           {head + "\"Elk,2,1", "row 5: a cell opens a quote"},
           {head + "turns,,,,rule,99", "row 5, column F: expected a whole number from 1 to 12"},
           {head + "turns,4,,,rule,5", "row 5, column B: a rule has no use for this cell"},
           {head + "Elk,2,1," + std::string(32'767, 'a'), "at which Excel cuts"},
           {"Name,Cost,Power,Deck: A\nOx,1,1,3", "row 1, column D: the deck has 3 cards"},
           {"Name,Cost,Power,COST\nOx,1,1", "row 1, column D: column B has the heading"},
           {"Name,Cost\nOx,1", "row 1: no column has the heading 'Power'"},
           {"Ox,1,1\n", "a table needs a row with the headings"},
           {"PK\x03\x04", "export the table as CSV"}})
    EXPECT_THAT(remark_on(table), HasSubstr(remark));
}

TEST(CardTable, KeepsTheDesignersColumnsInOrderAndPrivate) {
  const velmar::CardSet set =
      set_in("Zone,Name,Empty,Cost,Power,Artist,\n,Ox,,1,1,Bo\nSea,Elk,,2,2,,odd");
  const std::string table = to_csv(set_in(to_text(to_file_json(set))));
  EXPECT_THAT(table, HasSubstr(",Zone,Empty,Artist,Column G\n"));
  EXPECT_THAT(table, HasSubstr(",,,Bo,\n"));
  EXPECT_THAT(table, testing::EndsWith(",Sea,,,odd\n"));
  const velmar::CardSet bare = set_in("name,cost,power\nOx,1,1\nElk,2,2");
  EXPECT_TRUE(set == bare);
  EXPECT_EQ(to_json(set), to_json(bare));
}

TEST(CardTable, WritesNoFormulaAndNoCellThatExcelWouldCut) {
  velmar::CardSet set = velmar::base_set();
  set.cards[0].picture = "data:image/png;base64," + std::string(100'000, '+');
  set.cards[1].picture = "🧙‍♀️";
  const std::array texts{"=1+1", "+a", "-a", "@a", "'=a", "'Tis", " a ", "\t=a", "a;\"b\""};
  for (std::size_t at = 0; at < texts.size(); ++at)
    set.cards[at].notes.by_heading = {{"Cost", texts[at]}, {"=Sum", texts[at]}};
  const std::string table = to_csv(set);
  std::istringstream lines(table);
  for (std::string line; std::getline(lines, line);) {
    for (const std::string& cell : split_row(line, ',')) {
      EXPECT_LE(cell.size(), 32'767);
      EXPECT_NE(cell.find_first_of("=+-@"), 0) << cell;
    }
  }
  EXPECT_EQ(to_file_json(set_in(table)), to_file_json(set));
}

TEST(CardTable, ServesTheCommandsAndReview) {
  const std::string table = "Name,Cost,Power,Artist\nOx,1,1,Secret\nElk,2,9,\n";
  const Shell shell;
  shell.write("in.csv", table);
  const Finished report = shell.run(
      "ludex balance --cards in.csv --tune -o out.json --games 20 --check-games 0 --json");
  EXPECT_THAT(report.out, testing::AllOf(HasSubstr("Elk"), Not(HasSubstr("Secret"))));
  EXPECT_THAT(shell.run("ludex cards --cards out.json --csv").out, HasSubstr(",Secret\n"));
  service::FileSet files;
  files.add(std::make_shared<service::UploadedFile>("games.csv", "Name,Black,White\n"));
  files.add(std::make_shared<service::UploadedFile>("in.csv", table));
  EXPECT_EQ(files.options().find("cards")->second.origin, "in.csv");
}

}  // namespace
}  // namespace ludex::test::card_table
