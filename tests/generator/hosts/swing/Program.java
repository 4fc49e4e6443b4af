import java.awt.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.List;
import java.util.concurrent.Semaphore;
import javax.swing.*;
import javax.swing.Timer;

// A generated program in Swing: its window, its parts, its dialogs and the commands that it obeys.
public class Program {
  static Program current;
  static String error = "";

  final Json plan;
  final Map<String, String> values = new HashMap<>(Map.of("warning", "0"));
  final List<Editor> editors = new ArrayList<>();
  final JFrame window = new JFrame();
  final JPanel root = new JPanel(null);
  final JLabel status = new JLabel("Ready");
  final List<JComponent> parts = new ArrayList<>();
  final List<Timer> timers = new ArrayList<>();
  Records records;
  int frontPart, pending, reactions;
  // While this is set, controls change without the program hearing of it.
  boolean isQuiet;

  static <T extends Component> T put(Container parent, T child, Rectangle box) {
    child.setBounds(box);
    parent.add(child);
    return child;
  }

  Program(Json plan) {
    this.plan = plan;
    addParts();
    for (var field : plan.list("fields")) {
      for (var served : List.of(field, field.get("alternate"))) if (served.has("id")) values.put(served.text("id"), served.text("value"));
      editors.add(new Editor(this, field, field.has("part") ? parts.get(field.number("part")) : root));
    }
    if (plan.has("table")) records = new Records(this, plan.get("table"));
    var size = plan.texts("size").stream().map(Integer::valueOf).toList();
    root.setPreferredSize(new Dimension(size.get(0), size.get(1)));
    put(root, status, new Rectangle(12, size.get(1) - 22, 200, 18));
    window.setTitle(plan.text("title"));
    window.setContentPane(root);
    window.getRootPane().setDefaultButton((JButton) editorOf("save").control);
    recover();
    enableFields();
    window.pack();
    window.setLocation(40, 40);
    window.setVisible(true);
    if (!parts.isEmpty()) turn(0);
  }

  void addParts() {
    if (!plan.has("arrangement")) return;
    JComponent area = switch (plan.text("arrangement")) {
      case "tabs" -> new JTabbedPane();
      case "innerWindows" -> new JDesktopPane();
      default -> new JPanel(null);
    };
    put(root, plan.is("arrangement", "scrolling") ? new JScrollPane(area) : area, plan.box("area"));
    if (area instanceof JTabbedPane tabs) tabs.addChangeListener(event -> frontPart = tabs.getSelectedIndex());
    for (var part : plan.list("parts")) {
      var index = parts.size();
      var panel = new JPanel(null);
      var box = part.box("box");
      parts.add(panel);
      area.setPreferredSize(new Dimension(box.width, box.y + box.height));
      if (area instanceof JTabbedPane tabs) tabs.addTab(part.text("title"), panel);
      else if (area instanceof JDesktopPane) {
        var frame = put(area, new JInternalFrame(part.text("title")), box);
        frame.setContentPane(panel);
        frame.addPropertyChangeListener("selected", event -> { if (frame.isSelected()) frontPart = index; });
        frame.setVisible(true);
      } else if (plan.is("arrangement", "pages")) {
        put(area, panel, box);
        put(root, new JButton(part.text("title")), part.box("button")).addActionListener(event -> turn(index));
      } else put(area, panel, box).setBorder(BorderFactory.createTitledBorder(part.text("title")));
    }
  }

  void turn(int part) {
    var panel = parts.get(frontPart = part);
    if (panel.getParent() instanceof JTabbedPane tabs) tabs.setSelectedIndex(part);
    if (plan.is("arrangement", "pages")) parts.forEach(page -> page.setVisible(page == panel));
    if (SwingUtilities.getAncestorOfClass(JInternalFrame.class, panel) instanceof JInternalFrame frame) {
      frame.toFront();
      try { frame.setSelected(true); } catch (java.beans.PropertyVetoException refusal) { throw new IllegalStateException(refusal); }
    }
  }

  void quietly(Runnable action) {
    var was = isQuiet;
    isQuiet = true;
    try { action.run(); } finally { isQuiet = was; }
  }

  Timer every(int milliseconds, Runnable action) {
    var timer = new Timer(milliseconds, event -> action.run());
    timers.add(timer);
    timer.start();
    return timer;
  }

  void after(int milliseconds, Runnable action) {
    pending++;
    every(milliseconds, () -> { pending--; action.run(); }).setRepeats(false);
  }

  void work(int times) {
    try { Thread.sleep(times * plan.number("lagMs")); } catch (InterruptedException interruption) { throw new IllegalStateException(interruption); }
  }

  Editor editorOf(String id) { return editors.stream().filter(editor -> editor.field.is("id", id)).findAny().orElse(null); }

