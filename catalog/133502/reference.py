"""Takes each finished burger off a stack. O(n)."""


BURGER = [1, 2, 3, 1]


def solution(ingredient: list[int]) -> int:
    stack: list[int] = []
    for layer in ingredient:
        stack.append(layer)
        if layer == 1 and stack[-4:] == BURGER:
            del stack[-4:]
    return (len(ingredient) - len(stack)) // 4
