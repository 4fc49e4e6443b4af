import { stepsOf } from "../../src/api/teaching/named_deeds.ts";
import { pointIn } from "../../src/domain/geometry.ts";
import { parseKeys } from "../../src/domain/input/key_parser.ts";
import { interpret } from "../../src/domain/teaching/interpret.ts";
import { Timeline } from "../../src/domain/teaching/timeline.ts";
import { assert } from "../support/assert.ts";
import { element, rect, snapshot, view } from "../support/scenes.ts";

/** A form on which gestures are made. After each, it is read unless `unread` is on. */
class Desk {
  timeline = new Timeline();
  time = 0;
  unread = false;

  constructor(...controls) {
    this.controls = controls.map(([role, name, more], at) =>
      element(role, name, { bounds: rect(10, 10 + at * 30), ...more })
    );
    this.look();
  }

  named(name) {
    const all = (one) => [one, ...one.children.flatMap(all)];
    return this.controls.flatMap(all).find((one) => one.name === name);
  }

  look() {
    const now = snapshot(view(structuredClone(this.controls)));
    const focus = now.views[0].nodes.find(({ element }) => element.focused);
    this.timeline.addLook({ start: this.time += 500, end: this.time += 50, snapshot: now, focus });
  }

  focus(name) {
    for (const control of this.controls) control.focused = control.name === name;
  }

  #make(gestures, effect) {
    for (const gesture of gestures) {
      this.timeline.gestures.push({ time: this.time += 50, window: 1, pid: 1, ...gesture });
    }
    effect?.();
    if (!this.unread) this.look();
  }

  click(name, effect = () => this.focus(name), button = "left") {
    const at = { button, modifiers: [], point: pointIn(this.named(name).bounds) };
    this.#make([{ kind: "press", ...at }, { kind: "release", ...at }], effect);
  }

  press(keys, effect) {
    this.#make(parseKeys(keys).map((chord) => ({ kind: "key", chord })), effect);
  }

  type(text) {
    const field = this.controls.find(({ focused }) => focused);
    for (const char of text) this.press(char, () => field?.value !== undefined && (field.value += char));
  }

  get steps() {
    this.look();
    return stepsOf(interpret(this.timeline));
  }

  get lines() {
    return this.steps.map(({ tool, arguments: { window: _, ...args } }) =>
      [tool, ...Object.values(args)].join(" ")
    );
  }
}

const edit = (name) => ["edit", name, { value: "" }];

Deno.test("a field gives its final value once, and of keys only commands are kept", () => {
  const desk = new Desk(edit("Name"), edit("Passed"), edit("City"), ["button", "Save"]);
  desk.click("Name");
  desk.type("zox");
  desk.press("backspace", () => desk.named("Name").value = "zo");
  desk.type("e");
  desk.press("tab", () => desk.focus("Passed"));
  desk.press("tab", () => desk.focus("City"));
  desk.press("ctrl+v", () => desk.named("City").value = "Kyiv");
  desk.press("left home ctrl+a ctrl+c alt+tab");
  desk.press("ctrl+s", () => desk.named("Name").value = desk.named("City").value = "");
  desk.press("tab", () => desk.focus("Save"));
  desk.press("space");
  assert.deepEqual(desk.lines, [
    'set edit "Name" zoe',
    'set edit "City" Kyiv',
    "shortcut ctrl+s",
    'click button "Save"',
  ]);
});

Deno.test("a field that the program fills is no step, even where the focus jumps into it", () => {
  const desk = new Desk(edit("Code"), edit("Next"), edit("Price"));
  desk.click("Code");
  desk.press("7", () => {
    [desk.named("Code").value, desk.named("Price").value] = ["7", "9.99"];
    desk.focus("Next");
  });
  assert.deepEqual(desk.lines, ['set edit "Code" 7']);
});

Deno.test("a click is named by what was there before the program reacted", () => {
  const desk = new Desk(["button", "Next"]);
  desk.click("Next", () => Object.assign(desk.named("Next"), { name: "Finish", id: "other" }));
  assert.deepEqual(desk.lines, ['click button "Next"']);
});

