import { pick, selectorFor } from "../../src/domain/selectors/matching.ts";
import { formatTarget, leadingLabel, parseTarget } from "../../src/domain/selectors/selector.ts";
import { nodeAt, rowsOf } from "../../src/domain/tree/view.ts";
import { assert } from "../support/assert.ts";
import { element, rect, view } from "../support/scenes.ts";

const HEADERS = ["Name", "Qty"];
const DATA = [["Ada", "1"], ['Z"oe > x', "1"]];

const headers = () => HEADERS.map((name, at) => element("headeritem", name, { bounds: rect(at * 100, 0) }));

function cells(texts, row, role) {
  return texts.map((value, column) =>
    element(role, value, {
      id: `${row},${column}`,
      value,
      cell: { row, column },
      bounds: rect(column * 100, 20 + row * 20),
    })
  );
}

const grid = (children) => element("datagrid", "Orders", { bounds: rect(0, 0, 200, 200), children });

const SHAPES = {
  "rows that hold cells": () =>
    grid([
      element("header", "", { bounds: rect(0, 0, 200), children: headers() }),
      ...DATA.map((texts, row) =>
        element("dataitem", "Shop.Order", {
          bound: true,
          id: `row ${row}`,
          bounds: rect(0, 20 + row * 20, 200),
          children: cells(texts, row, "custom"),
        })
      ),
    ]),
  "cells alone": () => grid([...headers(), ...DATA.flatMap((texts, row) => cells(texts, row, "dataitem"))]),
};

const ids = (target, scene) => pick(parseTarget(target), [scene]).map(({ element }) => element.id);

Deno.test("row, cell and label steps are written as they are read", () => {
  for (
    const text of [
      'row "a \\"b\\" > c" > cell 2',
      '[12] > cell "Qty" > button',
      'row 3 > cell "3"',
      'row "Name" = "a = b"',
      'row 2 = "x"',
      "row new > cell 1",
    ]
  ) {
    assert.equal(formatTarget(parseTarget(text)), text);
  }
  assert.deepEqual(["[12] > button", "12", "12 > button"].map(leadingLabel), [12, 12, undefined]);
});

for (const [shape, make] of Object.entries(SHAPES)) {
  Deno.test(`${shape}: a cell is picked by text or number, and recorded by another cell of its row`, () => {
    const scene = view([make()]);
    assert.deepEqual(ids('row "ada" > cell "Qty"', scene), ["0,1"]);
    assert.deepEqual(ids('"Orders" > row 2 > cell 1', scene), ["1,0"]);
    assert.deepEqual(ids('row "1" > cell "Name"', scene), ["0,0", "1,0"]);
    const recorded = selectorFor(scene.nodes.find(({ element }) => element.id === "1,1"), [scene]);
    assert.equal(recorded, 'datagrid "Orders" > row "Name" = "Z\\"oe > x" > cell "Qty"');
  });

  Deno.test(`${shape}: an element that is called "Row 2" is reached only in quotes`, () => {
    const scene = view([make(), element("button", "Row 2", { id: "named", bounds: rect(300, 0) })]);
    assert.deepEqual(ids('"row 2"', scene), ["named"]);
    assert.deepEqual(ids("row 2 > cell 1", scene), ["1,0"]);
  });
}

function list(items, bound = true) {
  const children = items.map(([name, text], at) => {
    const bounds = rect(0, at * 20);
    return element("listitem", name, {
      id: `${at}`,
      bound,
      bounds,
      children: [element("text", text, { bounds })],
    });
  });
  return view([element("list", "", { bounds: rect(0, 0, 200, 200), children })]);
}

Deno.test("only an object's name gives way to the text that its item shows", () => {
  const names = (...args) =>
    rowsOf(list(...args)).flatMap(({ element }) => element.role === "listitem" ? element.name : []);
  for (const name of ["Customer", "Shop.Page`1[Shop.Order]", "Guest { Id = 1 }", "@{Id=1}", "[1, Ada]"]) {
    assert.deepEqual(names([[name, "Ada"], [name, "Bo"]]), ["Ada", "Bo"]);
  }
  assert.deepEqual(names([["Inbox", "12"], ["System.IO", "System.IO"]]), ["Inbox", "System.IO"]);
  assert.deepEqual(names([["README.TXT", "2 KB"]], false), ["README.TXT"]);
});

Deno.test("an unbuilt item is not taken for another of its class", () => {
  const scene = list([["Customer", "Ada"], ["Customer", "Bo"]]);
  const { locator } = scene.nodes.find(({ element }) => element.name === "Ada");
  assert.equal(nodeAt({ views: [scene] }, { ...locator, id: "far", virtual: true }), undefined);
});
