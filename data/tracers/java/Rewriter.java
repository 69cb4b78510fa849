package tilescope;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

/**
 * Puts calls of Frame's hooks into a class file (chapters 4 and 6 of the JVM specification), before the
 * instructions that the Watcher asks for. Stack maps are dropped, so the verifier must be off.
 */
final class Rewriter {
    static final int ILOAD = 21, ALOAD = 25, IALOAD = 46, AALOAD = 50, SALOAD = 53, ISTORE = 54, ASTORE = 58,
            IASTORE = 79, AASTORE = 83, SASTORE = 86, SIPUSH = 17, F2L = 140, D2L = 143, DUP = 89, DUP2 = 92, SWAP = 95, IADD = 96, ISUB = 100,
            IMUL = 104, INEG = 116, IINC = 132, I2L = 133, LCMP = 148, IFEQ = 153, IF_ICMPLT = 161,
            IF_ICMPLE = 164, JSR = 168, TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172, RETURN = 177,
            GETSTATIC = 178, PUTSTATIC = 179, GETFIELD = 180, PUTFIELD = 181, INVOKEVIRTUAL = 182,
            INVOKESTATIC = 184, INVOKEDYNAMIC = 186, ATHROW = 191, CHECKCAST = 192, WIDE = 196,
            MULTIANEWARRAY = 197, IFNULL = 198;
    private static final String CONSTANT_SIZES = "...4488224444..324422"; // by tag

    // By opcode, fifty to a line: its length in bytes, and the stack slots that it takes and leaves.
    private static final String LENGTHS = ""
            + "11111111111111112323322222111111111111111111111111"
            + "11112222211111111111111111111111111111111111111111"
            + "11111111111111111111111111111111311111111111111111"
            + "11133333333333333332001111113333333553231133111433";
    private static final String TAKEN = ""
            + "00000000000000000000000000000000000000000000002222"
            + "22221212100000000000000000000343433331200000002424"
            + "24242424242424241212232323242424011122211122211142"
            + "24411111122222222000111212100000000000111111110011";
    private static final String LEFT = ""
            + "01111111122111221111212121000000000000000000001212"
            + "11110000000000000000000000000000000000000000001212"
            + "12121212121212121212121212121212021211212212111111"
            + "11100000000000000000000000000000000001111011000100";

    static final class Instruction {
        int opcode, start, length, line, site, taken, left;
        int local;                                // of a load, a store or an increment
        String owner = "", name = "", type = "";  // of a field or a method
        String operands = "";                     // of a method, as I, J, F, D or A each, with its object
        int role;                                 // for the Watcher to use
        boolean isTarget, isHandler, isHooked;

        boolean isCall() {
            return opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC;
        }

        boolean isReturn() {
            return opcode >= IRETURN && opcode <= RETURN;
        }

        boolean isBranch() {
            return opcode >= IFEQ && opcode <= JSR || opcode >= IFNULL;
        }

        boolean isSwitch() {
            return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
        }
    }

    static final class Routine {
        String name, type;
        int locals, stack;
        Instruction[] code;
    }

    static final Set<String> classes = Collections.synchronizedSet(new HashSet<String>());
    static final List<Routine> routines = new java.util.concurrent.CopyOnWriteArrayList<>();
    private static int siteCount;

    private final ByteBuffer in;
    private ByteBuffer out;
    private final int[] constants; // where each one's contents start
    private final ByteArrayOutputStream addedBytes = new ByteArrayOutputStream();
    private final DataOutputStream added = new DataOutputStream(addedBytes);
    private final Map<String, Integer> hooks = new HashMap<>();
    private int constantCount;

    Rewriter(byte[] bytes) {
        in = ByteBuffer.wrap(bytes);
        skip(8);
        constantCount = next();
        constants = new int[constantCount];
        for (int i = 1; i < constantCount; i++) {
            int tag = in.get();
            constants[i] = in.position();
            skip(tag == 1 ? next() : CONSTANT_SIZES.charAt(tag) - '0');
            if (tag == 5 || tag == 6) i++;
        }
    }

