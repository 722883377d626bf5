#!/usr/bin/env node
// `npx ludex`: the C++ program, on a file system that is mended to behave as a native one does.
import { existsSync, fstatSync, readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isatty } from "node:tty";
import start, { type FileSystem } from "./command.js";
import { FILES, fileFor } from "./files.js";

const EAGAIN = 6; // as Emscripten numbers it

/** Emscripten takes every standard stream for a terminal, and a pipe or a link for a plain file. */
function mendStreams(system: FileSystem) {
  for (const stream of system.streams) stream.tty = isatty(stream.nfd);
  const { open } = system;
  system.open = (...given) => {
    const stream = open(...given);
    const status = fstatSync(stream.nfd);
    stream.seekable = status.isFile() || status.isDirectory();
    stream.node.mode = status.mode;
    return stream;
  };
}

/** Any Node.js process that shares a pipe, such as npx, may have made it non-blocking. */
function waitForPipes(system: FileSystem) {
  const never = new Int32Array(new SharedArrayBuffer(4));
  for (const name of ["read", "write"] as const) {
    const attempt = system[name];
    system[name] = (...given) => {
      for (;;) {
        try {
          return attempt(...given);
        } catch (error) {
          if ((error as { errno?: number }).errno !== EAGAIN) throw error;
          Atomics.wait(never, 0, 0, 1);
        }
      }
    };
  }
}

/** Emscripten cannot name such a file, and would fail to list its whole folder. */
function skipBadNames(system: FileSystem) {
  const { readdir } = system;
  const told = new Set<string>();
  system.readdir = (folder) =>
    readdir(folder).filter((name) => {
      const path = `${folder}/${name}`;
      if (!name.includes("\ufffd") || existsSync(path)) return true;
      const warning = `ludex: warning: skipped ${JSON.stringify(path)}, whose name is not UTF-8`;
      if (!told.has(path)) console.error(warning);
      told.add(path);
      return false;
    });
}

const withSlashes = (path: string) => path.replaceAll("\\", "/");

/**
 * The C++ knows only paths that begin with a slash, so it takes C:/a for a relative one and makes
 * /D:/b/C:/a of it. No name on Windows has a colon, so the last drive is where the path begins.
 */
function knowDrives(system: FileSystem) {
  system.cwd = () => withSlashes(process.cwd()).replace(/^(?!\/)/, "/");
  const onDrive = (path: unknown) =>
    typeof path === "string" ? path.replace(/^.*[\\/](?=[a-z]:([\\/]|$))/i, "") : path;
  const calls = "chmod lookupPath mkdir open readdir readlink rename rmdir stat unlink".split(" ");
  for (const name of calls) {
    const call = Reflect.get(system, name) as (...given: unknown[]) => unknown;
    Reflect.set(system, name, (...given: unknown[]) => call(...given.map(onDrive)));
  }
}

const isWindows = process.platform === "win32";
const spelled = (word: string) => (isWindows ? withSlashes(word) : word);
const program = await start({
  preRun: ({ ENV }) =>
    Object.assign(ENV, process.env, { HOME: spelled(homedir()), TMPDIR: spelled(tmpdir()) }),
  embedded: (name) => readFileSync(FILES[fileFor(name)]()),
});
mendStreams(program.FS);
waitForPipes(program.FS);
skipBadNames(program.FS);
if (isWindows) knowDrives(program.FS);
process.exitCode = program.callMain(process.argv.slice(2).map(spelled));
