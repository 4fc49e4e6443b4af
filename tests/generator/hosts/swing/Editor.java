import java.awt.*;
import java.awt.event.*;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.*;
import javax.swing.*;
import javax.swing.border.Border;

// Joins a control to its datum: when it stores, what it refuses, and how it says so.
class Editor {
  final Program program;
  final Json field;
  final JComponent control, outer;
  final JLabel caption = new JLabel(), message = new JLabel();
  final Border border;
  // These two are the control's, and Controls fills them in.
  Supplier<String> read = () -> "";
  Consumer<String> show = value -> { };
  Json served;
  int changes;

  Editor(Program program, Json field, JComponent parent) {
    this.program = program;
    served = this.field = field;
    control = Controls.create(this);
    outer = Program.put(parent, field.is("kind", "notes", "list", "tree") ? new JScrollPane(control) : control, field.box("box"));
    border = outer.getBorder();
    if (field.has("captionBox")) {
      caption.setBounds(field.box("captionBox"));
      parent.add(caption, program.plan.has("captionsFirst") ? 0 : parent.getComponentCount() - (program.plan.is("captionsFollow", "true") ? 0 : 1));
    }
    if (program.plan.has("rightToLeft")) caption.setComponentOrientation(ComponentOrientation.RIGHT_TO_LEFT);
    if (field.is("named", "linked") && field.has("captionBox")) caption.setLabelFor(control);
    if (objection().equals("message")) Program.put(parent, message, field.box("messageBox")).setForeground(Color.RED);
    showCaption();
    listen(control);
  }

  void listen(Component part) {
    part.addKeyListener(new KeyAdapter() { public void keyReleased(KeyEvent event) { touched(); } });
    // A listener on a plain panel would take the mouse from what lies under it.
    if (!(part instanceof JPanel)) part.addMouseListener(new MouseAdapter() { public void mouseReleased(MouseEvent event) { touched(); } });
    part.addFocusListener(new FocusAdapter() {
      public void focusLost(FocusEvent event) {
        var staysInside = event.getOppositeComponent() != null && SwingUtilities.isDescendingFrom(event.getOppositeComponent(), control);
        if (!event.isTemporary() && !staysInside) program.after(0, () -> { if (!commit() && objection().equals("hold")) part.requestFocusInWindow(); });
      }
    });
    if (part instanceof Container container) for (var child : container.getComponents()) listen(child);
  }

  String id() { return served.text("id"); }

  String objection() { return field.has("refuses") ? field.get("refuses").text("by") : "revert"; }

  void showCaption() {
    var text = served.text("caption");
    if (control instanceof AbstractButton button) button.setText(text);
    else if (field.is("kind", "radio")) control.setBorder(BorderFactory.createTitledBorder(text));
    else caption.setText(text + (program.plan.has("colons") ? ":" : ""));
    if (field.is("named", "accessible")) control.getAccessibleContext().setAccessibleName(text);
  }

  void enable(boolean isEnabled) {
    control.setEnabled(isEnabled);
    if (field.is("kind", "radio")) for (var radio : control.getComponents()) radio.setEnabled(isEnabled);
  }

  List<Integer> place() {
    var corner = new Point();
    SwingUtilities.convertPointToScreen(corner, outer);
    return List.of(corner.x, corner.y, outer.getWidth(), outer.getHeight());
  }

  void mark(boolean isWrong) {
    var isFramed = isWrong && List.of("icon", "hold").contains(objection());
    var usual = field.is("kind", "radio") ? BorderFactory.createTitledBorder(served.text("caption")) : border;
    if (List.of("icon", "hold").contains(objection())) {
      outer.setBorder(isFramed ? BorderFactory.createCompoundBorder(BorderFactory.createLineBorder(Color.RED), usual) : usual);
    }
    message.setText(isWrong ? "Not valid" : "");
  }

  void refresh() {
    changes++;
    program.quietly(() -> show.accept(program.values.get(id())));
    mark(false);
  }

  void swap() {
    served = served == field ? field.get("alternate") : field;
    showCaption();
    refresh();
  }

  static String asMoney(String cents) { return new BigDecimal(cents).movePointLeft(2).toPlainString(); }

  // The datum that the control's text stands for, or null if the program will not have it.
  String parse() {
    var text = read.get();
    if (field.is("kind", "integer") && !text.matches("\\d+") || field.is("kind", "decimal") && !text.matches("\\d+(\\.\\d*)?")) return null;
    return field.has("refuses") && field.get("refuses").is("value", text) ? null : text;
  }

  boolean offer() {
    if (!(parse() instanceof String datum)) return false;
    mark(false);
    program.store(this, datum);
    return true;
  }

  void object() {
    if (objection().equals("dialog")) program.complain();
    if (List.of("dialog", "revert").contains(objection())) refresh();
    else mark(true);
  }

  // Text that is refused may be on its way to a good value, so the objection waits until the field is left.
  void take() {
    // A mask that is half filled could not be shown again.
    if (field.has("masked") && read.get().contains(" ")) return;
    if (!offer() && field.is("kind", "check", "radio", "combo", "list", "slider", "spinner")) program.after(0, () -> { if (parse() == null) object(); });
  }

  // The control's value has changed. Swing forbids changing it again from its own listeners.
  void changed() {
    if (program.isQuiet) return;
    var change = ++changes;
    if (!field.has("stores") || field.is("stores", "late")) program.after(field.has("stores") ? 200 : 0, () -> { if (change == changes) take(); });
  }

  // A key or a click has ended in the control.
  void touched() {
    if (!program.isQuiet && field.is("stores", "byHand")) program.after(0, this::take);
  }

  // Stores what the control shows, or objects to it. Tells whether the program has it.
  boolean commit() {
    if (program.isQuiet || field.is("kind", "button")) return true;
    if (field.is("cents", "leaving") && read.get().matches("\\d+")) program.quietly(() -> show.accept(asMoney(read.get())));
    if (parse() != null) return field.is("stores", "byHand") || offer();
    object();
    return false;
  }
}
