function solution(lamps, k) {
    const moveEnds = new Uint8Array(lamps.length + 1);
    let switched = 0;
    for (let i = 0; i < lamps.length; i++) {
        switched ^= moveEnds[i];
        if (Number(lamps[i]) === switched) continue;
        if (i + k > lamps.length) return false;
        switched ^= 1;
        moveEnds[i + k] = 1;
    }
    return true;
}
