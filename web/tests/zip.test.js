// Zips of records, made by Python's zipfile. `ludex judge` on the folder says what they hold.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { scenariosOn, visit } from "./browser.js";
import { savedBy } from "./downloads.js";
import { ludex, startServer, temporaryFolder } from "./server.js";

const server = await startServer();
after(() => server.stop());
const scenario = scenariosOn(server);

const cwd = temporaryFolder();
const run = (program, words, input) => execFileSync(program, words, { cwd, input, stdio: "pipe" });
const pgn = (black) => `[Black "${black}"]\n[White "Boris"]\ne6 f4 e3 f6 g5 d6 e7 f5 c5\n\n`;
for (const [path, text] of Object.entries({
  "a/games.pgn": pgn("Ada") + pgn("Alan"),
  "b/games.pgn": pgn("Grace"),
  "b/deep/Zoë.TXT": "f5d6c3\n",
  "b/notes.md": "No record",
  "b/.draft.pgn": pgn("Hidden"),
  "__MACOSX/a/games.pgn": "\0\x05\x16\x07",
})) {
  mkdirSync(dirname(`${cwd}/club/${path}`), { recursive: true });
  writeFileSync(`${cwd}/club/${path}`, text);
}
// Each folder gets its own tables, in which the same number is another player.
run(ludex, ["convert", "--to", "wthor", "-o", "club/a/year.wtb"], pgn("Edsger"));
run(ludex, ["convert", "--to", "wthor", "-o", "club/b/year.wtb"], pgn("Donald"));

/** The statements have `z`, a new zip. */
function zip(name, statements) {
  const opening = `with zipfile.ZipFile("made", "w", zipfile.ZIP_DEFLATED) as z:`;
  run("python3", ["-c", `import pathlib, zipfile\n${opening}\n  ${statements}`]);
  return { name, mimeType: "application/zip", buffer: readFileSync(`${cwd}/made`) };
}
const wholeFolder = `[z.write(p, p.relative_to("club")) for p in pathlib.Path("club").rglob("*")]`;
const club = zip("club.zip", wholeFolder);
const changed = (file, edit) => ({
  ...file,
  buffer: Buffer.from(edit(file.buffer.toString("latin1")), "latin1"),
});

const downloaded = async ({ page, button }, what) =>
  String(await savedBy(page, button(`Download the ${what}`)));

scenario("a zip is judged as its folder is, to the byte", "review", async (tools) => {
  const { page, button, look } = tools;
  await page.getByLabel("Choose files").setInputFiles(club);
  await page.getByRole("heading", { name: "6 games" }).waitFor();
  for (const name of ["Ada", "Grace", "Edsger", "Donald"])
    await button(`${name} against`).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  await look("review-zip");
  assert.equal(await downloaded(tools, "verdicts"), String(run(ludex, ["judge", "club"])));
  assert.equal(
    await downloaded(tools, "explanations"),
    String(run(ludex, ["judge", "--explain", "club"])),
  );
});

test("a pasted record's verdicts are those of standard input", async () => {
  const tools = await visit(server, "desktop", "review");
  const text = "f5d6\nf5a1\ne6f4e3f6g5d6e7f5c5\n";
  await tools.page.getByLabel("The record").fill(text);
  await tools.press(tools.button("Judge"));
  const printed = run("sh", ["-c", '"$0" judge || true', ludex], text);
  assert.equal(await downloaded(tools, "verdicts"), String(printed));
  await tools.leave();
});

test("the explorer and the drills take zips, and a year of WTHOR counts once", async () => {
  const { page, leave } = await visit(server, "desktop", "drills");
  const choose = (file) => page.getByLabel("Choose archives").setInputFiles(file);
  await choose(club);
  await page.getByText("From 6 games.").waitFor();
  await page.goto(`${server.url}/#study`);
  await page.getByRole("tab", { name: "Explorer" }).click();
  const year = `z.write("club/a/year.wtb", "WTH_2020.wtb")`;
  await choose(zip("old.zip", year));
  await page.getByText("From 7 games.").waitFor();
  await choose(zip("new.zip", `${year}; z.write("club/a/games.pgn", "a/games.pgn")`));
  await page.getByText("From 9 games.").waitFor();
  await leave();
});

test("old names, Zip64, stored files and the most files are read", async () => {
  const { page, leave } = await visit(server, "desktop", "review");
  const choose = (file) => page.getByLabel("Choose files").setInputFiles(file);
  const dos = zip("dos.zip", `z.writestr("Zo#/L#vy.txt", "f5d6", zipfile.ZIP_STORED)`);
  await choose(changed(dos, (bytes) => bytes.replaceAll("Zo#/L#vy", "Zo\x89\\L\x82vy")));
  await page.getByText("dos/Zoë/Lévy.txt").waitFor();
  await choose(zip("wide.zip", `zipfile.ZIP64_LIMIT = 1; ${wholeFolder}`));
  await page.getByRole("heading", { name: "6 games" }).waitFor();
  await choose(zip("many.zip", `[z.writestr(f"{n}.txt", "f5d6") for n in range(250)]`));
  await page.getByRole("heading", { name: "250 games" }).waitFor();
  await leave();
});

test("a zip that cannot be used is named, and what was open stays", async () => {
  const { page, leave } = await visit(server, "desktop", "review");
  const choose = (file) => page.getByLabel("Choose files").setInputFiles(file);
  await choose(club);
  const games = page.getByRole("heading", { name: "6 games" });
  await games.waitFor();
  const plain = zip("x.zip", `z.writestr("g.txt", "f5d6", zipfile.ZIP_STORED)`);
  const blanks = (files, mib) =>
    zip("x.zip", `[z.writestr(f"{n}.txt", b" " * (${mib} << 20)) for n in range(${files})]`);
  const inDirectory = (file, at, bytes) =>
    changed(file, (all) => {
      const start = all.lastIndexOf("PK\x01\x02") + at;
      return all.slice(0, start) + bytes + all.slice(start + bytes.length);
    });
  for (const [file, message] of [
    [changed(plain, (bytes) => bytes.slice(0, -30)), "X.zip is damaged, or is no zip file."],
    [changed(plain, (bytes) => bytes.replace("f5d6", "f5f6")), "X.zip is damaged at g.txt."],
    [inDirectory(plain, 8, "\x01"), "X.zip is encrypted."],
    [inDirectory(blanks(1, 1), 24, "\x09\0\0\0"), "X.zip is damaged at 0.txt."],
    [zip("x.zip", `z.writestr("g.txt", "f5", zipfile.ZIP_BZIP2)`), "other than the usual Deflate"],
    [zip("x.zip", `z.writestr("a.png", "")`), "X.zip has no file of games."],
    [blanks(3, 22), "more than 64 MiB"],
    [blanks(1, 33), "X/0.txt is larger than 32 MiB"],
    [blanks(251, 0), "or 250 files"],
  ]) {
    await choose(file);
    await page.getByRole("alert").getByText(message).waitFor();
  }
  await page.reload();
  await games.waitFor();
  await leave();
});
