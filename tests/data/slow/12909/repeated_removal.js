// Each pass copies the string without its innermost pairs, so deep nesting takes a pass per level.
function solution(s) {
  let chars = [...s];
  while (true) {
    const rest = chars.filter(
      (c, i) => !(c === "(" && chars[i + 1] === ")") && !(c === ")" && chars[i - 1] === "(")
    );
    if (rest.length === chars.length) return rest.length === 0;
    chars = rest;
  }
}
