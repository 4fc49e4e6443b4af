using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.ComponentModel;
using System.Data;
using System.Globalization;
using System.Linq;
using System.Windows;
using System.Windows.Automation;
using System.Windows.Controls;
using System.Windows.Controls.Primitives;
using System.Windows.Data;
using System.Windows.Markup;

namespace Generated;

// A record as an object of the program's own, which stores each cell at once.
public class Account(DataRow row) : INotifyPropertyChanged {
  public readonly DataRow Row = row;
  public event PropertyChangedEventHandler PropertyChanged;

  public object this[string column] {
    get => Row.RowState == DataRowState.Detached ? null : Row[column];
    set {
      Row[column] = value;
      PropertyChanged?.Invoke(this, new(Binding.IndexerName));
    }
  }
}

// A DataGrid, a ListView with columns, or a ListBox whose recycled rows hold controls.
class WpfTable : Records {
  readonly Selector control;
  readonly ObservableCollection<Account> accounts = [];

  class Rule(Func<object, bool> isRefused) : ValidationRule {
    public override ValidationResult Validate(object value, CultureInfo _) => isRefused(value) ? new(false, "That value is not allowed.") : ValidationResult.ValidResult;
  }

  public WpfTable(Program program, Canvas root) : base(program) {
    control = WpfProgram.Put(root, plan.Style switch { "grid" => Grid(), "list" => List(), _ => Cards() }, plan.Box);
    AutomationProperties.SetName(control, plan.Caption);
    VirtualizingPanel.SetVirtualizationMode(control, VirtualizationMode.Recycling);
    control.ItemsSource = plan.Source == null ? view : accounts;
    Refill();
    if (plan.GroupedBy != null && table.Columns.Contains(plan.GroupedBy)) {
      control.GroupStyle.Add(new() { HeaderTemplate = Template("<TextBlock Text='{Binding Name}' FontWeight='Bold'/>") });
      control.Items.GroupDescriptions.Add(new PropertyGroupDescription(PathOf(plan.GroupedBy)));
    }
    if (plan.Menu) {
      var delete = new MenuItem { Header = "Delete" };
      delete.Click += (_, _) => DeleteCurrent();
      control.ContextMenu = new() { Items = { delete } };
    }
    control.AddHandler(ButtonBase.ClickEvent, new RoutedEventHandler((_, click) => {
      if (click.OriginalSource is Button { Content: "Delete" } button) Delete(RowOf(button.DataContext));
    }));
  }

  static DataRow RowOf(object item) => (item as DataRowView)?.Row ?? (item as Account)?.Row;

  static DataTemplate Template(string content) =>
    (DataTemplate) XamlReader.Parse($"<DataTemplate xmlns='http://schemas.microsoft.com/winfx/2006/xaml/presentation'>{content}</DataTemplate>");

  string PathOf(string column) => plan.Source == null ? column : $"[{column}]";

  string Shown(Column column) => column.Kind == "button" ? "<Button Content='Delete' Width='70'/>" : $"<TextBlock Text='{{Binding {PathOf(column.Id)}}}' MinWidth='90'/>";

  string Edited(Column column, string trigger) {
    var binding = $"'{{Binding {PathOf(column.Id)}, UpdateSourceTrigger={trigger}, ValidatesOnExceptions=True}}' IsEnabled='{!column.ReadOnly}'";
    return column.Kind == "check" ? $"<CheckBox IsChecked={binding}/>" : $"<TextBox Text={binding} MinWidth='90' AutomationProperties.Name='{(plan.Style == "cards" ? column.Header : "")}'/>";
  }

  Selector Cards() {
    var cells = plan.Columns.Select(column => column.Kind == "button" || column.ReadOnly || column.Id == "key" ? Shown(column) : Edited(column, "PropertyChanged"));
    return new ListBox { ItemTemplate = Template($"<StackPanel Orientation='Horizontal' Margin='4'>{string.Concat(cells)}</StackPanel>") };
  }

  Selector List() {
    var columns = new GridView();
    foreach (var column in plan.Columns) columns.Columns.Add(new() { Header = column.Header, Width = 100, DisplayMemberBinding = new Binding(PathOf(column.Id)) });
    return new ListView { View = columns };
  }

