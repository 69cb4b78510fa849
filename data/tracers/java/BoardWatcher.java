package tilescope;

import static tilescope.Rewriter.*;

import java.lang.reflect.*;
import java.util.*;

/** Notes the boards that enter and leave collections and arrays. */
final class Watcher {
    private static final int GOAL = 123456780, TILES = 9, MOST_MISSES = 20, LAST = -1;
    private static final String PUTS = " add addLast addFirst offer offerLast offerFirst push put addAll <init> ";
    private static final String TAKES = " poll pollFirst pollLast remove removeFirst removeLast pop take ";
    private static final String LOOKS = " get iterator next ";
    // The bases of a number that holds a board, negative if the first tile is lowest; 0 is for a sequence.
    private static final int[] BASES = {0, 10, 9, 16, -10, -9, -16};

    /** One way in which items of one class hold a board. */
    private static final class Reader {
        Class<?> type;
        Object[] path; // of fields and indices
        int base;
    }

    private static final class Container {
        int number, sweep;
        final Map<Instruction, Integer> nextLooks = new HashMap<>(2);
    }

    boolean logsCalls = true;
    private final int start;
    private final List<Reader> readers = new ArrayList<>();
    private final int[] misses = new int[1 << 16]; // of each site that has met no board yet; or else -1
    private Map<Object, Container> containers = new IdentityHashMap<>();
    private final Map<Object, Object[]> iterators = new WeakHashMap<>(); // their collections, and places
    private int containerCount, sweeps;
    private int digits, digitCount, tilesSeen;

    Watcher(StringTokenizer words) {
        start = spell(Collections.list(words), 0);
    }

    /** The operands that its hook must see, or null for no hook. */
    String operandsOf(Instruction it, boolean endsBlock) {
        int opcode = it.opcode;
        if (opcode == IALOAD || opcode == IALOAD + 1 || opcode == AALOAD) return "AI";
        if (opcode == IASTORE || opcode == IASTORE + 1 || opcode == AASTORE) return "AI" + "IJFDA".charAt(opcode - IASTORE);
        if (it.isCall() && it.opcode != INVOKESTATIC && it.opcode != INVOKEDYNAMIC && it.operands.length() <= 3
                && (PUTS + TAKES + LOOKS).contains(" " + it.name + " ") && (!it.name.equals("<init>") || it.type.equals("(Ljava/util/Collection;)V"))) {
            it.role = PUTS.contains(" " + it.name + " ") ? Tracer.PUT : TAKES.contains(" " + it.name + " ") ? Tracer.TAKE : Tracer.LOOK;
            return it.operands;
        }
        return it.isReturn() || it.isCall() && !it.owner.startsWith("java/") ? "" : null;
    }

    boolean wantsResult(Instruction it) {
        return it.role > Tracer.PUT && it.type.endsWith(";");
    }

    int enter(Frame frame) {
        return 0;
    }

    private void addTile(long tile) {
        if (digitCount++ >= TILES) return;
        int digit = tile >= 1 && tile <= 8 ? (int) tile : 0;
        digits = digits * 10 + digit;
        tilesSeen |= 1 << digit;
    }

    private void addSign(int sign) {
        if (sign >= '0' && sign <= '9' || "Xx._*#".indexOf(sign) >= 0) addTile(sign - '0');
    }

