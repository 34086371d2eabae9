package ricochet;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The method to call, wherever the submission has put it. */
final class Entry {
    /** The submission has no one method to call. */
    static final class NoEntryPoint extends Exception {
        private static final long serialVersionUID = 1;

        NoEntryPoint(String message) { super(message); }
    }

    private final Method method;
    /** Outermost class first, as an inner class is made from its outer one. Empty if static. */
    private final List<Constructor<?>> constructors = new ArrayList<>();

    private Entry(Method method) throws NoEntryPoint {
        this.method = method;
        method.setAccessible(true);
        Class<?> type =
            Modifier.isStatic(method.getModifiers()) ? null : method.getDeclaringClass();
        while (type != null) {
            Class<?> outer =
                Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
            try {
                constructors.add(0,
                    outer == null ? type.getDeclaredConstructor()
                                  : type.getDeclaredConstructor(outer));
            } catch (NoSuchMethodException e) {
                throw new NoEntryPoint(
                    "class `" + type.getSimpleName() + "` needs a constructor without parameters");
            }
            constructors.get(0).setAccessible(true);
            type = outer;
        }
    }

    static Entry find(List<Class<?>> classes, String name, Class<?>[] parameters)
        throws NoEntryPoint {
        List<Method> found = new ArrayList<>();
        List<Method> inSolution = new ArrayList<>();
        Set<String> others = new TreeSet<>();
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.isSynthetic() || Modifier.isAbstract(method.getModifiers())) {
                    continue;
                }
                if (method.getName().equals(name)
                    && Arrays.equals(method.getParameterTypes(), parameters)) {
                    (type.getSimpleName().equals("Solution") ? inSolution : found).add(method);
                } else if (others.size() < 5) {
                    others.add(method.getName().equals(name)
                            ? spell(name, method.getParameterTypes())
                            : method.getName());
                }
            }
        }
        List<Method> candidates = inSolution.isEmpty() ? found : inSolution;
        if (candidates.size() == 1) {
            return new Entry(candidates.get(0));
        }
        String wanted = "`int " + spell(name, parameters) + "`";
        if (!candidates.isEmpty()) {
            throw new NoEntryPoint(
                "several classes have " + wanted + "; name the one to run `Solution`");
        }
        throw new NoEntryPoint("no method " + wanted + " found; this file declares "
            + (others.isEmpty() ? "none: is it commented out?"
                                : "only `" + String.join("`, `", others) + "`"));
    }

    private static String spell(String name, Class<?>[] parameters) {
        List<String> types = new ArrayList<>();
        for (Class<?> parameter : parameters) {
            types.add(parameter.getSimpleName());
        }
        return name + "(" + String.join(", ", types) + ")";
    }

    /** The same method in another loading of the submission. */
    Entry in(ClassLoader loader) throws ReflectiveOperationException, NoEntryPoint {
        Class<?> type = loader.loadClass(method.getDeclaringClass().getName());
        return new Entry(type.getDeclaredMethod(method.getName(), method.getParameterTypes()));
    }

    Object newReceiver() throws ReflectiveOperationException {
        Object receiver = null;
        for (Constructor<?> constructor : constructors) {
            receiver =
                receiver == null ? constructor.newInstance() : constructor.newInstance(receiver);
        }
        return receiver;
    }

    Object call(Object receiver, Object[] arguments) throws ReflectiveOperationException {
        return method.invoke(receiver, arguments);
    }
}
