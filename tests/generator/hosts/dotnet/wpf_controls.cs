using System;
using System.Collections.Generic;
using System.Linq;
using System.Windows;
using System.Windows.Controls;
using System.Windows.Controls.Primitives;
using System.Windows.Data;
using System.Windows.Input;

namespace Generated;

// The WPF control for each kind of field.
static class WpfControls {
  public static Control Create(Program program, Editor editor) {
    var (control, property) = editor.Field.Kind switch {
      "button" => (Button(program, editor), null),
      "password" => (Password(program, editor), null),
      "check" => (Check(editor), ToggleButton.IsCheckedProperty),
      "radio" => (Radios(editor), null),
      "combo" => (Choice(new ComboBox(), editor), Selector.SelectedValueProperty),
      "editableCombo" => (EditableCombo(editor), ComboBox.TextProperty),
      "list" => (Choice(new ListBox(), editor), Selector.SelectedValueProperty),
      "tree" => (Tree(editor), null),
      "slider" => (Slider(editor), RangeBase.ValueProperty),
      "date" => (Date(editor), DatePicker.SelectedDateProperty),
      _ => (Text(program, editor), TextBox.TextProperty),
    };
    control.AddHandler(Keyboard.KeyUpEvent, new KeyEventHandler((_, _) => editor.Touched()), true);
    control.AddHandler(Mouse.MouseUpEvent, new MouseButtonEventHandler((_, _) => editor.Touched()), true);
    if (!editor.IsBound) return control;
    // Text is stored on losing the focus unless the binding says otherwise, and all else at once.
    var trigger = editor.Field.Stores == "bound" ? UpdateSourceTrigger.Default : UpdateSourceTrigger.PropertyChanged;
    var binding = control.SetBinding(property, new Binding(editor.BoundProperty) {
      Source = editor, Mode = BindingMode.TwoWay, UpdateSourceTrigger = trigger, ValidatesOnExceptions = true,
    });
    editor.CommitBinding = binding.UpdateSource;
    editor.Show = value => {
      binding.UpdateTarget();
      // A selector that is given its old value back goes on showing the item that was refused.
      if (property == Selector.SelectedValueProperty) control.SetCurrentValue(Selector.SelectedIndexProperty, Array.IndexOf(editor.Field.Options, value));
    };
    return control;
  }

  static Control Button(Program program, Editor editor) {
    var button = new Button { IsDefault = editor.Field.Does == "submit" };
    button.Click += (_, _) => program.Press(editor);
    return button;
  }

  static void Advance(Program program, Editor editor, Control box) {
    if (!editor.Field.Advances || program.IsQuiet || editor.Read().Length < editor.Field.Limit || !box.IsKeyboardFocused) return;
    editor.Touched();
    box.MoveFocus(new(FocusNavigationDirection.Next));
  }

  static Control Text(Program program, Editor editor) {
    var field = editor.Field;
    var box = new TextBox {
      AcceptsReturn = field.Kind == "notes", MaxLength = field.Limit, IsReadOnly = field.ReadOnly,
      CharacterCasing = field.UpperCase ? CharacterCasing.Upper : CharacterCasing.Normal,
    };
    (editor.Read, editor.Show) = (() => box.Text, text => box.Text = text);
    var isTyping = false;
    box.PreviewTextInput += (_, typed) => isTyping = !(typed.Handled = field.DigitsOnly && !typed.Text.All(char.IsDigit));
    if (field.Advances) box.GotKeyboardFocus += (_, _) => box.SelectAll();
    box.TextChanged += (_, _) => {
      var (typed, wasTyping) = (box.Text, isTyping);
      isTyping = false;
      if (wasTyping && editor.Rewrite(typed) is var (rewritten, from)) {
        box.Text = rewritten;
        box.Select(from, rewritten.Length - from);
      }
      editor.Changed();
      Advance(program, editor, box);
    };
    return box;
  }

