function solution(low, high, unlucky) {
    const isLucky = (digit) => !unlucky.includes(digit);

    function luckyUpTo(limit) {
        let below = 0; // beginnings that are already less than the limit's
        let equal = true;
        [...String(limit)].map(Number).forEach((top, at) => {
            let next = 0;
            for (let digit = 0; digit <= 9; digit++) {
                if (!isLucky(digit)) continue;
                next += below;
                if (digit > 0 && at > 0) next++;
                if (equal && digit < top && (digit > 0 || at > 0)) next++;
            }
            below = next;
            equal = equal && isLucky(top);
        });
        return below + (equal && limit > 0 ? 1 : 0);
    }

    return luckyUpTo(high) - luckyUpTo(low - 1);
}
