// In JavaScript, "🍓".length is 2.
function solution(text, width) {
    const [first, ...others] = text.split(" ");
    const lines = [first];
    for (const word of others) {
        const longer = lines[lines.length - 1] + " " + word;
        if (longer.length <= width) lines[lines.length - 1] = longer;
        else lines.push(word);
    }
    return lines;
}