  static Control Password(Program program, Editor editor) {
    var box = new PasswordBox { MaxLength = editor.Field.Limit };
    (editor.Read, editor.Show) = (() => box.Password, text => box.Password = text);
    box.PasswordChanged += (_, _) => { editor.Changed(); Advance(program, editor, box); };
    return box;
  }

  static Control Check(Editor editor) {
    var box = new CheckBox();
    (editor.Read, editor.Show) = (() => box.IsChecked == true ? "checked" : "unchecked", value => box.IsChecked = value == "checked");
    box.Checked += (_, _) => editor.Changed();
    box.Unchecked += (_, _) => editor.Changed();
    return box;
  }

  static Control Radios(Editor editor) {
    var panel = new StackPanel();
    var radios = editor.Field.Options.Select(text => new RadioButton { Content = text, Margin = new(4) }).ToList();
    editor.Read = () => $"{radios.Find(radio => radio.IsChecked == true)?.Content}";
    editor.Show = value => radios.Find(radio => value.Equals(radio.Content)).IsChecked = true;
    foreach (var radio in radios) {
      panel.Children.Add(radio);
      radio.Checked += (_, _) => editor.Changed();
    }
    return new GroupBox { Content = panel };
  }

  static Control Choice(Selector selector, Editor editor) {
    selector.ItemsSource = editor.Options;
    if (editor.Field.Objects) selector.DisplayMemberPath = selector.SelectedValuePath = "Text";
    (editor.Read, editor.Show) = (() => Editor.TextOf(selector.SelectedItem), value => selector.SelectedValue = value);
    selector.SelectionChanged += (_, _) => editor.Changed();
    if (selector is ComboBox combo) combo.DropDownClosed += (_, _) => editor.Touched();
    return selector;
  }

  static Control EditableCombo(Editor editor) {
    var combo = new ComboBox { IsEditable = true, ItemsSource = editor.Options };
    (editor.Read, editor.Show) = (() => combo.Text, text => combo.Text = text);
    combo.AddHandler(TextBoxBase.TextChangedEvent, new TextChangedEventHandler((_, _) => editor.Changed()));
    combo.DropDownClosed += (_, _) => editor.Touched();
    return combo;
  }

  static Control Tree(Editor editor) {
    var tree = new TreeView();
    var items = new Dictionary<string, ItemsControl> { [""] = tree };
    ItemsControl ItemAt(string path) {
      if (items.TryGetValue(path, out var known)) return known;
      var names = path.Split(" > ");
      ItemAt(string.Join(" > ", names[..^1])).Items.Add(items[path] = new TreeViewItem { Header = names[^1], Tag = path });
      return items[path];
    }
    foreach (var path in editor.Field.Options) ItemAt(path);
    editor.Read = () => $"{(tree.SelectedItem as TreeViewItem)?.Tag}";
    editor.Show = path => {
      for (var item = items[path].Parent as TreeViewItem; item != null; item = item.Parent as TreeViewItem) item.IsExpanded = true;
      ((TreeViewItem) items[path]).IsSelected = true;
    };
    tree.SelectedItemChanged += (_, _) => editor.Changed();
    return tree;
  }

  static Control Slider(Editor editor) {
    var slider = new Slider { Minimum = (double) editor.Field.Range[0], Maximum = (double) editor.Field.Range[1], TickFrequency = 1, IsSnapToTickEnabled = true };
    (editor.Read, editor.Show) = (() => $"{slider.Value}", value => slider.Value = double.Parse(value));
    slider.ValueChanged += (_, _) => editor.Changed();
    return slider;
  }

  static Control Date(Editor editor) {
    var picker = new DatePicker();
    (editor.Read, editor.Show) = (() => picker.SelectedDate?.ToString("yyyy-MM-dd") ?? "", value => picker.SelectedDate = DateTime.Parse(value));
    picker.SelectedDateChanged += (_, _) => { editor.Changed(); editor.Touched(); };
    return picker;
  }
}
