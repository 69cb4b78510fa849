package tilescope;

import static tilescope.Rewriter.*;

import java.lang.reflect.Array;
import java.util.*;

/**
 * Follows the cells. Every local, stack slot, field and array element has a shadow that says which sum
 * it holds, and each instruction is repeated on the shadows. Those that need no operands wait until the
 * next hook.
 */
final class Watcher {
    // Shadows below OUTSIDE are numbers that came from the input, and are not yet known to be cells.
    private static final int PLAIN = 0, CONSTANT = -1, OUTSIDE = -2, ROW_STRIDE = 4096;
    private static final int FALSE = 0, TRUE = 1, SUM = 2;
    private static final String LIBRARY_CALLS = " max min compare compareTo sum addExact valueOf intValue longValue sort fill"
            + " arraycopy clone copyOf copyOfRange toArray stream of mapToInt getAsInt orElse add offer remove ";

    private static final class Table {
        int[] sums;
        Table whole = this; // of a row: the array of rows where it was last found
        int row, number, cells;
    }

    final boolean logsCalls = true;
    private final int[] values;
    private int[] cellOf; // by sum, from 1; 0 if it is not just one cell
    private int sumCount, parsed, inputCount = OUTSIDE, lastInput, tableCount;
    private final Set<Instruction> inputSites = new HashSet<>();
    private final Map<Object, Table> tables = new WeakHashMap<>();
    private final Map<Object, Integer> boxes = new IdentityHashMap<>();
    private final Map<Object, Map<String, Integer>> fields = new IdentityHashMap<>();
    private long[] stream; // the last one's elements, as from `element`
    private int streamResult;

