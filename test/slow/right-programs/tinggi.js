const [n, ...heights] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
heights.push(n + 1);
const answers = new Float64Array(n);
const stack = [-1];
for (let right = 0; right <= n; right++) {
  while (heights[stack.at(-1)] < heights[right]) {
    const i = stack.pop();
    answers[i] = (i - stack.at(-1)) * (right - i);
  }
  stack.push(right);
}
console.log(answers.join("\n"));
