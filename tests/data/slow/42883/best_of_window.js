// Takes the largest digit within reach, and stops looking at a 9. Quadratic without nines.
function solution(number, k) {
  const digits = [];
  for (let start = 0, end = k; end < number.length; end++) {
    let best = start;
    for (let i = start; i <= end && number[best] !== "9"; i++) if (number[i] > number[best]) best = i;
    digits.push(number[best]);
    start = best + 1;
  }
  return digits.join("");
}
