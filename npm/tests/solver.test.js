// WebAssembly has vector code and a word size of its own, and must still search as native code does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { COMMAND, LUDEX, objectsIn, run, source } from "./package.js";

// Games of our own bots, stopped with 18 empty squares.
const endings = `
c4c5d6e3c6c7d3b6f4c3e6f3b5a4d7d8e7g4c8b8f5g6g5b4h3f6b3e8f7h6d2d1e2h4c1f1e1g2g3b1h1f8
c4c5d6e3c6c7f3f4e7b5a4c3b8f8e6d7g3f7f6f5g5g6g8h8e2h5e8g4h4h3b3g7h6h7c2d8c8b2b1c1d1e1
e6f4c3d6e3d3c6b3c5f3c2c4f5d7b4d2e1g6c7f7e8a4f6e7d8d1e2f1b5f8g5h6a3b6a5c8g4h5f2g3b1a7
e6f4c3d6e3d3g3f3f2g4f5e2e1g5c2f6h5d2g6b3b4c1a4c4c7c6c5b6d1f1a5a6a7b5e7f7b2c8d7b1b7a1
`;

function assertSameSearch(words, input) {
  const [ours, expected] = [COMMAND, LUDEX].map((program) => {
    const { stdout, stderr, status } = run(program, [...words, "--threads=1", "--json"], { input });
    assert.equal(status, 0, stderr);
    return objectsIn(stdout).map((object) => ({ ...object, seconds: 0 }));
  });
  assert.deepEqual(ours, expected);
  return ours;
}

test("the program uses WebAssembly's vectors", () => {
  assert.match(run(COMMAND, ["--version"]).stdout, /simd: wasm/);
});

test("the solver finds the native scores and lines in the same nodes, with any size of table", () => {
  for (const mib of ["1", "37"]) {
    const solutions = assertSameSearch(["solve", "--hash", mib], endings);
    assert.equal(solutions.filter(({ exact, nodes }) => exact && nodes > 10_000).length, 4);
  }
});

test("an analysis has the native estimates", () => {
  const game = [`${source}/examples/club.pgn`, "--number=1"];
  const [{ moves }] = assertSameSearch(["analyze", ...game, "--depth=6", "--exact=12"]);
  assert.ok(moves.some(({ exact }) => !exact));
});
