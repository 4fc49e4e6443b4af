using System;
using System.Globalization;
using System.Linq;
using System.Windows.Forms;

namespace Generated;

// The Windows Forms control for each kind of field.
static class FormsControls {
  public static Control Create(Program program, Editor editor) {
    var (control, property) = editor.Field.Kind switch {
      "button" => (Button(program, editor), null),
      "check" => (Check(editor), "Checked"),
      "radio" => (Radios(editor), null),
      "combo" => (Combo(editor), editor.Field.Objects ? "SelectedValue" : "SelectedItem"),
      "editableCombo" => (Combo(editor), "Text"),
      "list" => (List(editor), editor.Field.Objects ? "SelectedValue" : "SelectedItem"),
      "tree" => (Tree(editor), null),
      "spinner" => (Spinner(editor), "Value"),
      "slider" => (Slider(editor), "Value"),
      "date" => (Date(editor), "Value"),
      _ => (TextBox(program, editor), "Text"),
    };
    control.KeyUp += (_, _) => editor.Touched();
    control.MouseUp += (_, _) => editor.Touched();
    if (editor.IsBound) {
      // Without a change event of its own, SelectedItem is stored only on validation.
      var mode = editor.Field.Stores == "bound" ? DataSourceUpdateMode.OnValidation : DataSourceUpdateMode.OnPropertyChanged;
      var binding = control.DataBindings.Add(property, editor, editor.BoundProperty, true, mode);
      editor.CommitBinding = binding.WriteValue;
    }
    return control;
  }

  static Control Button(Program program, Editor editor) {
    var button = new Button();
    button.Click += (_, _) => program.Press(editor);
    return button;
  }

  static Control TextBox(Program program, Editor editor) {
    var field = editor.Field;
    TextBoxBase box = field.Masked ? new MaskedTextBox("000-000") : new TextBox {
      Multiline = field.Kind == "notes", AcceptsReturn = field.Kind == "notes", UseSystemPasswordChar = field.Kind == "password",
      CharacterCasing = field.UpperCase ? CharacterCasing.Upper : CharacterCasing.Normal,
    };
    editor.Unmask = () => ((TextBox) box).UseSystemPasswordChar = false;
    box.ReadOnly = field.ReadOnly;
    if (field.Limit > 0) box.MaxLength = field.Limit;
    (editor.Read, editor.Show) = (() => box.Text, text => box.Text = text.Replace("\n", "\r\n"));
    var isTyping = false;
    box.KeyPress += (_, key) => {
      isTyping = !char.IsControl(key.KeyChar);
      key.Handled = isTyping && field.DigitsOnly && !char.IsDigit(key.KeyChar);
    };
    box.TextChanged += (_, _) => {
      var (typed, wasTyping) = (box.Text, isTyping);
      isTyping = false;
      if (wasTyping && editor.Rewrite(typed) is var (rewritten, from)) {
        program.Quietly(() => box.Text = rewritten);
        box.Select(from, rewritten.Length - from);
      }
      editor.Changed();
      if (!field.Advances || program.IsQuiet || typed.Length < field.Limit || !box.Focused) return;
      editor.Touched();
      box.FindForm().SelectNextControl(box, true, true, true, true);
    };
    return box;
  }

  static Control Check(Editor editor) {
    var box = new CheckBox();
    (editor.Read, editor.Show) = (() => box.Checked ? "checked" : "unchecked", value => box.Checked = value == "checked");
    box.CheckedChanged += (_, _) => editor.Changed();
    box.Click += (_, _) => editor.Touched();
    return box;
  }

  static Control Radios(Editor editor) {
    var group = new GroupBox();
    var radios = editor.Field.Options.Select((text, at) => FormsProgram.Put(group, new RadioButton { Text = text }, [10, 20 + at * 22, 150, 20])).ToList();
    editor.Read = () => radios.Find(radio => radio.Checked)?.Text ?? "";
    editor.Show = value => radios.Find(radio => radio.Text == value).Checked = true;
    foreach (var radio in radios) {
      radio.CheckedChanged += (_, _) => { if (radio.Checked) editor.Changed(); };
      radio.Click += (_, _) => editor.Touched();
    }
    return group;
  }

  static void Fill(ListControl control, System.Collections.IList items, Editor editor) {
    if (editor.Field.Objects) (control.DisplayMember, control.ValueMember, control.DataSource) = ("Text", "Text", editor.Options.Cast<Option>().ToList());
    else foreach (var option in editor.Options) items.Add(option);
    editor.Read = () => control.SelectedIndex < 0 ? "" : editor.Field.Options[control.SelectedIndex];
    editor.Show = value => control.SelectedIndex = Array.IndexOf(editor.Field.Options, value);
  }

  static Control Combo(Editor editor) {
    var combo = new ComboBox { DropDownStyle = editor.IsTyped ? ComboBoxStyle.DropDown : ComboBoxStyle.DropDownList };
    Fill(combo, combo.Items, editor);
    combo.SelectedIndexChanged += (_, _) => editor.Changed();
    combo.SelectionChangeCommitted += (_, _) => combo.BeginInvoke(editor.Touched);
    if (!editor.IsTyped) return combo;
    (editor.Read, editor.Show) = (() => combo.Text, text => combo.Text = text);
    combo.TextChanged += (_, _) => editor.Changed();
    return combo;
  }

  static Control List(Editor editor) {
    var list = new ListBox { IntegralHeight = false };
    Fill(list, list.Items, editor);
    list.SelectedIndexChanged += (_, _) => editor.Changed();
    return list;
  }

  static Control Tree(Editor editor) {
    var tree = new TreeView { PathSeparator = " > ", HideSelection = false };
    TreeNode NodeAt(string path) => path.Split(" > ").Aggregate((TreeNode) null, (parent, name) => {
      var nodes = parent?.Nodes ?? tree.Nodes;
      return nodes[name] ?? nodes.Add(name, name);
    });
    foreach (var path in editor.Field.Options) NodeAt(path);
    (editor.Read, editor.Show) = (() => tree.SelectedNode?.FullPath ?? "", path => tree.SelectedNode = NodeAt(path));
    tree.AfterSelect += (_, selected) => {
      editor.Changed();
      if (selected.Action != TreeViewAction.Unknown) editor.Touched();
    };
    return tree;
  }

  static Control Spinner(Editor editor) {
    var spinner = new NumericUpDown { Minimum = editor.Field.Range[0], Maximum = editor.Field.Range[1] };
    (editor.Read, editor.Show) = (() => spinner.Value.ToString(CultureInfo.InvariantCulture), value => spinner.Value = decimal.Parse(value));
    spinner.ValueChanged += (_, _) => { editor.Changed(); editor.Touched(); };
    return spinner;
  }

  static Control Slider(Editor editor) {
    var slider = new TrackBar { AutoSize = false, Minimum = (int) editor.Field.Range[0], Maximum = (int) editor.Field.Range[1], TickStyle = TickStyle.None };
    (editor.Read, editor.Show) = (() => $"{slider.Value}", value => slider.Value = int.Parse(value));
    slider.ValueChanged += (_, _) => editor.Changed();
    slider.Scroll += (_, _) => editor.Touched();
    return slider;
  }

  static Control Date(Editor editor) {
    var picker = new DateTimePicker { Format = DateTimePickerFormat.Short };
    (editor.Read, editor.Show) = (() => picker.Value.ToString("yyyy-MM-dd"), value => picker.Value = DateTime.Parse(value));
    picker.ValueChanged += (_, _) => { editor.Changed(); editor.Touched(); };
    return picker;
  }
}