    Watcher(StringTokenizer words) {
        values = new int[Integer.parseInt(words.nextToken()) * Integer.parseInt(words.nextToken())];
        cellOf = new int[2 * values.length];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = Integer.parseInt(words.nextToken());
            cellOf[++sumCount] = cell + 1;
        }
    }

    private static boolean isArithmetic(int opcode) {
        return opcode >= IADD && opcode <= IMUL + 1 && opcode % 4 < 2;
    }

    private static boolean isLibrary(Instruction it) {
        return it.owner.startsWith("java/") || it.owner.startsWith("[");
    }

    private static boolean isFollowed(Instruction it) {
        return isLibrary(it) && it.operands.length() <= 5 && LIBRARY_CALLS.contains(" " + it.name + " ");
    }

    /** The operands that its hook must see, or null for no hook. */
    String operandsOf(Instruction it, boolean endsBlock) {
        int opcode = it.opcode;
        if (isArithmetic(opcode)) return opcode % 4 == 0 ? "II" : "JJ";
        if (opcode >= IALOAD && opcode <= SALOAD) return "AI";
        if (opcode >= IASTORE && opcode <= SASTORE) return "AI" + "IJFDAIII".charAt(opcode - IASTORE);
        if (opcode == GETFIELD || opcode == PUTFIELD) return it.operands;
        if (it.isCall()) return isFollowed(it) ? it.operands : "";
        return endsBlock || it.isBranch() || it.isSwitch() || it.isReturn() || opcode == ATHROW || opcode == PUTSTATIC ? "" : null;
    }

    boolean wantsResult(Instruction it) {
        return isFollowed(it) && (it.type.endsWith("Integer;") || it.type.endsWith("Long;") || it.type.contains(")[") || it.name.equals("clone"));
    }

    private static boolean wasCalled(Frame frame) {
        Instruction call = frame.caller == null ? null : frame.caller.now;
        return call != null && call.name.equals(frame.routine.name) && call.type.equals(frame.routine.type);
    }

    /** Returns the newest sum among the arguments. */
    int enter(Frame frame) {
        frame.sums = new int[frame.routine.locals + frame.routine.stack + 4];
        frame.height = frame.routine.locals;
        int newest = 0;
        for (int i = 0; wasCalled(frame) && i < Math.min(frame.caller.passed.length, frame.height); i++)
            newest = Math.max(newest, frame.sums[i] = frame.caller.passed[i]);
        return newest;
    }

    void step(Frame frame, int index) {
        Instruction[] code = frame.routine.code;
        int first = index;
        while (first > 0 && !code[first].isTarget && !code[first - 1].isHooked) first--;
        if (code[first].isHandler) {
            frame.height = frame.routine.locals;
            frame.sums[frame.height++] = PLAIN;
        }
        for (; first <= index; first++) repeat(frame, frame.now = code[first]);
    }

    private void repeat(Frame frame, Instruction it) {
        int[] sums = frame.sums;
        int opcode = it.opcode, top = frame.height -= it.taken;
        if (opcode == SWAP) {
            int upper = sums[top - 1];
            sums[top - 1] = sums[top - 2];
            sums[top - 2] = upper;
        } else if (opcode >= DUP && opcode < SWAP) {
            int size = (opcode - DUP) / 3 + 1, reach = size + (opcode - DUP) % 3;
            System.arraycopy(sums, top - reach, sums, top - reach + size, reach);
            System.arraycopy(sums, top, sums, top - reach, size);
            frame.height += size;
        } else {
            int result = resultOf(frame, it, it.taken > 0 ? sums[top] : PLAIN, it.taken > 1 ? sums[top + it.taken / 2] : PLAIN);
            sums[top] = result;
            sums[top + 1] = PLAIN;
            frame.height += it.left;
        }
    }

    /** `a` and `b` are the shadows of its operands, if it has two of one size. */
    private int resultOf(Frame frame, Instruction it, int a, int b) {
        int opcode = it.opcode;
        if (opcode >= ILOAD && opcode <= ALOAD) return frame.sums[it.local];
        if (opcode >= ISTORE && opcode <= ASTORE) return frame.sums[it.local] = a;
        if (opcode >= IALOAD && opcode <= SALOAD) return load(frame, frame.objects[0], (int) frame.numbers[1]);
        if (opcode >= GETSTATIC && opcode <= PUTFIELD) return useField(frame, it, a);
        if (it.isCall()) return call(frame, it);
        if (opcode >= I2L && opcode < LCMP) return a;
        if (opcode >= IASTORE && opcode <= SASTORE)
            store(frame, frame.objects[0], (int) frame.numbers[1], frame.numbers[2], frame.sums[frame.height + 2]);
        if (opcode == LCMP || opcode >= IF_ICMPLT && opcode <= IF_ICMPLE) compare(frame, a, b);
        if (opcode == IINC && isSum(frame.sums[it.local])) frame.sums[it.local] = make(frame, Tracer.ADD, frame.sums[it.local], CONSTANT);
        if (it.isReturn()) leave(frame, a);
        if ((opcode == INEG || opcode == INEG + 1) && isSum(a)) return make(frame, Tracer.SUBTRACT, PLAIN, a);
        if (isArithmetic(opcode) && (isSum(a) || isSum(b)))
            return calculate(frame, opcode & ~3, numberOf(a, frame.numbers[0]), numberOf(b, frame.numbers[1]));
        return opcode >= IADD && opcode < IINC && Math.min(a, b) < OUTSIDE ? input() : PLAIN;
    }

    private int input() {
        return parsed < values.length ? --inputCount : PLAIN;
    }

    private static boolean isSum(int shadow) {
        return shadow > 0 || shadow == OUTSIDE;
    }

    private boolean isCell(int shadow) {
        return shadow > 0 && cellOf[shadow] > 0;
    }

    /** Far below any cell, a constant can only stand for a place off the grid. */
    private static int numberOf(int shadow, long value) {
        return isSum(shadow) ? shadow : value == 0 ? PLAIN : value <= -1000 ? OUTSIDE : CONSTANT;
    }

    private int make(Frame frame, int kind, int a, int b) {
        frame.note(kind, a, b);
        if (++sumCount == cellOf.length) cellOf = Arrays.copyOf(cellOf, 2 * sumCount);
        cellOf[sumCount] = kind == Tracer.READ ? a + 1 : 0;
        return sumCount;
    }

    private int read(Frame frame, int shadow) {
        return isCell(shadow) ? make(frame, Tracer.READ, cellOf[shadow] - 1, 0) : shadow;
    }

    private int calculate(Frame frame, int opcode, int a, int b) {
        if (opcode == IMUL) {
            int sum = isSum(a) ? a : b;
            long factor = isSum(a) && isSum(b) ? 2 : frame.numbers[isSum(a) ? 1 : 0];
            return factor == 0 ? PLAIN : factor == -1 ? make(frame, Tracer.SUBTRACT, PLAIN, sum)
                    : make(frame, factor == 1 ? Tracer.SCALE : Tracer.ADD, sum, CONSTANT);
        }
        return b == PLAIN ? a : opcode == ISUB ? make(frame, Tracer.SUBTRACT, a, b) : a == PLAIN ? b : make(frame, Tracer.ADD, a, b);
    }

    private void compare(Frame frame, int a, int b) {
        if (a > 0 || b > 0) frame.note(Tracer.COMPARE, Math.max(a, CONSTANT), Math.max(b, CONSTANT));
    }

    private void leave(Frame frame, int result) {
        Frame caller = frame.caller;
        if (wasCalled(frame) && frame.now.taken > 0) caller.sums[caller.height - frame.now.taken] = result;
        else if (result > 0 && caller != null && caller.now.owner.contains("/stream/")) frame.note(Tracer.DOUBT, 1, 0);
        frame.leave(Math.max(result, 0));
    }

    private int useField(Frame frame, Instruction it, int shadow) {
        if (it.type.length() > 1) return PLAIN;
        if (isLibrary(it) && it.name.equals("nval")) return input();
        boolean isStatic = it.opcode < GETFIELD;
        Object holder = isStatic ? this : frame.objects[0];
        Map<String, Integer> own = fields.get(holder);
        String name = isStatic ? it.owner.concat(it.name) : it.name;
        if (it.left > 0) return own == null ? PLAIN : own.getOrDefault(name, PLAIN);
        if (!isStatic) shadow = frame.sums[frame.height + 1];
        if (own == null && shadow != PLAIN) fields.put(holder, own = new HashMap<>(4));
        if (own != null) own.put(name, shadow);
        return PLAIN;
    }

    // Arrays.

    private static boolean has(Object array, int index) {
        return array != null && array.getClass().isArray() && index >= 0 && index < Array.getLength(array);
    }

    private static long valueAt(Object array, int index) {
        Object value = Array.get(array, index);
        return value instanceof Number ? ((Number) value).longValue() : value instanceof Character ? (Character) value : Boolean.TRUE.equals(value) ? 1 : 0;
    }

    private Table table(Object array) {
        Table table = tables.get(array);
        if (table == null) tables.put(array, table = new Table());
        return table;
    }

    private int shadowAt(Object array, int index) {
        Table table = table(array);
        int shadow = table.sums == null ? PLAIN : table.sums[index];
        // A few cells may have been overwritten, as a way to mark them.
        boolean isBorder = shadow == PLAIN && table.whole.cells >= values.length - 5 && valueAt(array, index) <= 0;
        return isBorder ? OUTSIDE : shadow;
    }

    private void setShadow(Object array, int index, int shadow) {
        Table table = table(array);
        if (table.sums == null && shadow == PLAIN) return;
        if (table.sums == null) table.sums = new int[Array.getLength(array)];
        table.whole.cells += (isCell(shadow) ? 1 : 0) - (isCell(table.sums[index]) ? 1 : 0);
        table.sums[index] = shadow;
    }

    private int load(Frame frame, Object array, int index) {
        if (!has(array, index)) return PLAIN;
        if (!(array instanceof Object[])) {
            int shadow = read(frame, shadowAt(array, index));
            return shadow == PLAIN && (array instanceof byte[] || array instanceof char[]) ? input() : shadow;
        }
        Object row = ((Object[]) array)[index];
        if (has(row, 0)) {
            Table own = table(row), whole = table(array);
            if (own.whole == own) whole.cells += own.cells;
            own.whole = whole;
            own.row = index;
        }
        return PLAIN;
    }

    /** Numbers from the input are told apart by the order in which they are put away. */
    private int identify(Frame frame, int shadow, long value) {
        if (shadow >= OUTSIDE) return shadow;
        if (shadow == lastInput) return parsed;
        if (parsed < values.length && value == values[parsed]) {
            inputSites.add(frame.now);
            lastInput = shadow;
            return ++parsed;
        }
        if (inputSites.contains(frame.now)) frame.note(Tracer.DOUBT, 0, 0);
        return PLAIN;
    }

    private void noteStore(Frame frame, Table table, long index, int old, int value) {
        if (table.number == 0) table.number = ++tableCount % Tracer.MOST_ENTRIES;
        if (parsed == values.length) frame.note(Tracer.STORE, (int) index, table.number * 16 + old * 4 + value);
    }

    private void store(Frame frame, Object array, int index, long value, int shadow) {
        if (!has(array, index) || array instanceof Object[]) return;
        if (Array.getLength(array) > 2) shadow = identify(frame, shadow, value);
        Table table = table(array);
        int old = shadowAt(array, index) > 0 ? SUM : valueAt(array, index) != 0 ? TRUE : FALSE;
        noteStore(frame, table.whole, table.row * ROW_STRIDE + index, old, shadow > 0 ? SUM : value != 0 ? TRUE : FALSE);
        setShadow(array, index, shadow);
    }

    private void copy(Object from, int start, Object to, int place, int count) {
        if (from instanceof Object[] || !has(from, start) || !has(to, place)) return;
        int[] sums = table(from).sums == null ? null : table(from).sums.clone();
        for (int i = 0; i < count && has(from, start + i) && has(to, place + i); i++)
            setShadow(to, place + i, sums == null ? PLAIN : sums[start + i]);
    }

    // The library.

    /** Its value, its place and its shadow in one number, so that they sort together. */
    private static long element(long value, int place, int shadow) {
        return Math.max(-1 << 19, Math.min(value, (1 << 19) - 1)) << 44 | (long) (place & 0xFFFFF) << 24 | Math.max(shadow, OUTSIDE) - OUTSIDE;
    }

    private static int shadowOf(long element) {
        return (int) (element & 0xFFFFFF) + OUTSIDE;
    }

    /** Of an array of numbers, or a collection of boxed ones. */
    private long[] elements(Object box) {
        Object[] items = box instanceof Collection ? ((Collection<?>) box).toArray() : box instanceof Object[] ? (Object[]) box : null;
        long[] elements = new long[items != null ? items.length : has(box, 0) ? Array.getLength(box) : 0];
        for (int i = 0; i < elements.length; i++)
            elements[i] = items != null ? element(valueAt(items, i), i, boxes.getOrDefault(items[i], PLAIN)) : element(valueAt(box, i), i, shadowAt(box, i));
        return elements;
    }

    /** Notes that they are all compared, and gives the shadow of the least or the greatest. */
    private int compareAll(Frame frame, long[] elements, boolean wantsLeast) {
        int best = 0;
        for (int i = 0; i < elements.length; i++) {
            compare(frame, shadowOf(elements[i]), shadowOf(elements[best]));
            if (Long.signum((elements[i] >> 44) - (elements[best] >> 44)) == (wantsLeast ? -1 : 1)) best = i;
        }
        return elements.length == 0 ? PLAIN : shadowOf(elements[best]);
    }

    private int callStream(Frame frame, String name) {
        if (name.equals("getAsInt") || name.equals("orElse")) return streamResult;
        if (name.equals("mapToInt") || name.equals("toArray") || stream == null) return streamResult = PLAIN;
        int total = PLAIN;
        for (int i = 0; i < stream.length; i++) {
            int term = numberOf(shadowOf(stream[i]), stream[i] >> 44);
            if (name.equals("sum") && (isSum(total) || isSum(term))) total = calculate(frame, IADD, total, term);
            else if (name.equals("sum") && term != PLAIN) total = CONSTANT;
            else if (term > 0 && !name.equals("max") && !name.equals("min")) frame.note(Tracer.DOUBT, 1, 0);
        }
        streamResult = compareAll(frame, name.equals("sum") ? new long[0] : stream, name.equals("min"));
        stream = null;
        return total == CONSTANT ? PLAIN : total;
    }

    private void callArrays(Frame frame, Instruction it, Object array) {
        boolean hasRange = it.operands.startsWith("AII");
        int from = hasRange ? (int) frame.numbers[1] : 0, to = hasRange ? (int) frame.numbers[2] : Array.getLength(array);
        if (from > to || !has(array, from) || !has(array, to - 1)) return;
        if (it.name.equals("sort")) {
            long[] elements = Arrays.copyOfRange(elements(array), from, to);
            compareAll(frame, elements, false);
            Arrays.sort(elements);
            for (int i = from; i < to && !(array instanceof Object[]); i++) setShadow(array, i, shadowOf(elements[i - from]));
        } else if (it.name.equals("fill") && !(array instanceof Object[])) {
            long value = frame.numbers[hasRange ? 3 : 1];
            for (int i = from; i < to; i++)
                if (valueAt(array, i) != value || shadowAt(array, i) > 0) store(frame, array, i, value, PLAIN);
        } else if (it.name.equals("stream")) {
            stream = Arrays.copyOfRange(elements(array), from, to);
        }
    }

    private int call(Frame frame, Instruction it) {
        frame.passed = Arrays.copyOfRange(frame.sums, frame.height, frame.height + it.taken);
        String name = it.name;
        Object first = frame.objects[0];
        if (!isLibrary(it)) return PLAIN;
        if (it.owner.contains("/stream/") && name.equals("of")) stream = elements(first);
        else if (it.owner.contains("/stream/") || it.owner.contains("/Optional")) return callStream(frame, name);
        if (!isFollowed(it)) return it.left > 0 && !it.type.endsWith(";") ? input() : PLAIN;
        if (it.owner.startsWith("java/lang/") && (it.operands.equals("II") || it.operands.equals("JJ"))) {
            int a = frame.passed[0], b = frame.passed[it.taken / 2];
            long x = frame.numbers[0], y = frame.numbers[1];
            if (name.equals("sum") || name.equals("addExact"))
                return isSum(a) || isSum(b) ? calculate(frame, IADD, numberOf(a, x), numberOf(b, y)) : PLAIN;
            compare(frame, a, b);
            return name.equals("max") ? (x >= y ? a : b) : name.equals("min") ? (x <= y ? a : b) : PLAIN;
        }
        if (name.endsWith("Value")) return boxes.containsKey(first) ? read(frame, boxes.get(first)) : input();
        if (name.equals("arraycopy")) copy(first, (int) frame.numbers[1], frame.objects[2], (int) frame.numbers[3], (int) frame.numbers[4]);
        else if (it.owner.equals("java/util/Arrays") && first != null) callArrays(frame, it, first);
        else if (name.equals("compareTo")) compare(frame, boxes.getOrDefault(first, PLAIN), boxes.getOrDefault(frame.objects[1], PLAIN));
        else if (!it.owner.startsWith("java/util/") || !(first instanceof Collection)) return PLAIN;
        else if (name.equals("stream")) stream = elements(first);
        else if (name.equals("max") || name.equals("min") || name.equals("sort")) compareAll(frame, elements(first), false);
        else if (it.operands.equals("AA") && (first instanceof Set || first instanceof PriorityQueue))
            compare(frame, boxes.getOrDefault(frame.objects[1], PLAIN), PLAIN);
        return PLAIN;
    }

    @SuppressWarnings({"deprecation", "removal"})
    Object after(Frame frame, Object result) {
        String name = frame.now.name;
        if (name.equals("valueOf")) {
            int shadow = identify(frame, frame.now.operands.startsWith("A") ? PLAIN : frame.passed[0], frame.numbers[0]);
            if (!isSum(shadow)) return result;
            // Small numbers share their boxes, so a sum gets one of its own.
            result = result instanceof Long ? (Object) new Long(frame.numbers[0]) : (Object) new Integer((int) frame.numbers[0]);
            boxes.put(result, shadow);
        } else if (name.equals("toArray")) {
            for (int i = 0; has(result, 2) && has(result, i) && !(result instanceof Object[]); i++)
                setShadow(result, i, stream != null && parsed == values.length && i < stream.length ? shadowOf(stream[i]) : identify(frame, input(), valueAt(result, i)));
        } else {
            copy(frame.objects[0], name.equals("copyOfRange") ? (int) frame.numbers[1] : 0, result, 0, Integer.MAX_VALUE);
        }
        return result;
    }
}
