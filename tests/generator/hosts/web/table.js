// An HTML table whose cells hold controls. With the source "objects" its rows are reused by position, as some frameworks do.
import { make, put } from "./dom.js";

export class Table {
  body = make("tbody");
  isFiltered = false;

  constructor(program, plan) {
    Object.assign(this, { program, plan, order: plan.sortedBy && { column: plan.sortedBy } });
    this.records = plan.records.map((record) => ({ ...record }));
    this.columns = plan.reordered ? plan.columns.toReversed() : plan.columns;
    const head = make(
      "thead",
      {},
      make(
        "tr",
        {},
        ...this.columns.map(({ header, hidden }) => make("th", { scope: "col", hidden }, header)),
      ),
    );
    const table = make(
      "table",
      { "aria-label": plan.caption, role: plan.selectsRows ? "grid" : undefined },
      head,
      this.body,
    );
    this.pane = put(program.root, make("div", { style: "overflow:auto;" }, table), plan.box);
    this.render();
    if (!plan.feed) return;
    const arrivals = plan.feed.records.values();
    setInterval(() => {
      this.records.unshift(...arrivals.take(1));
      this.render();
    }, plan.feed.everyMs);
  }

  get listed() {
    const { column, descending } = this.order ?? {};
    const listed = this.records.filter(({ id }) => !this.isFiltered || id.slice(1) % 3 !== 1);
    return column
      ? listed.sort((a, b) =>
        a[column].localeCompare(b[column], "en", { numeric: true }) * (descending ? -1 : 1)
      )
      : listed;
  }

  cell(row, column) {
    const { kind, options, keyed, readOnly, hidden } = column;
    const isText = this.plan.style === "list" || readOnly && kind !== "check" || kind === "position";
    const control = isText
      ? make("span")
      : kind === "button"
      ? make("button", { type: "button", onclick: () => this.delete(row.record) })
      : kind === "choice"
      ? make("select", {}, ...options.map((text, key) => make("option", { value: keyed ? key : text }, text)))
      : make("input", { type: kind === "check" ? "checkbox" : "text", disabled: readOnly });
    control.onchange = () => this.store(row, column, control);
    return make("td", { hidden }, control);
  }

  show(control, { options }, value) {
    control.ariaInvalid = null;
    if (control.type === "checkbox") control.checked = value === "checked";
    else if (control.options) control.selectedIndex = options.indexOf(value);
    else control[control.type === "text" ? "value" : "textContent"] = value;
  }

  store({ record }, column, control) {
    const { id, kind, refuses } = column;
    const text = kind === "check"
      ? control.checked ? "checked" : "unchecked"
      : control.selectedOptions?.[0].text ?? control.value;
    if (text !== refuses?.value && (kind !== "integer" || /^\d+$/.test(text))) {
      record[id] = text;
      control.ariaInvalid = null;
    } else if (refuses?.by === "hold") control.ariaInvalid = true;
    else if (refuses?.by === "dialog") {
      this.program.ask("Cannot store", "That value is not allowed.", ["OK"], () => this.cancelEdit());
    } else this.show(control, column, record[id]);
  }

  newRow() {
    const row = make("tr", { onclick: () => this.select(row.record) });
    row.append(...this.columns.map((column) => this.cell(row, column)));
    return row;
  }

  /** Fills the rows that show another record now, or all of them. */
  render(isThorough = false) {
    const [before, listed] = [[...this.body.rows], this.listed];
    const rows = listed.map((record, at) =>
      (this.plan.source ? before[at] : before.find((row) => row.record === record)) ?? this.newRow()
    );
    for (const row of before) if (!rows.includes(row)) row.remove();
    for (const [at, row] of rows.entries()) {
      const record = listed[at];
      if (this.body.rows[at] !== row) this.body.insertBefore(row, this.body.rows[at] ?? null);
      if ("position" in record) record.position = `${at + 1}`;
      for (const [index, column] of this.columns.entries()) {
        if (isThorough || row.record !== record || column.kind === "position") {
          this.show(row.cells[index].firstChild, column, record[column.id]);
        }
      }
      Object.assign(row, { record, ariaSelected: record === this.current });
    }
  }

  select(record) {
    this.current = record;
    for (const row of this.body.rows) row.ariaSelected = row.record === record;
  }

  delete(record) {
    this.records = this.records.filter((other) => other !== record);
    this.render();
  }

  deleteCurrent() {
    this.delete(this.current);
  }

  cancelEdit() {
    this.render(true);
  }

  obey(command) {
    const row = [...this.body.rows].find(({ record }) => record.id === command.record);
    if (command.do === "scroll") return row?.scrollIntoView({ block: "nearest" });
    if (command.do === "select") return row && this.select(row.record);
    if (command.do === "sort") this.order = command;
    else this.isFiltered = !this.isFiltered;
    this.render();
  }

  report() {
    const rows = [...this.body.rows];
    const view = this.pane.getBoundingClientRect();
    const isInView = ({ top, bottom }) => top >= view.top && bottom <= view.top + this.pane.clientHeight;
    return {
      records: this.records,
      listed: rows.map(({ record }) => record.id),
      inView: rows.filter((row) => isInView(row.getBoundingClientRect())).map(({ record }) => record.id),
    };
  }
}
