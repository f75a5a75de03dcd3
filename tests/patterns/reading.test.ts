import { createWorld, SceneError } from "gunnery";
import { describe, expect, test } from "vitest";
import { bulletmlWith, checkPattern } from "../../src/patterns/index.ts";
import { expectNear, refusalOf } from "../support/assertions.ts";
import { record, simulate, view } from "../support/running.ts";
import { body } from "../support/scenes.ts";
import {
  action,
  fire,
  labelled,
  pattern,
  perform,
  plugins,
  RIGHT,
  ref,
  repeat,
  speed,
  stage,
  top,
  wait,
} from "./support.ts";

const CLEAN = pattern(top(fire(RIGHT + speed(2))));

test.each(
  Object.entries({
    "a byte-order mark and a declaration": `\uFEFF<?xml version="1.0" encoding="Shift_JIS"?>\r\n${CLEAN}`,
    "a blank line before the declaration": `\n  <?xml version="1.0"?>${CLEAN}`,
    "a DOCTYPE": `<!DOCTYPE bulletml SYSTEM "bulletml.dtd">${CLEAN}`,
    "rules drawn in comments": CLEAN.replace("<fire>", "<!-- ---- <wait> ---- --><fire>").replace(
      "90",
      "9<![CDATA[0]]><!-- east -->",
    ),
    "a namespace prefix": CLEAN.replace(/<(\/?)/g, "<$1b:").replace(">", ' xmlns:b="urn:bulletml">'),
    "another letter case": CLEAN.replaceAll("direction", "Direction").replace("absolute", "Absolute"),
    "a bullet before its direction": pattern(top(`<fire><bullet/>${speed(2)}${RIGHT}</fire>`)),
  }),
)("a file with %s reads like a clean one", (_, xml) => {
  expect(checkPattern(xml)).toEqual({ errors: [], warnings: [] });
  expectNear(perform(xml, 1).velocities, [[2, 0]]);
});

describe("a fault gets its line and column", () => {
  test.each([
    ["<wait>1</wiat>", /malformed XML/],
    ['<actionRef label="tip"/>', /no <action> has the label "tip"; did you mean "top"/],
    ['<fireRef label="top"/>', /no <fire> has the label "top"/],
    ["<actionRef/>", /needs a label/],
    ["<wiat>1</wiat>", /no <wiat>; did you mean "wait"/],
    ["<speed>1</speed>", /<speed> cannot be inside <action>/],
    ["<fire/>", /needs <bullet> or <bulletRef>/],
    ["<repeat><times>2</times></repeat>", /needs <action> or <actionRef>/],
    ["<changeSpeed><speed>1</speed></changeSpeed>", /needs <term>/],
    ["<wait/>", /empty/],
    [wait("1 +"), /value is missing/],
    [wait("(1"), /never closed/],
    [wait("1)"), /closes nothing/],
    [wait("1 2"), /operator/],
    [wait("1,5"), /point/],
    [wait("$rnak"), /did you mean "\$rank"/],
    [wait("$0"), /not a number/],
    [wait("Math.abs(1)"), /"Math.abs" is not a number/],
    [wait("1/0"), /Infinity/],
    [wait("(".repeat(5000)), /limit of 1000 characters/],
  ])("%.50s", (command, message) => {
    const { errors } = checkPattern(`<bulletml>\r\n<!-- 弾\n-->${top(`\n  ${command}`)}</bulletml>`);
    expect(errors).toEqual([
      {
        line: 4,
        column: command.includes("</wiat>") && command.includes("<wait>") ? expect.any(Number) : 3,
        message: expect.stringMatching(message),
      },
    ]);
  });

  test.each([
    [" ", /empty/],
    ["<scene/>", /root element/],
    [pattern(labelled("action", "main", fire())), /starts with "top"/],
    [pattern(top(fire('<direction type="absolut">0</direction>'))), /did you mean "absolute"/],
    [Buffer.from(CLEAN, "utf16le"), /UTF-16/],
    [`${CLEAN}<!-- `, /comment/i],
    [" ".repeat(5e6), /limit of 4 MB/],
    [pattern(top("<action>".repeat(1000), "</action>".repeat(1000))), /"top" nests past the limit/],
    [pattern(top("<action>".repeat(50_000), "</action>".repeat(50_000))), /nest/],
  ])("in the whole: %#", (xml, message) => {
    expect(checkPattern(xml).errors[0]).toMatchObject({ line: 1, message: expect.stringMatching(message) });
  });

  test("and what is only doubtful is a warning", () => {
    const { errors, warnings } = checkPattern(pattern(top(`oops${fire('<speed typ="relative">1</speed>')}`), top()));
    expect(errors).toEqual([]);
    expect(warnings.map(({ message }) => message).join()).toMatch(/"oops".*no attribute "typ".*another <action>/);
  });

  test("in a scene, and in a write, which changes nothing", () => {
    const broken = pattern("\n", top(wait("x")));
    expect(refusalOf(stage(broken), { plugins }).message).toMatch(
      /^"Boss" Pattern.bulletml: line 2, column 21 of the XML: bad expression "x"/,
    );
    const boss = view(createWorld(stage(CLEAN), { plugins }), "Boss", "Pattern");
    expect(() => Object.assign(boss, { bulletml: broken })).toThrow(SceneError);
    expect(boss.bulletml).toBe(CLEAN);
  });
});