Deno.test("a click on a page that was never read, on a drawn area or on a twin is listed", () => {
  const desk = new Desk(["button", "Next"], ["pane", "", { opaque: true }], ["button", "Go"], [
    "button",
    "Go",
  ]);
  desk.click("");
  desk.click("Go");
  desk.unread = true;
  desk.click("Next", () => Object.assign(desk.named("Next"), { name: "Finish", id: "second" }));
  desk.time += 1000;
  desk.click("Finish", () => desk.controls.shift());
  assert.deepEqual(desk.lines, [
    'unfinished a click at (60,50) in "Shop"',
    'unfinished click on one of several like button "Go" in "Shop"',
    'click button "Next"',
    'unfinished a click at (60,20) in "Shop"',
  ]);
});

Deno.test("a value that a command cleared before it was read is marked as unsure", () => {
  const desk = new Desk(edit("Name"));
  desk.click("Name");
  desk.type("zo");
  desk.unread = true;
  desk.type("e");
  desk.press("ctrl+s", () => desk.named("Name").value = "");
  assert.deepEqual([desk.steps[0].arguments.value, desk.steps[0].unsure], ["zo", true]);
});

Deno.test("Enter is a line break in a field of several lines, and otherwise a command in its field", () => {
  const desk = new Desk(["edit", "Notes", { value: "", multiline: true }], edit("Search"));
  desk.unread = true;
  desk.click("Notes");
  desk.type("a");
  desk.press("enter", () => desk.named("Notes").value += "\n");
  desk.unread = false;
  desk.type("b");
  desk.click("Search");
  desk.type("c");
  desk.press("enter");
  assert.deepEqual(desk.lines, ['set edit "Notes" a\nb', 'set edit "Search" c', 'type edit "Search"  true']);
});

Deno.test("keys in a list that was never seen open only choose its option", () => {
  const desk = new Desk(["combobox", "Land", { value: "Peru", expanded: false }]);
  desk.unread = true;
  desk.click("Land");
  desk.press("down down enter", () => desk.named("Land").value = "Spain");
  assert.deepEqual(desk.lines, ['set combobox "Land" Spain']);
});

Deno.test("no key of a password is kept, after a mnemonic or once it has been shown", () => {
  const desk = new Desk(["edit", "PIN", { password: true }]);
  desk.unread = true;
  desk.press("alt+p", () => desk.focus("PIN"));
  desk.type("qq");
  desk.unread = false;
  desk.press("q ctrl+alt+q");
  Object.assign(desk.named("PIN"), { id: "shown", password: false, value: "qqq" });
  desk.look();
  desk.type("q");
  assert.deepEqual(desk.lines, ["shortcut alt+p", 'set edit "PIN"']);
  assert.ok(desk.steps[1].password);
});

Deno.test("the radio button that stays chosen is set, and a box by its last state", () => {
  const desk = new Desk(["radiobutton", "Post", { selected: false }], ["radiobutton", "Air", {
    selected: false,
  }], ["checkbox", "Gift", { toggle: "unchecked" }]);
  const choose = (name) =>
    desk.click(name, () => desk.controls.slice(0, 2).forEach((one) => one.selected = one.name === name));
  choose("Post");
  choose("Air");
  desk.click("Gift", () => desk.named("Gift").toggle = "checked");
  assert.deepEqual(desk.lines, ['set radiobutton "Air" checked', 'set checkbox "Gift" checked']);
});

Deno.test("a way through menus is one step, and a menu that is left again is none", () => {
  const item = (name, y, more) => element("menuitem", name, { bounds: rect(200, y), ...more });
  const desk = new Desk(["menuitem", "File", { expanded: false, bounds: rect(200, 0, 200, 20) }]);
  const open = () => Object.assign(desk.named("File"), { expanded: true, children: [item("Save", 20)] });
  const close = () => Object.assign(desk.named("File"), { expanded: false, children: [] });
  desk.click("File", open);
  desk.press("escape", close);
  desk.click("File", open);
  desk.click("Save", close);
  desk.press("alt+f", open);
  desk.press("s", close);
  assert.deepEqual(desk.lines, ["menu File > Save", "shortcut alt+f s"]);
});

Deno.test("a control that the person had to wait for is waited for, however long they took", () => {
  const desk = new Desk(["button", "Search"], ["button", "Open", { disabled: true }], ["button", "Close"]);
  const idle = () => Array.from({ length: 30 }, () => desk.look());
  desk.click("Search");
  idle();
  desk.named("Open").disabled = false;
  idle();
  desk.click("Open");
  idle();
  desk.click("Close");
  assert.deepEqual(desk.lines, [
    'click button "Search"',
    'wait button "Open" enabled',
    'click button "Open"',
    'click button "Close"',
  ]);
  assert.ok(desk.timeline.looks.length < 40);
});
