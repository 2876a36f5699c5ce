import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WorldFile } from "../../preview/server/world-file";
import { contents, scratch } from "./scratch";

const open = (folder: string) => new WorldFile(folder, "ordeal", false);

test("a data folder serves one preview at a time", () => {
  const folder = scratch();
  const first = open(folder);
  expect(() => open(folder)).toThrow(/Another preview .* is using/);
  first.close();
  open(folder).close();
  expect(contents(folder)).toEqual({});
});

test("the lock of a running process holds, and that of one that has ended does not", () => {
  expect(() => open(scratch({ "preview.lock": String(process.ppid) }))).toThrow(`process ${process.ppid}`);
  const { pid } = spawnSync(process.execPath, ["--version"]);
  const folder = scratch({ "preview.lock": String(pid) });
  open(folder);
  expect(contents(folder)).toEqual({ "preview.lock": String(process.pid) });
});

test("a world that cannot be read is refused by name, and left as it was", () => {
  const files = { "world.json": '{"tables":{"Actor":[{},null]}}' };
  const folder = scratch(files);
  expect(() => open(folder)).toThrow("Actor number 2 is not a document");
  expect(contents(folder)).toEqual(files);
});

test("a preview whose terminal is closed saves its world, and frees the folder", async () => {
  const folder = scratch();
  const preview = spawn(process.execPath, ["dist/cli.js", "preview", "--port", "0", "--empty", "--data", folder]);
  onTestFinished(() => void preview.kill());
  await once(preview.stdout, "data");
  preview.kill("SIGHUP");
  expect(await once(preview, "exit")).toEqual([0, null]);
  expect(Object.keys(contents(folder))).toEqual(["world.json"]);
});
