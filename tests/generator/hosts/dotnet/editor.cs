using System;
using System.ComponentModel;
using System.Globalization;
using System.Linq;

namespace Generated;

// Joins a control to its datum: when it stores, what it refuses, and how it says so. The toolkit fills in the delegates.
public class Editor(Program program, Field field) : INotifyPropertyChanged {
  static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

  public readonly Field Field = field;
  public Func<string> Read = () => "";
  public Action<string> Show = _ => { }, ShowCaption = _ => { };
  public Action<bool> ShowIcon = _ => { }, ShowMessage = _ => { }, Enable;
  public Action Focus, CommitBinding, Unmask;
  public Func<bool> HasFocus;
  public Func<int[]> Place;
  public event PropertyChangedEventHandler PropertyChanged;
  bool isSwapped, isObjecting, isMarked;
  int changes;

  Field Served => isSwapped ? Field.Alternate : Field;
  public string Id => Served.Id;
  public string Caption => Served.Caption + (program.Plan.Colons && Field.CaptionBox != null ? ":" : "");
  public bool IsBound => Field.Stores is "bound" or "boundOnChange";
  public bool IsTyped => Field.Kind is "text" or "notes" or "password" or "integer" or "decimal" or "editableCombo";
  string Value => program.Values[Id];
  string Objection => Field.Refuses?.By ?? "revert";
  bool IsDeaf => program.IsQuiet || isObjecting;

  // What bindings bind to.
  public string Text { get => Value; set => Bind(value ?? ""); }
  public int Integer { get => int.Parse(Value); set => Bind($"{value}"); }
  public decimal Number { get => decimal.Parse(Value, Invariant); set => Bind(value.ToString(Invariant)); }
  public bool Flag { get => Value == "checked"; set => Bind(value ? "checked" : "unchecked"); }
  public DateTime Date { get => DateTime.Parse(Value, Invariant); set => Bind(value.ToString("yyyy-MM-dd")); }

  public string BoundProperty => Field.Kind switch {
    "integer" or "slider" => nameof(Integer),
    "decimal" or "spinner" => nameof(Number),
    "check" => nameof(Flag),
    "date" => nameof(Date),
    _ => nameof(Text),
  };

  public object[] Options => Field.Options.Select((text, key) => Field.Objects ? new Option { Key = key, Text = text } : (object) text).ToArray();

  public static string TextOf(object option) => (option as Option)?.Text ?? option as string ?? "";

  // What the program makes of the text after a key, if anything, and from where on that is selected.
  public (string Text, int From)? Rewrite(string typed) {
    if (Field.Cents == "typing" && long.TryParse(typed.Replace(".", ""), out var cents) && AsMoney(cents) is var money) return (money, money.Length);
    var completed = Field.Completions?.FirstOrDefault(text => text.Length > typed.Length && text.StartsWith(typed, StringComparison.Ordinal));
    return completed == null || typed == "" ? null : (completed, typed.Length);
  }

  static string AsMoney(long cents) => (cents / 100m).ToString("0.00", Invariant);

  // The datum that the text stands for, or null if the program will not have it.
  string Parse(string text) {
    var datum = Field.Kind switch {
      "integer" => int.TryParse(text, out var whole) ? $"{whole}" : null,
      "decimal" => decimal.TryParse(text, NumberStyles.Float, Invariant, out var number) ? number.ToString("0.00##", Invariant) : null,
      "date" => text == "" ? null : text,
      _ => text.Replace("\r\n", "\n"),
    };
    return datum == Field.Refuses?.Value ? null : datum;
  }

  void Mark(bool isWrong) {
    isMarked = isWrong;
    ShowIcon(isWrong && Objection is "icon" or "hold");
    ShowMessage(isWrong && Objection == "message");
  }

  bool Offer(string text) {
    if (Parse(text) is not string datum) return false;
    Mark(false);
    program.Store(this, datum);
    return true;
  }

  void Object() {
    if (Objection is not ("dialog" or "revert")) { Mark(true); return; }
    isObjecting = true;
    if (Objection == "dialog") program.Ask("Cannot store", "That value is not allowed.", "OK");
    isObjecting = false;
    Refresh();
  }

  void Bind(string text) {
    if (IsDeaf || Offer(text)) return;
    if (Objection is "dialog" or "revert") program.After(0, Object);
    else {
      Mark(true);
      throw new ArgumentException("That value is not allowed.");
    }
  }

  public void Refresh() => program.Quietly(() => {
    changes++;
    Show(Value);
    PropertyChanged?.Invoke(this, new(BoundProperty));
    Mark(false);
  });

  public void Swap() {
    isSwapped = !isSwapped;
    ShowCaption(Caption);
    Refresh();
  }

  // The control's value has changed.
  public void Changed() {
    if (IsDeaf) return;
    var change = ++changes;
    if (Field.Stores == null) Take();
    if (Field.Stores == "late") program.After(200, () => { if (change == changes) Take(); });
  }

  // A key or a click has ended in the control.
  public void Touched() {
    if (!IsDeaf && Field.Stores == "byHand") Take();
  }

  // Text that is refused may be on its way to a good value, so the objection waits until the field is left.
  void Take() {
    if (!Offer(Read()) && !IsTyped) program.After(0, () => { if (Parse(Read()) == null && !IsDeaf) Object(); });
  }

  // Stores what the control shows, or objects to it. Tells whether the program has it.
  public bool Commit() {
    if (IsDeaf || Field.Kind == "button") return true;
    if (IsBound) {
      CommitBinding();
      return Parse(Read()) != null;
    }
    if (Field.Cents == "leaving" && int.TryParse(Read(), out var cents)) program.Quietly(() => Show(AsMoney(cents)));
    if (Parse(Read()) == null) {
      Object();
      return false;
    }
    if (Field.Stores != "byHand") Offer(Read());
    return true;
  }

  // The keyboard is leaving the control. Tells whether it may.
  public bool Leave() => IsBound ? !(isMarked && Objection == "hold" && Parse(Read()) == null) : Commit() || Objection != "hold";
}
