import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

// A JSON value, since the JDK reads none. A member that is absent is an empty value.
record Json(Object value) {
  static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[^\\[\\]{},:\"]+");

  // Reads what JSON.stringify writes.
  static Json parse(String text) {
    var tokens = TOKEN.matcher(text).results().map(MatchResult::group).iterator();
    return new Json(read(tokens.next(), tokens));
  }

  static Object read(String token, Iterator<String> rest) {
    if (token.equals("[")) {
      var items = new ArrayList<>();
      while (!(token = rest.next()).equals("]")) items.add(read(token, rest));
      return items;
    }
    if (token.equals("{")) {
      var members = new HashMap<>();
      while (!(token = rest.next()).equals("}")) members.put(read(token, rest), read(rest.next(), rest));
      return members;
    }
    return token.startsWith("\"") ? token.substring(1, token.length() - 1).translateEscapes() : token;
  }

  static String write(Object value) {
    return switch (value) {
      case Map<?, ?> map -> map.entrySet().stream().map(member -> write(member.getKey()) + ":" + write(member.getValue())).collect(Collectors.joining(",", "{", "}"));
      case Collection<?> items -> items.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
      case String text -> text.chars().mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit)).collect(Collectors.joining("", "\"", "\""));
      default -> value.toString();
    };
  }

  Json get(String name) { return new Json(value instanceof Map<?, ?> members ? members.get(name) : null); }
  boolean has(String name) { return get(name).value != null; }
  String text(String name) { return Objects.toString(get(name).value, ""); }
  boolean is(String name, String... texts) { return List.of(texts).contains(text(name)); }
  int number(String name) { return has(name) ? Integer.parseInt(text(name)) : 0; }
  List<Json> list(String name) { return get(name).value instanceof List<?> items ? items.stream().map(Json::new).toList() : List.of(); }
  List<String> texts(String name) { return list(name).stream().map(item -> (String) item.value).toList(); }

  java.awt.Rectangle box(String name) {
    var edges = texts(name).stream().mapToInt(Integer::parseInt).toArray();
    return new java.awt.Rectangle(edges[0], edges[1], edges[2], edges[3]);
  }
}
