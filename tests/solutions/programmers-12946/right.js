const solution = (n, from = 1, to = 3) =>
  n === 0
    ? []
    : [...solution(n - 1, from, 6 - from - to), [from, to], ...solution(n - 1, 6 - from - to, to)]

console.log(solution(2))
