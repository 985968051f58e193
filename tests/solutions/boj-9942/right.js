const towers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").map(Number);
// Each step of 2^k moves is taken k + 1 times.
const fewest = [0];
for (let k = 0; fewest.length <= 1000; k++) {
  for (let i = 0; i <= k; i++) fewest.push(fewest[fewest.length - 1] + 2 ** k);
}
console.log(towers.map((n, i) => `Case ${i + 1}: ${fewest[n]}`).join("\n"));
