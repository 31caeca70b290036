package playtest;

import java.io.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Runs one student's program again and again, each time from a new class loader. run/warm.c
 * describes the dialogue, and class_check.c which programs may come here. At anything unusual it
 * halts, and the case goes to a new JVM.
 */
public class Launcher extends ClassLoader {
    static final int CONFUSED = 99;
    static final Map<String, byte[]> classFiles = new HashMap<>();
    static String mainClass, mark;

    /**
     * The terminal, which stays open for the next case when a program closes System.in. A program
     * that is still reading when that case comes is left where it stands, as exit() leaves one.
     */
    static final InputStream keyboard = new FileInputStream(FileDescriptor.in) {
        @Override
        public int read(byte[] bytes, int start, int room) throws IOException {
            int length = super.read(bytes, start, room);
            String line = new String(bytes, start, Math.max(length, 0), StandardCharsets.US_ASCII);

            if (line.startsWith(mark))
                play(line);
            return length;
        }

        @Override
        public void close() {}
    };

    Launcher() {
        super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Launcher.class.getName()))
            return Launcher.class;
        if (!classFiles.containsKey(name)) {
            try (InputStream file = new FileInputStream(name.replace('.', '/') + ".class")) {
                classFiles.put(name, redirectExit(file.readAllBytes()));
            } catch (IOException fault) {
                throw new ClassNotFoundException(name);
            }
        }
        byte[] bytes = classFiles.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Where each constant's tag lies; the last item is where the pool ends. See JVMS 4.4. */
    static int[] indexConstants(ByteBuffer file) {
        int[] starts = new int[file.getChar(8) + 1];
        int at = 10;

        for (int i = 1; i < starts.length - 1; i++) {
            starts[i] = at;
            switch (file.get(at)) {
            case 1: at += 3 + file.getChar(at + 1); break;
            case 5: case 6: at += 9; i++; break;
            case 7: case 8: case 16: at += 3; break;
            case 15: at += 4; break;
            default: at += 5;
            }
        }
        starts[starts.length - 1] = at;
        return starts;
    }

    /** The name of a Class or NameAndType constant. */
    static String nameOf(ByteBuffer file, int[] starts, int index) {
        int at = starts[file.getChar(starts[index] + 1)];
        return new String(file.array(), at + 3, file.getChar(at + 1), StandardCharsets.ISO_8859_1);
    }

    /** Adds this class to the constant pool, and makes it the owner of System.exit. */
    static byte[] redirectExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int[] starts = indexConstants(file);
        int count = starts.length - 1, end = starts[count];

        for (int i = 1; i < count; i++) {
            int at = starts[i];
            if (at != 0 && file.get(at) == 10
                    && nameOf(file, starts, file.getChar(at + 1)).equals("java/lang/System")
                    && nameOf(file, starts, file.getChar(at + 3)).equals("exit"))
                file.putChar(at + 1, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(bytes, 0, end);
        out.writeByte(1);
        out.writeUTF(Launcher.class.getName().replace('.', '/'));
        out.writeByte(7);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return changed.toByteArray();
    }

    /** In preload/agent.c. */
    static native void steer(String steering);

    static String decode(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int i = 0; i < bytes.length; i++)
            bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static String[] argumentsOf(String command) throws IOException {
        String[] words = command.substring(0, command.length() - 1).split(" ", -1);
        String[] arguments = new String[words.length - 1];

        if (!command.endsWith("\n"))
            throw new IOException("only part of a command");
        for (int i = 0; i < arguments.length; i++)
            arguments[i] = decode(words[i + 1]);
        return arguments;
    }

    static void say(String text) throws IOException {
        System.out.print(text);
        System.err.print("");
        if (System.out.checkError() || System.err.checkError())
            throw new IOException("the program closed its output");
    }

    static void runCase(String[] arguments) throws IOException, ReflectiveOperationException {
        Method main = new Launcher().loadClass(mainClass).getMethod("main", String[].class);

        if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class)
            throw new NoSuchMethodException("main");
        main.setAccessible(true);
        System.setIn(new BufferedInputStream(keyboard));
        main.invoke(null, (Object) arguments);
    }

    /** Plays a case, and all that follow. It never returns. */
    static void play(String command) {
        try {
            String[] words = argumentsOf(command);
            steer(words[0]);
            runCase(Arrays.copyOfRange(words, 1, words.length));
            exit(0);
        } catch (Throwable fault) {
            Runtime.getRuntime().halt(CONFUSED);
        }
    }

    /**
     * Stands in for System.exit. It plays the remaining cases from where it was called and never
     * returns, so none of the program's catch or finally blocks can run.
     */
    public static void exit(int status) {
        try {
            say(mark + " " + (status & 0xff) + "\n");
            keyboard.read(new byte[4096], 0, 4096);
        } catch (Throwable fault) {
            // As for a line that is no command.
        }
        Runtime.getRuntime().halt(CONFUSED);
    }

    public static void main(String[] arguments) {
        mainClass = arguments[0];
        mark = arguments[1];
        exit(0);
    }
}
