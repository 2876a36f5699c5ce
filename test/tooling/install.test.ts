import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { defaultDataFolder, usualDataFolders } from "../../tools/cli/data-folder";
import { install } from "../../tools/cli/install";
import { contents, scratch } from "./scratch";

const TARGET = "Data/systems/ordeal";
const NEW = { "system.json": '{"id":"ordeal","version":"2.0.0"}', "ordeal.js": "new" };
const OLD = { "system.json": '{"id":"ordeal","version":"1.0.0"}', "ordeal.js": "old", "art/map.png": "a GM's own" };
const OTHERS = { "Data/worlds/a/world.json": "{}", "Data/systems/other/system.json": "{}" };

const under = (folder, files) => Object.fromEntries(Object.keys(files).map((f) => [`${folder}/${f}`, files[f]]));

describe("installing", () => {
  test("adds the system and nothing else, however often it is run", () => {
    const data = scratch(OTHERS);
    expect(install(scratch(NEW), data)[0]).toBe(`Installed Ordeal 2.0.0 in ${data}/${TARGET}`);
    install(scratch(NEW), data);
    expect(contents(data)).toEqual({ ...OTHERS, ...under(TARGET, NEW) });
  });

  test("replaces an earlier copy, and says where that is kept", () => {
    const data = scratch({ ...OTHERS, ...under(TARGET, OLD) });
    const [backup] = /ordeal-backups.*/.exec(install(scratch(NEW), data).join("\n"))!;
    expect(contents(data)).toEqual({ ...OTHERS, ...under(TARGET, NEW), ...under(backup, OLD) });
  });

  test("replaces a link, and leaves what it points to", () => {
    const data = scratch(OTHERS);
    const linked = scratch(OLD);
    fs.symlinkSync(linked, `${data}/${TARGET}`, "junction");
    install(scratch(NEW), data);
    expect(contents(`${data}/${TARGET}`)).toEqual(NEW);
    expect(contents(linked)).toEqual(OLD);
  });

  test("puts the earlier copy back if the swap fails halfway", () => {
    const data = scratch(under(TARGET, OLD));
    const { renameSync } = fs;
    const rename = vi.spyOn(fs, "renameSync");
    onTestFinished(() => rename.mockRestore());
    rename.mockImplementationOnce(renameSync).mockImplementationOnce(() => {
      throw new Error("EBUSY");
    });
    expect(() => install(scratch(NEW), data)).toThrow(/Close Foundry.*\nEBUSY/);
    expect(contents(`${data}/Data/systems`)).toEqual(under("ordeal", OLD));
  });

  test("clears up after an install that was killed, and keeps the copy that it had moved aside", () => {
    const killed = {
      ...under("Data/systems/.ordeal-a1b2c3/old", OLD),
      "Data/systems/.ordeal-d4e5f6/new/ordeal.js": "",
    };
    const data = scratch({ ...OTHERS, ...killed });
    const [backup] = /ordeal-backups.*/.exec(install(scratch(NEW), data).join("\n"))!;
    expect(contents(data)).toEqual({ ...OTHERS, ...under(TARGET, NEW), ...under(backup, OLD) });
    expect(fs.readdirSync(`${data}/Data/systems`).sort()).toEqual(["ordeal", "other"]);
  });

  test("takes a user-data folder that lies on a drive called Data", () => {
    const drive = scratch({ "Data/Foundry/Config/options.json": "{}" });
    install(scratch(NEW), `${drive}/Data/Foundry`);
    expect(contents(`${drive}/Data/Foundry/${TARGET}`)).toEqual(NEW);
  });

  test("warns of a folder that Foundry has not used", () => {
    expect(install(scratch(NEW), scratch()).join()).toContain('had no "Data" folder');
  });

  test.for([
    ["other files", under(TARGET, { "notes.txt": "" }), "", "something other than Ordeal"],
    ["another system", under(TARGET, { "system.json": '{"id":"other"}' }), "", "something other than Ordeal"],
    ["a checkout", under(TARGET, { ...OLD, ".git/HEAD": "" }), "", "is a git checkout"],
    ["a file", { file: "" }, "/file", "is not a folder"],
    ["the Data folder", OTHERS, "/Data", 'the folder that holds "Data"'],
    ["the modules folder", OTHERS, "/Data/modules", 'the folder that holds "Data"'],
    ["a world's folder", OTHERS, "/Data/worlds/a", 'the folder that holds "Data"'],
    ["a folder of art", OTHERS, "/Data/art/maps", 'the folder that holds "Data"'],
    ["the systems folder", OTHERS, "/Data/systems/", 'the folder that holds "Data"'],
  ])("refuses %s, and changes nothing", ([, files, suffix, message]) => {
    const data = scratch(files);
    expect(() => install(scratch(NEW), data + suffix)).toThrow(message);
    expect(contents(data)).toEqual(files);
  });
});

describe("the default folder", () => {
  test("is the one in Foundry's manual", () => {
    expect(usualDataFolders("win32", "C:\\a", { LOCALAPPDATA: "D:\\Local" })).toEqual(["D:\\Local\\FoundryVTT"]);
    expect(usualDataFolders("darwin", "/Users/a", {})).toEqual(["/Users/a/Library/Application Support/FoundryVTT"]);
    expect(usualDataFolders("linux", "/home/a", {})).toEqual([
      "/home/a/.local/share/FoundryVTT",
      "/home/a/FoundryVTT",
      "/local/FoundryVTT",
    ]);
  });

  test("is the first that exists", () => {
    const absent = `${scratch()}/none`;
    const present = scratch();
    expect(defaultDataFolder([absent, present, scratch()])).toBe(present);
    expect(() => defaultDataFolder([absent])).toThrow("ordeal install <folder>");
  });

  test("follows a data path set in Foundry's configuration", () => {
    const configured = (dataPath) => [scratch({ "Config/options.json": { dataPath } })];
    const moved = scratch();
    expect(defaultDataFolder(configured(moved))).toBe(moved);
    expect(() => defaultDataFolder(configured(`${moved}/none`))).toThrow("which is not there");
  });
});
