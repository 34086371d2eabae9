// Tries every pair, and stops at the first prefix. Quadratic if there is none.
function solution(phone_book) {
  return !phone_book.some((one, i) => phone_book.some((other, j) => i !== j && other.startsWith(one)));
}
