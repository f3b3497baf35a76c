/** Runs other programs, on Windows too. There `npm` is a batch file, which Node will not start by itself. */

import spawn from "cross-spawn";

/** Gives what the program prints. If it fails, so does this, with all that it printed. */
export function runProgram(program, args, options) {
  const { error, status, stdout, stderr } = spawn.sync(program, args, { encoding: "utf8", maxBuffer: 1 << 26, ...options });
  if (error || status !== 0) throw error ?? new Error(`${program} ${args.join(" ")} ended with ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** A path as `sh` takes it, which on Windows is not with backslashes. */
export const forShell = (path) => path.replaceAll("\\", "/");