    private void addTiles(Object value, int depth) {
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            for (int i = 0; i < text.length() && digitCount < TILES; i++) addSign(text.charAt(i));
        } else if (value instanceof Character) {
            addSign((Character) value);
        } else if (value instanceof Number) {
            long tile = ((Number) value).longValue();
            if (tile >= '0' && tile <= 'x') addSign((int) tile);
            else if (tile >= -1 && tile <= TILES) addTile(tile);
            else if (digitCount < TILES) tilesSeen = -1;
        } else {
            for (int i = 0; depth > 0 && i < Math.min(sizeOf(value), TILES) && digitCount < TILES; i++) addTiles(part(value, i), depth - 1);
        }
    }

    /** The board's nine digits, or 0 if it is none. */
    private int spell(Object value, int base) {
        digits = digitCount = tilesSeen = 0;
        if (base == 0) {
            addTiles(value, 2);
        } else if (value instanceof Integer || value instanceof Long) {
            long number = ((Number) value).longValue(), radix = Math.abs(base), power = 1;
            for (int i = 1; base > 0 && i < TILES; i++) power *= radix;
            for (int i = 0; i < TILES; i++, power = base > 0 ? power / radix : power * radix) addTile(number / power % radix);
        }
        return tilesSeen == (1 << TILES) - 1 ? digits : 0;
    }

    private static int sizeOf(Object value) {
        return value instanceof List ? ((List<?>) value).size() : value instanceof Map.Entry ? 2
                : value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    private static Object part(Object value, Object step) {
        if (step instanceof Field) {
            try {
                return value == null ? null : ((Field) step).get(value);
            } catch (IllegalAccessException | IllegalArgumentException e) {
                return null;
            }
        }
        int index = (Integer) step == LAST ? sizeOf(value) - 1 : (Integer) step;
        if (index < 0 || index >= sizeOf(value)) return null;
        if (value instanceof Map.Entry) return index == 0 ? ((Map.Entry<?, ?>) value).getKey() : ((Map.Entry<?, ?>) value).getValue();
        return value instanceof List ? ((List<?>) value).get(index) : value instanceof int[] ? (Object) ((int[]) value)[index] : Array.get(value, index);
    }

    /** Looks for the board in the value's parts, and then in the whole of it. */
    private Reader find(Object value, int board, Object... path) {
        if (value == null) return null;
        List<Object> steps = new ArrayList<>();
        // A list of one may be a path, whose end is the board.
        for (int i = 0; i < Math.min(sizeOf(value), 8); i++) steps.add(sizeOf(value) == 1 ? LAST : i);
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            boolean isOwn = classes.contains(type.getName());
            for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                if (isOwn) field.setAccessible(true);
                steps.add(field);
            }
        }
        for (int i = 0; path.length < 3 && i < steps.size(); i++) {
            Object[] longer = Arrays.copyOf(path, path.length + 1);
            longer[path.length] = steps.get(i);
            Reader reader = find(part(value, steps.get(i)), board, longer);
            if (reader != null) return reader;
        }
        for (int base : BASES)
            if (spell(value, base) == board) {
                Reader reader = new Reader();
                reader.path = path;
                reader.base = base;
                return reader;
            }
        return null;
    }

    /** How an item holds its board is learnt from one that holds the start or the goal. */
    private int boardIn(Object item, int site) {
        for (int i = 0; i < readers.size(); i++) {
            Reader reader = readers.get(i);
            if (!reader.type.isInstance(item)) continue;
            Object value = item;
            for (Object step : reader.path) value = part(value, step);
            int board = spell(value, reader.base);
            if (board != 0) {
                misses[site] = -1;
                return board;
            }
        }
        if (misses[site] < 0) return 0;
        misses[site]++;
        Reader reader = find(item, start);
        if (reader == null) reader = find(item, GOAL);
        if (reader == null) return 0;
        reader.type = item instanceof List ? List.class : item.getClass();
        readers.add(reader);
        return boardIn(item, site);
    }

    /** Most hold one board's neighbours and are soon dead, so those that lie unused are forgotten. */
    private Container container(Object box) {
        Container container = containers.get(box);
        if (container == null && ++containerCount % 4096 == 0) {
            Map<Object, Container> kept = new IdentityHashMap<>();
            for (Map.Entry<Object, Container> entry : containers.entrySet())
                if (entry.getValue().sweep == sweeps || !entry.getValue().nextLooks.isEmpty() && sizeOf(entry.getKey()) > TILES)
                    kept.put(entry.getKey(), entry.getValue());
            containers = kept;
            sweeps++;
        }
        if (container == null) {
            containers.put(box, container = new Container());
            container.number = containerCount;
        }
        container.sweep = sweeps;
        return container;
    }

    private boolean moved(Frame frame, int kind, Object box, Object item) {
        int site = frame.now.site;
        if (item == null || misses[site] > MOST_MISSES) return false;
        int board = boardIn(item, site);
        // A small number may part one ring from the next.
        if (board == 0 && (!containers.containsKey(box) || item instanceof Integer && (Integer) item < 1000)) return false;
        frame.note(kind, container(box).number, board);
        // From here on, calls would only crowd out the boards.
        if (kind != Tracer.PUT && (board == start || board == GOAL)) logsCalls = false;
        return true;
    }

    private void look(Frame frame, Object box, int index, Object item) {
        Container container = containers.get(box);
        Integer next = container == null ? null : container.nextLooks.get(frame.now);
        if (index == (next != null ? next : Math.min(index, 1)) && moved(frame, Tracer.LOOK, box, item))
            container(box).nextLooks.put(frame.now, index + 1);
    }

    private void put(Frame frame, Object box, Object item, boolean isFirst) {
        if (moved(frame, Tracer.PUT, box, item) && isFirst) container(box).nextLooks.clear();
    }

    private static boolean isCollection(Object box) {
        return box instanceof Collection && (box.getClass().getName().startsWith("java.") || box instanceof AbstractCollection);
    }

    void step(Frame frame, int at) {
        Instruction it = frame.now;
        Object box = frame.objects[0];
        if (it.isReturn()) {
            frame.leave(0);
        } else if (misses[it.site] > MOST_MISSES) {
            return;
        } else if (!it.isCall()) {
            int index = (int) frame.numbers[1];
            if (sizeOf(box) <= TILES || index < 0 || index >= sizeOf(box)) return;
            if (it.opcode < IASTORE) look(frame, box, index, Array.get(box, index));
            else put(frame, box, it.opcode == AASTORE ? frame.objects[2] : it.opcode == IASTORE ? (Object) (int) frame.numbers[2] : (Object) frame.numbers[2], index == 0);
        } else if (it.role == Tracer.PUT && isCollection(box) && it.operands.length() > 1 && it.operands.endsWith("A")) {
            Object item = frame.objects[it.operands.length() - 1];
            boolean isFirst = it.name.equals("<init>") || ((Collection<?>) box).isEmpty();
            if (!it.type.contains("Collection;)")) put(frame, box, item, isFirst);
            else if (item != null) for (Object each : ((Collection<?>) item).toArray()) put(frame, box, each, isFirst);
        } else if (it.role == Tracer.TAKE && isCollection(box) && it.type.equals("(Ljava/lang/Object;)Z")) {
            moved(frame, Tracer.TAKE, box, frame.objects[1]);
        }
    }

    Object after(Frame frame, Object result) {
        Instruction it = frame.now;
        Object box = frame.objects[0];
        if (misses[it.site] > MOST_MISSES) return result;
        if (box instanceof Iterator && iterators.containsKey(box)) {
            Object[] state = iterators.get(box);
            look(frame, state[0], (Integer) state[1], result);
            state[1] = (Integer) state[1] + 1;
        } else if (!isCollection(box)) {
            return result;
        } else if (it.role == Tracer.TAKE) {
            moved(frame, Tracer.TAKE, box, result);
        } else if (it.name.equals("get")) {
            look(frame, box, (int) frame.numbers[1], result);
        } else if (result instanceof Iterator) {
            iterators.put(result, new Object[] {box, 0});
        }
        return result;
    }
}
