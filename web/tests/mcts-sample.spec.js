/** The search that readers download plays Connect Four well, and alike in both languages. No browser is needed. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { search } from "../samples/mcts.mjs";
import { drive } from "./samples/mcts-driver.js";
import { compile, emptyFolder, mono } from "./samples/programs.js";

// One worker runs the whole file, so that the C# is compiled once.
test.describe.configure({ mode: "default" });

/** Holds only what a reader would have: in particular, no package.json. */
let folder;

test.beforeAll(() => {
  folder = emptyFolder();
  for (const file of ["mcts.mjs", "connect-four.mjs", "play.mjs"]) copyFileSync(`web/samples/${file}`, join(folder, file));
});

/** Not before it is wanted, so that the JavaScript is tested on a machine without Mono. */
function compileOnce() {
  if (existsSync(join(folder, "driver.exe"))) return;
  const library = ["samples/Mcts.cs", "samples/ConnectFour.cs"];
  compile([...library, "samples/Play.cs"], join(folder, "Play.exe"));
  compile([...library, "tests/samples/MctsDriver.cs"], join(folder, "driver.exe"));
}

test.afterAll(() => rmSync(folder, { recursive: true }));

const languages = {
  JavaScript: { run: drive, command: [process.execPath, "play.mjs"] },
  "C#": { run: (script) => mono(join(folder, "driver.exe"), script).map((line) => JSON.parse(line)), command: ["mono", "Play.exe"] },
};

/** Runs a terminal program on everything that is typed, up to the end of input. */
function play([program, file], options, input = "") {
  const { status, stdout, stderr } = spawnSync(program, [file, ...options], { cwd: folder, input, encoding: "utf8", timeout: 20_000 });
  return { status, stdout: stdout.replaceAll("\r", ""), stderr };
}

const SEEDS = [1, 2, 3, 4, 5];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// A position is the columns played so far, counted from 1. The moves in a result count from 0.
const DRAW = "373151162523353576746314524611522644642777";
const WINS = {
  "across, filling a gap": ["1122443", [1, 0]],
  "across, at the right edge": ["14455667", [0, 1]],
  upwards: ["1212121", [1, 0]],
  "upwards, to the top row": ["21121313131", [1, 0]],
  "on a rising diagonal": ["12233434474", [1, 0]],
  "on a falling diagonal": ["76655454414", [1, 0]],
};

/** A game that the search wins at a budget of 300 with seed 2. Column 1 is full when it is typed for the last time. */
const CLUMSY_GAME = ["", "   ", "four", "0", "8", "-1", "1.5", "1 2", "99999999999999999999", " 1 ", "1\r", "\t1", "1", "1", "1", "2"].join("\n");