  void store(Editor editor, String value) {
    if (value.equals(values.put(editor.id(), value))) return;
    work(1);
    if (editorOf(editor.field.text("resets")) instanceof Editor dependent) {
      values.put(dependent.id(), dependent.field.text("value"));
      dependent.refresh();
    }
    enableFields();
  }

  void enableFields() {
    for (var editor : editors) editor.enable(!editor.field.has("disabled") && !"unchecked".equals(values.get(editor.field.text("enabledBy"))));
  }

  void count(String id) { values.put(id, "" + (Integer.parseInt(values.get(id)) + 1)); }

  void press(Editor button) {
    // Enter presses the button without taking the keyboard from a field.
    if (button.field.is("does", "submit") && editors.stream().anyMatch(editor -> editor.control.hasFocus() && !editor.commit())) return;
    count(button.id());
    work(4);
    if (button.field.is("does", "deleteRow") && records != null) records.deleteCurrent();
    if (!button.field.is("does", "warn")) status.setText("Done: " + ++reactions);
    else after(plan.has("lagMs") ? 600 : 150, () -> {
      if (JOptionPane.showConfirmDialog(window, "This cannot be undone.", "Warning", JOptionPane.OK_CANCEL_OPTION) == JOptionPane.OK_OPTION) count("warning");
    });
  }

  void complain() {
    if (!isQuiet && dialogs().isEmpty()) JOptionPane.showMessageDialog(window, "That value is not allowed.", "Cannot store", JOptionPane.ERROR_MESSAGE);
  }

  List<Window> dialogs() { return Arrays.stream(window.getOwnedWindows()).filter(owned -> owned instanceof JDialog && owned.isShowing()).toList(); }

  void recover() {
    quietly(() -> {
      MenuSelectionManager.defaultManager().clearSelectedPath();
      if (records != null) records.cancelEdit();
      editors.forEach(Editor::refresh);
      dialogs().forEach(Window::dispose);
    });
  }

  // The focus moves after the request has returned, so the program is busy until it has, or has stayed for a second.
  void focus(Component control) {
    var owner = window.getMostRecentFocusOwner();
    if (control.requestFocusInWindow() && owner != control) awaitLoss(owner, 50);
  }

  void awaitLoss(Component owner, int looks) {
    if (owner != null && owner.isFocusOwner() && looks > 0) after(20, () -> awaitLoss(owner, looks - 1));
  }

  boolean isInFront(Editor editor) {
    return plan.is("arrangement", "groups", "scrolling") || !editor.field.has("part") || editor.field.number("part") == frontPart;
  }

  static void obey(Json command) {
    var editor = current == null ? null : current.editorOf(command.is("do", "leave") ? "save" : command.text("field"));
    switch (command.text("do")) {
      case "build" -> {
        if (current != null) current.close();
        error = "";
        current = new Program(command.get("plan"));
      }
      case "report" -> { }
      case "recover" -> current.recover();
      case "turn" -> current.turn(command.number("part"));
      case "say" -> current.status.setText(command.text("text"));
      case "unmask" -> ((JPasswordField) editor.control).setEchoChar((char) 0);
      case "swap" -> editor.swap();
      case "leave", "focus" -> { if (current.isInFront(editor)) current.focus(editor.control); }
      default -> current.records.obey(command);
    }
  }

  void close() {
    timers.forEach(Timer::stop);
    recover();
    isQuiet = true;
    window.dispose();
  }

  Map<String, Object> report() {
    var places = new HashMap<String, Object>();
    for (var editor : editors) if (isInFront(editor)) places.put(editor.id(), editor.place());
    var report = new HashMap<String, Object>(records == null ? Map.of("records", List.of(), "listed", List.of(), "inView", List.of()) : records.report());
    report.putAll(Map.of("values", values, "places", places, "dialogs", dialogs().size(), "busy", pending > 0, "error", error));
    return report;
  }

  // Waits until the action has begun. One that opens a dialog does not end, and the next runs in that dialog's loop.
  static void post(Runnable action) {
    var begun = new Semaphore(0);
    SwingUtilities.invokeLater(() -> { begun.release(); action.run(); });
    begun.acquireUninterruptibly();
  }

  public static void main(String[] args) throws IOException {
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
      thrown.printStackTrace();
      if (error.isEmpty()) error = thrown + " " + List.of(thrown.getStackTrace());
    });
    // The rig's pipes cannot tell how much is waiting, which System.in asks of them.
    var pipe = new FileInputStream(FileDescriptor.in) { public int available() { return 0; } };
    var input = new BufferedReader(new InputStreamReader(pipe, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null;) {
      var command = Json.parse(line);
      post(() -> obey(command));
      // The events that the command has posted, such as those of the focus, come first.
      post(() -> { });
      post(() -> System.out.println(Json.write(error.isEmpty() ? current.report() : Map.of("error", error))));
    }
    Runtime.getRuntime().halt(0);
  }
}
