
// Goes after a Java program with probes in it. src/clue/trace/records.ts has the protocol.
class LatihProbes {
  static final int ITEMS = 24, LETTERS = 60, VALUES = 200, BEAT = 4096;
  static final long FIRST = setting("FIRST"), FROM = setting("FROM");
  static final java.io.PrintStream RECORDS = new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.err));
  static final java.io.FileOutputStream OUTPUT = new java.io.FileOutputStream(java.io.FileDescriptor.out);
  static final long[] counts = new long[LATIH_LINES], lasts = new long[LATIH_LINES];
  static final StringBuilder record = new StringBuilder();
  static long steps;
  static int room;
  static boolean shows, kept;

  static long setting(String name) {
    String value = System.getenv("LATIH_".concat(name));
    return value == null ? 0 : Long.parseLong(value);
  }

  static StringBuilder begin(String kind, long number) {
    record.setLength(0);
    return record.append("\1[\"").append(kind).append("\",").append(number);
  }

  static void end() {
    RECORDS.print(record.append("]\n"));
  }

  static boolean at(int line) {
    lasts[line] = ++steps;
    counts[line]++;
    if ((steps & (steps - 1)) == 0) {
      begin("counts", steps);
      for (int i = 0; i < counts.length; i++)
        if (counts[i] > 0) record.append(",[").append(i).append(',').append(counts[i]).append(',').append(lasts[i]).append(']');
      end();
    }
    if (FIRST > 0 && steps % BEAT == 0) {
      begin("beat", steps);
      end();
    }
    shows = steps <= FIRST || (FROM > 0 && steps >= FROM);
    if (shows) {
      begin("at", line).append(',').append(steps);
      end();
    }
    return true;
  }

  static boolean keep(boolean result) {
    kept = result;
    return shows;
  }

  static boolean step(int line, int result, Object... namesAndValues) {
    long printed = -1;
    try {
      System.out.flush();
      printed = OUTPUT.getChannel().position();
    } catch (java.io.IOException closed) {
      // What is left of the output goes to the last step.
    }
    begin("step", line).append(',').append(result).append(',').append(printed);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      room = VALUES;
      quote(namesAndValues[i].toString());
      show(namesAndValues[i + 1], 0);
    }
    end();
    return false;
  }

  static void quote(String text) {
    record.append(",\"");
    for (char letter : text.toCharArray())
      if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\')
        record.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
      else record.append(letter);
    record.append('"');
  }

  /** Calls none of the program's own code. */
  static void show(Object value, int depth) {
    room--;
    Class<?> type = value == null ? Object.class : value.getClass();
    boolean isOwn = !type.isArray() && type.getClassLoader() != null;
    if (depth > 3) quote("\u2026");
    else if (isOwn) showFields(value, depth);
    else if (value instanceof Double || value instanceof Float) showText("real", value.toString());
    else if (value == null || value instanceof java.lang.Number || value instanceof Boolean) quote(String.valueOf(value));
    else if (value instanceof java.lang.Character) showText("char", value.toString());
    else if (value instanceof CharSequence) showText("text", value.toString());
    else if (type.isArray()) {
      int length = java.lang.reflect.Array.getLength(value);
      Object[] front = new Object[java.lang.Math.min(length, ITEMS)];
      for (int i = 0; i < front.length; i++) front[i] = java.lang.reflect.Array.get(value, i);
      showItems("array", length, java.util.Arrays.asList(front), depth);
    } else if (value instanceof java.util.Map.Entry) {
      java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
      showItems("tuple", 2, java.util.Arrays.asList(entry.getKey(), entry.getValue()), depth);
    } else if (value instanceof java.util.Map) {
      java.util.Map<?, ?> map = (java.util.Map<?, ?>) value;
      showItems("map", map.size(), map.entrySet(), depth);
    } else if (value instanceof java.util.Collection && !type.getName().contains("Sub")) {
      java.util.Collection<?> items = (java.util.Collection<?>) value;
      showItems(value instanceof java.util.Set ? "set" : "list", items.size(), items, depth);
    } else record.append(",null");
  }

  static void open(String kind, int length) {
    record.append(",[\"").append(kind).append("\",").append(length);
  }

  static void showText(String kind, String text) {
    open(kind, text.length());
    quote(text.substring(0, java.lang.Math.min(text.length(), LETTERS)));
    record.append(']');
  }

  static void showItems(String kind, int length, Iterable<?> items, int depth) {
    open(kind, length);
    int count = 0;
    for (Object item : items) {
      if (count++ == ITEMS || room <= 0) break;
      show(item, depth + 1);
    }
    record.append(']');
  }

  static void showFields(Object value, int depth) {
    open("record", 0);
    if (!value.getClass().getName().matches(".*(Scanner|Reader|Input|Writer|Printer|Output|IO).*"))
      for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
        if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
        try {
          field.setAccessible(true);
          Object inner = field.get(value);
          quote(field.getName());
          show(inner, depth + 1);
        } catch (IllegalAccessException hidden) {
          // The other fields are still shown.
        }
      }
    record.append(']');
  }
}
