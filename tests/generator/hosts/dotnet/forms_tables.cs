using System;
using System.Collections.Generic;
using System.Data;
using System.Linq;
using System.Windows.Forms;

namespace Generated;

// A DataGridView that is bound to the view, filled row by row (the source "objects"), or virtual.
class FormsGrid : Records {
  readonly DataGridView grid = new() { AutoGenerateColumns = false };
  List<DataRow> filled = [];

  public FormsGrid(Program program, Form window) : base(program) {
    (grid.AccessibleName, grid.AllowUserToAddRows, grid.VirtualMode) = (plan.Caption, plan.NewRow && plan.Source == null, plan.Source == "virtual");
    if (plan.SelectsRows) grid.SelectionMode = DataGridViewSelectionMode.FullRowSelect;
    foreach (var column in plan.Columns) grid.Columns.Add(Create(column));
    if (plan.Reordered) foreach (DataGridViewColumn column in grid.Columns) column.DisplayIndex = 0;
    if (plan.Menu) (grid.ContextMenuStrip = new()).Items.Add("Delete", null, (_, _) => DeleteCurrent());
    FormsProgram.Put(window, grid, plan.Box);
    if (plan.Source == null) grid.DataSource = view;
    Refill();
    grid.CellValueNeeded += (_, cell) => cell.Value = filled.ElementAtOrDefault(cell.RowIndex)?[plan.Columns[cell.ColumnIndex].Id];
    grid.CellValuePushed += (_, cell) => Write(cell.RowIndex, cell.ColumnIndex, cell.Value);
    grid.CellValueChanged += (_, cell) => {
      if (plan.Source == "objects" && cell.RowIndex >= 0) Write(cell.RowIndex, cell.ColumnIndex, grid[cell.ColumnIndex, cell.RowIndex].Value);
    };
    grid.CellContentClick += (_, cell) => {
      if (cell.RowIndex >= 0 && plan.Columns[cell.ColumnIndex].Kind == "button") Delete(Rows.ElementAtOrDefault(cell.RowIndex));
    };
    grid.CellValidating += ValidateCell;
    grid.RowValidating += ValidateRow;
    grid.DataError += (_, failure) => {
      Complain();
      failure.Cancel = !program.IsQuiet;
    };
  }

  static DataGridViewColumn Create(Column column) {
    DataGridViewColumn made = column.Kind switch {
      "check" => new DataGridViewCheckBoxColumn(),
      "button" => new DataGridViewButtonColumn(),
      "choice" when column.Keyed => new DataGridViewComboBoxColumn { DataSource = OptionsOf(column).Cast<Option>().ToList(), DisplayMember = "Text", ValueMember = "Key" },
      "choice" => new DataGridViewComboBoxColumn { DataSource = column.Options },
      _ => new DataGridViewTextBoxColumn(),
    };
    (made.HeaderText, made.DataPropertyName, made.ValueType, made.Visible, made.Width) = (column.Header, column.Id, TypeOf(column), !column.Hidden, 90);
    (made.ReadOnly, made.SortMode) = (column.ReadOnly || column.Kind == "position", DataGridViewColumnSortMode.Programmatic);
    return made;
  }

  void Write(int row, int column, object value) => filled[row][plan.Columns[column].Id] = value ?? DBNull.Value;

  void ValidateCell(object sender, DataGridViewCellValidatingEventArgs cell) {
    var refuses = plan.Columns[cell.ColumnIndex].Refuses;
    if (refuses?.By is null or "row" or "constraint" || !grid.IsCurrentCellInEditMode || program.IsQuiet) return;
    var isRefused = $"{cell.FormattedValue}" == refuses.Value;
    grid.Rows[cell.RowIndex].ErrorText = isRefused && refuses.By == "hold" ? "That value is not allowed." : "";
    if (!isRefused) return;
    if (refuses.By == "dialog") Complain();
    if (refuses.By == "revert") grid.CancelEdit();
    else cell.Cancel = true;
  }

  void ValidateRow(object sender, DataGridViewCellCancelEventArgs row) {
    if (program.IsQuiet || plan.Source != null || !grid.IsCurrentRowDirty) return;
    row.Cancel = plan.Columns.Where((column, at) => column.Refuses?.By == "row" && $"{grid[at, row.RowIndex].Value}" == column.Refuses.Value).Any();
    grid.Rows[row.RowIndex].ErrorText = row.Cancel ? "That row is not allowed." : "";
  }

  object[] CellsOf(DataRow row) => plan.Columns.Select(column => row[column.Id]).ToArray();

