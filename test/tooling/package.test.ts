import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { dependencies, version } from "../../package.json";
import { listFiles, write } from "../../tools/files";
import { scratch } from "./scratch";

const cwd = mkdtempSync(path.join(tmpdir(), "ordeal-consumer-"));
const CLI = "node_modules/ordeal/dist/cli.js";
const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd, encoding: "utf8", timeout: 80_000 });

// Unpacks the tarball outside the checkout, beside its declared dependencies and no others.
beforeAll(() => {
  execSync(`npm pack --silent --ignore-scripts --pack-destination "${cwd}"`, { stdio: "pipe" });
  mkdirSync(`${cwd}/node_modules/ordeal`, { recursive: true });
  execFileSync("tar", ["-xzf", `ordeal-${version}.tgz`, "-C", "node_modules/ordeal", "--strip-components=1"], { cwd });
  for (const name of Object.keys(dependencies)) {
    mkdirSync(path.dirname(`${cwd}/node_modules/${name}`), { recursive: true });
    symlinkSync(path.resolve("node_modules", name), `${cwd}/node_modules/${name}`, "junction");
  }
  write(
    `${cwd}/use.mts`,
    `import { apply, type Command, create, inspect } from "ordeal/rules";
    const { state } = apply(create("points", { sta: 4, res: 3 }), { type: "add", condition: "nausea", amount: 5 });
    export const fromAMacro = (type: string): Command => ({ type, anyField: 1 });
    export const value: number | undefined = inspect(state).conditions.nausea?.value;`,
  );
  write(`${cwd}/misuse.mts`, `import { inspect } from "ordeal/rules"; inspect(42);`);
}, 60_000);
afterAll(() => rmSync(cwd, { recursive: true }));

test("ordeal/rules runs in Node", () => {
  const script = `import { apply, create, inspect } from "ordeal/rules";
    const { state } = apply(create("points", { sta: 4, res: 3 }), { type: "add", condition: "nausea", amount: 5 });
    process.stdout.write(JSON.stringify(inspect(state).conditions.nausea));`;
  expect(JSON.parse(node("--input-type=module", "-e", script).stdout)).toMatchObject({ value: 5, tier: "mild" });
});

test.for([
  ["bundler", "esnext"],
  ["node16", "node16"],
])("its typings pass good code and catch bad code under %s resolution", { timeout: 90_000 }, ([resolution, module]) => {
  const flags = ["--noEmit", "--strict", "--target", "es2023", "--module", module, "--moduleResolution", resolution];
  const tsc = path.resolve("node_modules/typescript/bin/tsc");
  const { stdout } = node(tsc, ...flags, "--skipDefaultLibCheck", "use.mts", "misuse.mts");
  expect(stdout.trim().split(/\n(?! )/)).toEqual([expect.stringMatching(/^misuse\.mts.*TS2345/)]);
});

test("ordeal install puts the whole system under Data/systems", () => {
  const data = scratch();
  expect(node(CLI, "install", data)).toMatchObject({ status: 0, stderr: "" });
  expect(listFiles(`${data}/Data/systems/ordeal`)).toEqual(listFiles("dist/ordeal"));
});

test("ordeal preview serves until it is told to stop", async () => {
  const args = [CLI, "preview", "--port", "0", "--generation", "13", "--data", scratch()];
  const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const exit = once(child, "exit");
  const [url] = /http:\S+/.exec(String(await Promise.race([once(child.stdout, "data"), exit]))) ?? [];

  expect(url).toBeDefined();
  expect((await fetch(url)).headers.get("content-type")).toContain("text/html");
  const manifest = await fetch(new URL("/systems/ordeal/system.json", url));
  expect(await manifest.json()).toMatchObject({ id: "ordeal", version });
  child.kill();
  expect(await exit).toEqual([0, null]);
});

test("ordeal preview says when its port is taken", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address();
  expect(node(CLI, "preview", "--port", String(port), "--data", scratch())).toMatchObject({
    status: 1,
    stderr: `ordeal: Port ${port} is in use. Choose another with --port.\n`,
  });
});

test.for([
  ["play", 'no command "play"'],
  ["install a b", "Give one folder"],
  ["install --force", "--force"],
  ["preview --port 70000", "--port must be a whole number"],
  ["preview --port 1.5", "--port must be a whole number"],
  ["preview --port", "--port"],
  ["preview --generation 12", "--generation must be 13 or 14"],
  ["preview --data=", "--data must name a folder"],
  ["preview --data use.mts", "--data must name a folder"],
])("ordeal %s fails with a message and no stack trace", ([line, message]) => {
  const { status, stderr } = node(CLI, ...line.split(" "));
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
