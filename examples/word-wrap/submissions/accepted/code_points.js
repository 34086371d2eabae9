function solution(text, width) {
    const lines = [];
    let words = [];
    let used = 0;
    for (const word of text.split(" ")) {
        const length = [...word].length;
        if (used + length > width) {
            lines.push(words.join(" "));
            words = [];
            used = 0;
        }
        words.push(word);
        used += length + 1;
    }
    lines.push(words.join(" "));
    return lines;
}
