#include "tools/contest/marking/download.h"

#include <fmt/format.h>

#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

/// Makes `download.zip` with Python's own library. In a path, "!" leads into a zip within it.
void write_download(const Shell& shell, const std::vector<std::string>& paths,
                    const std::string& content = "x") {
  shell.write("paths", fmt::format("{}", fmt::join(paths, "\n")));
  shell.write("content", content);
  shell.write("pack.py", R"(import io, zipfile
def pack(paths):
    bytes, inner = io.BytesIO(), {}
    with zipfile.ZipFile(bytes, "w", zipfile.ZIP_DEFLATED) as zip:
        for name, _, rest in (path.partition("!") for path in paths):
            if rest: inner.setdefault(name, []).append(rest)
            else: zip.writestr(name, bytes_of(name))
        for name, paths in inner.items(): zip.writestr(name, pack(paths))
    return bytes.getvalue()
def bytes_of(name): return b"0" * (65 << 20) if "huge" in name else open("content").read()
open("download.zip", "wb").write(pack(open("paths", encoding="utf-8").read().split("\n")))
)");
  shell.prepare("python3 pack.py");
}

/// A line for each student, with their id and files, and then one for each error.
std::string sorted_out(const std::vector<std::string>& paths) {
  const Shell shell;
  write_download(shell, paths);
  const std::string folder = shell.run(R"sh(printf %s "$PWD")sh").out;
  const Result<Download> download = open_download(folder + "/download.zip");
  if (!download) return download.error().message;
  std::string text;
  for (const Student& student : download->students) {
    text += student.name + '#' + student.id + ':';
    for (const auto& [name, place] : student.work) text += ' ' + name.string();
    text += '\n';
  }
  for (const Diagnostic& remark : download->remarks) {
    if (remark.severity == Severity::error)
      text += replaced(remark.file, folder + "/download.zip/", "") + ": " +
              remark.message.substr(12, 24) + '\n';
  }
  return text;
}

TEST(Download, OfMoodle) {
  EXPECT_EQ(
      sorted_out({"Ada Li_11_assignsubmission_file_a.py", "Ada Li_11_assignsubmission_file_b_2.py",
                  "Ada Li_12_assignsubmission_file/src/m.c",
                  "Ada Li_12_assignsubmission_file/report.pdf",
                  "Zoë Ro_13_assignsubmission_file_/w.zip!w/m.c",
                  "Zoë Ro_13_assignsubmission_file_/w.zip!__MACOSX/w/._m.c",
                  "Bo Ek_14_assignsubmission_onlinetext/onlinetext.html", "__MACOSX/._x.py",
                  "grades.csv", "mystery.py"}),
      "Ada Li#11: a.py b_2.py\nAda Li#12: src/m.c\nBo Ek#14: onlinetext.html\nZoë Ro#13: "
      "w.zip/w/m.c\n"
      "mystery.py: it is unclear whose it i\n");
}

TEST(Download, OfCanvas) {
  EXPECT_EQ(sorted_out({"all/liada_7_100_Main.java", "all/liada_LATE_7_230_Main-1.java",
                        "all/ekbo_8_120_hw_1_2.zip!a.py", "all/ekbo_8_text.html",
                        "all/LATE_anon_Ab3xY_130_a-0a1b2c3d-0000-1111-2222-0123456789ab.c"}),
            "anon#Ab3xY: a.c\nekbo#8: hw_1_2.zip/a.py text.html\nliada#7: Main.java\n");
}

TEST(Download, OfGoogleClassroom) {
  EXPECT_EQ(
      sorted_out({"Classroom/Othello/Ada Li - board.py", "Classroom/Othello/Ada Li - board(1).py",
                  "Classroom/Othello/discs - Bo Ek.py", "Classroom/Othello/main(2).py",
                  "Classroom/Othello/Task.docx"}),
      "Ada Li#: board.py\nBo Ek#: discs.py\nClassroom/Othello/main(2).py: it is unclear whose it "
      "i\n");
}

TEST(Download, OfGitHubClassroom) {
  const std::string both = "ada-l#ada-l: m.c\nbo#bo: src/m.c\n";
  EXPECT_EQ(sorted_out({"hw-1-submissions/hw-1-ada-l/m.c", "hw-1-submissions/hw-1-bo/src/m.c"}),
            both);
  EXPECT_EQ(
      sorted_out({"hw-ada-l/m.c", "hw-ada-l/.git/HEAD", "hw-bo/src/m.c", "hw-bo/.github/x.py"}),
      both);
}

