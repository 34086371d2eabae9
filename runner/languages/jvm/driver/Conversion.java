package ricochet;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** From the site's type of an argument to the one that a method declares: int[] to List, say. */
final class Conversion {
    private Conversion() {}

    static boolean isPossible(Class<?> from, Type to) {
        Class<?> target = erased(to);
        if (target == from || target == Object.class) {
            return true;
        }
        if (from.isArray()) {
            return (target.isArray() || isList(target))
                && isPossible(from.getComponentType(), itemOf(to));
        }
        if (from == boolean.class) {
            return target == Boolean.class;
        }
        if (from == char.class) {
            return target == Character.class || target == String.class;
        }
        if (from == String.class) {
            return target == CharSequence.class;
        }
        boolean isReal = target == double.class || target == Double.class;
        return isReal || (from != double.class && (isInt(target) || isLong(target)));
    }

    static Object convert(Object value, Type to) {
        Class<?> target = erased(to);
        if (target.isInstance(value)) {
            return value;
        }
        if (value instanceof Number number) {
            if (isInt(target)) {
                return number.intValue();
            }
            return isLong(target) ? (Object) number.longValue() : (Object) number.doubleValue();
        }
        if (!value.getClass().isArray()) {
            return target == String.class ? value.toString() : value;
        }
        Type item = itemOf(to);
        int length = Array.getLength(value);
        if (target.isArray()) {
            Object array = Array.newInstance(target.getComponentType(), length);
            for (int at = 0; at < length; at++) {
                Array.set(array, at, convert(Array.get(value, at), item));
            }
            return array;
        }
        List<Object> list =
            target.isAssignableFrom(ArrayList.class) ? new ArrayList<>(length) : new LinkedList<>();
        for (int at = 0; at < length; at++) {
            list.add(convert(Array.get(value, at), item));
        }
        return list;
    }

    private static boolean isInt(Class<?> type) {
        return type == int.class || type == Integer.class;
    }

    private static boolean isLong(Class<?> type) {
        return type == long.class || type == Long.class;
    }

    private static boolean isList(Class<?> type) {
        return type.isAssignableFrom(ArrayList.class) || type.isAssignableFrom(LinkedList.class);
    }

    private static Class<?> erased(Type type) {
        if (type instanceof Class<?> plain) {
            return plain;
        }
        if (type instanceof ParameterizedType generic) {
            return erased(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return erased(array.getGenericComponentType()).arrayType();
        }
        return type instanceof WildcardType any ? erased(any.getUpperBounds()[0]) : Object.class;
    }

    private static Type itemOf(Type type) {
        if (type instanceof WildcardType any) {
            return itemOf(any.getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        }
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        return erased(type).isArray() ? erased(type).getComponentType() : Object.class;
    }
}
