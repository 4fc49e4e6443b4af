import java.awt.*;
import java.util.*;
import java.util.List;
import java.util.stream.*;
import javax.swing.*;
import javax.swing.table.*;

// A table's data, and the JTable that shows it through a row sorter.
class Records extends AbstractTableModel {
  final Program program;
  final List<Json> columns;
  final List<Map<String, String>> records = new ArrayList<>();
  final JTable table;
  final TableRowSorter<Records> sorter;

  Records(Program program, Json plan) {
    this.program = program;
    columns = plan.list("columns");
    for (var record : plan.list("records")) records.add(cellsOf(record));
    table = new JTable(this);
    table.setRowSorter(sorter = new TableRowSorter<>(this));
    table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
    table.setColumnSelectionAllowed(!plan.has("selectsRows"));
    table.getAccessibleContext().setAccessibleName(plan.text("caption"));
    for (var shown : Collections.list(table.getColumnModel().getColumns())) dress(shown, columns.get(shown.getModelIndex()));
    if (plan.has("reordered")) for (var at = 1; at < table.getColumnCount(); at++) table.moveColumn(at, 0);
    if (plan.has("sortedBy")) sort(plan.text("sortedBy"), false);
    if (plan.has("menu")) {
      table.setComponentPopupMenu(new JPopupMenu());
      table.getComponentPopupMenu().add("Delete").addActionListener(event -> deleteCurrent());
    }
    table.addMouseListener(new java.awt.event.MouseAdapter() {
      public void mouseClicked(java.awt.event.MouseEvent click) {
        int row = table.rowAtPoint(click.getPoint()), column = table.columnAtPoint(click.getPoint());
        if (SwingUtilities.isLeftMouseButton(click) && row >= 0 && column >= 0 && table.getColumnName(column).equals("Action")) delete(row);
      }
    });
    Program.put(program.root, new JScrollPane(table), plan.box("box"));
    var arrivals = plan.get("feed").list("records").iterator();
    if (plan.has("feed")) program.every(plan.get("feed").number("everyMs"), () -> {
      // Swing does not move an open editor with its row, so programs hold new rows back until it has closed.
      if (!arrivals.hasNext() || table.isEditing()) return;
      records.add(0, cellsOf(arrivals.next()));
      fireTableRowsInserted(0, 0);
    });
  }

  Map<String, String> cellsOf(Json record) {
    var cells = new HashMap<>(Map.of("id", record.text("id")));
    for (var column : columns) cells.put(column.text("id"), record.text(column.text("id")));
    return cells;
  }

  void dress(TableColumn shown, Json column) {
    shown.setPreferredWidth(90);
    if (column.has("hidden")) table.removeColumn(shown);
    if (column.is("kind", "button")) shown.setCellRenderer((table, value, isSelected, hasFocus, row, at) -> new JButton("Delete"));
    if (column.is("kind", "choice")) shown.setCellEditor(new DefaultCellEditor(new JComboBox<>(column.texts("options").toArray())));
    if (!column.get("refuses").is("by", "hold", "dialog")) return;
    var box = new JTextField();
    shown.setCellEditor(new DefaultCellEditor(box) {
      public boolean stopCellEditing() {
        var isRefused = column.get("refuses").is("value", box.getText()) || column.is("kind", "integer") && !box.getText().matches("\\d+");
        box.setBorder(BorderFactory.createLineBorder(isRefused ? Color.RED : Color.BLACK));
        if (isRefused && column.get("refuses").is("by", "dialog")) program.complain();
        return !isRefused && super.stopCellEditing();
      }

      public Component getTableCellEditorComponent(JTable table, Object value, boolean isSelected, int row, int at) {
        box.setBorder(BorderFactory.createLineBorder(Color.BLACK));
        return super.getTableCellEditorComponent(table, value, isSelected, row, at);
      }
    });
  }

  public int getRowCount() { return records.size(); }
  public int getColumnCount() { return columns.size(); }
  public String getColumnName(int at) { return columns.get(at).text("header"); }
  public boolean isCellEditable(int row, int at) { return !columns.get(at).has("readOnly") && !columns.get(at).is("kind", "position", "button"); }

  public Class<?> getColumnClass(int at) {
    return columns.get(at).is("kind", "check") ? Boolean.class : columns.get(at).is("kind", "integer") ? Integer.class : String.class;
  }

  public Object getValueAt(int row, int at) {
    var column = columns.get(at);
    var text = records.get(row).get(column.text("id"));
    return switch (column.text("kind")) {
      case "position" -> "" + (table.convertRowIndexToView(row) + 1);
      case "check" -> text.equals("checked");
      case "integer" -> Integer.valueOf(text);
      default -> text;
    };
  }

  public void setValueAt(Object value, int row, int at) {
    var text = value instanceof Boolean flag ? flag ? "checked" : "unchecked" : Objects.toString(value, null);
    if (text == null || columns.get(at).has("refuses") && columns.get(at).get("refuses").is("value", text)) return;
    records.get(row).put(columns.get(at).text("id"), text);
    fireTableCellUpdated(row, at);
  }

  void sort(String id, boolean isDescending) {
    var at = columns.stream().map(column -> column.text("id")).toList().indexOf(id);
    sorter.setSortKeys(List.of(new RowSorter.SortKey(at, isDescending ? SortOrder.DESCENDING : SortOrder.ASCENDING)));
  }

  void delete(int row) {
    cancelEdit();
    var index = table.convertRowIndexToModel(row);
    records.remove(index);
    fireTableRowsDeleted(index, index);
  }

  void deleteCurrent() { if (table.getSelectedRow() >= 0) delete(table.getSelectedRow()); }

  void cancelEdit() { if (table.isEditing()) table.getCellEditor().cancelCellEditing(); }

  List<String> listed() { return IntStream.range(0, table.getRowCount()).mapToObj(row -> records.get(table.convertRowIndexToModel(row)).get("id")).toList(); }

  void obey(Json command) {
    var row = listed().indexOf(command.text("record"));
    switch (command.text("do")) {
      case "scroll" -> { if (row >= 0) table.scrollRectToVisible(table.getCellRect(row, 0, true)); }
      case "select" -> { if (row >= 0) table.changeSelection(row, 0, false, false); }
      case "sort" -> sort(command.text("column"), command.has("descending"));
      default -> sorter.setRowFilter(sorter.getRowFilter() != null ? null : new RowFilter<Records, Integer>() {
        public boolean include(Entry<? extends Records, ? extends Integer> entry) { return Integer.parseInt(records.get(entry.getIdentifier()).get("id").substring(1)) % 3 != 1; }
      });
    }
  }

  Map<String, Object> report() {
    var listed = listed();
    var view = table.getVisibleRect();
    for (var record : records) record.computeIfPresent("position", (id, old) -> "" + (listed.indexOf(record.get("id")) + 1));
    var inView = listed.stream().filter(id -> table.getCellRect(listed.indexOf(id), 0, true) instanceof Rectangle cell && cell.y >= view.y && cell.getMaxY() <= view.getMaxY());
    return Map.of("records", records, "listed", listed, "inView", inView.toList());
  }
}
