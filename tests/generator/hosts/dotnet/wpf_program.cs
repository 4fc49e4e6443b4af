using System;
using System.Collections.Generic;
using System.Linq;
using System.Windows;
using System.Windows.Automation;
using System.Windows.Controls;
using System.Windows.Input;
using System.Windows.Interop;
using System.Windows.Media;
using System.Windows.Threading;

namespace Generated;

// A generated program in WPF: its window, its parts and its dialogs.
public class WpfProgram : Program {
  readonly Window window = new() { Left = 40, Top = 40 };
  readonly Canvas root = new();
  readonly TextBlock status = new() { Text = "Ready" };
  readonly List<Canvas> parts = [];
  TabControl tabs;

  public static void Run() {
    RenderOptions.ProcessRenderMode = RenderMode.SoftwareOnly;
    Dispatcher.CurrentDispatcher.UnhandledException += (_, thrown) => (error, thrown.Handled) = (error ?? thrown.Exception.ToString(), true);
    Listen(() => new WpfProgram());
    Dispatcher.Run();
  }

  public static T Put<T>(Canvas parent, T element, int[] box) where T : FrameworkElement {
    Canvas.SetLeft(element, box[0]);
    Canvas.SetTop(element, box[1]);
    (element.Width, element.Height) = (box[2], box[3]);
    parent.Children.Add(element);
    return element;
  }

  protected override IntPtr Open() {
    (window.Title, window.Content, window.Width, window.Height) = (Plan.Title, root, Plan.Size[0] + 16, Plan.Size[1] + 40);
    AddParts();
    var captions = Plan.Fields.ToDictionary(field => field, _ => new TextBlock());
    Canvas ParentOf(Field field) => field.Part is int part ? parts[part] : root;
    void AddCaption(Field field) {
      if (field.CaptionBox == null) return;
      Put(ParentOf(field), captions[field], field.CaptionBox).FlowDirection = Plan.RightToLeft ? FlowDirection.RightToLeft : FlowDirection.LeftToRight;
    }
    if (Plan.CaptionsFirst) Array.ForEach(Plan.Fields, AddCaption);
    foreach (var field in Plan.Fields) {
      if (!Plan.CaptionsFirst && !Plan.CaptionsFollow) AddCaption(field);
      AddField(new Editor(this, field), ParentOf(field), captions[field]);
      if (!Plan.CaptionsFirst && Plan.CaptionsFollow) AddCaption(field);
    }
    if (Plan.Table != null) records = new WpfTable(this, root);
    Put(root, status, [12, Plan.Size[1] - 22, 200, 18]);
    window.Show();
    return new WindowInteropHelper(window).Handle;
  }

  void AddField(Editor editor, Canvas parent, TextBlock caption) {
    var field = editor.Field;
    var control = Put(parent, WpfControls.Create(this, editor), field.Box);
    Editors.Add(editor);
    if (Plan.Ids) control.Name = field.Id;
    if (field.Named == "linked" && field.CaptionBox != null) AutomationProperties.SetLabeledBy(control, caption);
    editor.ShowCaption = text => {
      if (control is GroupBox group) group.Header = text;
      else if (control is ContentControl button) button.Content = text;
      else caption.Text = text;
      if (field.Named == "accessible") AutomationProperties.SetName(control, text);
    };
    editor.ShowCaption(editor.Caption);
    // A binding draws its own red frame.
    if (!editor.IsBound) {
      var frame = new Border { BorderBrush = Brushes.Red, BorderThickness = new(1), IsHitTestVisible = false, Visibility = Visibility.Hidden };
      Put(parent, frame, [field.Box[0] - 1, field.Box[1] - 1, field.Box[2] + 2, field.Box[3] + 2]);
      editor.ShowIcon = isShown => frame.Visibility = isShown ? Visibility.Visible : Visibility.Hidden;
    }
    if (field.Refuses?.By == "message") {
      var message = Put(parent, new TextBlock { Foreground = Brushes.Red }, field.MessageBox);
      editor.ShowMessage = isShown => message.Text = isShown ? "Not valid" : "";
    }
    // A PasswordBox cannot show its text, so programs put a TextBox in its place.
    editor.Unmask = () => {
      Put(parent, new TextBox { Text = editor.Read() }, field.Box);
      control.Visibility = Visibility.Collapsed;
    };
    editor.Enable = isEnabled => control.IsEnabled = isEnabled;
    editor.Focus = () => control.Focus();
    editor.HasFocus = () => control.IsKeyboardFocusWithin;
    editor.Place = () => {
      var corner = control.PointToScreen(new());
      return [(int) corner.X, (int) corner.Y, field.Box[2], field.Box[3]];
    };
    control.PreviewLostKeyboardFocus += (_, leaving) => {
      var staysInside = leaving.NewFocus is Visual next && (control.IsAncestorOf(next) || control == next || !window.IsAncestorOf(next));
      if (!staysInside && field.Refuses?.By == "hold") leaving.Handled = !editor.Commit();
    };
    control.IsKeyboardFocusWithinChanged += (_, _) => {
      if (!control.IsKeyboardFocusWithin && !editor.IsBound && !IsQuiet) After(0, () => editor.Leave());
    };
  }

