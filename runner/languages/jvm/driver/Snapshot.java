package ricochet;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that a submission's static fields reach, as it is after loading. Putting that back keeps
 * the compiled code, which a new class loader throws away.
 */
final class Snapshot {
    private interface Undo {
        void run() throws ReflectiveOperationException;
    }

    private static final Set<Class<?>> IMMUTABLE = Set.of(Object.class, Enum.class, Record.class,
        String.class, Boolean.class, Character.class, Byte.class, Short.class, Integer.class,
        Long.class, Float.class, Double.class, BigInteger.class, BigDecimal.class);

    private final Submission submission;
    private final ZeroArrays zeroArrays = new ZeroArrays();
    private final List<Undo> steps = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean complete = true;

    /** Initialises every class. */
    Snapshot(Submission submission) throws ReflectiveOperationException {
        this.submission = submission;
        List<Class<?>> classes = submission.classes();
        for (Class<?> type : classes) {
            Class.forName(type.getName(), true, submission);
        }
        for (Class<?> type : classes) {
            rememberFields(type, null);
        }
    }

    /** False if some object, such as a Random, has state that cannot be reached from here. */
    boolean isComplete() { return complete; }

    void restore() throws ReflectiveOperationException {
        for (Undo step : steps) {
            step.run();
        }
        zeroArrays.clearWritten();
    }

    /** Whether the last cases changed a part that {@link #restore} covers only from now on. */
    boolean findNewChanges() { return zeroArrays.findWritten(); }

    /** The fields of {@code owner}, or the static ones if that is null. */
    private void rememberFields(Class<?> type, Object owner) throws ReflectiveOperationException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
                field.setAccessible(true);
                Object value = field.get(owner);
                if (!Modifier.isFinal(field.getModifiers())) {
                    steps.add(() -> field.set(owner, value));
                }
                remember(value);
            }
        }
    }

    private void remember(Object value) throws ReflectiveOperationException {
        if (value == null || IMMUTABLE.contains(value.getClass()) || !seen.add(value)) {
            return;
        }
        Class<?> type = value.getClass();
        if (type.isArray()) {
            rememberArray(value);
            return;
        }
        for (; type.getClassLoader() == submission; type = type.getSuperclass()) {
            rememberFields(type, value);
        }
        if (value instanceof Collection<?> collection) {
            rememberCollection(collection);
        } else if (value instanceof Map<?, ?> map) {
            rememberMap(map);
        } else if (value instanceof StringBuilder builder) {
            String saved = builder.toString();
            steps.add(() -> builder.replace(0, builder.length(), saved));
        } else if (!IMMUTABLE.contains(type)) {
            complete = false;
        }
    }

    private void rememberArray(Object array) throws ReflectiveOperationException {
        if (zeroArrays.adopt(array)) {
            return;
        }
        int length = Array.getLength(array);
        Object saved = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, saved, 0, length);
        steps.add(() -> System.arraycopy(saved, 0, array, 0, length));
        if (array instanceof Object[] elements) {
            for (Object element : elements) {
                remember(element);
            }
        }
    }

    // A collection or a map is written only if it changed: it may be one that cannot be.

    private <E> void rememberCollection(Collection<E> collection)
        throws ReflectiveOperationException {
        List<E> saved = new ArrayList<>(collection);
        remember(saved.toArray());
        steps.add(() -> {
            if (collection.size() != saved.size() || !saved.equals(new ArrayList<>(collection))) {
                collection.clear();
                collection.addAll(saved);
            }
        });
    }

    private <K, V> void rememberMap(Map<K, V> map) throws ReflectiveOperationException {
        Map<K, V> saved = new LinkedHashMap<>(map);
        remember(saved.keySet().toArray());
        remember(saved.values().toArray());
        steps.add(() -> {
            if (!saved.equals(map)) {
                map.clear();
                map.putAll(saved);
            }
        });
    }
}
