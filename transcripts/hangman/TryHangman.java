import java.lang.reflect.*;

/**
 * Calls the functions that the lab asks for. Reflection lets them be private, and take their two
 * arguments in either order.
 */
public class TryHangman {
    static Object asType(Class<?> type, String text) {
        Character[] boxed = new Character[text.length()];
        for (int i = 0; i < boxed.length; i++)
            boxed[i] = text.charAt(i);
        return type == Character[].class ? boxed : type == char[].class ? text.toCharArray() : text;
    }

    /** The arguments for a static method of one array and so many strings, or null. */
    static Object[] argumentsFor(Method method, String letters, String word) {
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        int arrays = 0, strings = 0;
        for (int i = 0; i < types.length; i++) {
            arrays += types[i] == char[].class || types[i] == Character[].class ? 1 : 0;
            strings += types[i] == String.class ? 1 : 0;
            arguments[i] = asType(types[i], types[i] == String.class && word != null ? word : letters);
        }
        boolean fits = arrays == 1 && strings == (word == null ? 0 : 1) && types.length == 1 + strings;
        return fits && Modifier.isStatic(method.getModifiers()) ? arguments : null;
    }

    static String call(String name, String letters, String word) throws IllegalAccessException {
        for (Method method : Hangman.class.getDeclaredMethods()) {
            Object[] arguments = argumentsFor(method, letters, word);
            if (!method.getName().equals(name) || arguments == null)
                continue;
            method.setAccessible(true);
            try {
                Object result = method.invoke(null, arguments);
                return word == null ? "" : String.valueOf(result);
            } catch (InvocationTargetException fault) {
                return fault.getCause().getClass().getSimpleName();
            }
        }
        return "no static " + name + (word == null ? "(char[])" : "(char[], String)");
    }

    static String constant(String name) throws IllegalAccessException {
        for (Field field : Hangman.class.getDeclaredFields()) {
            field.setAccessible(true);
            if (field.getName().equals(name) && Modifier.isStatic(field.getModifiers()))
                return String.valueOf(field.get(null));
        }
        return "not a static field";
    }

    public static void main(String[] args) throws IllegalAccessException {
        if (args[0].equals("display"))
            System.out.println(call("display", args[1], null));
        else if (args[0].equals("MAX_ERRS"))
            System.out.println("MAX_ERRS is " + constant("MAX_ERRS"));
        for (int i = 1; args[0].equals("equivalent") && i < args.length; i += 2)
            System.out.println("equivalent(" + args[i] + ", " + args[i + 1] + "): "
                               + call("equivalent", args[i], args[i + 1]));
    }
}
