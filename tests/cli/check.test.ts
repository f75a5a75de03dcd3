import { expect, test } from "vitest";
import { expectRefusal, folderWith, gunnery } from "./support.ts";

const gunScene = (props) => `{ "Ship": { "components": { "MachineGun": {\n${props.join(",\n")}\n} } } }`;
const FILES = {
  "good.json": `\uFEFF// as people write them\r\n${gunScene(['"firerate": "4",'])}`,
  "misspelt.json": gunScene(['"sprad": 0']),
  "wrong.json": gunScene(['"fireRate": -1', '"sprad": 0', '"bulletSpeed": "9,5"']),
  "cut.json": '{ "Ship": {\n"components": ',
};
const check = (...args) => gunnery(["check", ...args], folderWith(FILES));

test("a good file gives no findings", () => {
  expect(check("good.json")).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "Checked 1 file: 0 errors, 0 warnings.\n",
  });
});

test("lists every finding in the order of the file", () => {
  const { stdout, status } = check("wrong.json");
  expect(stdout.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/^wrong.json:2:\d+: (?!warning).*Ship.*MachineGun.*fireRate/),
    expect.stringMatching(/^wrong.json:3:\d+: warning: .*sprad.*spread/),
    expect.stringMatching(/^wrong.json:4:\d+: (?!warning).*bulletSpeed/),
  ]);
  expect(status).toBe(1);
});

test("a warning fails only with --strict", () => {
  expect(check("misspelt.json").status).toBe(0);
  expectRefusal(check("--strict", "misspelt.json"), /^misspelt.json:2:\d+: (?!warning).*sprad/);
});

test("goes on past a file that is broken or missing", () => {
  const result = check("cut.json", "absent.json", "misspelt.json", "good.json");
  expectRefusal(result, /^cut.json:2:\d+: .*\nabsent.json: no such file or directory\nmisspelt.json:2:/s);
  expect(result.stderr).toMatch(/^Checked 4 files/);
});