for (const [language, { run, command }] of Object.entries(languages)) {
  test.describe(language, () => {
    if (language === "C#") test.beforeEach(compileOnce);

    test("four in a line wins in every direction, and three does not", () => {
      for (const [direction, [columns, rewards]] of Object.entries(WINS)) {
        const [before, won] = run([`rules ${columns.slice(0, -1)}`, `rules ${columns}`]);
        expect(before.moves, direction).toHaveLength(7);
        expect(won, direction).toEqual({ moves: [], rewards });
      }
    });

    test("a line does not wrap round the edge, a full column is no move, and a full board is a draw", () => {
      const [wrapped, fullColumn, fullBoard] = run(["rules 5162751", "rules 444444", `rules ${DRAW}`]);
      expect(wrapped.moves).toHaveLength(7);
      expect(fullColumn.moves).toEqual([0, 1, 2, 4, 5, 6]);
      expect(fullBoard).toEqual({ moves: [], rewards: [0.5, 0.5] });
    });

    test("the search takes an immediate win, for either player", () => {
      for (const [columns] of Object.values(WINS)) {
        for (const { move, statistics } of run(SEEDS.map((seed) => `search ${columns.slice(0, -1)} 500 ${seed}`))) {
          expect(statistics.find((tried) => tried.move === move).mean, columns).toBe(1);
          expect(drive([`rules ${columns.slice(0, -1)}${move + 1}`])[0].moves, columns).toEqual([]);
        }
      }
    });

    test("the search blocks an immediate loss, for either player", () => {
      for (const [columns, block] of [["12121", 1], ["11224", 3], ["172767", 7]]) {
        expect(run(SEEDS.map((seed) => `search ${columns} 1000 ${seed}`)).map(({ move }) => move + 1), columns).toEqual(SEEDS.map(() => block));
      }
    });

    test("the search beats a random player nearly always", () => {
      const rewards = run([0, 1].flatMap((side) => Array.from({ length: 10 }, (_, seed) => `match ${side} 200 ${seed}`)));
      expect(rewards.filter((reward) => reward === 1).length).toBeGreaterThanOrEqual(19);
    });

    test("visits add up to the budget, and the most visited move is played", () => {
      const budgets = [1, 3, 7, 8, 20, 30, 50, 500];
      for (const [columns, moves] of [["-", 7], ["444444", 6], [DRAW.slice(0, -1), 1]]) {
        run(budgets.map((budget) => `search ${columns} ${budget} 1`)).forEach(({ move, statistics }, index) => {
          const visits = statistics.map((tried) => tried.visits);
          expect(sum(visits)).toBe(budgets[index]);
          expect(new Set(statistics.map((tried) => tried.move)).size).toBe(Math.min(moves, budgets[index]));
          expect(move).toBe(statistics[visits.indexOf(Math.max(...visits))].move);
        });
      }
    });

    test("a finished game gives null, and a budget below 1 is an error", () => {
      const error = expect.stringMatching(/^The budget must be .*at least 1/);
      expect(run(["search 1212121 10 1", `search ${DRAW} 10 1`, "search - 0 1", "search - -5 1"])).toEqual([null, null, error, error]);
    });

    test("the terminal program plays a whole game, and asks again after bad input", () => {
      const { status, stdout, stderr } = play(command, ["300", "2"], CLUMSY_GAME);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      expect(stdout.match(/Type a number from 1 to 7\./g)).toHaveLength(9);
      expect(stdout.match(/Column 1 is full\./g)).toHaveLength(1);
      expect(stdout).toMatch(/ X X O O O O \.\n 1 2 3 4 5 6 7\n\nThe search wins\.\n$/);
      const tables = stdout.split("O plays column").slice(1);
      expect(tables.map((table) => sum([...table.matchAll(/^ +\d +(\d+) +\d\.\d\d$/gm)].map((row) => Number(row[1]))))).toEqual(Array(6).fill(300));
    });

    test("the terminal program announces a draw, and exits on a win while its input is still open", async () => {
      expect(play(command, ["1", "1"], [..."231273356147511556677"].join("\n")).stdout).toMatch(/It is a draw\.\n$/);

      const game = spawn(command[0], [command[1], "1", "1"], { cwd: folder, timeout: 20_000 });
      let printed = "";
      game.stdout.on("data", (text) => (printed += text));
      game.stdin.write("4\n4\n4\n4\n");
      expect(await once(game, "close")).toEqual([0, null]);
      expect(printed).toMatch(/You win\.\s+$/);
    });

    test("the terminal program needs no options, stops at the end of input, and refuses bad options", () => {
      expect(play(command, [], "4\n")).toMatchObject({ status: 0, stdout: expect.stringMatching(/budget is 10000 .*O plays column.*Goodbye\.\n$/s) });
      for (const options of [["0"], ["lots"], ["1000001"], ["10", "x"], ["10", "1", "1"]]) {
        expect(play(command, options)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^Usage: /) });
      }
    });
  });
}

test("both languages give identical statistics, which differ from seed to seed", () => {
  compileOnce();
  const script = ["-", "445", "444444", DRAW.slice(0, 20)].flatMap((columns) => [0, 1, 2, -7, 2 ** 31 - 1].map((seed) => `search ${columns} 1000 ${seed}`));
  const results = drive(script);
  expect(languages["C#"].run(script)).toEqual(results);
  expect(new Set(results.map((result) => JSON.stringify(result))).size).toBe(script.length);
});

test("both terminal programs print the same game", () => {
  compileOnce();
  const [javascript, csharp] = Object.values(languages).map(({ command }) => play(command, ["300", "2"], CLUMSY_GAME));
  expect(csharp).toEqual(javascript);
});

test("mcts.mjs explores with c = sqrt 2, in a game that is not Connect Four", () => {
  const ending = (reward) => ({ playerToMove: 1, legalMoves: () => [], reward: (player) => (player === 0 ? reward : 1 - reward) });
  const moves = Object.freeze(["win", "lose"]);
  const choice = { playerToMove: 0, legalMoves: () => moves, play: (move) => ending(move === "win" ? 1 : 0) };
  const losses = (budget) => search(choice, budget).statistics.find(({ move }) => move === "lose").visits;
  // After 5 visits the scores are 1.897 for "win" and 1.794 for "lose". After 6 they are 1.847 and 1.893.
  expect([losses(6), losses(7)]).toEqual([1, 2]);
});
