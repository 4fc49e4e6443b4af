// Runs in every .NET program under DESKHAND_RIG_FRAMEWORK, and answers what the core cannot learn through COM.
using System;
using System.Drawing;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Windows.Forms;

static class StartupHook {
  delegate int Answerer(int question, IntPtr subject, int first, int second, IntPtr result);
  static readonly Answerer answerer = (question, subject, first, second, result) =>
    ComWrappers.TryGetObject(subject, out var target) ? Answers.To((Question)question, target, first, second, result) : 0;

  public static void Initialize() {
    Environment.SetEnvironmentVariable(
      "DESKHAND_RIG_HOOK", Marshal.GetFunctionPointerForDelegate(answerer).ToInt64().ToString());
    // Today's WPF still has the switches that .NET Framework sets by a program's target.
    string target = Environment.GetEnvironmentVariable("DESKHAND_RIG_FRAMEWORK");
    AppContext.SetSwitch("Switch.UseLegacyAccessibilityFeatures", target == "4.5");
    AppContext.SetSwitch("Switch.UseLegacyAccessibilityFeatures.2", target == "4.5");
    AppContext.SetSwitch("Switch.UseLegacyAccessibilityFeatures.3", target != "4.8");
    AppContext.SetSwitch("Switch.UseLegacyToolTipDisplay", target != "4.8");
    AppContext.SetSwitch("Switch.System.Windows.Controls.ItemsControlDoesNotSupportAutomation", target != "4.8");
  }
}

/// As in `hook.h`.
enum Question { Classes, RowCount, ColumnCount, Row, Column, Cell, Bounds, NeighbourRow, ItemText, MenuLength, MenuItem }

static class Answers {
  /// .NET Framework finds a row's bounds by recursion from the rows in view. This is a guess at its stack's depth.
  const int DeepestRecursion = 5000;
  const DataGridViewElementStates Visible = DataGridViewElementStates.Visible;

  const BindingFlags Open = BindingFlags.Instance | BindingFlags.Public, Hidden = Open | BindingFlags.NonPublic;

  public static int To(Question question, object target, int first, int second, IntPtr result) {
    if (target is not AccessibleObject) return 0;
    if (question == Question.Classes) return Give(ClassesOf(target.GetType()), result);
    var owner = target.GetType().GetProperty("Owner", question >= Question.MenuLength ? Hidden : Open)?.GetValue(target);
    return (question, owner) switch {
      (Question.RowCount, DataGridView grid) => grid.RowCount,
      (Question.ColumnCount, DataGridView grid) => grid.ColumnCount,
      (Question.Row, DataGridViewCell cell) => cell.RowIndex,
      (Question.Column, DataGridViewCell cell) => cell.ColumnIndex,
      (Question.Cell, DataGridView grid) => Give(CellAt(grid, first, second)?.AccessibilityObject, result),
      (Question.Bounds, DataGridViewRow { DataGridView: not null } row) => Give(BoundsOf(row), result),
      (Question.Bounds, DataGridViewCell { DataGridView: not null, RowIndex: >= 0, ColumnIndex: >= 0 } cell) =>
        Give(BoundsOf(cell), result),
      (Question.NeighbourRow, DataGridViewRow { DataGridView: not null } row) => Give(Neighbour(row, first), result),
      (Question.ItemText, ComboBox box) when first < box.Items.Count => Give(box.Items[first].ToString(), result),
      (Question.MenuLength, ToolStripDropDownItem { HasDropDownItems: true } item) => item.DropDown.AccessibilityObject.GetChildCount(),
      (Question.MenuItem, ToolStripDropDownItem item) => Give(item.DropDown.AccessibilityObject.GetChild(first), result),
      _ => 0,
    };
  }

  /// " DataGridViewTextBoxCell DataGridViewCell ", from the most derived class on.
  static string ClassesOf(Type type) =>
    type == typeof(AccessibleObject) ? " " : $" {type.Name.Replace("AccessibleObject", "")}{ClassesOf(type.BaseType)}";

  /// Row -1 is the column's header.
  static DataGridViewCell CellAt(DataGridView grid, int row, int column) {
    if (row < -1 || row >= grid.RowCount || column < 0 || column >= grid.ColumnCount) return null;
    return row < 0 ? grid.Columns[column].HeaderCell : grid.Rows[row].Cells[column];
  }

  /// The count of the rows before a neighbour is one too high while the first row is hidden.
  static AccessibleObject Neighbour(DataGridViewRow row, int stride) {
    var grid = row.DataGridView;
    int next = stride > 0 ? grid.Rows.GetNextRow(row.Index, Visible) : grid.Rows.GetPreviousRow(row.Index, Visible);
    if (next < 0) return stride < 0 && grid.ColumnHeadersVisible ? grid.AccessibilityObject.GetChild(0) : null;
    if ((grid.Rows.GetRowState(0) & Visible) == 0) next = grid.Rows.GetNextRow(next, Visible);
    return next < 0 ? null : grid.Rows[next].AccessibilityObject;
  }

  /// A row out of view says where it would be.
  static Rectangle BoundsOf(DataGridViewRow row) {
    var grid = row.DataGridView;
    var own = grid.GetRowDisplayRectangle(row.Index, false);
    int top = grid.FirstDisplayedScrollingRowIndex;
    if (!own.IsEmpty || top < 0) return grid.RectangleToScreen(own);
    if (Math.Abs(row.Index - top) > DeepestRecursion) Environment.FailFast("Stack overflow in a DataGridView row's Bounds");
    var bounds = grid.RectangleToScreen(grid.GetRowDisplayRectangle(top, false));
    bounds.Y += (row.Index - top) * row.Height;
    return bounds;
  }

  /// So does a column, and a hidden one comes after the last. No cell is cut off at the edge of the view.
  static Rectangle BoundsOf(DataGridViewCell cell) {
    var (grid, column, bounds) = (cell.DataGridView, cell.OwningColumn, BoundsOf(cell.OwningRow));
    int start = (grid.RowHeadersVisible ? grid.RowHeadersWidth : 0) - (column.Frozen ? 0 : grid.HorizontalScrollingOffset);
    foreach (DataGridViewColumn other in grid.Columns)
      if (other.Visible && (!column.Visible || other.DisplayIndex < column.DisplayIndex)) start += other.Width;
    int left = grid.RightToLeft == RightToLeft.Yes ? bounds.Right - start - column.Width : bounds.X + start;
    return new Rectangle(left, bounds.Y, column.Width, bounds.Height);
  }

  static int Give(string text, IntPtr result) {
    Marshal.WriteIntPtr(result, Marshal.StringToBSTR(text));
    return 1;
  }

  static int Give(Rectangle bounds, IntPtr result) {
    Marshal.Copy(new[] { bounds.Left, bounds.Top, bounds.Right, bounds.Bottom }, 0, result, 4);
    return 1;
  }

  static MethodInfo toPointer;

  /// Windows Forms has wrappers of its own, and only they give an object the pointer that the core already knows.
  static unsafe int Give(AccessibleObject target, IntPtr result) {
    if (target == null) return 0;
    if (toPointer == null) {
      var core = Assembly.Load("System.Private.Windows.Core");
      toPointer = core.GetType("Windows.Win32.ComHelpers")
        .GetMethod("GetComPointer", BindingFlags.Static | BindingFlags.NonPublic)
        .MakeGenericMethod(core.GetType("Windows.Win32.System.Com.IUnknown"));
    }
    Marshal.WriteIntPtr(result, (IntPtr)Pointer.Unbox(toPointer.Invoke(null, new object[] { target })));
    return 1;
  }
}