  void AddParts() {
    if (Plan.Arrangement == null) return;
    var area = new Canvas { Height = Plan.Parts[^1].Box[1] + Plan.Parts[^1].Box[3], VerticalAlignment = VerticalAlignment.Top };
    if (Plan.Arrangement == "tabs") {
      tabs = Put(root, new TabControl(), Plan.Area);
      tabs.SelectionChanged += (_, _) => frontPart = tabs.SelectedIndex;
    } else Put<FrameworkElement>(root, Plan.Arrangement == "scrolling" ? new ScrollViewer { Content = area } : area, Plan.Area);
    foreach (var (part, index) in Plan.Parts.Select((part, index) => (part, index))) {
      var panel = new Canvas();
      parts.Add(panel);
      if (tabs != null) tabs.Items.Add(new TabItem { Header = part.Title, Content = panel });
      else if (Plan.Arrangement is "pages" or "stacked") {
        Put(area, panel, part.Box).Background = Brushes.WhiteSmoke;
        Put(root, new Button { Content = part.Title }, part.Button).Click += (_, _) => Turn(index);
      } else {
        panel.Margin = new(-6, -17, 0, 0);
        Put(area, new GroupBox { Header = part.Title, Content = panel }, part.Box);
      }
    }
  }

  protected override void Turn(int part) {
    frontPart = part;
    if (tabs != null) tabs.SelectedIndex = part;
    foreach (var panel in parts) {
      if (Plan.Arrangement == "stacked") Panel.SetZIndex(panel, panel == parts[part] ? 1 : 0);
      if (Plan.Arrangement == "pages") panel.Visibility = panel == parts[part] ? Visibility.Visible : Visibility.Collapsed;
    }
    window.UpdateLayout();
  }

  protected override void Close() => window.Close();

  protected override void ShowStatus(string text) => status.Text = text;

  protected override int Dialogs => window.OwnedWindows.Count;

  protected override void CloseDialogs() {
    // Menus and drop-downs close when they lose the mouse.
    Mouse.Capture(null);
    foreach (Window dialog in window.OwnedWindows) dialog.Close();
  }

  public override string Ask(string title, string text, params string[] buttons) {
    if (IsQuiet) return null;
    var content = new Canvas();
    var dialog = new Window {
      Title = title, Owner = window, Content = content, Width = 310, Height = 140, ResizeMode = ResizeMode.NoResize,
      ShowInTaskbar = false, WindowStartupLocation = WindowStartupLocation.CenterOwner,
    };
    string answer = null;
    Put(content, new TextBlock { Text = text }, [20, 20, 260, 20]);
    foreach (var name in buttons) {
      var button = new Button { Content = name, IsDefault = name == buttons[0], IsCancel = name == buttons[^1] };
      Put(content, button, [90 * content.Children.Count, 60, 84, 26]).Click += (_, _) => { answer = name; dialog.Close(); };
    }
    dialog.ShowDialog();
    return answer;
  }
}
