using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json;
using System.Threading;
using System.Windows.Threading;

namespace Generated;

// What a generated program does, whichever toolkit draws it.
public abstract class Program {
  static readonly JsonSerializerOptions Json = new(JsonSerializerDefaults.Web) { IncludeFields = true };
  static Program current;
  protected static string error;

  public Plan Plan;
  public readonly Dictionary<string, string> Values = new() { ["warning"] = "0" };
  public readonly List<Editor> Editors = [];
  protected Records records;
  protected int frontPart;
  readonly List<DispatcherTimer> timers = [];
  int pending, reactions;

  [DllImport("user32.dll")] static extern bool ShowWindow(IntPtr window, int command);
  [DllImport("user32.dll")] static extern bool SetForegroundWindow(IntPtr window);

  // Makes the window, and gives its handle.
  protected abstract IntPtr Open();
  protected abstract void Close();
  protected abstract void Turn(int part);
  protected abstract void ShowStatus(string text);
  protected abstract int Dialogs { get; }
  protected abstract void CloseDialogs();
  // Shows a modal dialog, and gives the button that closed it.
  public abstract string Ask(string title, string text, params string[] buttons);

  // While this is set, controls change without the program hearing of it.
  public bool IsQuiet;

  public void Quietly(Action action) {
    var was = IsQuiet;
    IsQuiet = true;
    try { action(); } finally { IsQuiet = was; }
  }

  public void Every(int milliseconds, Action<DispatcherTimer> action) {
    var timer = new DispatcherTimer { Interval = TimeSpan.FromMilliseconds(milliseconds) };
    timer.Tick += (_, _) => action(timer);
    timers.Add(timer);
    timer.Start();
  }

  public void After(int milliseconds, Action action) {
    pending++;
    Every(milliseconds, timer => { timer.Stop(); pending--; action(); });
  }

  public Editor EditorOf(string id) => Editors.Find(editor => editor.Field.Id == id);

  public void Store(Editor editor, string value) {
    if (Values[editor.Id] == value) return;
    Values[editor.Id] = value;
    Thread.Sleep(Plan.LagMs);
    if (EditorOf(editor.Field.Resets) is Editor dependent) {
      Values[dependent.Id] = dependent.Field.Value;
      dependent.Refresh();
    }
    EnableFields();
  }

  void EnableFields() {
    foreach (var editor in Editors) {
      editor.Enable(!editor.Field.Disabled && Values.GetValueOrDefault(editor.Field.EnabledBy ?? "") != "unchecked");
    }
  }

  void Count(string id) => Values[id] = $"{int.Parse(Values[id]) + 1}";

  public void Press(Editor button) {
    // Enter presses the button without taking the keyboard from a field.
    if (button.Field.Does == "submit" && Editors.Find(editor => editor.HasFocus())?.Commit() == false) return;
    Count(button.Id);
    Thread.Sleep(Plan.LagMs * 4);
    if (button.Field.Does == "deleteRow") records?.DeleteCurrent();
    if (button.Field.Does != "warn") ShowStatus($"Done: {++reactions}");
    else After(Plan.LagMs > 0 ? 600 : 150, () => { if (Ask("Warning", "This cannot be undone.", "OK", "Cancel") == "OK") Count("warning"); });
  }

  void Start(Plan plan) {
    const int SW_SHOW = 5;
    Plan = plan;
    foreach (var field in plan.Fields.Concat(plan.Fields.Select(field => field.Alternate)).OfType<Field>()) Values[field.Id] = field.Value;
    Quietly(() => {
      var window = Open();
      // A process that was started with its console hidden has its first window hidden as well.
      ShowWindow(window, SW_SHOW);
      SetForegroundWindow(window);
      if (plan.Parts.Length > 0) Turn(0);
      foreach (var editor in Editors) editor.Refresh();
      EnableFields();
    });
    records?.StartFeed();
  }

  void Recover() => Quietly(() => {
    records?.CancelEdit();
    foreach (var editor in Editors) editor.Refresh();
  });

  void Obey(Command command) {
    switch (command.Do) {
      case "report": break;
      case "leave": EditorOf("save")?.Focus(); break;
      case "recover": Recover(); break;
      case "focus": if (IsInFront(EditorOf(command.Field))) EditorOf(command.Field).Focus(); break;
      case "say": ShowStatus(command.Text); break;
      case "unmask": Quietly(EditorOf(command.Field).Unmask); break;
      case "swap": EditorOf(command.Field).Swap(); break;
      case "turn": Turn(command.Part); break;
      default: records.Obey(command); break;
    }
  }

  bool IsInFront(Editor editor) => Plan.Arrangement is "groups" or "scrolling" || (editor.Field.Part ?? frontPart) == frontPart;

  object Report() => new {
    Values,
    Records = records?.Committed() ?? [],
    Listed = records?.Listed().ToArray() ?? [],
    InView = records?.InView().ToArray() ?? [],
    Places = Editors.Where(IsInFront).ToDictionary(editor => editor.Id, editor => editor.Place()),
    Dialogs,
    Busy = pending > 0,
    Error = error,
  };

  static void Build(Program next, Plan plan) {
    if (current is Program last) {
      last.timers.ForEach(timer => timer.Stop());
      last.Recover();
      last.IsQuiet = true;
      last.Close();
    }
    error = null;
    (current = next).Start(plan);
  }

  // Reads commands on a thread of its own, so that the end of stdin ends even a frozen program.
  protected static void Listen(Func<Program> create) {
    var ui = Dispatcher.CurrentDispatcher;
    var output = Console.OpenStandardOutput();
    // Waits until the action has begun. One that opens a dialog does not end, and the next runs in that dialog's loop.
    void Post(Action action) {
      var begun = new ManualResetEventSlim();
      ui.BeginInvoke(DispatcherPriority.Background, () => {
        begun.Set();
        try { action(); } catch (Exception thrown) { error ??= thrown.ToString(); }
      });
      begun.Wait(20_000);
    }
    void Answer() {
      object report;
      try { report = current.Report(); } catch (Exception thrown) { report = new { Error = error ?? thrown.ToString() }; }
      output.Write(Encoding.UTF8.GetBytes(JsonSerializer.Serialize(report, Json) + "\n"));
    }
    new Thread(() => {
      var input = new StreamReader(Console.OpenStandardInput());
      while (input.ReadLine() is string line) {
        var command = JsonSerializer.Deserialize<Command>(line, Json);
        if (command.Do is "build" or "recover") Post(() => current?.CloseDialogs());
        if (command.Do == "build") ui.Invoke(DispatcherPriority.Background, () => {
          try { Build(create(), command.Plan); } catch (Exception thrown) { error = thrown.ToString(); }
        });
        else Post(() => current.Obey(command));
        Post(Answer);
      }
      Process.GetCurrentProcess().Kill();
    }) { IsBackground = true }.Start();
  }
}