    private int next() {
        return in.getChar();
    }

    private void skip(int count) {
        ((java.nio.Buffer) in).position(in.position() + count);
    }

    private void copy(int count) {
        out.put(in.array(), in.position(), count);
        skip(count);
    }

    private int copyNumber() {
        out.putChar(in.getChar(in.position()));
        return next();
    }

    private String text(int index) {
        return new String(in.array(), constants[index] + 2, in.getChar(constants[index]), java.nio.charset.StandardCharsets.ISO_8859_1);
    }

    /** The constant that another one refers to, first or second. */
    private int part(int index, int which) {
        return in.getChar(constants[index] + 2 * which);
    }

    private int addConstant(int tag, int... parts) throws IOException {
        added.write(tag);
        for (int part : parts) added.writeShort(part);
        return constantCount++;
    }

    private int addText(String text) throws IOException {
        int index = addConstant(1);
        added.writeUTF(text);
        return index;
    }

    private void emit(int opcode, int operand) {
        out.put((byte) opcode).putShort((short) operand);
    }

    private void emitLocal(int opcode, int local) {
        if (local > 255) out.put((byte) WIDE).put((byte) opcode).putShort((short) local);
        else out.put((byte) opcode).put((byte) local);
    }

    /** In the type, A is any object and R is the Frame. */
    private void emitHook(String name, String type) throws IOException {
        if (!hooks.containsKey(type)) {
            String full = type.replace("R", "Ltilescope/Frame;").replace("A", "Ljava/lang/Object;");
            hooks.put(type, addConstant(10, addConstant(7, addText("tilescope/Frame")), addConstant(12, addText(name), addText(full))));
        }
        emit(INVOKESTATIC, hooks.get(type));
    }

    byte[] rewrite() throws IOException {
        int constantsEnd = in.position();
        out = ByteBuffer.allocate(in.capacity() * 40);
        copy(6);
        copy(2 * copyNumber());
        for (int kind = 0; kind < 2; kind++) // fields, then methods
            for (int members = copyNumber(); members > 0; members--) {
                copy(2);
                Routine routine = new Routine();
                routine.name = text(copyNumber());
                routine.type = text(copyNumber());
                for (int attributes = copyNumber(); attributes > 0; attributes--) {
                    if (text(copyNumber()).equals("Code")) rewriteCode(routine);
                    else copy(4 + in.getInt(in.position()));
                }
            }
        copy(in.remaining());
        if (constantCount > 0xFFFF || siteCount > 0xFFFF) throw new IOException();
        return ByteBuffer.allocate(constantsEnd + addedBytes.size() + out.position()).put(in.array(), 0, constantsEnd)
                .putShort(8, (short) constantCount).put(addedBytes.toByteArray()).put(out.array(), 0, out.position()).array();
    }

    private static String kinds(String types) {
        StringBuilder kinds = new StringBuilder();
        for (int at = 0; at < types.length() && types.charAt(at) != 'V'; at++) {
            char first = types.charAt(at);
            while (types.charAt(at) == '[') at++;
            if (types.charAt(at) == 'L') at = types.indexOf(';', at);
            kinds.append(first == '[' || first == 'L' ? 'A' : "JFD".indexOf(first) >= 0 ? first : 'I');
        }
        return kinds.toString();
    }

    private static int slots(String kinds) {
        return 2 * kinds.length() - kinds.replace("J", "").replace("D", "").length();
    }

    private void decodeMember(Instruction it, int index) {
        if (it.opcode != INVOKEDYNAMIC) it.owner = text(part(part(index, 0), 0));
        it.name = text(part(part(index, 1), 0));
        it.type = text(part(part(index, 1), 1));
        int close = it.type.indexOf(')');
        String value = kinds(it.type.substring(close + 1));
        boolean isPut = it.opcode == PUTSTATIC || it.opcode == PUTFIELD;
        boolean hasObject = it.opcode >= GETFIELD && it.opcode != INVOKESTATIC && it.opcode != INVOKEDYNAMIC;
        it.operands = (hasObject ? "A" : "") + (isPut ? value : close < 0 ? "" : kinds(it.type.substring(1, close)));
        it.taken = slots(it.operands);
        it.left = isPut ? 0 : slots(value);
    }