describe("a runaway is stopped by name, and the world goes on", () => {
  test.each([
    [labelled("action", "wild", ref("action", "wild")), /"wild" runs 100000 commands/],
    [labelled("action", "wild", repeat(1e15)), /"wild" runs 100000 commands/],
    [labelled("action", "wild", wait(1), ref("action", "wild"), fire()), /"wild" nests 1000 deep/],
    [labelled("action", "wild", fire("", action(repeat(1e9, wait(0))))), /"wild" runs 100000 commands/],
    [labelled("action", "wild", fire(speed("1 / ($rank - 0.5)"))), /"wild" has an expression that comes to Infinity/],
  ])("%#", (wild, message) => {
    const others = { Calm: body({ Pattern: { bulletml: CLEAN, pool: "Shots", loop: true } }) };
    const world = createWorld(
      stage(pattern(top(ref("action", "wild")), wild), { others, props: { loop: true }, shots: { Bullet: {} } }),
      { plugins },
    );
    expect(() => simulate(world, 20)).toThrow(message);
    const fired = record(world, "pattern.fired");
    simulate(world, 0.05);
    expect(fired.map(({ emitterId }) => emitterId)).toEqual(["Calm", "Calm", "Calm"]);
  });

  test("but not a pattern just inside the limit", () => {
    expect(perform(pattern(top(repeat(99_998, wait(0)), fire())), 1).shots).toHaveLength(1);
  });
});

describe("files", () => {
  const scene = stage(undefined, { props: { file: "./boss.xml" } });
  const shotsOf = (world) => {
    const fired = record(world, "pattern.fired");
    simulate(world, 0.1);
    return fired.length;
  };
  // "弾幕" in Shift_JIS.
  const shiftJis = Buffer.concat([
    Buffer.from("<!-- "),
    Buffer.from([0x92, 0x65, 0x96, 0x8b]),
    Buffer.from(` -->${CLEAN}`),
  ]);

  test.each([[{ "boss.xml": CLEAN }], [new Map([["boss.xml", shiftJis]])], [() => CLEAN]])(
    "come from the plugin: %#",
    (files) => {
      expect(shotsOf(createWorld(scene, { plugins: [bulletmlWith(files)], strict: true }))).toBe(1);
    },
  );

  test("are not needed by a save", () => {
    const save = createWorld(scene, { plugins: [bulletmlWith({ "boss.xml": CLEAN })] }).serialize();
    expect(shotsOf(createWorld(save, { plugins }))).toBe(1);
  });

  test("can be changed in play", () => {
    const files = { "boss.xml": CLEAN, "two.xml": pattern(top(fire(), fire())) };
    const world = createWorld(scene, { plugins: [bulletmlWith(files)] });
    const boss = view(world, "Boss", "Pattern");
    expect(() => Object.assign(boss, { file: "none.xml" })).toThrow(/cannot read "none.xml"/);
    expect(shotsOf(world)).toBe(1);
    boss.file = "two.xml";
    expect(shotsOf(world)).toBe(2);
    world.getEntity("Boss").add("Pattern", { file: "boss.xml" });
    expect(shotsOf(world)).toBe(1);
  });

  test("are named when they are missing or wrong", () => {
    const refusal = (files) => refusalOf(scene, { plugins: [bulletmlWith(files)] }).message;
    expect(refusalOf(scene, { plugins }).message).toMatch(/cannot read ".\/boss.xml".*bulletmlWith/);
    expect(refusal({})).toMatch(/not among the files/);
    expect(refusal(async () => CLEAN)).toMatch(/promise/);
    expect(refusal({ "boss.xml": "\n<bulletml/>" })).toMatch(/Pattern.file: .\/boss.xml:2:1: no <action>/);
  });
});
