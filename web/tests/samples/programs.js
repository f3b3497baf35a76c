import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { needs } from "../optional.js";
import { runProgram } from "../running.js";

/** A new, empty folder, which the caller removes. */
export const emptyFolder = () => mkdtempSync(join(tmpdir(), "planscope-"));

/** Compiles C# files as one program. Their paths are whole, or under `web/`. A warning is an error. */
export function compile(files, program) {
  needs("Mono");
  runProgram("mcs", ["-langversion:6", "-warnaserror", `-out:${program}`, ...files.map((file) => resolve("web", file))]);
}

/** Runs a compiled program on lines of input, and returns the lines that it prints. */
export const mono = (program, input) => execFileSync("mono", [program], { input: input.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 }).split(/\r?\n/).slice(0, -1);

/** Compiles files as one program, and returns the lines that it prints. */
export function csharp(files, input = []) {
  const folder = emptyFolder();
  const program = join(folder, "program.exe");
  try {
    compile(files, program);
    return mono(program, input);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
