using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using System.Windows.Forms;

namespace Generated;

// A generated program in Windows Forms: its window, its parts and its dialogs.
public class FormsProgram : Program {
  readonly Form window = new() { StartPosition = FormStartPosition.Manual, Location = new(40, 40) };
  readonly Label status = new() { Text = "Ready", Dock = DockStyle.Bottom };
  readonly List<Control> parts = [];
  readonly List<Form> dialogs = [];
  readonly ErrorProvider errors = new() { BlinkStyle = ErrorBlinkStyle.NeverBlink };
  readonly ErrorProvider ticks = new() { Icon = GreenTick() };

  static Icon GreenTick() {
    var picture = new Bitmap(16, 16);
    using var graphics = Graphics.FromImage(picture);
    graphics.DrawLines(new Pen(Color.ForestGreen, 3), new Point[] { new(2, 8), new(6, 12), new(14, 3) });
    return Icon.FromHandle(picture.GetHicon());
  }

  public static void Run() {
    Application.EnableVisualStyles();
    Application.ThreadException += (_, thrown) => error ??= thrown.Exception.ToString();
    Listen(() => new FormsProgram());
    Application.Run();
  }

  public static T Put<T>(Control parent, T control, int[] box) where T : Control {
    control.SetBounds(box[0], box[1], box[2], box[3]);
    parent.Controls.Add(control);
    return control;
  }

  protected override IntPtr Open() {
    (window.Text, window.ClientSize) = (Plan.Title, new(Plan.Size[0], Plan.Size[1]));
    AddParts();
    var captions = Plan.Fields.ToDictionary(field => field, _ => new Label { UseMnemonic = false });
    Control ParentOf(Field field) => field.Part is int part ? parts[part] : window;
    void AddCaption(Field field) {
      if (field.CaptionBox == null) return;
      Put(ParentOf(field), captions[field], field.CaptionBox).RightToLeft = Plan.RightToLeft ? RightToLeft.Yes : RightToLeft.No;
    }
    if (Plan.CaptionsFirst) Array.ForEach(Plan.Fields, AddCaption);
    foreach (var field in Plan.Fields) {
      if (!Plan.CaptionsFirst && !Plan.CaptionsFollow) AddCaption(field);
      var control = AddField(new Editor(this, field), ParentOf(field), captions[field]);
      if (field.Does == "submit") window.AcceptButton = (Button) control;
      if (!Plan.CaptionsFirst && Plan.CaptionsFollow) AddCaption(field);
    }
    if (Plan.Table != null) records = Plan.Table.Style == "list" ? new FormsList(this, window) : new FormsGrid(this, window);
    window.Controls.Add(status);
    window.Controls.OfType<MdiClient>().FirstOrDefault()?.SendToBack();
    window.Show();
    foreach (var child in window.MdiChildren) child.Show();
    return window.Handle;
  }

  Control AddField(Editor editor, Control parent, Label caption) {
    var field = editor.Field;
    var control = Put(parent, FormsControls.Create(this, editor), field.Box);
    Editors.Add(editor);
    if (Plan.Ids) control.Name = field.Id;
    control.CausesValidation = !field.SkipsValidation;
    editor.ShowCaption = text => {
      (field.CaptionBox == null && control is ButtonBase or GroupBox ? control : caption).Text = text;
      if (field.Named != null) control.AccessibleName = text;
    };
    editor.ShowCaption(editor.Caption);
    editor.ShowIcon = isShown => {
      errors.SetError(control, isShown ? "That value is not allowed." : "");
      if (field.Ticks) ticks.SetError(control, isShown ? "" : "Looks good.");
    };
    if (field.Refuses?.By == "message") {
      var message = Put(parent, new Label { ForeColor = Color.Red }, field.MessageBox);
      editor.ShowMessage = isShown => message.Text = isShown ? "Not valid" : "";
    }
    editor.Enable = isEnabled => control.Enabled = isEnabled;
    editor.Focus = () => control.Focus();
    editor.HasFocus = () => control.ContainsFocus;
    editor.Place = () => {
      var box = parent.RectangleToScreen(control.Bounds);
      return [box.X, box.Y, box.Width, box.Height];
    };
    control.Validating += (_, leaving) => leaving.Cancel |= !editor.Leave();
    return control;
  }

  void AddParts() {
    if (Plan.Arrangement == null) return;
    window.IsMdiContainer = Plan.Arrangement == "innerWindows";
    var area = window.IsMdiContainer ? null
      : Put<Control>(window, Plan.Arrangement == "tabs" ? new TabControl() : new Panel { AutoScroll = Plan.Arrangement == "scrolling" }, Plan.Area);
    if (area is TabControl tabs) tabs.SelectedIndexChanged += (_, _) => frontPart = tabs.SelectedIndex;
    foreach (var (part, index) in Plan.Parts.Select((part, index) => (part, index))) {
      if (area == null) {
        var child = new Form { Text = part.Title, MdiParent = window, StartPosition = FormStartPosition.Manual };
        child.SetBounds(part.Box[0], part.Box[1], part.Box[2], part.Box[3]);
        child.Activated += (_, _) => frontPart = index;
        parts.Add(child);
      } else if (Plan.Arrangement is "pages" or "stacked") {
        parts.Add(Put(area, new Panel(), part.Box));
        Put(window, new Button { Text = part.Title }, part.Button).Click += (_, _) => Turn(index);
      } else parts.Add(Put<Control>(area, area is TabControl ? new TabPage(part.Title) : new GroupBox { Text = part.Title }, part.Box));
    }
  }

  protected override void Turn(int part) {
    frontPart = part;
    if (parts[part].Parent is TabControl tabs) tabs.SelectedIndex = part;
    if (parts[part] is Form child) child.Activate();
    if (Plan.Arrangement == "stacked") parts[part].BringToFront();
    if (Plan.Arrangement == "pages") parts.ForEach(page => page.Visible = page == parts[part]);
  }

  protected override void Close() {
    errors.Dispose();
    ticks.Dispose();
    window.Dispose();
  }

  protected override void ShowStatus(string text) => status.Text = text;

  protected override int Dialogs => dialogs.Count;

  protected override void CloseDialogs() => dialogs.ToList().ForEach(dialog => dialog.Close());

  public override string Ask(string title, string text, params string[] buttons) {
    if (IsQuiet) return null;
    using var dialog = new Form {
      Text = title, ClientSize = new(300, 100), FormBorderStyle = FormBorderStyle.FixedDialog, ShowInTaskbar = false,
      StartPosition = FormStartPosition.CenterParent, MinimizeBox = false, MaximizeBox = false,
    };
    string answer = null;
    Put(dialog, new Label { Text = text }, [20, 20, 260, 20]);
    foreach (var name in buttons) {
      var button = Put(dialog, new Button { Text = name, DialogResult = DialogResult.OK }, [90 * dialog.Controls.Count, 60, 84, 26]);
      button.Click += (_, _) => answer = name;
      dialog.AcceptButton ??= button;
      dialog.CancelButton = button;
    }
    dialogs.Add(dialog);
    dialog.ShowDialog(window);
    dialogs.Remove(dialog);
    return answer;
  }
}
