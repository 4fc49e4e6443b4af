import java.awt.*;
import java.text.ParseException;
import java.util.*;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.*;
import javax.swing.event.*;
import javax.swing.text.*;
import javax.swing.tree.*;

// The Swing control for each kind of field.
class Controls {
  // An option that is an object, which only a renderer can show.
  static class Option {
    final String text;

    Option(String text) { this.text = text; }
  }

  static final ListCellRenderer<Object> OPTIONS = new DefaultListCellRenderer() {
    public Component getListCellRendererComponent(JList<?> list, Object item, int index, boolean isSelected, boolean hasFocus) {
      return super.getListCellRendererComponent(list, item instanceof Option option ? option.text : item, index, isSelected, hasFocus);
    }
  };

  static JComponent create(Editor editor) {
    var options = editor.field.texts("options");
    var items = options.stream().map(text -> editor.field.has("objects") ? new Option(text) : text).toArray();
    return switch (editor.field.text("kind")) {
      case "button" -> button(editor);
      case "check" -> check(editor);
      case "radio" -> radios(editor, options);
      case "combo", "editableCombo" -> combo(editor, options, items);
      case "list" -> list(editor, options, items);
      case "tree" -> tree(editor, options);
      case "spinner" -> spinner(editor, editor.field.texts("range"));
      case "slider" -> slider(editor, editor.field.texts("range"));
      case "notes" -> text(editor, new JTextArea());
      case "password" -> text(editor, new JPasswordField());
      default -> text(editor, editor.field.has("masked") ? masked() : new JTextField());
    };
  }

  static JComponent button(Editor editor) {
    var button = new JButton();
    button.setMargin(new Insets(0, 0, 0, 0));
    button.addActionListener(event -> editor.program.press(editor));
    return button;
  }

  static JTextComponent masked() {
    try { return new JFormattedTextField(new MaskFormatter("###-###")); } catch (ParseException wrong) { throw new IllegalStateException(wrong); }
  }

  static JComponent text(Editor editor, JTextComponent box) {
    var field = editor.field;
    box.setEditable(!field.has("readOnly"));
    editor.read = box::getText;
    editor.show = box instanceof JFormattedTextField formatted ? formatted::setValue : box::setText;
    box.getDocument().addDocumentListener(new DocumentListener() {
      public void insertUpdate(DocumentEvent event) { editor.changed(); }
      public void removeUpdate(DocumentEvent event) { editor.changed(); }
      public void changedUpdate(DocumentEvent event) { }
    });
    if (field.has("masked")) return box;
    ((AbstractDocument) box.getDocument()).setDocumentFilter(new DocumentFilter() {
      public void replace(FilterBypass document, int at, int length, String text, AttributeSet style) throws BadLocationException {
        if (editor.program.isQuiet || text == null || text.isEmpty()) { document.replace(at, length, text, style); return; }
        var isTooLong = field.has("limit") && box.getText().length() - length + text.length() > field.number("limit");
        if (isTooLong || field.has("digitsOnly") && !text.matches("\\d+")) return;
        document.replace(at, length, field.has("upperCase") ? text.toUpperCase() : text, style);
        var typed = box.getText();
        if (field.is("cents", "typing") && typed.matches("[\\d.]*\\d[\\d.]*")) document.replace(0, typed.length(), Editor.asMoney(typed.replace(".", "")), style);
        if (field.texts("completions").stream().filter(whole -> whole.startsWith(typed)).findFirst().orElse(null) instanceof String completed) {
          document.replace(0, typed.length(), completed, style);
          box.select(typed.length(), completed.length());
        }
        if (!field.has("advances") || typed.length() < field.number("limit")) return;
        editor.touched();
        box.transferFocus();
      }
    });
    return box;
  }