  protected override IEnumerable<DataRow> Rows => plan.Source == null ? ViewRows : filled;

  protected override DataRow Current => Rows.ElementAtOrDefault(grid.CurrentRow?.Index ?? -1);

  protected override bool IsInView(int index) => grid.FirstDisplayedScrollingRowIndex is var first && index >= first && index < first + grid.DisplayedRowCount(false);

  protected override void ScrollTo(int index) => grid.FirstDisplayedScrollingRowIndex = index;

  protected override void Select(int index) => grid.CurrentCell = grid["key" == plan.Columns[0].Id ? 0 : 1, index];

  protected override void Refill() {
    if (plan.Source == null) return;
    filled = ViewRows.ToList();
    if (grid.VirtualMode) grid.RowCount = filled.Count;
    else {
      grid.Rows.Clear();
      foreach (var row in filled) grid.Rows.Add(CellsOf(row));
    }
    grid.Invalidate();
  }

  protected override bool HoldsRefusedText =>
    plan.Source != null && grid.EditingControl?.Text is string text && plan.Columns[grid.CurrentCell.ColumnIndex] is var column &&
    (text == column.Refuses?.Value || (column.Kind == "integer" && text != "" && !int.TryParse(text, out _)));

  protected override void Inserted(int index, DataRow row) {
    if (plan.Source == null) return;
    // The grid commits an open edit as the row comes, under the index that it had until then.
    if (grid.VirtualMode) grid.Rows.Insert(index, 1);
    else grid.Rows.Insert(index, CellsOf(row));
    filled.Insert(index, row);
    grid.Invalidate();
  }

  protected override void Removing(int index) {
    if (plan.Source == null) return;
    grid.Rows.RemoveAt(index);
    filled.RemoveAt(index);
  }

  public override void CancelEdit() {
    grid.CancelEdit();
    grid.EndEdit();
    if (plan.Source == null) ((CurrencyManager) grid.BindingContext[view]).CancelCurrentEdit();
    if (grid.CurrentRow != null) grid.CurrentRow.ErrorText = "";
  }
}

// A ListView with columns.
class FormsList : Records {
  readonly ListView list = new() { View = View.Details, HideSelection = false, MultiSelect = false };
  List<DataRow> filled = [];

  public FormsList(Program program, Form window) : base(program) {
    (list.AccessibleName, list.FullRowSelect, list.VirtualMode) = (plan.Caption, plan.SelectsRows, plan.Source == "virtual");
    foreach (var column in plan.Columns) list.Columns.Add(column.Header, 100);
    if (plan.Menu) (list.ContextMenuStrip = new()).Items.Add("Delete", null, (_, _) => DeleteCurrent());
    list.RetrieveVirtualItem += (_, wanted) => wanted.Item = ItemOf(filled[wanted.ItemIndex]);
    FormsProgram.Put(window, list, plan.Box);
    _ = list.Handle;
    Refill();
  }

  ListViewItem ItemOf(DataRow row) => new(plan.Columns.Select(column => TextOf(column, row[column.Id])).ToArray());

  protected override IEnumerable<DataRow> Rows => filled;

  protected override DataRow Current => list.SelectedIndices.Count > 0 ? filled[list.SelectedIndices[0]] : null;

  protected override bool IsInView(int index) => list.GetItemRect(index) is var box && box.Top >= 16 && box.Bottom <= list.ClientSize.Height;

  protected override void ScrollTo(int index) => list.EnsureVisible(index);

  protected override void Select(int index) => list.SelectedIndices.Add(index);

  protected override void Refill() {
    filled = ViewRows.ToList();
    if (list.VirtualMode) list.VirtualListSize = filled.Count;
    else {
      list.Items.Clear();
      list.Items.AddRange(filled.Select(ItemOf).ToArray());
    }
    // A list that gets the keyboard gives its first item the focus if none has it. On the rig, that scrolls the list under the click.
    if (filled.Count > 0) list.Items[0].Focused = true;
    list.Invalidate();
  }

  protected override void Inserted(int index, DataRow row) {
    var current = Current;
    filled.Insert(index, row);
    if (!list.VirtualMode) { list.Items.Insert(index, ItemOf(row)); return; }
    list.VirtualListSize++;
    if (current != null) Select(filled.IndexOf(current));
    list.Invalidate();
  }

  protected override void Removing(int index) {
    if (list.VirtualMode) list.VirtualListSize--;
    else list.Items.RemoveAt(index);
    filled.RemoveAt(index);
    list.Invalidate();
  }

  public override void CancelEdit() { }
}
