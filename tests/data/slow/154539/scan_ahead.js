// Looks ahead from each number until one is larger. Quadratic if numbers seldom rise.
function solution(numbers) {
  return numbers.map((number, i) => {
    for (let j = i + 1; j < numbers.length; j++) if (numbers[j] > number) return numbers[j];
    return -1;
  });
}