    /** Where each of a switch's offsets is, counted from the start of the code. */
    private int[] offsetsOf(Instruction it, int code) {
        int table = it.start + 4 & ~3;
        boolean isDense = it.opcode == TABLESWITCH;
        int first = in.getInt(code + table + 4);
        int[] places = new int[1 + (isDense ? in.getInt(code + table + 8) - first + 1 : first)];
        for (int i = 0; i < places.length; i++) places[i] = table + (i == 0 ? 0 : isDense ? 8 + 4 * i : 4 + 8 * i);
        return places;
    }

    private Instruction decode(int code, int start) {
        Instruction it = new Instruction();
        boolean isWide = (in.get(code + start) & 255) == WIDE;
        int opcode = in.get(code + start + (isWide ? 1 : 0)) & 255;
        it.start = start;
        it.site = ++siteCount;
        it.length = (LENGTHS.charAt(opcode) - '0') * (isWide ? 2 : 1);
        it.local = isWide ? in.getChar(code + start + 2) : in.get(code + start + 1) & 255;
        int base = opcode > ASTORE ? ISTORE : ILOAD;
        if (opcode >= base + 5 && opcode < base + 25) { // as iload_2
            it.local = (opcode - base - 5) % 4;
            opcode = base + (opcode - base - 5) / 4;
        }
        it.opcode = opcode;
        it.taken = opcode == MULTIANEWARRAY ? in.get(code + start + 3) : TAKEN.charAt(opcode) - '0';
        it.left = LEFT.charAt(opcode) - '0';
        if (opcode >= GETSTATIC && opcode <= INVOKEDYNAMIC) decodeMember(it, in.getChar(code + start + 1));
        if (it.isSwitch()) {
            int[] places = offsetsOf(it, code);
            it.length = places[places.length - 1] + (places.length == 1 ? 8 : 4) - start;
        }
        return it;
    }

    private void emitStep(Instruction it, int index, String operands, int frame) throws IOException {
        boolean isPair = operands.equals("II") || operands.equals("AI");
        if (isPair) out.put((byte) DUP2);
        // Other operands go to spare locals and come back, and the Frame sees each on its way.
        for (int i = isPair ? -1 : operands.length() - 1; i >= 0; i--)
            emitLocal(ISTORE + "IJFDA".indexOf(operands.charAt(i)), frame + 1 + 2 * i);
        for (int i = 0; !isPair && i < operands.length(); i++) {
            char kind = operands.charAt(i);
            for (int copy = 0; copy < 2; copy++) emitLocal(ILOAD + "IJFDA".indexOf(kind), frame + 1 + 2 * i);
            if (kind != 'A' && kind != 'J') out.put((byte) (kind == 'I' ? I2L : kind == 'F' ? F2L : D2L));
            emitLocal(ALOAD, frame);
            emitHook("see", kind == 'A' ? "(AR)V" : "(JR)V");
        }
        emitLocal(ALOAD, frame);
        emit(SIPUSH, index);
        emitHook("step", "(" + (isPair ? operands : "") + "RI)V");
        it.isHooked = true;
    }

    private void emitAfter(Instruction it, int frame) throws IOException {
        String type = it.type.substring(it.type.indexOf(')') + 1);
        emitLocal(ALOAD, frame);
        emitHook("after", "(AR)A");
        emit(CHECKCAST, addConstant(7, addText(type.charAt(0) == 'L' ? type.substring(1, type.length() - 1) : type)));
    }