TEST(Download, OneStudentsBadZipCostsNobodyElse) {
  EXPECT_EQ(sorted_out({"ada.py", "bo.zip!huge.py", "cy.zip!../../out.py", "di.zip",
                        "eva.zip!a.zip!b.zip!c.zip!m.c", "flo.rar"}),
            "ada#: ada.py\nbo.zip: the zip holds more than \ncy.zip: the zip has the path '..\n"
            "di.zip: the zip is damaged, or i\neva.zip: it has zips more than 3 \nflo.rar: Ludex "
            "unpacks only zips;\n");
}

TEST(Download, TheProgramIsFoundAmongOtherSources) {
  const Shell shell;
  shell.prepare(R"sh(mkdir -p class/{ada,bo,cy}; cd class
    echo 'def read(): return input()' >ada/board.py; echo 'from board import read; print(2, 2)' >ada/play.py
    echo 'import play' >ada/test_play.py
    echo 'int getchar(void), puts(const char*); int main(void) { getchar(); puts("2 2"); }' >bo/play.c
    echo 'int main(void) { return 1; }' >bo/check.c; echo 'print("a 0")' >bo/make_input.py
    echo 'input()' | tee cy/one.py >cy/two.py)sh");
  EXPECT_THAT(shell.run("ludex grade othello --submissions class --count 1 --no-sandbox --csv").out,
              AllOf(HasSubstr("\nada,Python,accepted"), HasSubstr("\nbo,C,accepted"),
                    HasSubstr("it has both 'one.py' and 'two.py'")));
}

TEST(Download, ALaterUploadCountsWhateverItsName) {
  const Shell shell;
  shell.prepare(R"sh(mkdir class; cd class
    echo 'input(); print(0, 0)' | tee ada_1_100_main.py >bo_2_101_main.py
    echo 'input(); print(2, 2)' >ada_1_200_mended.py; echo 'print("Hello")' >bo_2_201_hello.py)sh");
  const Finished run =
      shell.run("ludex grade othello --submissions class --count 1 --no-sandbox --csv");
  EXPECT_THAT(run.out, AllOf(HasSubstr("\nada,Python,accepted"), HasSubstr("found '0 0'")));
  EXPECT_THAT(run.err, HasSubstr("'mended.py' is taken as the program, and not 'main.py'"));
}

TEST(Download, OfSeveralClasses) {
  EXPECT_EQ(sorted_out({"Period 1/Ada/m.c", "Period 1/Bo/m.c", "Period 2/Cy.c", "Period 2/Di.c"}),
            "Ada#: m.c\nBo#: m.c\nCy#: Cy.c\nDi#: Di.c\n");
}

TEST(Download, GivesAFileForEachGradebook) {
  const Shell shell;
  write_download(shell,
                 {"Ada Li_11_assignsubmission_file/a.py", "Bo Ek_12_assignsubmission_file/a.pdf"},
                 "print(2, 2)");
  const std::string grade =
      "ludex grade othello --submissions download.zip --count 1 --no-sandbox --gradebook ";
  EXPECT_THAT(
      shell.run(grade + "moodle").out,
      StartsWith(
          "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"
          "Participant 11,Ada Li,100,100,-,\nParticipant 12,Bo Ek,,100,-,\"no source"));
  EXPECT_THAT(shell.run(grade + "canvas").err, HasSubstr("needs the id that canvas puts"));
  write_download(shell, {"liada_11_1_a.py", "ekbo_12_2_a.pdf"}, "print(2, 2)");
  EXPECT_EQ(shell.run(grade + "canvas").out,
            "Student,ID,SIS User ID,SIS Login ID,Section,Othello from Three Starts\n"
            "Points Possible,,,,,100\nekbo,12,,,,\nliada,11,,,,100\n");
}

TEST(Download, IsALeaguesRoster) {
  const Shell shell;
  write_download(shell, {"ada_1_10_it's.py", "bo_2_11_bot.zip!bot.py", "cy_3_12_bot.c"},
                 file_content(source_path("examples/bots/plain.py")));
  const std::string league =
      "ludex match othello --roster download.zip --games 2 --db league.db --no-sandbox --json";
  const Finished first = shell.run(league);
  EXPECT_THAT(first.out, AllOf(HasSubstr("ada (1)"), HasSubstr("bo (2)"),
                               HasSubstr(R"x("not_started":["cy (3)"])x")));
  EXPECT_THAT(first.err, HasSubstr("cy_3_12_bot.c: error: it cannot be built"));
  EXPECT_THAT(shell.run(league).err, HasSubstr("reused 2 games"));
}

}  // namespace
}  // namespace ludex::test
