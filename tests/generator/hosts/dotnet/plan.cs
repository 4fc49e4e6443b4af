// The types of layout.ts, program.ts and host.ts, which explain them.
using System.Collections.Generic;

namespace Generated;

public class Command {
  public string Do, Column, Record, Field, Text;
  public bool Descending;
  public int Part;
  public Plan Plan;
}

public class Plan {
  public string Title, Arrangement, Captions;
  public int[] Size, Area;
  public Field[] Fields;
  public Part[] Parts;
  public TablePlan Table;
  public bool CaptionsFirst, CaptionsFollow, Colons, RightToLeft, Ids;
  public int LagMs;
}

public class Part {
  public string Title;
  public int[] Box, Button;
}

public class Refusal {
  public string Value, By;
}

public class Field {
  public string Id, Kind, Caption, Value, Named, Stores, Resets, EnabledBy, Does, Cents;
  public string[] Options, Completions;
  public decimal[] Range;
  public int[] Box, MessageBox, CaptionBox;
  public int? Part;
  public int Limit;
  public bool Advances, UpperCase, DigitsOnly, Masked, Objects, ReadOnly, Disabled, SkipsValidation, Ticks;
  public Refusal Refuses;
  public Field Alternate;
}

public class Column {
  public string Id, Header, Kind, Template;
  public string[] Options;
  public bool Keyed, ReadOnly, Hidden;
  public Refusal Refuses;
}

public class Feed {
  public int EveryMs;
  public Dictionary<string, string>[] Records;
}

public class TablePlan {
  public string Caption, Style, Source, SortedBy, GroupedBy;
  public Column[] Columns;
  public Dictionary<string, string>[] Records;
  public bool Reordered, NewRow, SelectsRows, Menu;
  public Feed Feed;
  public int[] Box;
}

// An option that is an object. Like most of a program's classes, it has no ToString.
public class Option {
  public int Key { get; set; }
  public string Text { get; set; }
}