  Selector Grid() {
    var grid = new DataGrid {
      AutoGenerateColumns = false, CanUserAddRows = plan.NewRow, CanUserSortColumns = false,
      SelectionUnit = plan.SelectsRows ? DataGridSelectionUnit.FullRow : DataGridSelectionUnit.CellOrRowHeader,
      // With groups as well, WPF draws no column at all.
      EnableColumnVirtualization = plan.Columns.Length > 20 && plan.GroupedBy == null,
    };
    foreach (var column in plan.Columns) {
      var made = Create(column);
      (made.Header, made.Width, made.Visibility) = (column.Header, 96, column.Hidden ? Visibility.Collapsed : Visibility.Visible);
      made.IsReadOnly = column.ReadOnly || column.Kind is "position" or "button" || column.Template is "live" or "wrapped";
      grid.Columns.Add(made);
      if (column.Refuses?.By != "row") continue;
      grid.RowValidationRules.Add(new Rule(group => ((BindingGroup) group).Items is [DataRowView row] && $"{row[column.Id]}" == column.Refuses.Value) {
        ValidationStep = ValidationStep.UpdatedValue,
      });
    }
    if (plan.Reordered) foreach (var column in grid.Columns) column.DisplayIndex = 0;
    grid.CellEditEnding += (_, ending) => {
      var column = plan.Columns[grid.Columns.IndexOf(ending.Column)];
      if (ending.EditAction != DataGridEditAction.Commit || ending.EditingElement is not TextBox box || box.Text != column.Refuses?.Value) return;
      if (column.Refuses.By == "revert") box.Text = $"{RowOf(ending.Row.Item)[column.Id]}";
      if (column.Refuses.By != "dialog") return;
      ending.Cancel = true;
      if (Window.GetWindow(grid).OwnedWindows.Count == 0) Complain();
    };
    return grid;
  }

  DataGridColumn Create(Column column) {
    var binding = new Binding(PathOf(column.Id)) { ValidatesOnExceptions = true };
    if (column.Refuses?.By == "hold") binding.ValidationRules.Add(new Rule(text => $"{text}" == column.Refuses.Value));
    DataGridColumn Templated(string cell, string editor = null) =>
      new DataGridTemplateColumn { CellTemplate = Template(cell), CellEditingTemplate = editor == null ? null : Template(editor) };
    return (column.Template, column.Kind) switch {
      (_, "button") => Templated(Shown(column)),
      ("editor", _) => Templated(Shown(column), Edited(column, "Default")),
      ("live", _) => Templated(Edited(column, column.Kind == "check" ? "PropertyChanged" : "LostFocus")),
      ("wrapped", _) => Templated($"<UserControl>{Shown(column)}</UserControl>"),
      (_, "check") => new DataGridCheckBoxColumn { Binding = binding },
      (_, "choice") when column.Keyed => new DataGridComboBoxColumn { ItemsSource = OptionsOf(column), SelectedValueBinding = binding, SelectedValuePath = "Key", DisplayMemberPath = "Text" },
      (_, "choice") => new DataGridComboBoxColumn { ItemsSource = column.Options, SelectedItemBinding = binding },
      _ => new DataGridTextColumn { Binding = binding },
    };
  }

  protected override IEnumerable<DataRow> Rows => control.Items.Cast<object>().Select(RowOf).OfType<DataRow>();

  protected override DataRow Current => RowOf(control.SelectedItem ?? (control as DataGrid)?.SelectedCells.FirstOrDefault().Item);

  protected override bool IsInView(int index) =>
    control.ItemContainerGenerator.ContainerFromItem(control.Items[index]) is FrameworkElement { IsVisible: true } row &&
    row.TranslatePoint(new(), control).Y is var top && top >= (plan.Style == "cards" ? 0 : 18) && top + row.ActualHeight <= control.ActualHeight - 18;

  protected override void ScrollTo(int index) {
    (control as DataGrid)?.ScrollIntoView(control.Items[index]);
    (control as ListBox)?.ScrollIntoView(control.Items[index]);
  }

  protected override void Select(int index) {
    if (control is not DataGrid grid || plan.SelectsRows) { control.SelectedIndex = index; return; }
    grid.SelectedCells.Clear();
    grid.SelectedCells.Add(new(control.Items[index], grid.Columns.First(column => column.Visibility == Visibility.Visible)));
  }

  protected override void Refill() {
    if (plan.Source == null) return;
    accounts.Clear();
    foreach (var row in ViewRows) accounts.Add(new(row));
  }

  protected override void Inserted(int index, DataRow row) {
    if (plan.Source != null) accounts.Insert(index, new(row));
  }

  protected override void Removing(int index) {
    if (plan.Source != null) accounts.Remove((Account) control.Items[index]);
  }

  public override void CancelEdit() {
    if (control is not DataGrid grid) return;
    grid.CancelEdit(DataGridEditingUnit.Cell);
    grid.CancelEdit(DataGridEditingUnit.Row);
    // A control that is always in its cell keeps text that could not be stored.
    if (plan.Columns.Any(column => column.Template == "live") && control.Items is IEditableCollectionView { IsEditingItem: false, IsAddingNew: false }) control.Items.Refresh();
  }
}
