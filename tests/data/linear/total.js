function solution(a) {
    return a.reduce((total, item) => total + item, 0);
}
