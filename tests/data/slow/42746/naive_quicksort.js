// A quicksort whose pivot is the last item. Quadratic on equal or ordered items.
function solution(numbers) {
  const words = numbers.map(String);
  const ranges = [[0, words.length - 1]];
  while (ranges.length > 0) {
    const [low, high] = ranges.pop();
    if (low >= high) continue;
    const pivot = words[high];
    let split = low;
    for (let i = low; i < high; i++) {
      if (words[i] + pivot <= pivot + words[i]) continue;
      [words[i], words[split]] = [words[split], words[i]];
      split++;
    }
    [words[high], words[split]] = [words[split], words[high]];
    ranges.push([low, split - 1], [split + 1, high]);
  }
  return words[0] === "0" ? "0" : words.join("");
}
