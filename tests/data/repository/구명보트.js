function solution(people, limit) {
    people.sort((a, b) => a - b);
    let boats = 0;
    for (let light = 0, heavy = people.length - 1; light <= heavy; --heavy, ++boats) {
        if (people[light] + people[heavy] <= limit) ++light;
    }
    return boats;
}