    private void rewriteCode(Routine routine) throws IOException {
        int end = in.getInt() + in.position();
        routine.stack = next();
        routine.locals = next();
        int length = in.getInt(), code = in.position(), frame = routine.locals;
        List<Instruction> list = new ArrayList<>();
        Instruction[] at = new Instruction[length];
        for (int start = 0; start < length; start += at[start].length) list.add(at[start] = decode(code, start));
        routine.code = list.toArray(new Instruction[0]);
        for (Instruction it : list) {
            if (it.isBranch()) at[it.start + in.getShort(code + it.start + 1)].isTarget = true;
            if (it.isSwitch()) for (int place : offsetsOf(it, code)) at[it.start + in.getInt(code + place)].isTarget = true;
        }
        skip(length);
        int[] handlers = new int[4 * next()];
        for (int i = 0; i < handlers.length; i++) {
            handlers[i] = next();
            if (i % 4 == 2) at[handlers[i]].isTarget = at[handlers[i]].isHandler = true;
        }
        int lineTable = 0;
        for (int attributes = next(); attributes > 0; attributes--) {
            int name = next(), size = in.getInt();
            if (text(name).equals("LineNumberTable")) {
                lineTable = name;
                for (int i = 2; i < size; i += 4) at[in.getChar(in.position() + i)].line = in.getChar(in.position() + i + 2);
            }
            skip(size);
        }

        int header = out.position();
        out.putInt(0).putShort((short) (routine.stack + 4)).putShort((short) (frame + 11)).putInt(0);
        int[] moved = emitCode(routine, code, length);
        out.putInt(header + 8, moved[length]).putShort((short) (handlers.length / 4));
        for (int i = 0; i < handlers.length; i++) out.putShort((short) (i % 4 == 3 ? handlers[i] : moved[handlers[i]]));
        out.putShort((short) 1).putShort((short) lineTable).putInt(2 + 4 * list.size()).putShort((short) list.size());
        for (Instruction it : list) out.putShort((short) moved[it.start]).putShort((short) it.line);
        out.putInt(header, out.position() - header - 4);
        skip(end - in.position());
    }

    /** Returns the new offset for each old one. */
    private int[] emitCode(Routine routine, int code, int length) throws IOException {
        int base = out.position(), frame = routine.locals;
        int[] moved = new int[length + 1], own = new int[length];
        emit(SIPUSH, routines.size());
        routines.add(routine);
        emitHook("enter", "(I)R");
        emitLocal(ASTORE, frame);
        for (int i = 0; i < routine.code.length; i++) {
            Instruction it = routine.code[i];
            if (it.line == 0 && i > 0) it.line = routine.code[i - 1].line;
            moved[it.start] = out.position() - base;
            String operands = Tracer.watcher.operandsOf(it, i + 1 < routine.code.length && routine.code[i + 1].isTarget);
            if (operands != null) emitStep(it, i, operands, frame);
            own[it.start] = out.position();
            int from = it.isSwitch() ? it.start + 4 & ~3 : it.start + 1;
            out.put(in.get(code + it.start));
            while (it.isSwitch() && (out.position() - base) % 4 != 0) out.put((byte) 0);
            out.put(in.array(), code + from, it.start + it.length - from);
            if (operands != null && it.isCall() && it.left == 1 && Tracer.watcher.wantsResult(it)) emitAfter(it, frame);
        }
        moved[length] = out.position() - base;
        if (moved[length] > 0xFFFF) throw new IOException();
        for (Instruction it : routine.code) {
            int from = own[it.start] - base;
            if (it.isBranch()) {
                int offset = moved[it.start + in.getShort(code + it.start + 1)] - from;
                if (offset != (short) offset) throw new IOException();
                out.putShort(base + from + 1, (short) offset);
            }
            if (it.isSwitch())
                for (int place : offsetsOf(it, code))
                    out.putInt(base + (from + 4 & ~3) + place - (it.start + 4 & ~3), moved[it.start + in.getInt(code + place)] - from);
        }
        return moved;
    }
}
