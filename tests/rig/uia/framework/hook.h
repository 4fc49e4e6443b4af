// What `StartupHook.cs` tells of the objects of Windows Forms.
#pragma once
#include "common/com.h"

/** The levels of accessibility that .NET Framework gives to a program by the version that it targets. */
enum Level { Level45 = 0, Level471 = 1, Level472 = 2, Level48 = 3, Never };

/** The level that `DESKHAND_RIG_FRAMEWORK` names. `Never` without it, and in a program that is not .NET. */
Level targetLevel();

enum class Question { Classes, RowCount, ColumnCount, Row, Column, Cell, Bounds, NeighbourRow, ItemText, MenuLength, MenuItem };

/** An accessible object of Windows Forms. */
class Managed {
 public:
  explicit Managed(IUnknown* object);

  /** False for any other provider. */
  bool exists() const { return !classes_.empty(); }
  /** Whether it is of the class `<name>AccessibleObject`, or of one derived from that. */
  bool is(const std::wstring& name) const { return classes_.find(L' ' + name + L' ') != classes_.npos; }

  int number(Question question) const;
  std::wstring text(Question question, int index = 0) const;
  Com<IUnknown> object(Question question, int first, int second = 0) const;
  /** Those of a grid's row or cell; empty for anything else. */
  Value bounds() const;

 private:
  Com<IUnknown> object_;
  std::wstring classes_;
};
