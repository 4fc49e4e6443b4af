using System;
using System.Collections.Generic;
using System.Data;
using System.Linq;

namespace Generated;

// A table's data, and what the program does to it. A subclass shows it in a control.
public abstract class Records {
  protected readonly Program program;
  protected readonly TablePlan plan;
  protected readonly DataTable table = new();
  protected readonly DataView view;
  int created;

  protected Records(Program program) {
    (this.program, plan) = (program, program.Plan.Table);
    table.Columns.Add("id");
    // A new record comes last, and passes the filter.
    table.Columns.Add("rank", typeof(int)).DefaultValue = 999_999;
    foreach (var column in plan.Columns) table.Columns.Add(column.Id, TypeOf(column)).Unique = column.Refuses?.By == "constraint";
    foreach (var record in plan.Records) Add(record, table.Rows.Count);
    table.TableNewRow += (_, made) => made.Row["id"] = $"new{created++}";
    view = new(table) { Sort = plan.SortedBy == null ? "rank" : $"{plan.SortedBy}, rank" };
    Renumber();
  }

  protected static Type TypeOf(Column column) =>
    column.Kind == "check" ? typeof(bool) : column.Keyed || column.Kind is "integer" or "position" ? typeof(int) : typeof(string);

  protected static object[] OptionsOf(Column column) =>
    column.Options.Select((text, key) => column.Keyed ? new Option { Key = key, Text = text } : (object) text).ToArray();

  // The rows that the control lists, in its order.
  protected abstract IEnumerable<DataRow> Rows { get; }
  protected abstract DataRow Current { get; }
  protected abstract bool IsInView(int index);
  protected abstract void ScrollTo(int index);
  protected abstract void Select(int index);
  // These keep a control that is not bound to the view in step with it.
  protected abstract void Refill();
  protected abstract void Inserted(int index, DataRow row);
  protected abstract void Removing(int index);
  public abstract void CancelEdit();
  // Whether the control would throw if it were given a row now.
  protected virtual bool HoldsRefusedText => false;

  protected IEnumerable<DataRow> ViewRows => view.Cast<DataRowView>().Select(row => row.Row);

  DataRow Add(Dictionary<string, string> record, int rank) => table.Rows.Add([
    record["id"], rank,
    .. plan.Columns.Select(column =>
      column.Kind == "check" ? record[column.Id] == "checked" : column.Keyed ? Array.IndexOf(column.Options, record[column.Id]) : (object) record[column.Id]),
  ]);

  void Renumber() {
    if (!table.Columns.Contains("position")) return;
    var position = 0;
    foreach (var row in ViewRows.ToArray()) row["position"] = ++position;
  }

  public void StartFeed() {
    if (plan.Feed == null) return;
    var fed = 0;
    program.Every(plan.Feed.EveryMs, timer => {
      if (fed == plan.Feed.Records.Length) { timer.Stop(); return; }
      if (HoldsRefusedText) return;
      var row = Add(plan.Feed.Records[fed], -++fed);
      if (ViewRows.ToList().IndexOf(row) is >= 0 and var index) Inserted(index, row);
    });
  }

  protected void Delete(DataRow row) {
    if (row == null || row.RowState == DataRowState.Detached) return;
    Removing(Rows.ToList().IndexOf(row));
    table.Rows.Remove(row);
    if (!table.Columns.Contains("position")) return;
    Renumber();
    Refill();
  }

  public void DeleteCurrent() => Delete(Current);

  public void Obey(Command command) {
    if (command.Do is "scroll" or "select") {
      var index = Listed().ToList().IndexOf(command.Record);
      if (index >= 0 && command.Do == "scroll") ScrollTo(index);
      else if (index >= 0) Select(index);
      return;
    }
    if (command.Do == "sort") view.Sort = $"{command.Column} {(command.Descending ? "DESC" : "ASC")}, rank";
    else view.RowFilter = view.RowFilter == "" ? "rank % 3 <> 1" : "";
    Renumber();
    Refill();
  }

  protected static string TextOf(Column column, object cell) => cell switch {
    bool flag => flag ? "checked" : "unchecked",
    int key when column.Keyed => column.Options[key],
    _ => $"{cell}",
  };

  public Dictionary<string, string>[] Committed() => table.Rows.Cast<DataRow>().Select(row =>
    plan.Columns.Select(column => (column.Id, TextOf(column, row[column.Id, DataRowVersion.Current]))).Append(("id", $"{row["id"]}")).ToDictionary()
  ).ToArray();

  public IEnumerable<string> Listed() => Rows.Where(row => row.RowState != DataRowState.Detached).Select(row => $"{row["id"]}");

  public IEnumerable<string> InView() => Listed().Where((_, index) => IsInView(index));

  protected void Complain() => program.Ask("Cannot store", "That value is not allowed.", "OK");
}
