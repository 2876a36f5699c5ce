import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const PROBE = path.resolve("module/rulesets/probe.ts");

/** Compiles commands as a file of the project would have them, and returns those that are refused. */
function refusedAmong(commands: string[]): string[] {
  const config = JSON.parse(readFileSync("tsconfig.rules.json", "utf8"));
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const lines = commands.map((command, index) => `export const command${index}: Command = ${command};`);
  const source = [...lines, 'import type { Command } from "../engine";'].join("\n");

  const compilerHost = ts.createCompilerHost(options);
  compilerHost.readFile = (name) => (path.resolve(name) === PROBE ? source : ts.sys.readFile(name));
  const program = ts.createProgram([...fileNames, PROBE], options, compilerHost);
  const probe = program.getSourceFile(PROBE)!;
  const faults = program.getSemanticDiagnostics(probe);
  const faultyLines = faults.map(({ start = 0 }) => probe.getLineAndCharacterOfPosition(start).line);
  return commands.filter((_, line) => faultyLines.includes(line));
}

test("inside the project, a misspelt command type or field does not compile", { timeout: 60_000 }, () => {
  const right = [
    '{ type: "add", condition: "pain", amount: 2 }',
    '{ type: "endure", condition: "pain", amount: 2 }',
    '{ type: "batch", commands: [{ type: "eat" }] }',
  ];
  const wrong = [
    '{ type: "ad", condition: "pain" }',
    '{ type: "add", condition: "pain", ammount: 2 }',
    '{ type: "endur", condition: "pain" }',
    '{ type: "endure", condition: "pain", ammount: 2 }',
    '{ type: "eat", amount: 2 }',
    '{ type: "batch", commands: [{ type: "eet" }] }',
  ];
  expect(refusedAmong([...right, ...wrong])).toEqual(wrong);
});