  static JComponent check(Editor editor) {
    var box = new JCheckBox();
    box.setBorderPainted(true);
    box.setBorder(BorderFactory.createEmptyBorder());
    editor.read = () -> box.isSelected() ? "checked" : "unchecked";
    editor.show = value -> box.setSelected(value.equals("checked"));
    box.addItemListener(event -> editor.changed());
    return box;
  }

  static JComponent radios(Editor editor, List<String> options) {
    var panel = new JPanel(new GridLayout(0, 1));
    var group = new ButtonGroup();
    var radios = options.stream().map(JRadioButton::new).toList();
    for (var radio : radios) {
      group.add(radio);
      panel.add(radio);
      radio.addItemListener(event -> editor.changed());
    }
    editor.read = () -> radios.stream().filter(JRadioButton::isSelected).map(JRadioButton::getText).findAny().orElse("");
    editor.show = value -> radios.get(options.indexOf(value)).setSelected(true);
    return panel;
  }

  static JComponent combo(Editor editor, List<String> options, Object[] items) {
    var combo = new JComboBox<>(items);
    combo.setEditable(editor.field.is("kind", "editableCombo"));
    if (editor.field.has("objects")) combo.setRenderer(OPTIONS);
    editor.read = () -> combo.isEditable() ? combo.getEditor().getItem().toString() : options.get(combo.getSelectedIndex());
    editor.show = value -> combo.setSelectedItem(combo.isEditable() ? value : items[options.indexOf(value)]);
    combo.addActionListener(event -> { editor.changed(); editor.touched(); });
    return combo;
  }

  static JComponent list(Editor editor, List<String> options, Object[] items) {
    var list = new JList<>(items);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    if (editor.field.has("objects")) list.setCellRenderer(OPTIONS);
    editor.read = () -> list.isSelectionEmpty() ? "" : options.get(list.getSelectedIndex());
    editor.show = value -> list.setSelectedIndex(options.indexOf(value));
    list.addListSelectionListener(event -> editor.changed());
    return list;
  }

  static DefaultMutableTreeNode nodeAt(Map<String, DefaultMutableTreeNode> nodes, String path) {
    if (nodes.containsKey(path)) return nodes.get(path);
    var cut = path.lastIndexOf(" > ");
    nodes.put(path, new DefaultMutableTreeNode(cut < 0 ? path : path.substring(cut + 3)));
    nodeAt(nodes, cut < 0 ? "" : path.substring(0, cut)).add(nodes.get(path));
    return nodes.get(path);
  }

  static JComponent tree(Editor editor, List<String> paths) {
    var nodes = new HashMap<>(Map.of("", new DefaultMutableTreeNode()));
    for (var path : paths) nodeAt(nodes, path);
    var tree = new JTree(nodes.get(""));
    tree.setRootVisible(false);
    tree.setShowsRootHandles(true);
    editor.read = () -> tree.isSelectionEmpty() ? "" : Arrays.stream(tree.getSelectionPath().getPath()).skip(1).map(Object::toString).collect(Collectors.joining(" > "));
    editor.show = path -> tree.setSelectionPath(new TreePath(nodes.get(path).getPath()));
    tree.addTreeSelectionListener(event -> editor.changed());
    return tree;
  }

  static JComponent spinner(Editor editor, List<String> range) {
    Long least = Long.valueOf(range.get(0)), most = Long.valueOf(range.get(1)), one = 1L;
    var spinner = new JSpinner(new SpinnerNumberModel(one, least, most, one));
    editor.read = () -> spinner.getValue().toString();
    editor.show = value -> spinner.setValue(Long.valueOf(value));
    spinner.addChangeListener(event -> { editor.changed(); editor.touched(); });
    return spinner;
  }

  static JComponent slider(Editor editor, List<String> range) {
    var slider = new JSlider(Integer.parseInt(range.get(0)), Integer.parseInt(range.get(1)));
    editor.read = () -> "" + slider.getValue();
    editor.show = value -> slider.setValue(Integer.parseInt(value));
    slider.addChangeListener(event -> editor.changed());
    return slider;
  }
}
